// The `play` block, judged by rules that this file writes out for itself.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, axeViolations, buildCourse, sidewaysScroll, visit } = require("./support");

const play = (body) => `\`\`\`play\n${body}\n\`\`\`\n`;
const site = buildCourse({
  "content/course.yaml": "title: Play\nlanguages: [en, fa]\n",
  "content/lessons/empty.md": play("game: tic-tac-toe"),
  "content/lessons/nim.md": play("game: nim\nheaps: [1, 3, 5, 6]"),
  "content/lessons/four.md": play("game: connect-four\nrows: 3\ncolumns: 3\nin_a_row: 3"),
  "content/lessons/hexapawn.md": play("game: hexapawn"),
  "content/lessons/grundy.md": play("game: grundy\nheaps: 8"),
  "content/lessons/graph.md": play(`game: graph
start: a
rules: Catch the **mouse**.
repeat: 0
states:
  a: {player: max, board: ["🐱.🐭"], moves: {wait: a, <b>run: b}}
  b: {player: max, label: close, moves: {miss: d, pounce: c}}
  c: {value: 7/2}
  d: {value: -1}`),
  "content/lessons/both.md": `${play("game: tic-tac-toe\nboard: [OXO, X.X, .O.]\nto_move: O")}\n${play("game: nim\nheaps: [14, 2]\ntake: [1, 2]")}`,
});

const move = (page, code) => page.locator(`[data-move="${code}"]`).first();
const seats = (page, value) => page.check(`[name=seats][value=${value}]`);
const status = (page) => page.locator(".play-status strong").first().innerText();
const marks = (page) => page.$$eval("[data-mark]", (cells) => cells.map((cell) => cell.dataset.mark).join(""));

/** Runs in the page: tries every move of the person against every choice of the computer. */
function playEveryLine(seating) {
  let thinking = null;
  window.setTimeout = (callback) => (thinking = callback);
  window.clearTimeout = () => (thinking = null);
  const cells = [...document.querySelectorAll("[data-move]")];
  const click = (selector) => document.querySelector(selector).click();
  const board = () => cells.map((cell) => cell.dataset.mark).join("");
  const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const hasWon = (position, mark) => LINES.some((line) => [...line].every((cell) => position[cell] === mark));
  const [person, computer] = seating === "pc" ? "XO" : "OX";
  const tally = { won: 0, drawn: 0, lost: 0, misreported: 0 };
  const seen = new Set();

  /** A step is a cell for the person, and a random number for the computer. */
  function explore(steps) {
    const position = board();
    if (seen.has(position)) return;
    seen.add(position);
    const empty = [...position].flatMap((mark, cell) => (mark === "." ? [cell] : []));
    const end = hasWon(position, person) ? "lost" : hasWon(position, computer) ? "won" : empty.length ? "" : "drawn";
    const said = document.querySelector(".play-status strong").textContent;
    if (end) {
      tally[end] += 1;
      tally.misreported += Number(said !== (end === "drawn" ? "It’s a draw." : `${computer} wins.`));
      return;
    }
    // With n cells empty it has at most n choices, and n even draws reach each of them.
    for (const step of thinking ? empty.map((_, index) => (index + 0.5) / empty.length) : empty) {
      if (board() !== position) {
        click("[data-action=restart]");
        steps.forEach(take);
      }
      take(step);
      explore([...steps, step]);
    }
  }
  function take(step) {
    Math.random = () => step;
    if (thinking) thinking();
    else cells[step].click();
  }
  click(`[name=seats][value=${seating}]`);
  explore([]);
  return { ...tally, openings: [...seen].filter((position) => position.replaceAll(".", "").length === 1).length };
}

for (const [seating, who] of [["pc", "the person"], ["cp", "the computer"]]) {
  test(`the computer never loses at tic-tac-toe, over every line of play, when ${who} starts`, () =>
    visit(site, "en/empty.html", {}, async (page) => {
      await move(page, 0).waitFor();
      const { won, drawn, ...rest } = await page.evaluate(playEveryLine, seating);
      assert.deepEqual(rest, { lost: 0, misreported: 0, openings: 9 });
      assert.ok(won > 0 && drawn > 0);
    }));
}

