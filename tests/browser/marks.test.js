// The pages that `plybook mark` writes, for a simulated class.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { BINARY, PHONE, axeViolations, overlappingLabels, scratch, sidewaysScroll, visit } = require("./support.js");

const EXAM = `
languages: [en, fa, ja]
roster: students.csv
questions:
  - id: q
    tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]
    ask: [value, cuts, bounds]
  - id: r
    random: {branching: [2, 2, 2, 2]}
    ask: [value, windows_in]
`;
const ANSWERS = `variant,q.value,q.cuts,q.bounds,r.value,r.windows_in
en,4,C: C3,A=4 B=2 C=3 root=4,3,"root: (-inf, inf); A: (1, 2)"
fa,7,B: B3,A=9 B>=10,,"A: (-inf, 100)"
ja,smudged,none,,1,
`;

const folder = fs.mkdtempSync(path.join(scratch, "marks-"));
fs.writeFileSync(path.join(folder, "exam.yaml"), EXAM);
fs.writeFileSync(path.join(folder, "students.csv"), "id,language\nen,en\nfa,fa\nja,ja\n");
fs.writeFileSync(path.join(folder, "answers.csv"), ANSWERS);
execFileSync(BINARY, ["mark", "exam.yaml", "answers.csv"], { cwd: folder, stdio: "pipe" });
const marks = path.join(folder, "output/exams/exam/marks");

for (const name of ["feedback/en.html", "feedback/fa.html", "feedback/ja.html", "report.html"]) {
  test(`${name} fits a phone, keeps its labels apart, and passes axe`, () =>
    visit(marks, name, PHONE, async (page) => {
      await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      assert.equal(await sidewaysScroll(page), 0);
      assert.deepEqual(await overlappingLabels(page), []);
      assert.deepEqual(await axeViolations(page), []);
    }));
}

test("feedback draws the student's own cut and values beside the right ones", () =>
  visit(marks, "feedback/en.html", {}, async (page) => {
    const figures = page.locator(".comparison").first().locator("figure");
    const [own, right] = await figures.all();
    assert.equal((await own.boundingBox()).y, (await right.boundingBox()).y);
    assert.doesNotMatch(await own.locator('[data-node="B"]').first().textContent(), /≤/);
    assert.match(await right.locator('[data-node="B"]').first().textContent(), /≤/);
  }));
