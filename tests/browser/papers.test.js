// Prints real PDFs of papers and keys, and measures them. Poppler reads the PDFs.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { BINARY, scratch } = require("./support.js");

const run = (program, ...options) => execFileSync(program, options, { encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });
const MM = 72 / 25.4;

/** Returns each side's text and words, with the size in points of the smallest text of all. */
function measure(file) {
  const xml = run("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "10", file);
  const [, width, height] = run("pdfinfo", file).match(/size: +([\d.]+) x ([\d.]+)/).map(Number);
  const zoom = Number(xml.match(/<page [^>]*width="(\d+)"/)[1]) / width;
  // Poppler only guesses the size of a font that is embedded as drawings, as a maths font may be, and calls it Times.
  const sizes = [...xml.matchAll(/<fontspec [^>]*size="(\d+)"(?! family="Times")/g)].map((match) => Number(match[1]) / zoom);
  const boxes = run("pdftotext", "-bbox", file, "-").split("<page ").slice(1);
  const sides = boxes.map((side) => {
    const found = side.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g);
    const words = [...found].map(([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text }));
    return { words, text: words.map((word) => word.text).join(" ") };
  });
  return { sides, width, height, smallest: Math.min(...sizes) };
}

/** Prints an exam that has no course, and measures its papers and its keys. */
function print(yaml, { language = "en", paper = "a4", files = {} } = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, "exam-"));
  const all = { "exam.yaml": `languages: [${language}]\n${yaml}`, ...files };
  for (const [name, text] of Object.entries(all)) fs.writeFileSync(path.join(folder, name), text);
  run(BINARY, "exam", path.join(folder, "exam.yaml"), "--format", "pdf", "--paper", paper, "--output", path.join(folder, "out"));
  return ["papers", "keys"].map((side) => measure(path.join(folder, `out/exams/exam/${side}/${language}.pdf`)));
}

/** Checks that all text is legible and within the margins, and that no two nodes' names touch. */
function assertReadable({ sides, width, height, smallest }) {
  assert.ok(smallest >= 6.99, `${smallest} pt`);
  for (const { words } of sides) {
    const isOutside = (it) => it.left < 7 * MM || it.right > width - 7 * MM || it.bottom > height - 10 * MM;
    assert.deepEqual(words.filter(isOutside), []);
    const names = words.filter((word) => /^[A-H]\d/.test(word.text));
    assert.deepEqual(names.filter((name) => /\d[A-H]/.test(name.text)), []);
    // A word's box is as tall as its font's line, and its ink takes the middle two thirds.
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    const overlap = (a, b) => shared(a, b, "left", "right") > 0.2 && shared(a, b, "top", "bottom") > 3.5;
    const marks = words.filter((word) => /^[A-Z]|^[−\d۰-۹]+$/.test(word.text));
    assert.deepEqual(marks.filter((a, index) => marks.slice(index + 1).some((b) => overlap(a, b) && (names.includes(a) || names.includes(b)))), []);
    // Only a side's own head stands in its top margin, so nothing has spilt over from the side before.
    assert.deepEqual(names.filter((name) => name.top < 24 * MM), []);
  }
}

const random = (id, branching, ask = "[value, pruned_leaves]") => `  - {id: ${id}, random: {branching: ${branching}}, ask: ${ask}}\n`;
const NUMBERS = Array.from({ length: 60 }, (_, index) => index + 100).join(", ");
const HARD = `title: Hard
questions:
${random("binary", "[2, 2, 2, 2, 2]")}${random("crowded", "[5, 2, 2]")}${random("deep", "[2, 2, 2, 2, 2, 2]")}${random("flat", "[8, 8]")}
  - {id: boards, game: tic-tac-toe, board: [XOX, .O., .X.], ask: [pruned_leaves]}
  - id: formula
    text: $$v = \\max(${NUMBERS})$$
    answer: It is 159.
`;

for (const [language, paper] of [["en", "a4"], ["fa", "letter"]]) {
  test(`trees of up to 64 leaves, boards and a wide formula can be read: ${language}, ${paper}`, () => {
    const both = print(HARD, { language, paper });
    both.forEach(assertReadable);
    // The formula wraps, where shrinking would have kept it on one line.
    const terms = both[0].sides.flatMap((side) => side.words).filter((word) => /^(1[0-5]\d|[۰-۹]{3}),?$/.test(word.text));
    assert.ok(new Set(terms.map((term) => Math.round(term.bottom / 5))).size > 1);
    // No leaf is lost where a tree is split.
    const all = both[0].sides.flatMap((side) => side.words.map((word) => word.text));
    assert.equal(new Set(all.filter((text) => /^[AB]\d(\.\d){4}$/.test(text))).size, 64);
  });

  test(`three small questions take two sides: ${language}, ${paper}`, () => {
    const questions = random("a", "[3, 3]") + random("b", "[3, 2, 2]") + random("c", "[2, 2, 2, 2]");
    const [papers] = print(`variants: 2\nquestions:\n${questions}`, { language, paper });
    assert.equal(papers.sides.length, 4);
    assertReadable(papers);
  });
}

