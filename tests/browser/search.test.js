"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { buildCourse, visit } = require("./support.js");

const PRUNING = `# Cuts

Some leaves are never read.

## Pruning {#pruning}

Pruning saves work, and \`<img src=x>\` is only text.

\`\`\`figure
{tree: [1, 2], caption: A sapling.}
\`\`\`

\`\`\`\`solution
## Spoiler

The secret answer.

\`\`\`figure
{tree: [1, 2], caption: A giveaway.}
\`\`\`
\`\`\`\`
`;

const TERMS = `# Terms

## Beyond the horizon

The horizon, the horizon and the horizon again. Alpha-beta reads a tree.

## Limits

A game is **zero sum**. The depth limit is the **horizon**.

## Review

Never forget the **horizon**.
`;

/** Each language's lesson, then what a reader types and the words that it should mark. */
const LANGUAGES = {
  ja: [
    "アルファ・ベータ法は枝刈りで手間を省く。ＭＡＸの番だ。ミニマックス法。",
    { 枝刈り: "枝刈り", あるふぁ: "アルファ", "ﾍﾞｰﾀ": "ベータ", max: "ＭＡＸ", ミニマックスとは: "ミニマックス", "枝刈りって何？": "枝刈り", アルファベータ: "アルファ・ベータ" },
  ],
  ko: [
    "게임 트리에서 알파-베타 가지치기는 일을 줄인다.",
    { 가지치기: "가지치기", 게임트리: "게임 트리", 가지치기를: "가지치기", 알파베타: "알파-베타", "트리란 무엇인가요?": "트리" },
  ],
  fa: [
    "با هرسِ درخت، یک شاخه با ۱۲ برگ حذف می‌شود. جست‌وجو تمام است.",
    { هرس: "هرسِ", "يك": "یک", میشود: "می‌شود", 12: "۱۲", "١٢": "۱۲", جستجو: "جست‌وجو", "برگها چیست؟": "برگ" },
  ],
  ro: ["Retezarea și funcția de estimare.", { funcţia: "funcția", functia: "funcția", şi: "și", RETEZARE: "Retezare" }],
  he: ["גיזום אלפא־בטא, שָׁלוֹם.", { שלום: "שָׁלוֹם", "אלפא-בטא": "אלפא־בטא" }],
  nb: ["Beskjæring sparer arbeid i strålesøk og αβ.", { beskjæring: "Beskjæring", stralesok: "strålesøk", straalesoek: "strålesøk", alfabeta: "αβ" }],
};

const site = buildCourse({
  "content/course.yaml": `title: Search\nlanguages: [en, ${Object.keys(LANGUAGES)}]\n`,
  "content/lessons/index.md": "# Welcome\n\nWe come to pruning later.\n",
  "content/lessons/part #1/cuts.md": PRUNING,
  "content/lessons/terms.md": TERMS,
  "content/lessons/many.md": "## Topic\n\nRepeated.\n\n".repeat(45),
  ...Object.fromEntries(
    Object.entries(LANGUAGES).map(([tag, [text]]) => [`content/lessons/part #1/cuts.${tag}.md`, `# Ω\n\n${text}\n`]),
  ),
});

/** Returns the results' headings. */
async function search(page, query) {
  if (await page.getByRole("dialog").isHidden()) await page.locator(".open-search").click();
  await page.getByRole("searchbox").fill(query);
  await page.locator("dialog [role=status]:not(:empty)").waitFor();
  return page.locator("dialog li b").allInnerTexts();
}

for (const [tag, [, queries]] of Object.entries(LANGUAGES)) {
  test(`search finds words however they are typed, in ${tag}`, () =>
    visit(site, `${tag}/index.html`, {}, async (page) => {
      for (const [query, written] of Object.entries(queries)) {
        assert.equal((await search(page, query))[0], "Ω", query);
        assert.deepEqual(await page.locator("dialog li:first-child mark").allTextContents(), [written]);
      }
    }));
}

test("a heading ranks first, every word must match, and captions count", () =>
  visit(site, "en/index.html", {}, async (page) => {
    assert.deepEqual(await search(page, "pruning"), ["Pruning", "Welcome"]);
    assert.deepEqual(await search(page, "later pruning"), ["Welcome"]);
    assert.deepEqual(await search(page, "cuts work"), ["Pruning"]);
    assert.deepEqual(await search(page, "sapling"), ["Pruning"]);
    assert.deepEqual(await search(page, "(.*"), []);
    assert.match(await page.getByRole("status").innerText(), /^Nothing found/);
  }));

test("spacing, hyphens and punctuation don’t matter, and a term’s definition comes first", () =>
  visit(site, "en/index.html", {}, async (page) => {
    for (const query of ["zero-sum", "zerosum", "“zero sum”"]) assert.deepEqual(await search(page, query), ["Limits"], query);
    for (const query of ["alphabeta", "alpha beta", "alpha–beta."]) assert.deepEqual(await search(page, query), ["Beyond the horizon"], query);
    for (const query of ["horizon?", "What is the horizon?"]) {
      assert.deepEqual(await search(page, query), ["Limits", "Beyond the horizon", "Review"], query);
    }
    // These letters stand in "reads a tree" only by chance.
    for (const query of ["sat", "dsatr"]) assert.deepEqual(await search(page, query), [], query);
  }));

test("the index holds nothing of a solution", () => {
  const index = fs.readFileSync(path.join(site, "search/en.js"), "utf8");
  assert.match(index, /sapling/);
  assert.doesNotMatch(index, /secret|spoiler|giveaway/i);
});

test("a lesson's text stays text in a result", () =>
  visit(site, "en/index.html", {}, async (page) => {
    await search(page, "<img");
    assert.match(await page.locator("dialog li p").innerText(), /<img src=x> is only text/);
  }));

test("the index loads only when search opens", () =>
  visit(site, "en/index.html", {}, async (page) => {
    const index = page.locator("script[src$='search/en.js']");
    assert.equal(await index.count(), 0);
    await search(page, "pruning");
    assert.equal(await index.count(), 1);
  }));

test("the keyboard opens search, moves through its results and follows one", () =>
  visit(site, "en/index.html", {}, async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("pruning");
    await page.keyboard.press("Enter");
    await page.waitForURL(/part%20%231\/cuts\.html#pruning$/);
    await page.keyboard.press("Control+k");
    await search(page, "pruning");
    await page.keyboard.press("Escape");
    assert.ok(await page.getByRole("dialog").isHidden());
    await search(page, "pruning");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.waitForURL(/en\/index\.html/);
  }));

test("a long list of results grows as it is scrolled", () =>
  visit(site, "en/index.html", {}, async (page) => {
    assert.ok((await search(page, "repeated")).length < 45);
    assert.equal(await page.getByRole("status").innerText(), "Results: 45");
    await page.waitForFunction(() => {
      const list = document.querySelector("dialog ol");
      list.scrollTop = list.scrollHeight;
      return list.children.length === 45;
    });
  }));
