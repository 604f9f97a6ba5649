// What Check and Hint say to a student who is partly wrong. The trees were worked out without the solver.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { buildSheet, checkAll, enterAll } = require("./answers");
const { PHONE, axeViolations, sidewaysScroll, visit } = require("./support");

/** A is 4. B skips B2 and B3, and C skips C3. */
const THREE = [[4, 9, 6], [2, -5, 10], [5, 3, 7]];
const BOUNDS = { A: ["4"], B: ["<=2"], C: ["<=3"], root: ["4"] };
/** A2 skips A2.2, and B skips B2. */
const DEEP = [[[4, 9], [10, 6]], [[2, -5], [7, 1]]];
/** B skips B2, and from the right nothing is cut. */
const ONE_CUT = [[3, 5], [2, 9]];
const CHANCE = { tree: [[[1, 2], [3, 4]], [[0, 1], [2, 1]]], players: ["max", "chance", "min"] };

/** Opens a sheet of one question. */
const practise = (question, use, options = {}) => visit(buildSheet([question]), "en/index.html", options, use);

async function check(page, ...entries) {
  await enterAll(page, [entries]);
  const [{ verdict, message }] = await checkAll(page);
  return `${verdict}: ${message}`;
}

async function toggle(page, ...edges) {
  for (const node of edges) await page.click(`[data-edge="${node}"]`);
}

const marks = (page) => {
  return page.$$eval("[data-box][data-verdict]", (boxes) => Object.fromEntries(boxes.map((it) => [it.dataset.box, it.dataset.verdict])));
};

test("wrong entries are flagged after one that is left empty", async () => {
  await practise({ tree: THREE, ask: ["node_values"] }, async (page) => {
    assert.match(await check(page, { B: ["2"], C: ["7"] }), /^wrong: .*B/);
    assert.deepEqual(await marks(page), { B: "wrong", C: "wrong" });
  });
  await practise({ tree: THREE, ask: ["cuts", "windows_in", "value"] }, async (page) => {
    assert.match(await check(page, null, null, "5"), /^wrong: .*Value of the root/);
    assert.match(await check(page, null, { C: ["", "3"] }, "4"), /^wrong: .*at C/);
  });
});

test("cuts that aren’t asked for may be left out, but not be wrong or half made", async () => {
  await practise({ tree: THREE, ask: ["value", "bounds"] }, async (page) => {
    assert.match(await page.innerText(".practice"), /If you do, they are checked/);
    assert.match(await check(page, "4", BOUNDS), /^right/);
    await toggle(page, "A3");
    assert.match(await check(page), /^wrong: The search does reach A3/);
    await toggle(page, "A3", "B3", "C3");
    assert.match(await check(page), /^wrong: A cut is missing: the search never reaches B2/);
    await toggle(page, "B2");
    assert.match(await check(page), /^right/);
  });
  await practise({ tree: DEEP, ask: ["count.pruned"] }, async (page) => {
    await toggle(page, "A2.2");
    assert.match(await check(page), /^unfinished/);
    assert.match(await check(page, "3"), /^wrong: .*never reaches B2\.$/);
    await toggle(page, "B2");
    assert.match(await check(page), /^right/);
  });
});

test("where a question states no rule for cuts, the page says that they aren’t checked", () =>
  practise({ tree: THREE, ask: ["value"] }, async (page) => {
    assert.match(await page.innerText(".practice"), /cut on the tree is for your own notes, and isn’t checked/);
    await toggle(page, "A3");
    assert.match(await check(page, "4"), /^right/);
  }));

test("never cutting is no slip, however the question asks about cuts", async () => {
  const exact = { A: ["3"], B: ["2"], root: ["3"] };
  const answers = [
    [["pruned_leaves", "value"], [[], "3"]],
    [["cuts", "bounds"], [null, exact]],
    [["bounds"], [exact]],
    [["evaluated_leaves"], [["A1", "A2", "B1", "B2"]]],
    [["count.pruned"], ["0"]],
  ];
  await visit(buildSheet(answers.map(([ask]) => ({ tree: ONE_CUT, ask }))), "en/index.html", {}, async (page) => {
    await enterAll(page, answers.map(([, entries]) => entries));
    for (const { verdict, message } of await checkAll(page)) {
      assert.equal(verdict, "wrong");
      assert.doesNotMatch(message, /slip/);
    }
  });
});

