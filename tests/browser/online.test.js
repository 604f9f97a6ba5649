// `exam --format online`: filling a paper in, and the file that it saves.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { TABLE, enterAll, makeOnline, save } = require("./answers");
const { PHONE, axeViolations, scratch, sidewaysScroll, visit } = require("./support");

const LANGUAGES = ["en", "nb", "ro", "ko", "ja", "fa"];
const { folder: small } = makeOnline(`
languages: [${LANGUAGES}]
variants: 2
questions:
  - {id: tree, tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]], ask: [cuts, bounds, value, best_moves, principal_variation, windows_in]}
  - {id: x, tree: [[4, 9, 6], [2, -5, 10]], unknown: B1, ask: [{what: x_prunes, node: B2}]}
  - {id: letters, tree: [[5, 8], [a, 9]], unknowns: [a], ask: [{what: condition, goal: no_pruning}]}
  - {id: draw, game: nim, heaps: [1, 2], view: board, ask: [best_move]}
`);
const table = makeOnline(JSON.stringify({ questions: [...TABLE.map((it) => it.question), { id: "why", text: "Why?", answer: "So." }] }));
const ESSAY = 'It is "only" a <b>bound</b>.\nهرس';

const box = (page, node) => page.locator(`[data-box="${node}"]`).first();
const edge = (page, node) => page.locator(`[data-edge="${node}"]`).first();

test("every form of answer is saved as it was entered, even after a reload", () =>
  visit(table.folder, "online/en/1.html", {}, async (page) => {
    const entries = [...TABLE.map((it) => it.entry), ESSAY];
    await enterAll(page, entries.map((entry) => [entry]));
    await page.reload();
    const { answers } = await save(page);
    assert.deepEqual(Object.values(answers), entries.filter((entry) => entry !== null));
    assert.equal(answers["why.answer"], ESSAY);
  }));

test("`mark` gives a saved paper the scores of the shared table", () =>
  visit(table.folder, "online/en/1.html", {}, async (page) => {
    await enterAll(page, TABLE.map((it) => [it.entry]));
    const handIn = path.join(fs.mkdtempSync(path.join(scratch, "hand-ins-")), "renamed by a platform.txt");
    fs.writeFileSync(handIn, (await save(page)).text);
    table.plybook("mark", "quiz.yaml", path.dirname(handIn));
    const row = fs.readFileSync(path.join(table.folder, "marks/grades.csv"), "utf8").split("\r\n")[1];
    const scores = row.split(",").slice(2);
    const differ = TABLE.filter((it, index) => !(Math.abs(parseFloat(scores[index]) - it.share) < 0.0051));
    assert.deepEqual(differ.map((it) => it.name), []);
  }));

test("a hand-in names its paper, and files its answers under the key’s headings", () =>
  visit(small, "online/nb/2.html", {}, async (page) => {
    const { fingerprint } = JSON.parse(fs.readFileSync(path.join(small, "keys/key.json"), "utf8"));
    await enterAll(page, [[["B2"], { B: ["<=2,5"] }, " 4 "], [["x < 2,5"]], [], ["1:1"]]);
    const { name, text } = await save(page);
    const answers = { "tree.cuts": ["B2"], "tree.bounds": { B: ["≤2,5"] }, "tree.value": "4", "x.x_prunes": ["x < 2.5"], "draw.best_move": "1:1" };
    const expected = { plybook: "hand-in", format: 1, exercise: "quiz", fingerprint, variant: "2", language: "nb", answers };
    assert.deepEqual([name, JSON.stringify(JSON.parse(text))], ["quiz-2.json", JSON.stringify(expected)]);
  }));

test("untouched tick boxes are a blank, and “none” and the others clear each other", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    assert.deepEqual((await save(page)).answers, {});
    await enterAll(page, [[["B2"], null, null, ["A"]]]);
    await enterAll(page, [[[], null, null, []]]);
    assert.deepEqual((await save(page)).answers, { "tree.cuts": [], "tree.best_moves": [] });
    await enterAll(page, [[["C3"], null, null, ["B"]]]);
    assert.deepEqual((await save(page)).answers, { "tree.cuts": ["C3"], "tree.best_moves": ["B"] });
  }));

