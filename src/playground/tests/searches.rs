use super::{edit, setting, solve};
use crate::base::source::Keyword;
use crate::engine::search::{Algorithm, Order};
use serde_json::{Value, json};

fn random(seed: &str) -> Value {
    json!({"kind": "random", "plies": 3, "children": [2, 3], "seed": seed})
}

#[test]
fn any_search_can_follow_any_other_and_gets_a_random_tree_that_suits_it() {
    let start = "order: best\nwindow: [-9, 9]\nplayers: [max, chance, min]\ntree: [[1, 2], 3]\n";
    for first in Algorithm::words() {
        let text = edit(&edit(start, setting("algorithm", first)), random(first));
        for second in Algorithm::words() {
            let solved = solve(&edit(&edit(&text, setting("algorithm", second)), random(second)));
            assert_eq!(
                (solved.solution.settings.algorithm.word(), solved.solution.tree.height()),
                (second, 3)
            );
        }
    }
}

#[test]
fn every_order_can_be_chosen_for_a_game_and_drawn_for() {
    for order in Order::words() {
        let solved =
            solve(&edit(&edit("game: nim\nheaps: [1, 2]\n", setting("order", order)), random(order)));
        assert_eq!(solved.solution.settings.order.word(), order);
    }
}

#[test]
fn the_convention_chosen_last_wins() {
    let strict = edit("fail: hard\ntree: [1]\n", setting("cut_on_equal", "false"));
    assert_eq!(strict, "cut_on_equal: false\ntree: [1]\n");
    assert_eq!(edit(&strict, setting("fail", "hard")), "fail: hard\ntree: [1]\n");
}

#[test]
fn random_trees_differ_and_have_cuts() {
    let trees: std::collections::BTreeSet<_> =
        (0..8).map(|seed| edit("tree: 1\n", random(&seed.to_string()))).collect();
    assert_eq!(trees.len(), 8);
    assert!(trees.iter().all(|text| !solve(text).solution.cuts().is_empty()));
}
