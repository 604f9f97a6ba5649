// Editing, searching and practising in the playground. The expected values were worked out without the solver.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { LANGUAGES, START, errors, file, fullTree, idle, node, play, results, switchTo, type } = require("./playground-support.js");
const { PHONE, axeViolations, sidewaysScroll } = require("./support.js");

const change = (page, name) => page.locator(`[data-change=${name}]`);
const field = (page, key) => page.locator(`.playground [data-field=${key}]`);

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await idle(page);
  }
}

test("a tree is edited by touch, and each edit can be undone and redone", () =>
  play({ yaml: "# mine\ntree: [[3, 5], 4]\n", ...PHONE }, async (page) => {
    const texts = [await file(page)];
    const expect = async (tree) => {
      texts.push(await file(page));
      assert.equal(texts.at(-1), `# mine\ntree: ${tree}\n`);
    };
    await node(page, "B").tap();
    for (const [name, tree] of [
      ["raise", "[[3, 5], 5]"],
      ["add", "[[3, 5], [5]]"],
      ["add", "[[3, 5], [5, 0]]"],
      ["left", "[[5, 0], [3, 5]]"],
      ["duplicate", "[[5, 0], [5, 0], [3, 5]]"],
      ["remove", "[[5, 0], [3, 5]]"],
    ]) {
      await change(page, name).tap();
      await expect(tree);
    }
    await node(page, "A2").tap();
    await node(page, "A2").tap();
    await page.keyboard.type("8");
    await node(page, "B").tap();
    await expect("[[5, 8], [3, 5]]");
    assert.deepEqual(await results(page), { Value: "5", "Best move": "A", "Leaves read": "3 of 4", Cuts: "1" });
    await field(page, "player").selectOption("max");
    await expect("[[5, 8], {player: max, children: [3, 5]}]");

    for (const text of texts.slice(0, -1).reverse()) {
      await page.tap("[data-action=undo]");
      assert.equal(await file(page), text);
    }
    await page.tap("[data-action=redo]");
    assert.equal(await file(page), texts[1]);
  }));

test("a tree is built with the keyboard alone", () =>
  play({ yaml: "tree: [0]\n" }, async (page) => {
    await page.focus(".playground-tree");
    await press(page, "ArrowDown + + d ArrowLeft ArrowDown 3 Enter 5 Enter - 2 Enter 9 Enter Escape");
    assert.equal(await file(page), "tree: [[3, 5], [-2, 9]]\n");
    await press(page, "End Shift+ArrowUp Shift+ArrowLeft ArrowUp p");
    assert.equal(await file(page), "tree: [[3, 5], {player: chance, children: [10, -2]}]\n");
    assert.equal((await results(page)).Value, "4");
    const spoken = await page.evaluate(() => document.activeElement.ariaActiveDescendantElement.ariaLabel);
    assert.equal(spoken, "B, Chance, 4");
    await press(page, "Delete Control+z Control+z");
    assert.equal(await file(page), "tree: [[3, 5], [10, -2]]\n");
  }));

test("quick presses all count, and their button stays where it is", () =>
  play({ yaml: "tree: [[4], [3, 9]]\n", ...PHONE }, async (page) => {
    await node(page, "B1").tap();
    await change(page, "raise").tap();
    await idle(page);
    const before = await change(page, "raise").boundingBox();
    // The cut goes, and its lines of the legend with it.
    await change(page, "raise").evaluate((button) => [1, 2, 3].forEach(() => button.click()));
    assert.equal(await file(page), "tree: [[4], [7, 9]]\n");
    assert.ok(Math.abs((await change(page, "raise").boundingBox()).y - before.y) <= 1);
  }));

test("the drawing follows the file, and a fault gets the command line’s error", () =>
  play({}, async (page) => {
    await type(page, "fail: hard\ntree: [[3, five], 4]");
    assert.match(await errors(page), /found `five`\s+--> tree\.yaml:2:12[^]*hint:/);
    assert.equal(await page.getAttribute("textarea", "aria-invalid"), "true");
    assert.deepEqual(await axeViolations(page), []);
    await type(page, "fail: hard\ntree: [[3, 5], 4]");
    assert.equal(await errors(page), "");
    assert.equal((await results(page))["Best move"], "B");
    assert.equal(await field(page, "fail").inputValue(), "hard");
  }));

test("a drawing that has been through other trees is the one that a link to its file opens", () =>
  play({}, async (page) => {
    const drawn = (tab) =>
      tab.locator(".playground-tree > svg, .playground-editor .legend").evaluateAll((parts) => {
        const attributes = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
        const read = (node) => node.nodeValue ?? [node.nodeName, attributes(node), [...node.childNodes].map(read)];
        return parts.map(read);
      });
    const files = [`tree: ${fullTree(3)}`, "game: nim\nheaps: [1, 2]", "players: [max, chance]\ntree: [[1, 2], 3]", "tree: [[3], [2, 9]]"];
    for (const yaml of files) {
      await type(page, yaml);
      const patched = await drawn(page);
      await play({ yaml }, async (fresh) => assert.deepEqual(patched, await drawn(fresh), yaml));
    }
  }));

