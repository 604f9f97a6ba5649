// The core of each kind of page, in Firefox. The other files try the details in Chromium.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { test } = require("node:test");
const { makeOnline } = require("./answers.js");
const { download, visit } = require("./firefox.js");
const { BINARY, PHONE, axeViolations, buildCourse, isInWindow, overlappingLabels, sidewaysScroll } = require("./support.js");

const TREE = "tree: [[3, 5], [2, 9]]\n";
const block = (kind, keys) => `\n\`\`\`${kind}\n${keys}\n\`\`\`\n`;
const WORDS = "\nSome words.\n".repeat(30);

const site = buildCourse({
  "content/course.yaml": "title: Firefox\nlanguages: [en, fa]\n",
  "content/lessons/index.md": `# Steps\n${WORDS}\n## Cuts\n\n**Alpha-beta** cuts.\n${block("figure", `${TREE}view: steps`)}${WORDS}`,
  "content/lessons/practice.md": `# Practice\n${block("figure", `${TREE}view: practice`)}`,
  "content/lessons/play.md": `# Play\n${block("play", "game: tic-tac-toe\nboard: [XX., OO., ...]\nto_move: X")}`,
  "content/lessons/playground.md": `# Playground\n${block("playground", TREE)}`,
});

const plybook = (words, input) => execFileSync(BINARY, words, { input, encoding: "utf8" });
const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const value = (page, selector) => page.$eval(selector, (control) => control.value);
const idle = (page) => page.waitForSelector(".playground:not(.is-busy) .playground-app", { visible: true });
const linkTo = (yaml) => `en/playground.html#yaml=${encodeURIComponent(yaml)}`;

test("each kind of page fits a phone in Persian, and axe finds nothing", async () => {
  for (const name of ["index", "practice", "play", "playground"]) {
    await visit(site, `fa/${name}.html`, PHONE, async (page) => {
      if (name === "playground") await idle(page);
      assert.equal(await sidewaysScroll(page), 0, name);
      assert.deepEqual(await overlappingLabels(page), [], name);
      assert.deepEqual(await axeViolations(page), [], name);
    });
  }
});

test("a search is stepped through in a short window, and keeps its step over a reload", () =>
  visit(site, "en/index.html", { viewport: { width: 740, height: 360 } }, async (page) => {
    await page.focus("[data-action=forward]");
    for (const key of ["Enter", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    for (const part of [".drawing .is-current [data-node]", ".step-sentence"]) assert.ok(await isInWindow(await page.$(part)), part);
    await page.reload();
    assert.equal(await text(page, ".step-sentence"), "The leaf A1 is read: it is worth 3.");
  }));

test("search leads to a section, which a change of language keeps", () =>
  visit(site, "en/play.html", PHONE, async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("alphabeta?");
    await page.waitForFunction(() => document.querySelector("dialog mark")?.textContent === "Alpha-beta");
    await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
    await page.click(".open-languages");
    await Promise.all([page.waitForNavigation(), page.click(".languages [lang=fa]")]);
    assert.match(page.url(), /fa\/index\.html#cuts$/);
    assert.ok(await isInWindow(await page.$("#cuts")));
  }));

test("a figure’s tree is saved from disk", () =>
  visit(site, "en/index.html", {}, async (page) => {
    const tree = await download(page, "[download='tree.yaml']", "tree.yaml");
    assert.equal(JSON.parse(plybook(["solve", "-", "--json"], tree)).value, 3);
  }));

test("practice tells a wrong answer from the right one", () =>
  visit(site, "en/practice.html", {}, async (page) => {
    const verdict = async () => {
      await page.click(".practice [type=submit]");
      return page.$eval(".practice-feedback", (feedback) => feedback.dataset.verdict);
    };
    await page.click("[data-edge=B2]");
    for (const [node, entry] of Object.entries({ A: "3", B: "2", root: "3" })) await page.type(`[data-box=${node}]`, entry);
    assert.equal(await verdict(), "wrong");
    await page.focus("[data-box=B]");
    await page.keyboard.press("Home");
    await page.keyboard.type("<=");
    assert.equal(await verdict(), "right");
  }));

test("a game is played to its end", () =>
  visit(site, "en/play.html", {}, async (page) => {
    await page.locator('[data-move="2"]').click();
    assert.match(await text(page, ".play-status"), /X wins/);
  }));

test("an online paper keeps an answer over a reload, and hands it in", () => {
  const { folder } = makeOnline(`questions: [{id: q, ${TREE.trim()}, ask: [value]}]`);
  return visit(folder, "online/en/1.html", {}, async (page) => {
    await page.type("form.practice input[type=text]:not([data-box]), form.practice input:not([type]):not([data-box])", "3");
    await page.reload();
    assert.deepEqual(JSON.parse(await download(page, "[data-action=save]", "quiz-1.json")).answers, { "q.value": "3" });
  });
});

test("the playground edits a linked tree, and saves what the binary draws", () =>
  visit(site, linkTo("tree: [[4], [2, 9]]\n"), {}, async (page) => {
    const edited = "tree: [[4], [7, 9]]\n";
    await idle(page);
    await page.click('.playground-tree [data-node="B1"]');
    await page.keyboard.type("7\n");
    await idle(page);
    await page.waitForFunction(() => decodeURIComponent(location.hash).includes("[7, 9]"));
    await page.reload();
    await idle(page);
    assert.equal(await value(page, "textarea"), edited);
    assert.equal(String(await download(page, "[data-save=svg]", "tree.svg")), plybook(["draw", "-"], edited));
    assert.equal((await download(page, "[data-save=png]", "tree.png")).toString("latin1", 1, 4), "PNG");
  }));

test("the playground refuses a link past the limits", () =>
  visit(site, linkTo("game: connect-four"), {}, async (page) => {
    await idle(page);
    assert.match(await text(page, ".playground-errors"), /limit/);
  }));
