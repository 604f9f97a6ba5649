// `view: practice` and the `exercise` block. Right answers come from a tree worked out without the solver, and
// from the answer key, which the page never sees.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { PHONE, axeViolations, buildCourse, sidewaysScroll, visit } = require("./support");

const THREE_BRANCHES = "[[4, 9, 6], [2, -5, 10], [5, 3, 7]]";
const block = (kind, body) => `# Lesson\n\n\`\`\`${kind}\n${body}\n\`\`\`\n`;
const practice = (tree, more = "") => block("figure", `tree: ${tree}\nview: practice\n${more}`);
const ALL_ASKS =
  "[value, best_move, best_moves, principal_variation, evaluated_leaves, pruned_leaves, cuts, node_values, bounds," +
  " windows_in, windows_out, count.evaluated, count.deep_cuts]";
const RANDOM = "{branching: [2, 2, {min: 1, max: 3}], values: {min: -3, max: 3}, distinct: false}";

const site = buildCourse({
  "content/course.yaml": "title: Practice\nlanguages: [en, fa, nb]\n",
  "content/lessons/three.md": practice(THREE_BRANCHES),
  "content/lessons/subtree.md": practice("[[[5, 6]], [[4, 3], [9, 1]]]", "from: B"),
  "content/lessons/rules.md": practice("[[4, 9], [2, 3], [1, 8]]", "set: {B1: 5}"),
  "content/lessons/chance.md": practice("[[1, 2], [0, 0, 1]]", "players: [max, chance]\nalgorithm: minimax"),
  "content/lessons/sheet.md": block("exercise", "name: sheet"),
  "content/lessons/unknown.md": block("exercise", "name: unknown"),
  "exercises/sheet.yaml": `
kind: practice
variants: 3
questions:
  - id: all
    random: ${RANDOM}
    parts:
      - {id: a, ask: ${ALL_ASKS}}
      - {id: b, order: reversed, fail: hard, ask: [bounds, cuts, windows_out, evaluated_leaves]}
      - {id: c, order: best, cut_on_equal: false, ask: [pruned_leaves, node_values, principal_variation]}
`,
  "content/lessons/further.md": block("exercise", "name: further"),
  "exercises/further.yaml": `kind: practice\n${fs.readFileSync(path.join(__dirname, "../cli/questions.yaml"), "utf8")}`,
  "exercises/unknown.yaml": `
kind: practice
questions:
  - tree: [[4, 9, 6], [2, -5, 10]]
    unknown: B1
    ask: [{what: x_prunes, node: B2}, {what: x_prunes, node: A2, id: never}, {what: x_best_move, node: A}]
  - {text: Why does order matter?, answer: Good moves first cut more.}
`,
});

const box = (within, node) => within.locator(`[data-box="${node}"]`);
const edge = (within, node) => within.locator(`[data-edge="${node}"]`);

async function enter(within, boxes, cuts = []) {
  for (const node of cuts) await edge(within, node).check();
  for (const [node, text] of Object.entries(boxes)) await box(within, node).fill(text);
}

async function check(within) {
  await within.locator("[type=submit]").first().click();
  const feedback = within.locator(".practice-feedback").first();
  return `${await feedback.getAttribute("data-verdict")}: ${await feedback.innerText()}`;
}

const RIGHT = { A: "4", B: "<=2", C: "≤ 3", root: "4" };
const CUTS = ["B2", "B3", "C3"];

test("right answers pass, and only then is the solution offered", () =>
  visit(site, "en/three.html", {}, async (page) => {
    assert.match(await check(page), /^unfinished: .*fill in A\./);
    assert.equal(await page.locator("details").last().isVisible(), false);
    await enter(page, RIGHT, CUTS);
    assert.match(await check(page), /^right/);
    assert.equal(await page.locator(".practice summary").isVisible(), true);
  }));

test("a student who hasn’t got as far as a cut isn’t told where it is", () =>
  visit(site, "en/three.html", {}, async (page) => {
    await enter(page, { A: "4" });
    assert.match(await check(page), /^unfinished: .*Still to finish: The cuts/);
    assert.equal(await page.locator("[data-edge][data-verdict]").count(), 0);
  }));

