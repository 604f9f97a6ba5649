// What the playground's tests share: a course with one, and the ways a reader works it.
"use strict";

const { buildCourse, download, visit } = require("./support.js");

const START = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]\n";
const LANGUAGES = ["en", "nb", "ro", "ko", "ja", "fa"];

const site = buildCourse({
  "content/course.yaml": `title: Trees\nlanguages: [${LANGUAGES}]\n`,
  "content/lessons/index.md": "# Start\n\n```figure\ntree: [[3, 5], [3, 9]]\ncut_on_equal: false\n```\n",
  "content/lessons/playground.md": `# Playground\n\n[Down](#notes)\n\n\`\`\`playground\n${START}\`\`\`\n\n## Notes\n`,
});

/** Waits until the playground has done all that it was asked. */
const idle = (page) => page.waitForSelector(".playground:not(.is-busy) .playground-app");

/** Opens the playground as `visit` does, from a link to `yaml` if that is given. */
function play({ yaml, language = "en", ...options }, use) {
  const hash = yaml === undefined ? "" : `#yaml=${encodeURIComponent(yaml)}`;
  return visit(site, `${language}/playground.html${hash}`, options, async (page) => {
    await idle(page);
    await use(page);
  });
}

async function file(page) {
  await idle(page);
  return page.inputValue(".playground-file textarea");
}

async function type(page, yaml) {
  await page.fill(".playground-file textarea", yaml);
  await idle(page);
}

/** The results below the drawing, by their labels. */
async function results(page) {
  await idle(page);
  const cells = await page.locator(".playground-results > div > *").allTextContents();
  return Object.fromEntries(cells.flatMap((cell, index) => (index % 2 ? [[cells[index - 1], cell]] : [])));
}

async function errors(page) {
  await idle(page);
  return (await page.locator(".playground-errors").allInnerTexts()).join("");
}

async function switchTo(page, mode) {
  await page.click(`.playground [data-mode=${mode}]`);
  await idle(page);
}

/** Presses one of the buttons that save, and returns the file. */
const save = (page, format) => download(page, page.locator(`[data-save=${format}]`));

const node = (page, name) => page.locator(`.playground-tree [data-node="${name}"]`);

/** A tree in which every inner node has three children. */
const fullTree = (plies, index = 0) =>
  plies ? `[${[0, 1, 2].map((child) => fullTree(plies - 1, 3 * index + child))}]` : `${(index * 37) % 41}`;

module.exports = { LANGUAGES, START, errors, file, fullTree, idle, node, play, results, save, site, switchTo, type };
