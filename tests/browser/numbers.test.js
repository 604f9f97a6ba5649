// The page's scripts read and match numbers as the engine does: both run one table of cases.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const vm = require("node:vm");
const cases = require("../marking/numbers.json");

const script = (name) => fs.readFileSync(path.join(__dirname, "../../templates/assets", name), "utf8");
const scripts = ["practice-text.js", "practice-numbers.js", "practice-match.js"].map(script).join("");
const { reading, accepts } = vm.runInNewContext(`${scripts}({ ...PracticeNumbers, ...PracticeMatch })`);

test("typed numbers are read as the shared table says", () => {
  assert.deepEqual(cases.read.map(([language, typed]) => [language, typed, reading(typed, language)]), cases.read);
});

test("typed numbers are right as the shared table says", () => {
  for (const { answer, right, wrong } of cases.match) {
    const accepted = [...right, ...wrong].filter((typed) => accepts(answer, reading(typed, "en")));
    assert.deepEqual(accepted, right, answer);
  }
});
