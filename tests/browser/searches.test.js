// Steps and practice for the searches that have passes, payoffs or statistics. The answers aren't the solver's.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { axeViolations, buildCourse, visit } = require("./support");

const block = (kind, body) => `# Lesson\n\n\`\`\`${kind}\n${body}\n\`\`\`\n`;
const DEEPENED = "tree: [{estimate: 1, children: [2, 9]}, {estimate: 5, children: [4, 6]}], deepen: true, order: previous";

const site = buildCourse({
  "content/course.yaml": "title: Searches\n",
  "content/lessons/sss.md": block("figure", "{tree: [[2, 9], [4, 6]], algorithm: sss, view: steps}"),
  "content/lessons/mcts.md": block("figure", "{tree: [[0], [0]], algorithm: mcts, rollouts: [1, -1], view: practice}"),
  "content/lessons/payoffs.md": block("exercise", "name: payoffs"),
  "content/lessons/passes.md": block("exercise", "name: passes"),
  "exercises/payoffs.yaml": `
kind: practice
questions:
  - {algorithm: max-n, payoff_sum: 9, players: [a, b], tree: [{value: [3, 4]}, [{value: [1, 7]}, {value: [9, 0]}]], ask: [bounds]}
`,
  "exercises/passes.yaml": `
kind: practice
questions:
  - {${DEEPENED}, ask: [pruned_leaves, {what: pruned_leaves, pass: 1, id: first}, {what: value, pass: 1}]}
`,
});

async function check(page, entries) {
  for (const [label, text] of Object.entries(entries)) await page.getByLabel(label, { exact: true }).last().fill(text);
  await page.click("[type=submit]");
  return `${await page.getAttribute(".practice-feedback", "data-verdict")}: ${await page.innerText(".practice-feedback")}`;
}

test("a later pass goes where an earlier one stopped, and only the cuts that stand are marked", () =>
  visit(site, "en/sss.html", {}, async (page) => {
    const isUnread = (name) => page.locator(`[data-node="${name}"]`).first().evaluate((it) => it.classList.contains("pruned"));
    const stepTo = async (words) => {
      while (!words.test(await page.innerText(".step-sentence"))) await page.click("[data-action=forward]");
    };
    await stepTo(/Pass 2 asks whether root is worth at least 4/);
    assert.deepEqual([await isUnread("A2"), await isUnread("B2")], [true, true]);
    assert.equal(await page.innerText(".step-alpha"), "");
    await stepTo(/already known that A ≤ 2/);
    await stepTo(/The search is over/);
    assert.deepEqual([await isUnread("A2"), await isUnread("B2")], [true, false]);
    assert.equal(await page.locator('[data-cut="A"]').first().getAttribute("display"), "inline");
  }));

test("statistics are checked node by node, and a slip in them is named", () =>
  visit(site, "en/mcts.html", {}, async (page) => {
    await page.getByLabel("A", { exact: true }).check();
    const right = { "root t": "0", "root n": "2", "A t": "1", "A n": "1", "B t": "-1", "B n": "1" };
    assert.match(await check(page, { ...right, "A t": "-1", "B t": "1" }), /^wrong: .*at A.*Swapped MAX and MIN/);
    assert.match(await check(page, right), /^right/);
    assert.deepEqual(await axeViolations(page), []);
  }));

test("each payoff has a box, which takes a bound", () =>
  visit(site, "en/payoffs.html", {}, async (page) => {
    assert.match(await check(page, { "root a": "3", "root b": "4", "B a": "1", "B b": "7" }), /^wrong: .*bound for a value/);
    assert.match(await check(page, { "B a": "<=2", "B b": ">=7" }), /^right/);
  }));

test("an earlier pass is answered apart from the cuts on the tree", () =>
  visit(site, "en/passes.html", {}, async (page) => {
    await page.locator('[data-edge="A2"]').check();
    await page.locator('[data-ask="1"]').getByLabel("none").check();
    assert.match(await check(page, { "Pass 1: Value of the root": "5" }), /^right/);
  }));
