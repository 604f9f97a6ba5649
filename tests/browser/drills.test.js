// A random question's other trees, and what a student's device keeps of them.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { buildCourse, visit } = require("./support");

const COURSE = {
  "content/course.yaml": "title: Drills\n",
  "content/lessons/index.md": "# Drill\n\n```exercise\nname: drill\n```\n",
  "exercises/drill.yaml": `
kind: practice
variants: 3
questions:
  - {id: drill, random: {branching: [2, 2]}, order: reversed, ask: [cuts, bounds, principal_variation]}
  - {tree: [[3, 5], [2, 9]], ask: [value]}
`,
};
const site = buildCourse(COURSE);

const drill = (page) => page.locator(".exercise-question").first();

/** The leaves on show, and all that has been entered. */
function work(page) {
  return drill(page).evaluate((question) => ({
    tree: question.querySelector(".practice-stage svg").textContent,
    typed: [...question.querySelectorAll("[data-typed]")].map((box) => box.value).filter(Boolean),
    ticked: [...question.querySelectorAll("input:checked")].map((box) => box.dataset.edge ?? box.value),
  }));
}

async function reach(page, variant, action) {
  await action();
  await page.getByText(`Variant ${variant} of 3`).waitFor();
}

test("a reload keeps the tree and the work, and each tree keeps its own", () =>
  visit(site, "en/index.html", {}, async (page) => {
    const another = () => page.click("[data-action=another]");
    await drill(page).locator('[data-box="A"]').fill("1");
    const first = await work(page);
    await reach(page, 2, another);
    await drill(page).locator('[data-box="B"]').fill("<=7");
    await drill(page).locator('[data-edge="A1"]').check();
    for (const node of ["B", "B2"]) await drill(page).getByLabel(node, { exact: true }).click();
    const second = await work(page);
    assert.notEqual(second.tree, first.tree);
    assert.deepEqual([second.typed, second.ticked], [["≤7"], ["A1", "B", "B2"]]);

    await reach(page, 2, () => page.reload());
    assert.deepEqual(await work(page), second);
    await reach(page, 3, another);
    await reach(page, 1, another);
    assert.deepEqual(await work(page), first);
  }));

test("“Start over” forgets one tree’s work for good", () =>
  visit(site, "en/index.html", {}, async (page) => {
    await drill(page).locator('[data-box="A"]').fill("1");
    await page.getByRole("textbox", { name: "Value of the root" }).fill("3");
    await drill(page).locator("[data-action=clear]").click();
    await page.reload();
    assert.deepEqual((await work(page)).typed, []);
    assert.equal(await page.getByRole("textbox", { name: "Value of the root" }).inputValue(), "3");
  }));

test("a drill works in a browser that keeps nothing", () =>
  visit(site, "en/index.html", {}, async (page) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    await page.reload();
    await reach(page, 2, () => page.click("[data-action=another]"));
    await drill(page).locator('[data-box="A"]').fill("1");
    assert.deepEqual((await work(page)).typed, ["1"]);
  }));

test("a random question leads on to the playground, under its own rules, where the course has one", async () => {
  await visit(site, "en/index.html", {}, async (page) => assert.equal(await page.locator(".exercise-endless").count(), 0));
  const withPlayground = buildCourse({ ...COURSE, "content/lessons/playground.md": "# Own\n\n```playground\ntree: [1, 2]\n```\n" });
  await visit(withPlayground, "en/index.html", {}, async (page) => {
    await page.getByRole("link", { name: "Practise on random trees" }).click();
    const tree = page.locator("form.practice .practice-stage svg").first();
    const before = await tree.textContent();
    await page.getByRole("button", { name: "Random tree" }).click();
    await page.waitForFunction((before) => document.querySelector("form.practice svg").textContent !== before, before);
    assert.match(await page.innerText(".practice-rules"), /right to left/);
  });
});