test("a bound entered as a value is named as such", () =>
  visit(site, "en/three.html", {}, async (page) => {
    await enter(page, { ...RIGHT, B: "2", C: "3" }, CUTS);
    assert.match(await check(page), /^wrong: At B you took a bound for a value/);
    assert.equal(await box(page, "B").getAttribute("aria-invalid"), "true");
    await enter(page, { B: "-5" });
    assert.match(await check(page), /minimax value of B, but the search never learns it/);
    await enter(page, { B: ">2" });
    assert.match(await check(page), /The number at B is right/);
    await enter(page, { B: "two" });
    assert.match(await check(page), /can’t be read/);
  }));

test("feedback points at the first fault in search order, and a hint comes before the solution", () =>
  visit(site, "en/three.html", {}, async (page) => {
    await enter(page, { A: "6", B: "7", root: "1" }, ["A3"]);
    assert.match(await check(page), /does reach A3/);
    await edge(page, "A3").uncheck();
    assert.match(await check(page), /first mistake is at A\./);
    await enter(page, { A: "4" });
    assert.match(await check(page), /never reaches B2\.$/);
    assert.equal(await page.locator(".practice summary").isVisible(), false);
    await page.click("[data-action=hint]");
    assert.match(await page.innerText(".practice-hint"), /enters B with α = 4, β = ∞.* once B1 is done/);
    await page.click(".practice summary");
    assert.match(await page.innerText(".practice details"), /B is at most 2, and MAX already has 4/);
    await page.click("[data-action=clear]");
    assert.equal(await box(page, "A").inputValue(), "");
  }));

test("answers that match a known slip have it named", () =>
  visit(site, "en/three.html", {}, async (page) => {
    await enter(page, { A: "9", B: ">=10", C: "7", root: "7" });
    assert.match(await check(page), /Swapped MAX and MIN/);
    await enter(page, { A: "4", B: "<=-5", C: "3", root: "4" }, ["B1"]);
    assert.match(await check(page), /does reach B1.*Searched from the other side/);
  }));

test("either rule for bounds is accepted", () =>
  // C is cut, but B reads both leaves: its 3 is exact by the leaves, and a bound by the window.
  visit(site, "en/rules.html", {}, async (page) => {
    await enter(page, { A: "4", C: "<=1", root: "4" }, ["C2"]);
    for (const [text, verdict] of [["3", /^right/], ["<=3", /^right/], [">=3", /^wrong/]]) {
      await enter(page, { B: text });
      assert.match(await check(page), verdict, text);
    }
  }));

test("numbers are read in any digits, as fractions or to two decimals", async () => {
  await visit(site, "fa/three.html", {}, async (page) => {
    await enter(page, { A: "۴", B: "<=۲", C: "≦３", root: "٤" }, CUTS);
    assert.match(await check(page), /^right/);
  });
  await visit(site, "nb/chance.html", {}, async (page) => {
    await enter(page, { A: "1,50", B: "2/6", root: "+3 / 2" });
    assert.match(await check(page), /^right/);
    await enter(page, { A: "1½", B: "0,33" });
    assert.match(await check(page), /^right/);
    await enter(page, { B: "0,3" });
    assert.match(await check(page), /^wrong/);
  });
});

test("`from` practises one subtree, and says what window it is entered with", () =>
  visit(site, "en/subtree.html", {}, async (page) => {
    assert.match(await page.innerText(".practice-rules"), /enters B with α = 6/);
    await enter(page, { B2: "9" });
    await enter(page, { B1: "4", B: "<=4" }, ["B2"]);
    assert.equal(await box(page, "B2").isVisible(), false);
    assert.match(await check(page), /^right/);
  }));

test("boxes that no ask uses are said to be for notes", async () => {
  const isSaid = async (page) => /for your own notes/.test(await page.innerText("main"));
  await visit(site, "en/unknown.html", {}, async (page) => assert.equal(await isSaid(page), true));
  await visit(site, "en/three.html", {}, async (page) => assert.equal(await isSaid(page), false));
});

