// Builds a course with the debug binary, and opens its pages from file:// in Chromium.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const axe = require("axe-core");
const { chromium } = require("playwright-core");
const { BINARY, REPOSITORY, chromiumPath } = require("./programs.js");

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "plybook-browser-"));
/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

after(async () => {
  await (await launched)?.close();
  fs.rmSync(scratch, { recursive: true });
});

function browser() {
  return (launched ??= chromium.launch({ executablePath: chromiumPath() }));
}

/**
 * @param {string} course its folder
 * @returns {string} the site's folder
 */
function build(course) {
  assert.ok(fs.existsSync(BINARY), `${BINARY} is missing: run \`cargo build\` first`);
  const output = path.join(fs.mkdtempSync(path.join(scratch, "built-")), "output");
  execFileSync(BINARY, ["build", course, "--output", output], { stdio: "pipe" });
  return path.join(output, "site");
}

/**
 * @param {Record<string, string>} files a course's files, by path
 * @returns {string} the site's folder
 */
function buildCourse(files) {
  return build(writeCourse(files));
}

/**
 * @param {Record<string, string>} files a course's files, by path
 * @returns {string} its folder
 */
function writeCourse(files) {
  const course = fs.mkdtempSync(path.join(scratch, "course-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(course, name)), { recursive: true });
    fs.writeFileSync(path.join(course, name), text);
  }
  return course;
}

/** The repository's own course. */
function buildBundledCourse() {
  return build(REPOSITORY);
}

/**
 * Opens a page and hands it to `use`. Fails if the page logs an error, throws, misses a file or
 * asks for anything outside the site.
 * @param {string} site the site's folder
 * @param {string} name the page's path within it
 * @param {import("playwright-core").BrowserContextOptions} options such as `PHONE` or `colorScheme`
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
async function visit(site, name, options, use) {
  const context = await (await browser()).newContext({ reducedMotion: "reduce", offline: true, ...options });
  try {
    const page = await context.newPage();
    const home = `${pathToFileURL(site).href}/`;
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("requestfailed", (request) => {
      // Leaving a page aborts what it was still loading, such as its icon.
      const reason = request.failure()?.errorText;
      if (reason !== "net::ERR_ABORTED") faults.push(`failed to load ${request.url()}: ${reason}`);
    });
    // A blob is the page's own, as the playground's worker is.
    const isOwn = (address) => address.startsWith(home) || address.startsWith("blob:");
    page.on("request", (request) => isOwn(request.url()) || faults.push(`asked for ${request.url()}`));
    await page.goto(home + name);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/**
 * What axe-core finds wrong with the page as it stands.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>}
 */
async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Preloading fetches the stylesheets, which file:// refuses.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}

/**
 * How many pixels the page is wider than its window.
 * @param {import("playwright-core").Page} page
 */
function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/**
 * Whether an element can be seen from top to bottom, with nothing over it and no frame cutting it off.
 * @param {import("playwright-core").Locator} locator
 */
function isInWindow(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    // A drawing answers for its shapes, which needn't fill their boxes.
    const whole = element.closest("svg") ?? element;
    return [top + 2, bottom - 2].every((y) => whole.contains(document.elementFromPoint((left + right) / 2, y)));
  });
}

/**
 * Presses a link or a button, and returns the file that it saves.
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").Locator} control
 */
async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), content: fs.readFileSync(await file.path()) };
}

/**
 * The pairs of labels whose ink overlaps, in every figure that shows.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>}
 */
function overlappingLabels(page) {
  return page.evaluate(() => {
    const pen = document.createElement("canvas").getContext("2d");
    // A text's own box is as tall as its font's line, which for Persian is twice its ink.
    const ink = (label) => {
      const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(label);
      pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
      const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(label.textContent);
      const [{ x, width }, { y }] = [label.getBBox(), label.getStartPositionOfChar(0)];
      return { text: label.textContent, left: x, right: x + width, top: y - above, bottom: y + below };
    };
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return [...document.querySelectorAll("svg.plybook")].flatMap((svg) => {
      const labels = [...svg.querySelectorAll("text")].filter((label) => label.getNumberOfChars() > 0).map(ink);
      return labels.flatMap((a, index) =>
        labels
          .slice(index + 1)
          .filter((b) => overlap(a, b))
          .map((b) => `${svg.ariaLabel}: ${a.text} and ${b.text}`),
      );
    });
  });
}

module.exports = { BINARY, PHONE, axeViolations, browser, scratch, buildBundledCourse, buildCourse, download, isInWindow, overlappingLabels, sidewaysScroll, visit, writeCourse };
