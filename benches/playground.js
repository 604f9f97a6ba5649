// Times the playground in Chromium on a tree of 81 leaves, from a change until its frame has been painted.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");
const { BINARY, chromiumPath } = require("../tests/browser/programs.js");

const CHANGES = 21;
/** A reader looks at one result before making the next change. */
const PAUSE_MS = 500;
const MAX_MS = 50;
const MAX_BYTES = 1_500_000;

const tree = (plies, index) => (plies ? `[${[0, 1, 2].map((child) => tree(plies - 1, 3 * index + child))}]` : (index * 37) % 41);
const files = Array.from({ length: CHANGES }, (_, index) => `tree: ${tree(4, index)}`);

/** Runs in the page. Types a file, or with none presses "Add one" on the selected leaf. */
async function timeChange(yaml) {
  const block = document.querySelector(".playground");
  const start = performance.now();
  if (yaml) Object.assign(block.querySelector("textarea"), { value: yaml }).dispatchEvent(new Event("input"));
  else block.querySelector("[data-change=raise]").click();
  await new Promise((resolve) => {
    new MutationObserver(() => block.matches(".is-busy") || resolve()).observe(block, { attributeFilter: ["class"] });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = performance.now() - start;
  if (block.querySelector(".playground-errors:not(:empty)")) throw new Error("the change was refused");
  return time;
}

function report(name, figure, unit, limit) {
  const verdict = limit ? `${figure < limit ? "within" : "MISSED"} ${limit} ${unit}` : "";
  console.log(`${name.padEnd(36)}${figure.toFixed(0).padStart(8)} ${unit.padEnd(8)}${verdict}`);
  if (figure >= limit) process.exitCode = 1;
}

async function measure(page, site) {
  const idle = () => page.waitForSelector(".playground:not(.is-busy) .playground-app");
  const median = async (changes) => {
    const times = [];
    for (const yaml of changes) {
      await page.waitForTimeout(PAUSE_MS);
      times.push(await page.evaluate(timeChange, yaml));
    }
    return times.sort((a, b) => a - b)[times.length >> 1];
  };
  await page.goto(`${pathToFileURL(path.join(site, "en/playground.html"))}#yaml=${encodeURIComponent(files.at(-1))}`);
  await idle();
  const sizes = fs.readdirSync(path.join(site, "data")).map((name) => fs.statSync(path.join(site, "data", name)).size);
  report("the engine as shipped", Math.max(...sizes), "bytes", MAX_BYTES);
  report("every leaf changed in the file", await median(files), "ms", MAX_MS);
  await page.click('.playground-tree [data-node="A1.1.1"]');
  report("one leaf changed on the drawing", await median(files.map(() => null)), "ms", MAX_MS);
  for (const mode of ["steps", "practice"]) {
    await page.click(`[data-mode=${mode}]`);
    await idle();
    report(`every leaf changed, in ${mode}`, await median(files), "ms");
  }
}

async function main() {
  const course = fs.mkdtempSync(path.join(os.tmpdir(), "plybook-bench-"));
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    for (const command of ["init", "build"]) execFileSync(BINARY, [command, course], { stdio: "pipe" });
    await measure(await browser.newPage(), path.join(course, "output/site"));
  } finally {
    await browser.close();
    fs.rmSync(course, { recursive: true });
  }
}

main();
