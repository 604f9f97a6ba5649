//! Iterative deepening, against separate searches to each depth.

use super::oracle::{Node, Search};
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{self, Sample, seeded, tree_file};
use crate::engine::tree::{Datum, Number};
use proptest::prelude::*;

/// Moves to the front of each searched node the first child that gave it its best result.
fn reorder(node: &mut Node, before: &Search) {
    let result = |child: &Node| before.visits.get(&child.name).map(|visit| visit[0]);
    let dislike = |value: Number| if node.player == "max" { -value } else { value };
    let searched = before.orders.get(&node.name).into_iter().flatten();
    let searched = searched.filter_map(|name| node.children.iter().position(|child| child.name == *name));
    let best =
        searched.filter_map(|at| Some((dislike(result(&node.children[at])?), at))).min_by_key(|it| it.0);
    if let Some((_, at)) = best.filter(|_| node.player != "chance") {
        node.children[..=at].rotate_right(1);
    }
    node.children.iter_mut().for_each(|child| reorder(child, before));
}

fn passes(sample: &Sample, players: &[&str], settings: &str) -> (Vec<Datum>, usize) {
    let solution = solve(&tree_file(sample, players, &format!("{settings}deepen: true\ndepth: 4"))).solution;
    let Some(Datum::List(passes)) = solution.field("passes") else { panic!("no passes") };
    (passes, solution.counts.total)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_pass_is_the_search_to_its_depth((sample, players) in samples::trees(), settings in samples::settings()) {
        let (passes, total) = passes(&sample, players, &settings);
        let mut read = 0;
        for depth in 1..=4 {
            let alone = solve(&tree_file(&sample, players, &format!("{settings}depth: {depth}"))).solution;
            for field in ["value", "best_move", "evaluated_leaves"] {
                prop_assert_eq!(passes[depth - 1].get(field).cloned(), alone.field(field));
            }
            read += alone.counts.evaluated;
        }
        prop_assert_eq!((passes.len(), total), (4, read));
    }

    #[test]
    fn a_node_first_tries_the_child_that_was_best_in_the_pass_before(
        (sample, players) in samples::trees(),
        rule in prop::sample::select(&["", "fail: hard\n", "cut_on_equal: false\n"][..]),
    ) {
        let mut before = Search::default();
        for (pass, depth) in passes(&sample, players, &format!("order: previous\n{rule}")).0.iter().zip(1..) {
            let mut root = Node::new(&sample, players, Some(depth));
            reorder(&mut root, &before);
            before = Search::run(&root, &format!("order: written\n{rule}"));
            prop_assert_eq!(pass.get("evaluated_leaves"), Some(&Datum::list(before.read.clone())));
        }
    }
}

#[test]
fn a_game_deepens_to_its_end_without_a_depth() {
    let game = "game: tic-tac-toe\nboard: [XO., .X., ..O]\nheuristic: lines\n";
    let deepened = solve(&format!("{game}deepen: true")).solution;
    for depth in 1..=5 {
        assert_eq!(
            deepened.after(depth).unwrap().root_value(),
            solve(&format!("{game}depth: {depth}")).solution.root_value()
        );
    }
    assert_eq!(deepened.counts.rounds, 5);
}