test("two people take turns by mouse and keyboard, see each move’s value, and take a move back", () =>
  visit(site, "en/empty.html", {}, async (page) => {
    await seats(page, "pp");
    await move(page, 0).click();
    await page.check("[name=values]");
    // Against a corner, only the centre holds the draw.
    assert.deepEqual(await page.locator("[data-move]").allInnerTexts(), ["", "1", "1", "1", "0", "1", "1", "1", "1"]);
    assert.equal(await page.getAttribute(".play-board .is-best", "data-move"), "4");
    await move(page, 0).focus();
    for (const key of ["Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
    assert.equal(await marks(page), "XX.O.....");
    for (const cell of [4, 2]) await move(page, cell).click();
    assert.equal(await status(page), "X wins.");
    assert.equal(await page.locator(".is-line").count(), 3);
    await page.click("[data-action=undo]");
    assert.equal(await marks(page), "XX.OO....");
  }));

test("the computer draws against itself, and can be paused", () =>
  visit(site, "en/empty.html", {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await seats(page, "cc");
    await page.click("[data-action=pause]");
    await page.clock.runFor(60_000);
    assert.equal(await marks(page), ".........");
    await page.click("[data-action=pause]");
    await page.clock.runFor(60_000);
    assert.equal(await status(page), "It’s a draw.");
  }));

test("at Nim the computer always leaves heaps that xor to zero, and wins", () =>
  visit(site, "en/nim.html", PHONE, async (page) => {
    const heaps = () => page.$$eval(".play-heaps > div", (rows) => rows.map((row) => row.querySelectorAll(":not(.is-taken)").length));
    await seats(page, "cp");
    for (;;) {
      await page.locator(".play-status").getByText(/Your move|wins/).waitFor();
      assert.equal((await heaps()).reduce((sum, size) => sum ^ size), 0);
      if ((await page.getAttribute(".play", "data-state")) === "over") break;
      await page.locator('.play-board [aria-disabled="false"]').first().tap();
    }
    assert.equal(await status(page), "MAX wins.");
  }));

test("at Connect Four any cell of a column drops a disc into it, until it is full", () =>
  visit(site, "en/four.html", {}, async (page) => {
    const cell = (index) => page.locator(".play-board button").nth(index);
    await seats(page, "pp");
    await cell(1).hover();
    assert.equal(await page.getAttribute(".is-aimed", "aria-label"), "row 3, column 2");
    for (const index of [1, 7, 4]) await cell(index).click();
    assert.equal(await marks(page), ".X..O..X.");
    await cell(1).click({ force: true });
    assert.equal(await marks(page), ".X..O..X.");
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.equal(await marks(page), ".X..O..XO");
  }));

test("at Hexapawn a pawn is pressed and then its cell, and the second player wins", () =>
  visit(site, "en/hexapawn.html", PHONE, async (page) => {
    const cell = (index) => page.locator(".play-board button").nth(index);
    await seats(page, "pp");
    for (const index of [6, 7, 4, 0, 4]) await cell(index).tap();
    assert.equal(await marks(page), ".OO.O.X.X");
    await seats(page, "pc");
    while ((await page.getAttribute(".play", "data-state")) !== "over") {
      await page.locator("[aria-pressed=false]").first().tap();
      await page.locator(".is-target").first().tap();
      await page.locator(".play-status").getByText(/Your move|wins/).waitFor();
    }
    assert.equal(await status(page), "O wins.");
  }));

test("in Grundy's game a heap splits only into unequal ones, by keyboard too", () =>
  visit(site, "en/grundy.html", {}, async (page) => {
    const heaps = () => page.$$eval(".play-heaps > div", (rows) => rows.map((row) => row.children.length));
    await seats(page, "pp");
    await page.locator(".play-board button").nth(4).focus();
    await page.keyboard.press("Enter");
    assert.deepEqual(await heaps(), [8]);
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(await heaps(), [4, 3, 1]);
  }));

test("a graph is played by its labels, and ends with its own values", () =>
  visit(site, "en/graph.html", {}, async (page) => {
    const labels = () => page.locator(".play-board button bdi").allInnerTexts();
    assert.equal(await page.innerText(".play > p strong"), "mouse");
    assert.deepEqual(await page.locator(".play td").allInnerTexts(), ["🐱", "", "🐭"]);
    assert.deepEqual(await labels(), ["wait", "<b>run"]);
    await page.getByText("wait").click();
    assert.match(await status(page), /ends with the value \W*0/);
    await page.click("[data-action=undo]");
    await page.getByText("<b>run").click();
    await page.check("[name=values]");
    assert.deepEqual(await labels(), ["miss", "pounce"]);
    assert.match(await page.innerText(".play-board .is-best"), /pounce\s*3.5/);
  }));

for (const name of ["four", "hexapawn", "grundy", "graph"]) {
  test(`${name} is accessible and fits a phone`, () =>
    visit(site, `fa/${name}.html`, { ...PHONE, colorScheme: "dark" }, async (page) => {
      await page.check("[name=values]");
      assert.deepEqual(await axeViolations(page), []);
      assert.equal(await sidewaysScroll(page), 0);
    }));
}

test("without JavaScript the position, the rules and the result of best play can be read", () =>
  visit(site, "en/nim.html", { javaScriptEnabled: false }, async (page) => {
    assert.equal(await page.locator(".play :is(button, input):visible").count(), 0);
    assert.equal(await page.getAttribute(".play svg", "aria-label"), "1 + 3 + 5 + 6");
    await page.click(".play summary");
    assert.match(await page.innerText(".play"), /last move wins[^]*MAX wins/);
  }));

for (const [language, colorScheme] of [["en", "light"], ["en", "dark"], ["fa", "light"], ["fa", "dark"]]) {
  test(`games are accessible and fit a phone: ${language}, ${colorScheme}`, () =>
    visit(site, `${language}/both.html`, { ...PHONE, colorScheme }, async (page) => {
      for (const game of await page.locator(".play").all()) await game.locator("[name=values]").check();
      assert.deepEqual(await axeViolations(page), []);
      assert.equal(await sidewaysScroll(page), 0);
      await move(page, 4).tap();
      assert.equal(await marks(page), "OXOXOX.O.");
    }));
}
