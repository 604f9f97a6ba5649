// Following a search in the middle of a lesson: in a small window, over a reload, and before bounds are taught.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { buildCourse, isInWindow, visit } = require("./support.js");

const figure = (keys) => `\n\`\`\`figure\n{view: steps, ${keys}}\n\`\`\`\n`;
const WORDS = "\nSome words.\n".repeat(20);
const NUMBERED = "tree: [[3, 5], [2, 9]], names: numbers";

const site = buildCourse({
  "content/course.yaml": "title: Steps\nlanguages: [en]\n",
  "content/lessons/tall.md": `# Tall\n${WORDS}${figure("game: tic-tac-toe, board: [OXO, X.X, .O.], to_move: O")}${WORDS}`,
  "content/lessons/two.md": `# Two\n${figure(`${NUMBERED}, algorithm: minimax`)}${figure(NUMBERED)}`,
});

const forward = (within) => within.locator("[data-action=forward]");
const steps = (page) => page.getByRole("slider").evaluateAll((all) => all.map((slider) => slider.valueAsNumber));

for (const [width, height] of [[360, 560], [740, 360], [1280, 560]]) {
  test(`the current node and its sentence show together in a window of ${width} by ${height}`, () =>
    visit(site, "en/tall.html", { viewport: { width, height } }, async (page) => {
      const last = Number(await page.getByRole("slider").getAttribute("max"));
      await forward(page).focus();
      for (let step = 1; step < last; step++) {
        await page.keyboard.press("Enter");
        for (const part of [".drawing .is-current [data-node]", ".step-sentence", "[data-action=forward]"]) {
          assert.ok(await isInWindow(page.locator(part)), `${part} at step ${step}`);
        }
      }
    }));
}

test("each figure keeps its own step over a reload", () =>
  visit(site, "en/two.html", {}, async (page) => {
    await forward(page).first().click();
    await forward(page).last().click({ clickCount: 3 });
    const sentences = await page.locator(".step-sentence").allTextContents();
    await page.reload();
    assert.deepEqual(await steps(page), [1, 3]);
    assert.deepEqual(await page.locator(".step-sentence").allTextContents(), sentences);
  }));

test("a figure steps where the browser refuses storage", () =>
  visit(site, "en/two.html", {}, async (page) => {
    await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("refused") }));
    await page.reload();
    await forward(page).first().click();
    assert.deepEqual(await steps(page), [1, 0]);
  }));

test("a node that is named by a number can’t be taken for a value", () =>
  visit(site, "en/two.html", {}, async (page) => {
    const sentences = await page.locator(".step-list li").allTextContents();
    for (const sentence of [
      "The leaf 4 is read: it is worth 3.",
      "MIN can move to node 4, so node 2 is worth at most 3.",
      "Node 2 is done: it is worth exactly 3.",
    ]) {
      assert.ok(sentences.includes(sentence), sentence);
    }
    assert.deepEqual(sentences.filter((sentence) => /^[\da-z]/.test(sentence)), []);
  }));

test("only a search that cuts shows bounds on its way", () =>
  visit(site, "en/two.html", {}, async (page) => {
    const signsIn = (figure) => {
      const button = figure.querySelector("[data-action=forward]");
      let shown = figure.querySelector(".legend")?.textContent ?? "";
      for (; button.ariaDisabled !== "true"; button.click()) shown += figure.querySelector(".drawing").textContent;
      return /[≤≥]/.test(shown);
    };
    const [minimax, alphaBeta] = await page.locator(".view-steps").all();
    assert.deepEqual([await minimax.evaluate(signsIn), await alphaBeta.evaluate(signsIn)], [false, true]);
  }));