test("a value that isn’t a number is refused, and a Persian one is read", () =>
  play({ yaml: "tree: [3, 5]\n", language: "fa" }, async (page) => {
    await node(page, "A").click();
    await field(page, "value").fill("سه");
    await press(page, "Enter");
    assert.match(await errors(page), /expected a number/);
    assert.equal(await file(page), "tree: [3, 5]\n");
    await field(page, "value").fill("۷٫۵");
    await press(page, "Enter");
    assert.equal(await file(page), "tree: [7.5, 5]\n");
    assert.equal(await node(page, "root").textContent(), "۷٫۵");
  }));

test("a convention changes the search and the file", () =>
  play({ yaml: "tree: [[3, 5], [3, 9]]\n" }, async (page) => {
    assert.equal((await results(page))["Leaves read"], "3 of 4");
    await field(page, "cut_on_equal").selectOption("false");
    assert.equal((await results(page))["Leaves read"], "4 of 4");
    assert.match(await file(page), /^cut_on_equal: false\n/);
  }));

test("a search with given rollouts reports nothing of the leaves that it hides", () =>
  play({ yaml: "algorithm: mcts\nrollouts: [1, 0, 1]\ntree: [3, 5]\n" }, async (page) => {
    assert.deepEqual(await results(page), { "Most visited move": "A" });
  }));

test("every search gets a random tree that can be stepped through and practised", () =>
  play({}, async (page) => {
    const algorithms = await field(page, "algorithm").locator("option").evaluateAll((all) => all.map(({ value }) => value));
    const trees = new Set();
    for (const algorithm of algorithms) {
      await field(page, "algorithm").selectOption(algorithm);
      await page.click("[data-action=random]");
      trees.add((await file(page)).split("tree:")[1]);
      for (const [mode, widget] of Object.entries({ steps: ".stepper", practice: "form.practice", edit: ".playground-tree" })) {
        await switchTo(page, mode);
        assert.equal(await errors(page), "", `${algorithm}, ${mode}`);
        assert.ok(await page.isVisible(widget), `${algorithm}, ${mode}`);
      }
    }
    assert.equal(trees.size, 5);
  }));

test("the steps explain the reader’s own tree", () =>
  play({ yaml: "tree: [[7], [2, 9]]" }, async (page) => {
    await switchTo(page, "steps");
    assert.match(await page.locator(".step-list").textContent(), /B is at most 2, and MAX already has 7/);
    await page.click("[data-action=forward]");
    assert.match(await page.innerText(".step-count"), /^Step 1 of/);
    await type(page, "tree: [[8], [2, 9]]");
    assert.match(await page.locator(".step-list").textContent(), /MAX already has 8/);
  }));

test("practice marks the tree at hand, and a random tree starts afresh", () =>
  play({}, async (page) => {
    const verdict = async () => {
      await page.click(".practice [type=submit]");
      return page.getAttribute(".practice-feedback", "data-verdict");
    };
    await switchTo(page, "practice");
    for (const name of ["B2", "B3", "C3"]) await page.check(`[data-edge=${name}]`);
    for (const [name, text] of Object.entries({ A: "4", B: "2", C: "<=3", root: "4" })) await page.fill(`[data-box=${name}]`, text);
    assert.equal(await verdict(), "wrong");
    await page.fill("[data-box=B]", "<=2");
    assert.equal(await verdict(), "right");
    await page.click("[data-action=random]");
    assert.notEqual(await file(page), START);
    assert.equal(await page.inputValue("[data-box=root]"), "");
  }));

test("a game is written out to be edited", () =>
  play({ yaml: "game: nim\nheaps: [1, 2]\n" }, async (page) => {
    const before = await results(page);
    await page.click("[data-action=write-out]");
    assert.deepEqual(await results(page), before);
    assert.doesNotMatch(await file(page), /game:/);
    assert.ok(await change(page, "add").isVisible());
  }));

test("a wide tree scrolls to the selected node, and can be seen whole", () =>
  play({ yaml: `tree: ${fullTree(4)}`, ...PHONE }, async (page) => {
    const isInView = async (name) => {
      const { x, width } = await node(page, name).boundingBox();
      return x >= 0 && x + width <= PHONE.viewport.width;
    };
    await page.focus(".playground-tree");
    await press(page, "ArrowDown ArrowDown ArrowDown ArrowDown End");
    assert.deepEqual([await isInView("A1.1.1"), await isInView("C3.3.3")], [false, true]);
    await page.tap(".playground-whole");
    assert.deepEqual([await isInView("A1.1.1"), await isInView("C3.3.3")], [true, true]);
    assert.equal(await sidewaysScroll(page), 0);
  }));

for (const [index, language] of LANGUAGES.entries()) {
  const colorScheme = index % 2 ? "dark" : "light";
  test(`in ${language} it fits a phone, speaks the language, and axe finds nothing`, () =>
    play({ language, colorScheme, ...PHONE }, async (page) => {
      for (const mode of ["edit", "steps", "practice"]) {
        await switchTo(page, mode);
        await page.locator(".playground details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
        assert.equal(await sidewaysScroll(page), 0, mode);
        assert.deepEqual(await axeViolations(page), [], mode);
        assert.equal(/\b(the|of|and)\b/.test(await page.innerText(".playground-app")), language === "en", mode);
      }
    }));
}