test("a key's notes run on, so three small questions take two sides there too", () => {
  const questions = random("a", "[3, 3]") + random("b", "[3, 2, 2]") + random("c", "[2, 2, 2, 2]");
  const [, keys] = print(`variants: 2\nquestions:\n${questions}`);
  assert.equal(keys.sides.length, 4);
});

for (const branching of ["[3, 2, 4]", "[2, 2, 2, 2, 2]"]) {
  test(`a first question of ${branching} starts below the title`, () => {
    const both = print(`questions:\n${random("large", branching)}`, { paper: "letter" });
    both.forEach(assertReadable);
    for (const { sides } of both) assert.match(sides[0].text, /Question 1.*A1\.1/);
  });
}

test("a formula wraps between tall brackets, and a wide table goes on below itself", () => {
  const values = Array.from({ length: 30 }, (_, index) => String(7000 + index));
  const rows = [["Head", ...values.map(() => "x")], ["-", ...values.map(() => "-")], ["Value", ...values]];
  const text = [`$$v = \\max\\left(${NUMBERS}\\right)$$`, "", ...rows.map((row) => row.join("|"))].join("\n");
  const [papers] = print(`questions: [{answer: Yes., text: ${JSON.stringify(text)}}]`);
  assertReadable(papers);
  const { words, text: all } = papers.sides[0];
  assert.ok(new Set(words.filter((word) => /^1[0-5]\d,$/.test(word.text)).map((term) => Math.round(term.bottom / 10))).size > 1);
  assert.deepEqual(all.match(/\b70\d\d\b/g).sort(), values);
  assert.ok(all.match(/Value/g).length > 1);
});

test("every side of a paper or a key names its variant, and is counted for that student", () => {
  const questions = ["a", "b", "c"].map((id) => random(id, "[2, 2, 2, 2]", "[windows_in, bounds]")).join("");
  const [papers, keys] = print(`variants: 3\nquestions:\n${questions}`);
  for (const { sides } of [papers, keys]) {
    const heads = sides.map(({ text }) => {
      return [...text.match(/Variant (\d) · Fingerprint \w{8}/).slice(1), ...text.match(/(\d+) \/ (\d+)/).slice(1)].map(Number);
    });
    const expected = [1, 2, 3].flatMap((variant) => {
      const total = heads.find((head) => head[0] === variant)[2];
      assert.equal(total % 2, 0);
      return Array.from({ length: total }, (_, index) => [variant, index + 1, total]);
    });
    assert.deepEqual(heads, expected);
  }
  assert.match(papers.sides[3].text, /rough work/);
});

test("a tall question goes on under its number and its tree, and strands no heading", () => {
  const tall = random("tall", "[2, 2, 2, 2]", "[value, windows_in, windows_out, bounds, node_values, cuts]");
  const [{ sides }] = print(`questions:\n${random("small", "[2, 2]")}${tall}`);
  const withQuestion = sides.filter(({ text }) => text.includes("Question 2"));
  assert.ok(withQuestion.length > 1);
  withQuestion.forEach(({ text }, index) => {
    assert.equal(text.includes("Question 2, continued"), index > 0);
    assert.match(text, /B2\.2\.2/);
    assert.match(text, /\(1 point\)/);
  });
});

test("a tall image, a wide table and a long listing are each fitted, and nothing is lost", () => {
  const cells = Array.from({ length: 24 }, (_, index) => `c${index}`);
  const lines = Array.from({ length: 150 }, (_, index) => `line${index}`);
  const text = ["![A tower](tower.svg)", "", cells.join("|"), cells.map(() => "-").join("|"), "", "```", ...lines, "```"];
  const tower = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="3000">
    <text y="100" font-size="60">top</text><text y="2950" font-size="60">foot</text></svg>`;
  const yaml = `questions:\n  - answer: Yes.\n    text: |\n${text.map((line) => `      ${line}\n`).join("")}`;
  const [papers] = print(yaml, { files: { "tower.svg": tower } });
  assertReadable(papers);
  assert.ok(papers.sides.some(({ text }) => /\btop\b/.test(text) && /\bfoot\b/.test(text)));
  const all = papers.sides.map(({ text }) => text).join(" ");
  assert.deepEqual(all.match(/line\d+/g), lines);
  assert.deepEqual(papers.sides.filter(({ text }) => !/\d+ \/ \d+/.test(text)), []);
});