test("what is typed under a cut isn’t handed in", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    await enterAll(page, [[null, { A: ["4"], B: ["2"] }]]);
    await edge(page, "B").check();
    assert.deepEqual((await save(page)).answers, { "tree.cuts": ["B"], "tree.bounds": { A: ["4"] } });
  }));

test("entries follow their variant into another language, and never into another variant", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    await box(page, "A").fill("4");
    await page.goto(page.url().replace("en/1.html", "fa/1.html"));
    assert.equal(await box(page, "A").inputValue(), "4");
    await page.goto(page.url().replace("1.html", "2.html"));
    assert.equal(await box(page, "A").inputValue(), "");
  }));

test("the page says what is blank, what can’t be read, and what has changed since saving", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    await box(page, "A").fill("four");
    await page.keyboard.press("Tab");
    await page.getByText("The marked answer can’t be read").waitFor();
    assert.equal(await box(page, "A").getAttribute("aria-invalid"), "true");
    assert.match(await page.innerText(".online-summary"), /1 of 9[^]*can’t be read[^]*Question 1[^]*blank[^]*Question 4/);
    await page.locator(".online-summary a").first().click();
    assert.equal(await box(page, "A").evaluate((it) => it === document.activeElement), true);
    await save(page);
    await box(page, "A").fill("4");
    assert.doesNotMatch(await page.innerText("main"), /can’t be read/);
    assert.match(await page.innerText("[data-saved]"), /Save again/);
  }));

test("a browser that keeps nothing is warned of, and still saves", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.reload();
    assert.match(await page.innerText("[data-kept]"), /won’t keep your answers/);
    await box(page, "A").fill("4");
    assert.deepEqual((await save(page)).answers, { "tree.bounds": { A: ["4"] } });
  }));

test("without JavaScript it says how to open it", () =>
  visit(small, "online/en/1.html", { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.innerText("main"), /download the file and open it/);
    assert.equal(await page.locator(":is(button, input):visible").count(), 0);
  }));

test("a paper can be filled in and saved by keyboard alone", () =>
  visit(small, "online/en/1.html", {}, async (page) => {
    const tabTo = async (target) => {
      for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs += 1) {
        assert.ok(tabs < 99);
        await page.keyboard.press("Tab");
      }
    };
    for (const [target, keys] of [[edge(page, "B2"), " "], [box(page, "B"), "<2\n"], [page.locator('[data-ask="4"] [value=A]'), " "]]) {
      await tabTo(target);
      await page.keyboard.type(keys);
    }
    await tabTo(page.locator("[data-action=save]"));
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    const { answers } = JSON.parse(fs.readFileSync(await download.path(), "utf8"));
    assert.deepEqual(answers, { "tree.cuts": ["B2"], "tree.bounds": { B: ["≤2"] }, "tree.principal_variation": ["A"] });
  }));

for (const [index, language] of LANGUAGES.entries()) {
  test(`it is accessible, fits a phone and works by touch: ${language}`, () =>
    visit(small, `online/${language}/1.html`, { ...PHONE, colorScheme: index % 2 ? "dark" : "light" }, async (page) => {
      await edge(page, "B2").tap();
      await box(page, "B").tap();
      await page.locator('[data-key="≤"]').first().tap();
      await page.keyboard.insertText("۲");
      assert.deepEqual((await save(page)).answers, { "tree.cuts": ["B2"], "tree.bounds": { B: ["≤۲"] } });
      assert.equal(/Save my answers|Handing in/.test(await page.innerText("main")), language === "en");
      assert.deepEqual(await axeViolations(page), []);
      assert.equal(await sidewaysScroll(page), 0);
    }));
}
