// What goes into the playground by a link, and what comes out of it as a file.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { test } = require("node:test");
const { START, errors, file, fullTree, node, play, results, save, site, switchTo, type } = require("./playground-support.js");
const { BINARY, buildCourse, visit } = require("./support.js");

const plybook = (words, input) => execFileSync(BINARY, words, { input, encoding: "utf8" });

test("the address holds the file through a reload, a link to a heading and a change of language", () =>
  play({}, async (page) => {
    assert.equal(new URL(page.url()).hash, "");
    const yaml = "# 100% mine & more + 木\ntree: [[1, 2], 3]\n";
    await type(page, yaml);
    await switchTo(page, "steps");
    await page.waitForURL(/\?view=steps#/);
    assert.equal(decodeURIComponent(new URL(page.url()).hash), `#yaml=${yaml}`);
    await page.click("article a[href='#notes']");
    await page.waitForURL(/#yaml=/);
    await page.reload();
    assert.equal(await file(page), yaml);
    await page.click(".open-languages");
    await page.click("nav.languages a[lang=ja]");
    await page.waitForURL(/\/ja\//);
    assert.equal(await file(page), yaml);
    assert.ok(await page.isVisible(".stepper"));
  }));

test("a lesson loads none of the playground, and its figure opens there under its own rules", () =>
  visit(site, "en/index.html", {}, async (page) => {
    const loaded = await page.locator("script[src], link[href]").evaluateAll((all) => all.map((it) => it.src ?? it.href));
    assert.deepEqual(loaded.filter((address) => /playground|\/data\//.test(address.split("/site/")[1])), []);
    await page.click(".to-playground");
    assert.equal((await results(page))["Leaves read"], "4 of 4");
  }));

test("a block’s keys and its course’s settings apply, and a second playground is its own", () => {
  const block = (keys) => `\`\`\`playground\n${keys}\n\`\`\`\n\n`;
  const own = buildCourse({
    "content/course.yaml": "title: Mine\nsearch: {cut_on_equal: false}\n",
    "content/lessons/index.md": `# Two\n\n${block("tree: [1, 2]")}${block("{tree: [[4], [2, 9]], view: steps, step: {cut: B}}")}`,
  });
  return visit(own, `en/index.html#yaml=${encodeURIComponent("tree: [[3], [3, 9]]")}`, {}, async (page) => {
    const [first, second] = await page.locator(".playground").all();
    assert.match(await first.locator(".playground-results:not(:empty)").textContent(), /3 of 3/);
    assert.match(await second.locator(".step-sentence").textContent(), /B is at most 2/);
  });
});

test("what a link holds stays text", () => {
  const markup = (tag) => JSON.stringify(`"'></text></script><img src=${tag}>`);
  const yaml = `title: ${markup("t")}\ntree: [{id: ${markup("i")}, move: ${markup("m")}, note: ${markup("n")}, children: [1, 2]}, [0, 3]]`;
  return play({ yaml }, async (page) => {
    for (const mode of ["edit", "steps", "practice"]) {
      await switchTo(page, mode);
      assert.equal(await errors(page), "");
      assert.match(await page.locator(".playground-board").innerText(), /<img src=i>/);
      assert.equal(await page.locator(".playground img").count(), 0, mode);
    }
    await type(page, `tree: [${markup("e")}]`);
    assert.match(await errors(page), /<img src=e>/);
    assert.equal(await page.locator(".playground img").count(), 0);
  });
});

test("a link past the limits is refused, and the playground goes on working", () =>
  play({}, async (page) => {
    const aliases = Array.from({ length: 9 }, (_, level) => `&n${level + 1} [${Array(9).fill(`*n${level}`)}]`);
    for (const yaml of [
      `tree: ${fullTree(7)}`,
      `tree: ${fullTree(11)}`,
      `tree: ${"[".repeat(20_000)}`,
      `tree: [&n0 [1], ${aliases.join(", ")}]`,
      "game: connect-four",
    ]) {
      await page.evaluate((text) => {
        location.hash = `yaml=${encodeURIComponent(text)}`;
        return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
      }, yaml);
      assert.match(await errors(page), /limit/, yaml.slice(0, 30));
      await type(page, START);
      assert.equal((await results(page)).Value, "4");
    }
  }));

test("a link that was cut short shows its fault, and a random tree replaces it", () =>
  visit(site, "en/playground.html#yaml=tree%3A%20%5B%5B3%2C%2", {}, async (page) => {
    assert.match(await errors(page), /tree\.yaml:\d/);
    await page.click("[data-action=random]");
    assert.equal(await errors(page), "");
    assert.ok(await node(page, "root").isVisible());
  }));

test("the saved figures are those that `plybook draw` writes", () =>
  play({}, async (page) => {
    const drawn = plybook(["draw", "-"], START);
    const svg = await save(page, "svg");
    assert.deepEqual([svg.name, String(svg.content)], ["tree.svg", drawn]);
    const { content: png } = await save(page, "png");
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.equal(png.readUInt32BE(16), 3 * Number(/<svg[^>]* width="([\d.]+)"/.exec(drawn)[1]));
    assert.match(String((await save(page, "tikz")).content), /\\begin\{tikzpicture\}[^]*\\end\{tikzpicture\}/);
    assert.match(String((await save(page, "beamer")).content), /\\only<2/);
    assert.equal(JSON.parse(plybook(["solve", "-", "--json"], (await save(page, "yaml")).content)).value, 4);

    await switchTo(page, "steps");
    for (let step = 0; step < 5; step++) await page.click("[data-action=forward]");
    assert.equal(String((await save(page, "svg")).content), plybook(["draw", "-", "--step", "5"], START));
    await switchTo(page, "practice");
    assert.equal(String((await save(page, "svg")).content), plybook(["draw", "-", "--view", "tree"], START));
  }));

test("without scripts the starting tree shows, with a note", () =>
  visit(site, "en/playground.html", { javaScriptEnabled: false }, async (page) => {
    assert.ok(await page.isVisible('.playground [data-node="B2"]'));
    assert.match(await page.innerText(".playground"), /needs a browser that runs JavaScript/);
  }));

/** Writes irregular tree files under every search. The same ones come every time. */
function* seededFiles() {
  let state = 2026;
  const pick = (...choices) => choices[(state = (state * 48271) % 2147483647) % choices.length];
  const number = () => pick(-12, -2, -1, 0, "1/3", 0.5, 1, 2, 3, 100);
  const payoffs = () => `[${[0, 1, 2].map(() => pick(0, 1, 2, 3))}]`;
  const tree = (plies, score) => {
    const children = Array.from({ length: plies && pick(1, 2, 2, 3, 3) }, () => tree(pick(0, 1, 1, 1, 1, 1) && plies - 1, score));
    return plies ? `{estimate: ${score()}, children: [${children.join(", ")}]}` : `{value: ${score()}}`;
  };
  const order = () => `order: ${pick("written", "reversed", "best", "worst", "estimate", "killer", "history")}`;
  const searches = [
    () => `${order()}\n${pick("fail: soft", "fail: hard", "cut_on_equal: false")}`,
    () => `${order()}\n${pick("window: [-1, 2]", "depth: 2", "beam: 2", "deepen: true", "algorithm: minimax")}`,
    () => `players: [max, chance, min]\n${pick("leaf_range: [-12, 100]", "algorithm: minimax")}`,
    () => "algorithm: sss",
    () => `algorithm: mcts\niterations: ${pick(5, 40, 200)}\nseed: ${pick(1, 2, 3)}`,
    () => "algorithm: max-n\nplayers: [A, B, C]",
  ];
  for (let round = 0; round < 20; round++) {
    for (const search of searches.map((write) => write())) {
      yield `${search}\ntree: ${tree(4, search.includes("max-n") ? payoffs : number)}\n`;
    }
  }
  yield* ["game: nim\nheaps: [2, 3]", "game: tic-tac-toe\ndepth: 2\nheuristic: lines", "game: hexapawn"];
}

test("the browser’s solutions are the binary’s", () =>
  play({}, async (page) => {
    const files = [...seededFiles()];
    const solutions = await page.evaluate(async (files) => {
      /* global PlaygroundEngine */
      const engine = await PlaygroundEngine.load(JSON.parse(document.querySelector("[data-start]").text));
      const solutions = [];
      for (const yaml of files) solutions.push(await engine.ask({ action: "save", yaml, figure: {}, format: "json" }));
      return solutions;
    }, files);
    for (const [index, yaml] of files.entries()) {
      assert.deepEqual(JSON.parse(solutions[index]), JSON.parse(plybook(["solve", "-", "--json"], yaml)), yaml);
    }
  }));
