//! Random irregular trees for property tests, as the text of tree files.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no file of past failures.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Every node has an estimate, so any `depth`, `beam` and `order` can apply.
#[derive(Debug, Clone)]
pub struct Sample {
    /// A leaf's value, or an inner node's estimate.
    pub score: &'static str,
    pub player: Option<&'static str>,
    pub label: Option<&'static str>,
    pub children: Vec<Sample>,
}

/// Few values, so that ties are common.
pub const FINITE: &[&str] = &["-12", "-2", "-1", "0", "1/3", "0.5", "1", "2", "3", "100"];
pub const WITH_INFINITIES: &[&str] = &["-inf", "-2", "-1", "0", "0", "1", "1", "2", "3", "inf"];

impl Sample {
    pub fn to_yaml(&self) -> String {
        let children: Vec<String> = self.children.iter().map(Self::to_yaml).collect();
        let mut keys = vec![match children.is_empty() {
            true => format!("value: {}", self.score),
            false => format!("estimate: {}, children: [{}]", self.score, children.join(", ")),
        }];
        keys.extend(self.player.map(|player| format!("player: {player}")));
        keys.extend(self.label.map(|label| format!("move: {label}")));
        format!("{{{}}}", keys.join(", "))
    }
}

pub fn node(levels: u32, scores: &'static [&str], players: &'static [&str]) -> BoxedStrategy<Sample> {
    let children = match levels {
        0 => Just(Vec::new()).boxed(),
        _ => prop_oneof![
            1 => Just(Vec::new()),
            6 => prop::collection::vec(node(levels - 1, scores, players), 1..=3),
        ]
        .boxed(),
    };
    let player = prop::option::weighted(0.08, select(players));
    let label = prop::option::weighted(0.8, select(&["a", "b", "c", "７六歩"][..]));
    (select(scores), player, label, children)
        .prop_map(|(score, player, label, children)| Sample { score, player, label, children })
        .boxed()
}

/// A tree of up to five levels and its `players`. It has chance nodes or infinities, never both.
pub fn trees() -> impl Strategy<Value = (Sample, &'static [&'static str])> {
    const SURE: &[&[&str]] = &[&["max", "min"], &["max", "min"], &["min", "max"], &["max", "min", "min"]];
    const LUCKY: &[&[&str]] =
        &[&["max", "min"], &["max", "chance", "min", "chance"], &["chance", "min", "max"]];
    prop_oneof![
        (node(5, FINITE, &["max", "min"]), select(SURE)),
        (node(5, WITH_INFINITIES, &["max", "min"]), select(SURE)),
        (node(5, FINITE, &["max", "min", "chance"]), select(LUCKY)),
    ]
}

/// Lines for a tree file, in every combination that is allowed, without `depth` or `beam`.
pub fn settings() -> impl Strategy<Value = String> {
    let algorithm = select(&["alpha-beta", "alpha-beta", "alpha-beta", "minimax"][..]);
    let order = select(&["written", "reversed", "best", "worst", "estimate", "killer", "history"][..]);
    let rule = select(&[(true, "soft"), (false, "soft"), (true, "hard")][..]);
    (algorithm, order, rule).prop_map(|(algorithm, order, (cut_on_equal, fail))| {
        format!("algorithm: {algorithm}\norder: {order}\ncut_on_equal: {cut_on_equal}\nfail: {fail}\n")
    })
}

pub fn tree_file(tree: &Sample, players: &[&str], settings: &str) -> String {
    format!("tree: {}\nplayers: [{}]\n{settings}", tree.to_yaml(), players.join(", "))
}

/// Whole tree files that `solve` accepts. A test may append `depth`, `beam` or `names`.
pub fn tree_files() -> impl Strategy<Value = String> {
    (trees(), settings()).prop_map(|((tree, players), settings)| tree_file(&tree, players, &settings))
}
