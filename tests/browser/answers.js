// Fills in practice pages and online papers, which share their controls, and makes and saves such papers.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { BINARY, buildCourse, writeCourse } = require("./support");
const { cases } = require("../marking/forms.json");

/** Each answer of the shared table, with its question under an id of its own. */
const TABLE = Object.entries(cases).flatMap(([name, { question, answers }], at) => {
  return answers.map(([fraction, entry], index) => {
    const share = fraction.split("/").map(Number).reduce((above, below) => above / below);
    return { name: `${name}: ${JSON.stringify(entry)}`, question: { id: `q${at}-${index}`, ...question }, entry, share };
  });
});

/**
 * Enters answers as a hand-in holds them. It runs in the page, since there may be thousands of boxes.
 * @param {import("playwright-core").Page} page
 * @param {unknown[][]} entries for each form and each of its asks; null leaves one blank
 */
function enterAll(page, entries) {
  return page.locator("form.practice").evaluateAll((forms, entries) => {
    function usable(input) {
      if (!input?.matches(":enabled") || input.closest("[hidden]")) throw new Error("a student can’t enter that");
      return input;
    }
    function type(input, text) {
      usable(input).value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    function addRange(place, range, index) {
      if (index > 0) place.querySelector("button").click();
      const [, from = "", lower = "<", upper = "<", to = ""] = /^(?:(\S+) (.) )?x(?: (.) (\S+))?$/.exec(range);
      const inputs = place.querySelectorAll(".practice-cell")[index].querySelectorAll("input, select");
      [from, lower, upper, to].forEach((text, at) => type(inputs[at], text));
    }
    function pick(form, place, name, index) {
      const chip = place.querySelector(`input[value="${name}"]`);
      if (!chip && place.querySelector(".practice-ranges")) return addRange(place, name, index);
      // Two asks may share the tree's edges, and a cut higher up takes in those below it.
      const edge = form.querySelector(`[data-edge="${name}"]`);
      if (chip ? !chip.checked : !edge.checked && !edge.disabled) usable(chip ?? edge).click();
    }
    function enter(form, place, entry) {
      if (typeof entry === "string") return type(place.querySelector("input, textarea"), entry);
      if (Array.isArray(entry)) return (entry.length > 0 ? entry : [""]).forEach((it, at) => pick(form, place, it, at));
      for (const [name, texts] of Object.entries(entry ?? {})) {
        const boxes = place.querySelector(`[data-row="${name}"]`)?.querySelectorAll("input");
        texts.forEach((text, at) => type(boxes?.[at] ?? form.querySelector(`[data-box="${name}"]`), text));
      }
    }
    entries.forEach((asks, at) => asks.forEach((entry, ask) => enter(forms[at], forms[at].querySelector(`[data-ask="${ask}"]`), entry)));
  }, entries);
}

/**
 * Presses Check in each form of a practice page.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<{verdict: string, message: string, shares: number[]}[]>}
 */
function checkAll(page) {
  return page.locator("form.practice").evaluateAll((forms) => {
    return forms.map((form) => {
      form.querySelector("[type=submit]").click();
      const feedback = form.querySelector(".practice-feedback");
      const shares = [...form.querySelectorAll(".practice-share")].map((badge) => Number(badge.value));
      return { verdict: feedback.dataset.verdict, message: feedback.textContent, shares };
    });
  });
}

/**
 * Builds a site whose `en/index.html` is one practice sheet.
 * @param {object[]} questions
 * @returns {string} the site's folder
 */
function buildSheet(questions) {
  return buildCourse({
    "content/course.yaml": "title: Practice\n",
    "content/lessons/index.md": "# Sheet\n\n```exercise\nname: sheet\n```\n",
    "exercises/sheet.yaml": JSON.stringify({ kind: "practice", questions }),
  });
}

/**
 * Makes an exam's online papers.
 * @param {string} exam the exercise file
 * @returns {{folder: string, plybook: (...words: string[]) => void}} the exam's output, and a way to run more beside it
 */
function makeOnline(exam) {
  const cwd = writeCourse({ "quiz.yaml": exam });
  const plybook = (...words) => execFileSync(BINARY, words, { cwd, stdio: "pipe" });
  plybook("exam", "quiz.yaml", "--format", "online");
  return { folder: path.join(cwd, "output/exams/quiz"), plybook };
}

/**
 * Presses an online paper's button, and returns the file that it saves.
 * @param {import("playwright-core").Page} page
 */
async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("[data-action=save]")]);
  const text = fs.readFileSync(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text, ...JSON.parse(text) };
}

module.exports = { TABLE, buildSheet, checkAll, enterAll, makeOnline, save };
