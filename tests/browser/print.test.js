// Measures the bundled course as it is printed and projected. Poppler reads the PDFs.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { buildBundledCourse, buildCourse, scratch, visit } = require("./support.js");

const site = buildBundledCourse();

/**
 * Prints the page, and returns each sheet's text with the size in points of the smallest of all.
 * @param {import("playwright-core").Page} page
 * @param {string} format
 */
async function printed(page, format) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "pdf-")), "page.pdf");
  // A formula's subscripts may be smaller than any label.
  await page.addStyleTag({ content: "math { visibility: hidden; }" });
  await page.pdf({ path: file, format, preferCSSPageSize: true });
  const run = (program, ...options) => execFileSync(program, options, { encoding: "utf8", maxBuffer: 1e8 });
  // Sizes are rounded, so they are read at the largest zoom, to a third of a point.
  const xml = run("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", file);
  // Poppler guesses a Type 3 font's size from its glyphs' widths, and guesses short for one that has only signs such as ∞.
  const hasWords = ([, font]) => new RegExp(`font="${font}">(<[bi]>)*[^<]*[\\p{L}\\p{N}]`, "u").test(xml);
  const sizes = [...xml.matchAll(/<fontspec id="(\d+)" size="(\d+)"/g)].filter(hasWords).map((match) => Number(match[2]) / 3);
  return { sheets: run("pdftotext", file, "-").split("\f").slice(0, -1), smallest: Math.min(...sizes) };
}

for (const [lesson, format, maxSheets] of [
  ["en/4-four-plies", "A4", 11],
  ["fa/4-four-plies", "Letter", 12],
  ["ja/1-minimax", "A4", 11],
  ["en/5-bounds", "Letter", 4],
]) {
  test(`the handout of ${lesson} holds 7 pt on at most ${maxSheets} sheets of ${format}`, () =>
    visit(site, `${lesson}.html`, {}, async (page) => {
      await page.evaluate(() => (window.print = () => {}));
      await page.locator("[data-action=print]").click();
      const { sheets, smallest } = await printed(page, format);
      assert.ok(smallest >= 7, `${smallest} pt`);
      assert.ok(sheets.length > 1 && sheets.length <= maxSheets, `${sheets.length} sheets`);
    }));
}

for (const lesson of ["en/4-four-plies", "fa/4-four-plies"]) {
  test(`${lesson} prints at 7 pt or more, on at most 12 sheets`, () =>
    visit(site, `${lesson}.html`, {}, async (page) => {
      const { sheets, smallest } = await printed(page, "A4");
      assert.ok(smallest >= 7, `${smallest} pt`);
      assert.ok(sheets.length <= 12, `${sheets.length} sheets`);
    }));
}

test("a printed lesson shows the finished search, wherever its reader has stepped to", () =>
  visit(site, "en/5-bounds.html", {}, async (page) => {
    await page.emulateMedia({ media: "print" });
    await page.locator(".finished svg").waitFor();
    assert.equal(await page.locator(".view-steps [data-cut]:visible").count(), 2);
    assert.equal(await page.locator(".view-steps :is(.is-waiting, .step-sentence, li:not(.legend *)):visible").count(), 0);
  }));

test("a table stays whole, a question stays with its tree, and a wide tree turns its page", async () => {
  const block = (kind, keys) => `\`\`\`${kind}\n{${keys}}\n\`\`\`\n\n`;
  const round = (number) =>
    "A line of prose.\n\n".repeat(3 + 2 * number) +
    block("table", `tree: {tree: [[1${number}01, 2], [3, 4], [5, 6], [7, 1${number}02]]}, columns: [leaves]`) +
    block("figure", `tree: {tree: [[2${number}02, 2], [3, 4]]}, view: practice, caption: Question 2${number}01`);
  const rounds = [0, 1, 2, 3, 4, 5];
  const wide = block("figure", `tree: {tree: ${JSON.stringify(Array(3).fill(Array(3).fill([1, 2, 3])))}}`);
  const course = buildCourse({
    "content/course.yaml": "title: Print\nlanguages: [en]\n",
    "content/lessons/index.md": `# Print\n\n${rounds.map(round).join("")}${wide}`,
  });
  await visit(course, "en/index.html", {}, async (page) => {
    const { sheets, smallest } = await printed(page, "A4");
    const sheetOf = (text) => sheets.findIndex((sheet) => sheet.includes(text));
    for (const pair of rounds.flatMap((number) => [`1${number}0`, `2${number}0`])) {
      assert.ok(sheetOf(`${pair}1`) >= 0 && sheetOf(`${pair}1`) === sheetOf(`${pair}2`), pair);
    }
    assert.ok(smallest >= 7, `${smallest} pt`);
  });
});

