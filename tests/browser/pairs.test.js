// Asks share the tree's boxes and edges, so two that each work alone may not work together.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { buildSheet, checkAll, enterAll } = require("./answers");
const { visit } = require("./support");
const schema = require("../../docs/schemas/exercise.json");

const MAX_PAIRS_ON_PAGE = 70;
const VALUES = ["value", "best_move", "best_moves", "principal_variation", "node_values"];
const LEAVES = ["returned", "evaluated_leaves", "pruned_leaves", "count.evaluated"];
const VISITS = ["cuts", "bounds"];
const WINDOWS = ["windows_in", "windows_out"];
const SEARCH = [...VALUES, ...LEAVES, ...VISITS, ...WINDOWS];
const COUNTS = ["leaves", "pruned", "nodes", "visited", "alpha_cuts", "beta_cuts", "deep_cuts", "total"].map((it) => `count.${it}`);
const AUTHORED = [
  { what: "number", text: "How many?", is: 2 },
  { what: "true_false", text: "Is it?", is: false },
  { what: "choice", text: "Which?", shuffle: false, options: [{ text: "No", right: false }, { text: "Yes", right: true }] },
];
const GOALS = ["condition", "possible", "certain", "example"].map((what) => ({ what, goal: "no_pruning" }));
const inRound = (round, ...asks) => asks.map((what) => ({ what, id: `early-${what.replace(".", "-")}`, ...round }));

const tree = [[[4, 9], [10, 6]], [[2, -5], [7, 1]]];
const estimated = [[1, [2, 9]], [5, [4, 6]], [3, [1, 8]]].map(([estimate, children]) => ({ estimate, children }));
const payoffs = (...values) => values.map((value) => ({ value }));

/** Each search, and the asks to pair under it. */
const SEARCHES = {
  "alpha-beta": [{ tree }, [...SEARCH, ...COUNTS, ...AUTHORED, "best_order", { what: "outcome", against: ["max", "chance"] }]],
  "nothing to cut": [{ tree: [[1, 2], [3, 4]] }, SEARCH],
  "a window, from the right": [{ tree, order: "reversed", fail: "hard", window: [3, 8] }, SEARCH],
  "chance, with limits": [{ tree: [[8, 9], [0, [3, 1], 2]], players: ["max", "chance", "min"], leaf_range: [0, 10] }, SEARCH],
  "a beam": [{ tree: estimated, beam: 2 }, SEARCH],
  "deepening": [{ tree: estimated, deepen: true, order: "previous" }, [...SEARCH, ...inRound({ pass: 1 }, "cuts", "bounds", "pruned_leaves")]],
  "SSS*": [{ tree, algorithm: "sss" }, [...VALUES, ...LEAVES, ...inRound({ pass: 1 }, "evaluated_leaves")]],
  "payoffs": [
    { tree: [...payoffs([3, 4]), payoffs([1, 7], [9, 0])], algorithm: "max-n", players: ["a", "b"], payoff_sum: 9 },
    [...VALUES, ...LEAVES, ...VISITS],
  ],
  "a merged game": [{ game: "nim", heaps: [1, 2], merge: true, algorithm: "minimax" }, [...VALUES, ...LEAVES, ...VISITS, "count.positions"]],
  "Monte Carlo": [
    { tree: [[1, 0], [0, 1]], algorithm: "mcts", rollouts: [1, -1, 0, 1] },
    ["count.nodes", "mcts.move", "mcts.stats", ...inRound({ iteration: 3 }, "mcts.path", "mcts.scores", "mcts.stats")],
  ],
  "x": [{ tree, unknown: "B1.1" }, [{ what: "x_prunes", node: "B2" }, { what: "x_best_move", node: "B" }, ...AUTHORED]],
  "letters": [{ tree: [[5, 8], ["a", 9, "b"]], unknowns: ["a", "b"] }, [...GOALS, "prunable_leaves", "count.fewest", ...AUTHORED]],
};

const kind = (ask) => ask.what ?? ask;
const id = (ask) => ask.id ?? kind(ask);

/** Writes an answer of key.json as a student enters it. */
function entry(what, answer) {
  const box = (it) => (it.bound ? { exact: "", upper: "<=", lower: ">=" }[it.bound] + it.returned : String(it));
  const row = (it) => (typeof it === "object" && !it.bound ? Object.values(it) : [it]).map(box);
  const range = ({ from, to, from_included, to_included }) => `${from} ${from_included ? "≤" : "<"} x ${to_included ? "≤" : "<"} ${to}`;
  if (what === "cuts") return answer.flatMap((cut) => cut.skipped);
  if (what === "choice") return answer.map((place) => "AB"[place - 1]);
  if (what.startsWith("x_")) return answer.map(range);
  if (["value", "returned"].includes(what)) return Array.isArray(answer) ? { root: row(answer) } : box(answer);
  if (Array.isArray(answer)) return answer;
  if (typeof answer === "object") return Object.fromEntries(Object.entries(answer).map(([name, it]) => [name, row(it)]));
  return typeof answer === "boolean" || what.endsWith("move") ? [String(answer)] : String(answer);
}

test("every kind of ask is paired under some search", () => {
  const paired = Object.values(SEARCHES).flatMap(([, asks]) => asks.map(kind));
  assert.deepEqual(schema.definitions.what.enum.filter((what) => !paired.includes(what)), []);
});

/** Answers the first ask of each pair from the key, and then the second. */
function answerPairs(search, pairs) {
  const site = buildSheet(pairs.map((ask, at) => ({ id: `q${at}`, ...search, ask })));
  const [{ questions }] = JSON.parse(fs.readFileSync(path.join(site, "../exams/sheet/keys/key.json"), "utf8")).variants;
  const entries = pairs.map((pair, at) => pair.map((ask) => entry(kind(ask), questions[at].answers[id(ask)])));
  const named = (found) => found.map((it, at) => ({ pair: pairs[at].map(id).join(), ...it }));
  return visit(site, "en/index.html", {}, async (page) => {
    await enterAll(page, entries.map(([first]) => [first]));
    // One set of cuts answers both of these.
    const half = named(await checkAll(page)).filter(({ pair }) => pair !== "pruned_leaves,cuts");
    assert.deepEqual(half.filter(({ verdict }) => verdict !== "unfinished"), []);
    await enterAll(page, entries.map(([, second]) => [null, second]));
    const whole = named(await checkAll(page));
    assert.deepEqual(whole.filter(({ verdict, shares }) => verdict !== "right" || shares.join() !== "1,1"), []);
  });
}

for (const [name, [search, asks]] of Object.entries(SEARCHES)) {
  test(`every pair of asks accepts its own key, and not half of it: ${name}`, async () => {
    const pairs = asks.flatMap((first, at) => asks.slice(at + 1).map((second) => [first, second]));
    while (pairs.length > 0) await answerPairs(search, pairs.splice(0, MAX_PAIRS_ON_PAGE));
  });
}
