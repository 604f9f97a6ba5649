// Opens pages from file:// in Firefox. Playwright drives only its own build of that, so Puppeteer does it here.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const { firefoxPath } = require("./programs.js");

const PATIENCE_MS = 60_000;

const downloads = fs.mkdtempSync(path.join(os.tmpdir(), "plybook-downloads-"));
/** @type {Promise<import("puppeteer-core").Browser> | undefined} */
let launched;

after(async () => {
  await (await launched)?.close();
  fs.rmSync(downloads, { recursive: true });
});

function browser() {
  const extraPrefsFirefox = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    "ui.prefersReducedMotion": 1,
  };
  return (launched ??= puppeteer.launch({ browser: "firefox", executablePath: firefoxPath(), extraPrefsFirefox, timeout: PATIENCE_MS }));
}

/**
 * Opens a page and hands it to `use`. Fails if the page logs an error or throws.
 * @param {string} site the site's folder
 * @param {string} name the page's path within it
 * @param {{ viewport?: { width: number, height: number } }} options
 * @param {(page: import("puppeteer-core").Page) => Promise<void>} use
 */
async function visit(site, name, { viewport = { width: 1280, height: 720 } }, use) {
  const context = await (await browser()).createBrowserContext();
  try {
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.setViewport(viewport);
    await page.goto(`${pathToFileURL(site).href}/${name}`);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/**
 * Presses a link or a button, and returns the file that it saves under `name`.
 * @param {import("puppeteer-core").Page} page
 * @param {string} selector
 * @param {string} name
 */
async function download(page, selector, name) {
  const file = path.join(downloads, name);
  await page.click(selector);
  // The file is empty until its download has ended.
  for (const start = Date.now(); !fs.statSync(file, { throwIfNoEntry: false })?.size; await sleep(50)) {
    assert.ok(Date.now() - start < PATIENCE_MS, `${name} wasn't saved, but: ${fs.readdirSync(downloads)}`);
  }
  const content = fs.readFileSync(file);
  fs.rmSync(file);
  return content;
}

module.exports = { download, visit };
