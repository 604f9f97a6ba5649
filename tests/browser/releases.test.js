// A course that replaced the first release's templates and scripts still works in the browser.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { buildCourse, visit } = require("./support");

const STORED = path.join(__dirname, "../releases/1");

/** The files under a folder of the stored course, as they would lie under `to`. */
function stored(from, to = from) {
  const names = fs.readdirSync(path.join(STORED, from), { recursive: true });
  const files = names.filter((name) => fs.statSync(path.join(STORED, from, name)).isFile());
  return files.map((name) => [path.join(to, name), fs.readFileSync(path.join(STORED, from, name), "utf8")]);
}

const sources = ["content", "exercises", "templates"].flatMap((folder) => stored(folder));
const scripts = stored("output/site/assets", "templates/assets").filter(([name]) => name.endsWith(".js"));
const replaced = {
  none: [],
  all: scripts,
  some: scripts.filter(([name]) => /(play|practice-numbers|practice-tree|steps)\.js$/.test(name)),
};

for (const [which, own] of Object.entries(replaced)) {
  test(`steps, practice and play work with ${which} of the scripts replaced`, async () => {
    const site = buildCourse(Object.fromEntries([...sources, ...own]));
    await visit(site, "en/index.html", {}, async (page) => {
      await page.click("[data-action=forward]");
      assert.match(await page.innerText(".step-sentence"), /root/);
      const form = page.locator(".view-practice form");
      await form.locator('[data-edge="B2"]').check();
      for (const [node, text] of Object.entries({ A: "3", B: "<=2", root: "3" })) {
        await form.locator(`[data-box="${node}"]`).fill(text);
      }
      await form.locator("[type=submit]").click();
      assert.equal(await form.locator(".practice-feedback").getAttribute("data-verdict"), "right");
    });
    await visit(site, "en/games.html", {}, async (page) => {
      const board = page.locator("form.play").last();
      await board.getByLabel("Two people").check();
      await board.locator('[data-move="2"]').click();
      assert.equal(await board.locator('[data-move="2"]').getAttribute("data-mark"), "X");
    });
  });
}

test("a condition is judged in a course that has kept scripts from before there were conditions", () => {
  const site = buildCourse({
    ...Object.fromEntries(replaced.some),
    "content/course.yaml": "title: Letters\n",
    "content/lessons/index.md": "# Letters\n\n```exercise\nname: letters\n```\n",
    "exercises/letters.yaml": `
kind: practice
questions:
  - {unknowns: [a], tree: [[4, 9], [a, 6]], ask: [{what: condition, goal: no_pruning}]}
`,
  });
  return visit(site, "en/index.html", {}, async (page) => {
    for (const [typed, verdict] of [["a > 5", "wrong"], ["4 < a and a > 1", "right"]]) {
      await page.fill('[data-ask="0"] input', typed);
      await page.click("form.practice [type=submit]");
      assert.equal(await page.getAttribute(".practice-feedback", "data-verdict"), verdict, typed);
    }
  });
});
