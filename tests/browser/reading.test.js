// Finding one's way in a course: its menus, its wide trees, and its files.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { PHONE, buildCourse, download, isInWindow, visit } = require("./support.js");

const WIDE = `[${Array.from({ length: 9 }, (_, index) => `[${index}, 5, 20]`)}]`;
/** The downloads come in a script, where these signs could end a string or run as code. */
const SCRIPT_LIKE_LEAF = JSON.stringify({ value: 9, note: "`${1 + 1}` \\n \\` \u2028" });
const figure = (keys) => `\n\`\`\`figure\n{${keys}}\n\`\`\`\n`;
const section = (heading) => `\n${heading}\n\n${"Some words.\n\n".repeat(30)}`;

const site = buildCourse({
  "content/course.yaml": "title: Reading\nlanguages: [en, fa]\n",
  "content/lessons/index.md": "# Start\n",
  "content/lessons/1-long.md": `# Long\n${["## First", "## Second", "### Ærlig talt"].map(section).join("")}\n## Last\n\nShort.\n`,
  "content/lessons/2-wide.md": `# Wide\n${[
    "view: pruning",
    "order: reversed",
    "highlight: [G2]",
    "view: steps",
    "view: steps, step: {cut: H}, order: reversed",
    "view: practice",
    "view: practice, order: best",
  ]
    .map((keys) => figure(`tree: ${WIDE}, ${keys}`))
    .join("")}`,
  "content/lessons/folded.md": `# Folded\n\n\`\`\`\`solution${figure(`tree: ${WIDE}, order: reversed`)}\`\`\`\`\n`,
  "content/lessons/10-files #1.md": `---\nnotebook: true\n---\n# Files\n${figure(`tree: [[3, 5], [2, ${SCRIPT_LIKE_LEAF}]]`)}`,
  "content/lessons/11-named.md": "# Week 11\n",
  "content/lessons/2026-01-15-dated.md": "# Dated\n",
});

async function switchLanguage(page, name) {
  // Playwright would scroll to a button that is out of reach.
  assert.ok(await isInWindow(page.locator(".open-languages")));
  await page.click(".open-languages");
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name }).click()]);
}

for (const [name, screen] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`another language opens at the section being read, on a ${name}`, () =>
    visit(site, "en/1-long.html", screen, async (page) => {
      await switchLanguage(page, "فارسی");
      assert.equal(await page.evaluate(() => scrollY), 0);
      for (const [heading, language] of [["Ærlig talt", "English"], ["Second", "فارسی"]]) {
        await page.locator(`article :is(h2, h3):has-text("${heading}") ~ p`).nth(12).evaluate((text) => text.scrollIntoView());
        await switchLanguage(page, language);
        assert.ok(await isInWindow(page.getByRole("heading", { name: heading })), heading);
      }
    }));
}

test("the keyboard reaches the menus without moving the page", () =>
  visit(site, "en/1-long.html#second", {}, async (page) => {
    const before = await page.evaluate(() => scrollY);
    await page.focus(".course-title");
    for (const key of ["Tab", "Tab", "Enter", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.innerText(":focus"), "English");
    assert.equal(await page.evaluate(() => scrollY), before);
  }));

test("a short last section is kept too, though it never reaches the top", () =>
  visit(site, "en/1-long.html#last", {}, async (page) => {
    await switchLanguage(page, "فارسی");
    assert.match(page.url(), /fa\/1-long\.html#last$/);
  }));

test("lessons are numbered as their files are, in the page’s digits", () =>
  visit(site, "en/2-wide.html", {}, async (page) => {
    const listed = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual(await listed(".course > ul > li:not(.all) > a"), ["Start", "1 Long", "2 Wide", "10 Files", "Week 11", "Dated", "Folded"]);
    assert.deepEqual(await listed(".turn .lesson-number"), ["1", "10"]);
    await switchLanguage(page, "فارسی");
    await page.click(".course .all a");
    await page.waitForSelector(".contents");
    assert.deepEqual(await listed(".contents .lesson-number"), ["۱", "۲", "۱۰"]);
  }));

for (const language of ["en", "fa"]) {
  test(`on a phone a wide tree opens where its search or its text begins, in ${language}`, () =>
    visit(site, `${language}/2-wide.html`, PHONE, async (page) => {
      const drawings = await page.locator(".drawing:visible").all();
      // Best first would begin at I, but that would tell a student which child is best.
      const starts = ["A1", "I3", "G2", "A1", "H", "A1", "A1"];
      assert.equal(drawings.length, starts.length);
      for (const [index, name] of starts.entries()) {
        const { x, width } = await drawings[index].locator(`svg [data-node="${name}"]`).boundingBox();
        assert.ok(x >= 0 && x + width <= PHONE.viewport.width, `figure ${index + 1}`);
      }
    }));
}

test("a tree in a solution opens where its search begins, once that is unfolded", () =>
  visit(site, "en/folded.html", PHONE, async (page) => {
    await page.click(".solution > summary");
    await page.waitForFunction(() => document.querySelector('[data-node="I3"]').getBoundingClientRect().right <= innerWidth);
  }));

test("from disk, each download is saved under a plain name, and the lesson stays", () =>
  visit(site, "en/10-files%20%231.html", {}, async (page) => {
    const [address, names] = [page.url(), []];
    assert.equal(await page.locator("script[src$='.downloads.js']").count(), 0);
    for (const link of await page.locator("a[download]").all()) {
      const { name, content } = await download(page, link);
      const published = path.join(site, "en", decodeURIComponent(await link.getAttribute("href")));
      assert.deepEqual(content, fs.readFileSync(published), name);
      names.push(name);
    }
    assert.deepEqual(names.sort(), ["10-files #1.figure-1.svg", "10-files #1.ipynb", "solution.json", "tree.yaml"]);
    assert.equal(page.url(), address);
  }));
