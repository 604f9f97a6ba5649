// Takes the README's pictures of a paper, its key and a marked answer: `cargo build && node examples/pictures.js`.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const REPOSITORY = path.resolve(__dirname, "..");
const EXAM = `
title: Quiz
questions:
  - tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]
    ask: [value, {what: pruned_leaves, points: 3}]
`;
// This student has searched from the right.
const ANSWERS = "variant,1.value,1.pruned_leaves\n1,4,b1\n";
const PAGES = { paper: "papers/en/1.html", key: "keys/en/1.html", feedback: "marks/feedback/1.html" };

async function main() {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "plybook-pictures-"));
  fs.writeFileSync(path.join(cwd, "quiz.yaml"), EXAM);
  fs.writeFileSync(path.join(cwd, "answers.csv"), ANSWERS);
  for (const words of [["exam", "quiz.yaml"], ["mark", "quiz.yaml", "answers.csv"]]) {
    execFileSync(path.join(REPOSITORY, "target/debug/plybook"), words, { cwd });
  }
  const browser = await chromium.launch({ executablePath: process.env.PLYBOOK_BROWSER ?? "/usr/bin/chromium" });
  const page = await browser.newPage({ viewport: { width: 780, height: 676 } });
  await page.emulateMedia({ media: "print" });
  for (const [name, file] of Object.entries(PAGES)) {
    await page.goto(`file://${cwd}/output/exams/quiz/${file}`);
    await page.addStyleTag({ content: "html { padding: 16px }" });
    await page.screenshot({ path: path.join(REPOSITORY, `docs/${name}.png`) });
  }
  await browser.close();
  fs.rmSync(cwd, { recursive: true });
}

main();