for (const view of ["pruning", "practice", "steps"]) {
  test(`a ${view} figure that no page holds is split, and its legend explains the tags`, async () => {
    const tree = [0, 1, 2, 3].map((a) => [0, 1, 2, 3].map((b) => [0, 1, 2, 3].map((c) => 100 + 16 * a + 4 * b + c)));
    const course = buildCourse({
      "content/course.yaml": "title: Print\nlanguages: [en]\n",
      "content/lessons/index.md": `# Print\n\n\`\`\`figure\n{tree: {tree: ${JSON.stringify(tree)}}, view: ${view}}\n\`\`\`\n`,
    });
    await visit(course, "en/index.html", {}, async (page) => {
      assert.equal(await page.locator(".printout:visible").count(), 0);
      const { sheets, smallest } = await printed(page, "Letter");
      assert.ok(smallest >= 7, `${smallest} pt`);
      assert.match(sheets[0], /MAX/);
      assert.match(sheets.join(""), /continued at the same numeral/);
      assert.deepEqual(tree.flat(2).filter((leaf) => !sheets.join("").includes(leaf)), []);
    });
  });
}

test("a handout leaves out the lesson's other figures, split or not", async () => {
  const figure = (tree, view) => `\`\`\`figure\n{tree: {tree: ${JSON.stringify(tree)}}, view: ${view}}\n\`\`\`\n\n`;
  const course = buildCourse({
    "content/course.yaml": "title: Print\nlanguages: [en]\n",
    "content/lessons/index.md": `# Print\n\n${figure(Array(8).fill(Array(8).fill(777)), "tree")}${figure([555, 1], "steps")}`,
  });
  await visit(course, "en/index.html", {}, async (page) => {
    await page.evaluate(() => (window.print = () => {}));
    await page.locator("[data-action=print]").click();
    const text = (await printed(page, "A4")).sheets.join("");
    assert.ok(text.includes("555") && !text.includes("777"));
  });
});

test("a slide shows the whole of a large tree on request", () =>
  visit(site, "en/4-four-plies.html", { viewport: { width: 1280, height: 720 } }, async (page) => {
    await page.locator("[data-action=slides]").click();
    const scrolls = () =>
      page.locator(".is-slides .drawing").evaluate((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);
    assert.ok(await scrolls());
    await page.getByRole("button", { name: "Show the whole tree" }).click();
    assert.ok(!(await scrolls()));
  }));

for (const lesson of ["en/4-four-plies", "fa/1-minimax", "ja/5-bounds"]) {
  test(`720p slides of ${lesson} have labels of 18 px, and keep the current node in sight`, () =>
    visit(site, `${lesson}.html`, { viewport: { width: 1280, height: 720 } }, async (page) => {
      await page.locator("[data-action=slides]").click();
      const drawing = page.locator(".is-slides .drawing");
      const smallest = await drawing.evaluate((drawing) => {
        const size = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
        return Math.min(...[...drawing.querySelectorAll("text")].map(size));
      });
      assert.ok(smallest >= 18, `${smallest} px`);
      for (let step = 1; step < Number(await page.getByRole("slider").getAttribute("max")); step++) {
        await page.keyboard.press("PageDown");
        const isInSight = await drawing.evaluate((drawing) => {
          const [node, frame] = [drawing.querySelector(".is-current [data-node]"), drawing].map((it) => it.getBoundingClientRect());
          return frame.left <= node.left && node.right <= frame.right && frame.top <= node.top && node.bottom <= frame.bottom;
        });
        assert.ok(isInSight, `step ${step}`);
      }
    }));
}
