//! Figures of the searches that have passes, payoffs or statistics.

use super::{figure, has_class, markup, nodes, with_attribute};
use crate::drawing::svg;
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{FINITE, node, seeded, tree_file};
use proptest::prelude::*;
use proptest::sample::select;
use roxmltree::Document;

fn files() -> impl Strategy<Value = String> {
    let two = |others, settings: &'static [&str]| {
        (node(3, FINITE, others), select(settings))
            .prop_map(|(tree, settings)| tree_file(&tree, &["max", "min"], settings))
    };
    let payoffs = node(3, &["[3, 0]", "[2, 1]", "[1, 1]", "[0, 3]"], &["One", "Two", "chance"]);
    prop_oneof![
        two(
            &["chance", "first", "last"],
            &["leaf_range: [-12, 100]", "window: [0, 2]", "deepen: true\norder: previous"]
        ),
        two(
            &["max", "min"],
            &["algorithm: sss", "algorithm: mcts\niterations: 6", "algorithm: mcts\nrollouts: [1, 0, 1, 1]"]
        ),
        payoffs.prop_map(|tree| tree_file(&tree, &["One", "Two"], "algorithm: max-n\npayoff_sum: 3")),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_steps_can_be_told_in_every_language_and_end_at_the_finished_figure(
        file in files(),
        language in select(&["en", "nb", "ro", "ko", "ja", "fa"][..]),
    ) {
        let solved = solve(&file);
        let stepped = figure(&solved, "view: steps", language);
        let mut replayed = nodes(&svg::inline(&stepped.drawing));
        for change in stepped.steps.iter().flat_map(|step| &step.changes) {
            let [_, value, classes] = &mut replayed[change.index];
            (*value, *classes) = (change.value.clone(), svg::state_class(change.state).to_owned());
        }
        prop_assert_eq!(replayed, nodes(&markup(&solved, "view: pruning", language)));
    }
}

#[test]
fn search_order_moves_the_children_and_their_cuts() {
    let solved = solve("tree: [[2, [3, 4]], 5, [[1, 1, 1], 4]]\norder: fewest");
    let svg = markup(&solved, "show: search_order", "en");
    let names: Vec<String> = nodes(&svg).into_iter().map(|[name, ..]| name).take(8).collect();
    assert_eq!(names, ["root", "B", "A", "C", "A1", "A2", "C2", "C1"]);
    assert_eq!(with_attribute(Document::parse(&svg).unwrap().root(), "data-cut").count(), 2);
    assert_eq!(nodes(&markup(&solved, "{show: search_order, view: tree}", "en"))[1][0], "A");
}

#[test]
fn a_player_who_is_named_for_a_colour_has_it_wherever_it_comes() {
    let looks = |players: &str| {
        let solved = solve(&format!("algorithm: max-n\nplayers: [{players}]\ntree: [[{{value: [1, 2]}}]]"));
        let svg = markup(&solved, "{}", "en");
        let document = Document::parse(&svg).unwrap();
        let movers = with_attribute(document.root(), "data-node").take(2);
        movers.map(|node| has_class(node, "player-1")).collect::<Vec<_>>()
    };
    assert_eq!([looks("Red, Ann"), looks("Ann, red")], [[true, false], [false, true]]);
}

#[test]
fn of_a_game_only_the_search_tree_is_drawn() {
    let solved = solve("game: tic-tac-toe\nboard: [X.., .O., ...]\nalgorithm: mcts\niterations: 9");
    assert_eq!(nodes(&markup(&solved, "{}", "en")).len(), 10);
}
