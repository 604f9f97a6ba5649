//! Max-n and its shallow pruning, against a plain recursion.

use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{Sample, node, seeded};
use crate::engine::search::{Bound, Value};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};
use proptest::prelude::*;
use proptest::sample::select;

/// None adds up to more than 4.
const PAYOFFS: &[&str] = &[
    "[4, 0, 0]",
    "[0, 4, 0]",
    "[0, 0, 4]",
    "[3, 1, 0]",
    "[0, 3, 1]",
    "[1, 0, 3]",
    "[2, 2, 0]",
    "[1, 1, 2]",
    "[1, 2, 1]",
    "[1, 1, 1]",
];

fn max_n(tree: &Tree, id: NodeId, leaf: &dyn Fn(NodeId) -> Vec<Number>) -> Vec<Number> {
    let below: Vec<Vec<Number>> = tree.children(id).map(|child| max_n(tree, child, leaf)).collect();
    let mean = |part: usize| {
        below.iter().try_fold(Number::ZERO, |sum, it| sum.plus(it[part]))?.over(below.len().into())
    };
    match tree.player(id) {
        _ if below.is_empty() => leaf(id),
        Player::Chance => (0..3).map(|part| mean(part).unwrap()).collect(),
        _ => {
            let own = ["Red", "Green", "Blue"].iter().position(|name| *name == tree.player_word(id)).unwrap();
            below.into_iter().reduce(|best, next| if next[own] > best[own] { next } else { best }).unwrap()
        }
    }
}

fn trees() -> impl Strategy<Value = Sample> {
    node(5, PAYOFFS, &["Red", "Green", "Blue", "chance"])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_leaf_that_shallow_pruning_skips_could_change_the_value(
        sample in trees(),
        players in select(&["Red, Green, Blue", "Red, Red, Green, chance, Blue"][..]),
        cut_on_equal: bool,
        stand_ins in prop::collection::vec(0..3_usize, 7),
    ) {
        let settings = format!("algorithm: max-n\npayoff_sum: 4\ncut_on_equal: {cut_on_equal}");
        let solution = solve(&format!("tree: {}\nplayers: [{players}]\n{settings}", sample.to_yaml())).solution;
        let tree = &solution.tree;
        let written = |id| tree.payoffs(id).unwrap().to_vec();
        let changed = |id: NodeId| match solution.visit(id) {
            Some(_) => written(id),
            None => (0..3).map(|part| Number::whole(if part == stand_ins[id % 7] { 4 } else { 0 })).collect(),
        };
        let value = Value::Tuple(max_n(tree, ROOT, &written).into());
        prop_assert_eq!([&solution.value_of(ROOT), &solution.visit(ROOT).unwrap().result], [&value; 2]);
        prop_assert_eq!(max_n(tree, ROOT, &changed), value.parts());

        for (id, visit) in tree.ids().filter_map(|id| Some((id, solution.visit(id)?))) {
            for (known, payoff) in visit.returned.parts().iter().zip(max_n(tree, id, &changed)) {
                prop_assert!(match known.bound {
                    Bound::Exact => payoff == known.number,
                    Bound::Upper => payoff <= known.number,
                    Bound::Lower => payoff >= known.number,
                }, "{}", tree.name(id));
            }
        }
    }
}

/// The second and third branches each stop at their first leaf, as in Korf's paper.
#[test]
fn a_node_stops_once_its_mover_leaves_too_little() {
    solve(
        "algorithm: max-n\nplayers: [One, Two, Three]\npayoff_sum: 9\ntree:
  - [{value: [3, 3, 3]}, {value: [4, 2, 3]}]
  - [{value: [1, 7, 1]}, {value: [9, 0, 0]}]
  - [{value: [1, 6, 2]}, {value: [9, 0, 0]}]
expect: {value: [3, 3, 3], pruned_leaves: [B2, C2], nodes: {B: {returned: [1, 7, 1], bound: lower, player: Two}}}",
    );
}

#[test]
fn a_tree_of_payoffs_is_written_back_as_it_was_read() {
    let solved = solve(include_str!("../../../../tests/cases/three-players.yaml"));
    let again = solve(&solved.problem.to_tree_file().to_yaml());
    assert_eq!(again.solution.field("nodes"), solved.solution.field("nodes"));
}