test("a tree can be done by keyboard alone", () =>
  visit(site, "en/three.html", {}, async (page) => {
    await edge(page, "A").focus();
    const stops = [1, 1, 1, "4", 1, 1, " ", " ", "<2", 1, 1, 1, " ", "<3", "4"];
    for (const stop of stops) {
      await page.keyboard.press("Tab");
      if (stop !== 1) await page.keyboard.type(stop);
    }
    await page.keyboard.press("Enter");
    assert.equal(await page.getAttribute(".practice-feedback", "data-verdict"), "right");
  }));

test("a tree can be done by touch, with the signs that a number pad lacks", () =>
  visit(site, "fa/three.html", PHONE, async (page) => {
    await page.locator('.practice-stage [data-node="B2"]').first().tap();
    for (const node of ["B3", "C3"]) await edge(page, node).tap();
    await enter(page, { A: "۴", root: "۴" });
    for (const [node, digit] of [["B", "۲"], ["C", "۳"]]) {
      await box(page, node).tap();
      await page.tap('[data-key="≤"]');
      await page.keyboard.insertText(digit);
    }
    assert.match(await check(page), /^right/);
  }));

/** Enters one part's answers from key.json. */
async function answerFromKey(form, answers) {
  const sign = { exact: "", upper: "<=", lower: ">=" };
  const cutsMade = answers.cuts?.flatMap((cut) => cut.skipped) ?? answers.pruned_leaves ?? [];
  for (const node of cutsMade) await edge(form, node).check();
  for (const [index, [what, answer]] of Object.entries(answers).entries()) {
    const place = form.locator(`[data-ask="${index}"]`);
    const labelled = (name) => place.getByLabel(name, { exact: true });
    const entries = Object.entries(answer);
    if (what === "value" || what.startsWith("count.")) {
      await place.locator("input").fill(String(answer));
    } else if (what === "bounds") {
      for (const [node, { returned, bound }] of entries) await box(form, node).fill(sign[bound] + returned);
    } else if (what === "node_values") {
      const isBelow = answers.bounds || answers.cuts || answers.pruned_leaves;
      for (const [node, value] of entries) await (isBelow ? labelled(node) : box(form, node)).fill(`${value}`);
    } else if (what.startsWith("windows")) {
      for (const [node, { alpha, beta }] of entries) {
        await labelled(`${node} α`).fill(String(alpha));
        await labelled(`${node} β`).fill(String(beta));
      }
    } else if (what !== "cuts" && what !== "pruned_leaves") {
      // The leaves read are right in any order.
      const nodes = what === "evaluated_leaves" ? answer.toReversed() : [answer].flat();
      for (const node of nodes) await labelled(node).click();
    }
  }
}

test("the key’s answer to every kind of ask passes, in each variant that “Another one” shows", () =>
  visit(site, "en/sheet.html", {}, async (page) => {
    const { variants } = JSON.parse(fs.readFileSync(path.join(site, "../exams/sheet/keys/key.json"), "utf8"));
    for (const [index, { questions }] of variants.entries()) {
      for (const [part, { id, answers }] of questions.entries()) {
        const form = page.locator("form.practice").nth(part);
        assert.doesNotMatch(await check(form), /^right/);
        await answerFromKey(form, answers);
        assert.match(await check(form), /^right/, `variant ${index + 1}, ${id}`);
      }
      await page.click("[data-action=another]");
      await page.getByText(`Variant ${((index + 1) % variants.length) + 1} of 3`).waitFor();
    }
  }));

test("ranges of x are right however they are split up", () =>
  visit(site, "en/unknown.html", {}, async (page) => {
    const [prunes, never, best] = [0, 1, 2].map((index) => page.locator(`[data-ask="${index}"]`));
    await never.getByLabel("no such x").check();
    await best.getByLabel("every x").check();
    await prunes.getByLabel("Upper end", { exact: true }).fill("4");
    assert.match(await check(page), /^wrong: .*B2 is never visited/);
    await prunes.getByRole("button").click();
    for (const end of ["Lower end", "Upper end"]) {
      await prunes.getByLabel(end, { exact: true }).last().fill("4");
      await prunes.getByLabel(`${end}: < ≤`).last().selectOption("≤");
    }
    assert.match(await check(page), /^right/);
  }));

