// The page's scripts read and compare conditions as the engine does: both run one table of cases.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const vm = require("node:vm");
const cases = require("../marking/conditions.json");

const script = (name) => fs.readFileSync(path.join(__dirname, "../../templates/assets", name), "utf8");
const scripts = ["practice-text.js", "practice-numbers.js", "practice-conditions.js"].map(script).join("");
const { parse, agrees, isMet } = vm.runInNewContext(`${scripts}PracticeConditions`);

test("typed conditions are read and judged as the shared table says", () => {
  for (const { answer, right, wrong, unreadable, ...unknowns } of cases) {
    for (const typed of unreadable) assert.equal(parse(typed, unknowns.names), null, typed);
    for (const typed of [...right, ...wrong]) {
      assert.equal(agrees(parse(typed, unknowns.names), answer, unknowns), right.includes(typed), typed);
    }
  }
});

test("a condition may use the page's own words", () => {
  const unknowns = { names: ["a", "log"], isWhole: false, given: "always" };
  for (const [typed, words] of [
    ["a > 1 OG log < 2", { and: "og" }],
    ["a>1かつlog<2", { and: "かつ" }],
    ["a > ۱ و log < ۲", { and: "و" }],
  ]) {
    assert.equal(agrees(parse(typed, unknowns.names, words), "log < 2 and a > 1", unknowns), true, typed);
  }
});

test("an example must be allowed, and meet the goal exactly", () => {
  const unknowns = { names: ["a", "b"], isWhole: false, given: "a >= -1", conditions: ["a < min(b, 1/3)"] };
  const verdicts = [["0.33", "1"], ["-1", "-0.5"], ["1/3", "1"], ["-2", "1"], ["0", "inf"]].map((it) => isMet(it, unknowns));
  assert.deepEqual(verdicts, [true, true, false, false, false]);
  assert.equal(isMet(["0.25", "1"], { ...unknowns, isWhole: true }), false);
});

test("a long condition is known in another order, and is never misjudged", () => {
  const names = Array.from({ length: 24 }, (_, index) => `x${index}`);
  const parts = [0, 6, 12, 18].map((at) => `min(${names.slice(at, at + 3)}) < max(${names.slice(at + 3, at + 6)})`);
  const unknowns = { names, isWhole: false, given: "always" };
  const verdict = (typed) => agrees(parse(typed, names), parts.join(" and "), unknowns);
  assert.equal(verdict([...parts].reverse().join(" and ")), true);
  assert.notEqual(verdict([...parts, "x0 <= x0"].join(" and ")), false);
  assert.notEqual(verdict(parts.slice(1).join(" and ")), true);
});
