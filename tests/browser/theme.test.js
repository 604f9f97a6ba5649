"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { PHONE, axeViolations, buildBundledCourse, buildCourse, overlappingLabels, sidewaysScroll, visit } = require("./support.js");

const LONG_SUM = Array.from({ length: 30 }, (_, index) => `x_{${index}}`).join(" + ");
const EVERYTHING = `# Everything

A footnote,[^a] \`code\`, a [link](../index.md), ${"unbreakable".repeat(8)} and $${LONG_SUM}$.

$$${LONG_SUM}$$

## Alerts

${["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"].map((kind) => `> [!${kind}]\n> See the [start](../index.md).\n`).join("\n")}
> A quotation.

1. First

## Code and tables

\`\`\`python
def best(scores):  # ${"a long comment ".repeat(8)}
    return max(scores, default=-1) or "none"
\`\`\`

|${" Heading |".repeat(9)}
|${" --- |".repeat(9)}
|${" cell |".repeat(9)}

\`\`\`table
tree: [[4, 9], [2, -5]]
\`\`\`

\`\`\`\`solution
\`\`\`figure
{tree: [${Array(8).fill("[1, 2, 3]")}], caption: A wide tree.}
\`\`\`
\`\`\`\`

\`\`\`figure
{tree: [[4, 9], [2, -5]], view: steps, step: {cut: B}}
\`\`\`

[^a]: The note.
`;

const site = buildCourse({
  "content/course.yaml": "title: A course whose title is too long for one line of a phone\nlanguages: [en, fa]\n",
  "content/lessons/index.md": "# Start\n\n$x$,\n",
  "content/lessons/part/index.md": "# A chapter\n",
  "content/lessons/part/all.md": EVERYTHING,
});
const bundled = buildBundledCourse();

const openSolutions = (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
const pagesOf = (language) =>
  fs
    .readdirSync(path.join(bundled, language), { recursive: true })
    .filter((name) => name.endsWith(".html"))
    .map((name) => `${language}/${name}`);

for (const [language, colorScheme, screen] of [["en", "light", {}], ["en", "dark", PHONE], ["fa", "light", PHONE], ["fa", "dark", {}]]) {
  test(`axe finds nothing on a page with every element, nor in its menus: ${language}, ${colorScheme}`, () =>
    visit(site, `${language}/part/all.html`, { colorScheme, ...screen }, async (page) => {
      await openSolutions(page);
      assert.deepEqual(await axeViolations(page), []);
      assert.equal(await sidewaysScroll(page), 0);
      for (const opener of await page.locator(".masthead > button:visible").all()) {
        await opener.click();
        if (await page.getByRole("dialog").isVisible()) {
          await page.keyboard.type("start");
          await page.locator("dialog mark").first().waitFor();
        }
        assert.deepEqual(await axeViolations(page), []);
        await page.keyboard.press("Escape");
      }
    }));
}

for (const { name: language } of fs.readdirSync(bundled, { withFileTypes: true })) {
  if (!fs.existsSync(path.join(bundled, language, "index.html"))) continue;
  test(`the bundled course fits a phone, with no fault and no overlapping labels: ${language}`, () =>
    visit(bundled, "index.html", PHONE, async (page) => {
      const home = page.url();
      for (const name of ["index.html", ...pagesOf(language)]) {
        await page.goto(new URL(name, home).href);
        await openSolutions(page);
        assert.equal(await sidewaysScroll(page), 0, name);
        assert.deepEqual(await overlappingLabels(page), [], name);
        for (const colorScheme of ["en", "fa"].includes(language) ? ["light", "dark"] : []) {
          await page.emulateMedia({ colorScheme });
          assert.deepEqual(await axeViolations(page), [], `${name}, ${colorScheme}`);
        }
      }
    }));
}

test("the check for overlapping labels notices an overlap", () =>
  visit(site, "en/part/all.html", {}, async (page) => {
    await page.locator(".view-steps .level").first().evaluate((label) => label.after(label.cloneNode(true)));
    assert.equal((await overlappingLabels(page)).length, 1);
  }));

test("a wide tree scrolls within its figure on a phone, and outgrows the text on a desktop", () =>
  visit(site, "fa/part/all.html", PHONE, async (page) => {
    const drawing = page.locator(".solution .drawing");
    await openSolutions(page);
    assert.ok(await drawing.evaluate((frame) => frame.scrollWidth > frame.clientWidth));
    await drawing.evaluate((drawing) => document.querySelector("article").append(drawing.parentElement));
    for (const width of [360, 800, 1056, 1366, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      assert.equal(await sidewaysScroll(page), 0, `${width} px`);
    }
    const [tree, text] = [await page.locator(".drawing").last().boundingBox(), await page.locator("article").boundingBox()];
    assert.ok(tree.width > text.width);
  }));

test("figures turn dark with the screen, and print in their light colours", () =>
  visit(site, "en/part/all.html", {}, async (page) => {
    const fill = () => page.locator(".view-steps .max > :first-child").first().evaluate((shape) => getComputedStyle(shape).fill);
    const light = await fill();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await fill(), light);
    await page.emulateMedia({ colorScheme: "dark", media: "print" });
    assert.equal(await fill(), light);
  }));

test("the first Tab offers to skip to the text", () =>
  visit(site, "en/part/all.html", {}, async (page) => {
    for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
    assert.equal(await page.locator("main :focus").innerText(), "A chapter");
  }));

test("without JavaScript a phone still reaches the other lessons and languages", () =>
  visit(site, "en/index.html", { ...PHONE, javaScriptEnabled: false }, async (page) => {
    assert.ok(await page.getByRole("button", { name: "Search" }).isHidden());
    await page.getByRole("button", { name: "Lessons" }).click();
    await page.getByRole("link", { name: "Everything" }).click();
    await page.getByRole("button", { name: "English" }).click();
    await page.getByRole("link", { name: "فارسی" }).click();
    await page.waitForURL(/fa\/part\/all\.html$/);
  }));

test("punctuation after a formula never starts a line", () =>
  visit(site, "en/index.html", {}, async (page) => {
    const lines = await page.locator("article p").evaluate((paragraph) => {
      paragraph.style.inlineSize = "0";
      paragraph.style.overflowWrap = "normal";
      const comma = new Range();
      comma.selectNode(paragraph.lastChild);
      return [paragraph.querySelector("math").getBoundingClientRect(), comma.getBoundingClientRect()];
    });
    assert.ok(lines[1].left >= lines[0].right - 1 && lines[1].left > lines[0].left);
  }));

test("Persian lists count in Persian digits", () =>
  visit(site, "fa/part/all.html", {}, async (page) => {
    assert.equal(await page.locator("article > ol").first().evaluate((list) => getComputedStyle(list).listStyleType), "persian");
  }));