test("without JavaScript the questions and their solutions read whole, with no dead controls", () =>
  visit(site, "en/unknown.html", { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator(".exercise :is(button, input):visible").count(), 0);
    assert.doesNotMatch(await page.innerText(".exercise"), /x ≤ 4|cut more/);
    for (const summary of await page.locator(".exercise summary").all()) await summary.click();
    assert.match(await page.innerText(".exercise"), /B2 is never visited[^]*x ≤ 4[^]*Good moves first cut more/);
  }));

for (const [language, colorScheme] of [["en", "light"], ["en", "dark"], ["fa", "light"], ["fa", "dark"]]) {
  test(`every control is accessible and fits a phone: ${language}, ${colorScheme}`, async () => {
    for (const name of ["sheet", "unknown"]) {
      await visit(site, `${language}/${name}.html`, { ...PHONE, colorScheme }, async (page) => {
        await edge(page, "A").first().check();
        await page.locator("[data-action=hint]").first().click();
        await page.locator(".practice summary").first().click();
        assert.deepEqual(await axeViolations(page), []);
        assert.equal(await sidewaysScroll(page), 0);
      });
    }
  });
}

const ask = (form, index) => form.locator(`[data-ask="${index}"]`);
const pick = (form, index, label) => ask(form, index).getByLabel(label, { exact: true }).check();

test("any equivalent condition, and any values that meet the goal, are right", () =>
  visit(site, "en/further.html", {}, async (page) => {
    const form = page.locator("form.practice").nth(0);
    const condition = ask(form, 0).locator("input");
    await condition.fill("a > 7 and");
    assert.match(await check(form), /^wrong: The marked condition can’t be read/);
    await condition.fill("c");
    await form.locator('[data-key="≤"]').click();
    await page.keyboard.type("7");
    assert.match(await check(form), /^wrong: .*known slip: Searched from the other side/);
    await condition.fill("c > max(b, 8), a >= 8");
    assert.match(await check(form), /^unfinished/);
    await pick(form, 2, "false");
    for (const [b, verdict] of [["8", /^wrong/], ["10", /^wrong/], ["9.25", /^wrong/], ["9", /^right/]]) {
      for (const [name, value] of [["a", "100"], ["b", b], ["c", "9"]]) {
        await ask(form, 1).getByLabel(name, { exact: true }).fill(value);
      }
      assert.match(await check(form), verdict, b);
    }
    assert.deepEqual(await axeViolations(page), []);
  }));

test("a choice is answered by its shuffled letters, and needs no tree", () =>
  visit(site, "en/further.html", PHONE, async (page) => {
    const form = page.locator("form.practice", { hasText: "With the best order" });
    const letterOf = (text) => form.locator(".practice-option", { hasText: text }).locator("b").innerText();
    await pick(form, 0, "false");
    await pick(form, 1, await letterOf("redundant"));
    assert.match(await check(form), /^wrong/);
    await pick(form, 1, await form.locator(".practice-option:has(msup mrow)").locator("b").innerText());
    assert.match(await check(form), /^right/);
    assert.equal(await sidewaysScroll(page), 0);
  }));

test("any order that reads as few leaves is right, if reordering children gives it", () =>
  visit(site, "en/further.html", {}, async (page) => {
    const form = page.locator("form.practice", { hasText: "reordering" });
    for (const [order, verdict] of [
      ["B1 B2 C2", /^unfinished/],
      ["B1 B2 C2 C1 A2 A1", /^right/],
      ["B1 B2 C1 C2 A2 A1", /^wrong/],
      ["B1 B2 C2 A2 C1 A1", /^wrong/],
    ]) {
      await form.locator("[data-action=clear]").click();
      for (const leaf of order.split(" ")) await form.locator(".practice-chip", { hasText: leaf }).click();
      assert.match(await check(form), verdict, order);
    }
  }));

test("a position is answered without its tree", () =>
  visit(site, "en/further.html", {}, async (page) => {
    const form = page.locator("form.practice").last();
    assert.equal(await form.locator("[data-node]:visible").count(), 1);
    await ask(form, 0).locator("input").fill("-1");
    await form.locator(".practice-chip", { hasText: "(5)" }).click();
    await ask(form, 2).locator("input").fill("14");
    assert.match(await check(form), /^right/);
    assert.equal(await form.locator("details [data-node]").count(), 14);
  }));
