//! Monte Carlo tree search, against a recursive one that shares no code with it.

use super::oracle::Node;
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{node, seeded, tree_file};
use crate::engine::tree::{Number, ROOT};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashMap;

#[derive(Default)]
struct Uct {
    /// Each node's total for MAX, and its visits.
    stats: HashMap<String, (f64, f64)>,
    exploration: f64,
    /// What a result and its opposite add up to.
    stake: f64,
    follows_last: bool,
}

impl Uct {
    fn total_for(&self, player: &str, node: &Node) -> f64 {
        let (total, visits) = self.stats[&node.name];
        if player == "max" { total } else { self.stake * visits - total }
    }

    fn playout(&self, node: &Node) -> f64 {
        let next = if self.follows_last { node.children.last() } else { node.children.first() };
        next.map_or(node.score.approximate(), |child| self.playout(child))
    }

    fn iterate(&mut self, node: &Node) -> f64 {
        let score = |child: &Node| {
            let (own, above) = (self.stats[&child.name].1, self.stats[&node.name].1);
            self.total_for(node.player, child) / own + self.exploration * (above.ln() / own).sqrt()
        };
        let result = match node.children.iter().find(|child| !self.stats.contains_key(&child.name)) {
            Some(new) => {
                let result = self.playout(new);
                self.stats.insert(new.name.clone(), (result, 1.0));
                result
            }
            None => match node.children.iter().rev().max_by(|a, b| score(a).total_cmp(&(score(b)))) {
                Some(best) => self.iterate(best),
                None => node.score.approximate(),
            },
        };
        let (total, visits) = self.stats.entry(node.name.clone()).or_default();
        (*total, *visits) = (*total + result, *visits + 1.0);
        result
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn its_statistics_are_those_of_a_recursive_search(
        sample in node(4, &["0", "0.25", "0.5", "1"], &["max", "min"]),
        exploration in select(&[0.5, 1.0, 2.0][..]),
        counts_wins: bool,
        follows_last: bool,
        iterations in 1..40_usize,
    ) {
        let settings = format!(
            "algorithm: mcts\niterations: {iterations}\nexploration: {exploration}\nscoring: {}\nrollouts: {}",
            if counts_wins { "wins" } else { "zero-sum" },
            if follows_last { "last" } else { "first" },
        );
        let solution = solve(&tree_file(&sample, &["max", "min"], &settings)).solution;
        let root = Node::new(&sample, &["max", "min"], None);
        let mut uct = Uct { exploration, stake: f64::from(counts_wins), follows_last, ..Uct::default() };
        for iteration in solution.iterations() {
            prop_assert_eq!(iteration.result.map(Number::approximate), Some(uct.iterate(&root)));
        }
        prop_assert_eq!((solution.iterations().len(), solution.stats.len()), (iterations, uct.stats.len()));
        for parent in root.all() {
            for child in parent.children.iter().filter(|child| uct.stats.contains_key(&child.name)) {
                let stats = solution.stats[&solution.find(&child.name).unwrap()];
                let expected = (uct.total_for(parent.player, child), uct.stats[&child.name].1);
                prop_assert_eq!((stats.total.approximate(), stats.visits as f64), expected);
            }
        }
    }
}

#[test]
fn the_published_scores_hold_to_two_decimals() {
    let case = include_str!("../../../../tests/cases/mcts.yaml");
    solve(&format!(
        "{case}    iterations: [{{}}, {{}}, {{}}, {{}}, {{}}, {{}}, {{scores: {{A: 2.79, B: 2.89, C: 2.79}}}}]"
    ));
}

#[test]
fn a_search_goes_on_from_written_statistics() {
    let settings = "algorithm: mcts\nscoring: wins\nrollouts:";
    let whole = solve(&format!("{settings} [1, 0, 1, 1, 0, 1]\ntree: [[0, 0], [0, 0]]")).solution;
    let rest = solve(&format!(
        "{settings} [1, 1, 0, 1]\ntree: {{stats: [1, 2], children: \
         [{{stats: [1, 1], children: [0, 0]}}, {{stats: [0, 1], children: [0, 0]}}]}}"
    ));
    assert_eq!(rest.solution.stats, whole.stats);
}

#[test]
fn random_rollouts_find_the_only_move_that_doesnt_lose_and_follow_their_seed() {
    let search = |seed: usize| {
        let game =
            "game: tic-tac-toe\nboard: [X.., OO., ..X]\nalgorithm: mcts\nscoring: wins\niterations: 400";
        solve(&format!("{game}\nseed: {seed}")).solution
    };
    assert_eq!(search(1).best_children(ROOT), Vec::from_iter(search(1).most_visited()));
    assert_eq!(search(1).stats, search(1).stats);
    assert_ne!(search(1).stats, search(2).stats);
}

#[test]
fn scores_that_are_printed_alike_arent_told_as_a_tie() {
    let children = "[{stats: [1, 3], children: [0]}, {stats: [3, 5], children: [0]}]";
    let solution = solve(&format!(
        "algorithm: mcts\nscoring: wins\nrollouts: [1]\ntree: {{stats: [4, 8], children: {children}}}"
    ))
    .solution;
    let sentence = format!("{:?}", solution.explain_step(&solution.steps()[0], None));
    assert!(sentence.contains("explain_select_closely"), "{sentence}");
}