test("a hint says that a window is handed down only where it is", () =>
  practise({ ...CHANCE, ask: ["windows_in"] }, async (page) => {
    async function hint() {
      await page.click("[data-action=hint]");
      return page.innerText(".practice-hint");
    }
    assert.match(await hint(), /^The root starts with/);
    const open = ["-inf", "inf"];
    await enterAll(page, [[{ root: open }]]);
    assert.match(await hint(), /^A child of MAX or MIN starts with/);
    assert.match(await check(page, { A: open, A1: open, A2: open, B: ["2", "inf"], B1: ["2", "inf"] }), /^wrong: .*at B1/);
    assert.match(await hint(), /^A chance node reads all its children, each with α = −∞/);
    assert.doesNotMatch(await hint(), /parent/);
  }));

test("the line of best play offers nothing below a chance node", () =>
  practise({ ...CHANCE, ask: ["principal_variation"] }, async (page) => {
    assert.match(await check(page, ["A"]), /^right/);
    assert.deepEqual(await page.locator(".practice-chip:visible bdi").allInnerTexts(), ["A"]);
  }));

test("a bound that is right only by the window rule is explained", () =>
  // B reads both leaves, so its 3 is exact, and yet it is below α.
  practise({ tree: [[4, 9], [5, 3]], ask: ["bounds"] }, async (page) => {
    assert.match(await check(page, { A: ["4"], B: ["<=3"], root: ["4"] }), /^right: .*At B, ≤\s?3 is right by the rule .* which is 3\./);
    assert.doesNotMatch(await check(page, { B: ["3"] }), /by the rule/);
  }));

test("an x question’s solution has its comparison, and the search for each range", () =>
  practise({ tree: [[4, 9], [2, 7]], unknown: "B1", ask: [{ what: "x_prunes", node: "B2" }] }, async (page) => {
    await page.click("[data-action=hint]");
    await page.click(".solution summary");
    assert.match(await page.innerText(".solution li"), /B2 .*α < β.*4 < x/);
    const rows = await page.locator(".solution tbody tr").allInnerTexts();
    assert.deepEqual(rows.map((row) => row.split("\t")), [["x ≤ 4", "B2", "A"], ["x > 4", "none", "B"]]);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await sidewaysScroll(page), 0);
  }, PHONE));

test("a solution that speaks of nodes shows their names, where the question hides them", () =>
  practise({ tree: [[5, 8], ["a", 9]], unknowns: ["a"], hide: ["names"], ask: [{ what: "condition", goal: "no_pruning" }] }, async (page) => {
    assert.match(await page.textContent(".solution ul:not(.legend)"), /B2/);
    assert.ok((await page.locator(".solution svg text").allTextContents()).includes("B2"));
  }));

test("a verdict goes once what it rests on is changed, and the others stay", async () => {
  await practise({ tree: THREE, ask: ["node_values"] }, async (page) => {
    await check(page, { A: ["9"], B: ["2"], C: ["3"], root: ["9"] });
    assert.deepEqual(await marks(page), { A: "wrong", B: "wrong", C: "right", root: "follows" });
    await page.fill('[data-box="B"]', "-5");
    assert.deepEqual(await marks(page), { A: "wrong", C: "right" });
    assert.equal(await page.innerText(".practice-feedback"), "");
    assert.equal(await page.locator(".practice-share").count(), 0);
  });
  await practise({ tree: DEEP, ask: ["pruned_leaves", "best_moves"] }, async (page) => {
    assert.match(await check(page, ["A1"], ["B"]), /^wrong/);
    await toggle(page, "A1");
    await page.getByLabel("B", { exact: true }).uncheck();
    assert.equal(await page.locator("[data-verdict], [aria-invalid]").count(), 0);
  });
});
