use crate::engine::form::{Choice, Response, mark};
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::seeded;
use crate::engine::tree::{NodeId, ROOT, Tree};
use crate::publish::exercise::testing::{entry, refusal, sheet};
use proptest::prelude::*;
use serde_json::json;

fn outcome(keys: &str, against: &str) -> serde_json::Value {
    entry(&format!("{keys}, ask: [{{what: outcome, against: [{against}]}}]"))["answers"]["outcome"].take()
}

#[test]
fn max_keeps_its_plan_at_every_one_of_its_nodes() {
    // Expecting MIN, MAX takes the 3 under A1 and the 1 under A2, and would never play B.
    let tree = "tree: [[[3, [0, 100]], [1, [-9, 50]]], [0, 70]]";
    assert_eq!(outcome(tree, "max, min"), 1);
    assert_eq!(outcome(tree, "max, chance"), 2);
    assert_eq!(outcome(tree, "max"), 3);
    assert_eq!(outcome(tree, "min"), 1);
    // Expecting chance, it plays A for 35.25, and gambles under both children.
    assert_eq!(outcome(&format!("{tree}, players: [max, chance]"), "max, min"), -9);
}

#[test]
fn a_plan_breaks_ties_in_search_order_and_chance_keeps_its_probabilities() {
    assert_eq!(outcome("tree: [[1, 3], [1, 9]]", "max, chance"), 2);
    assert_eq!(outcome("tree: [[1, 3], [1, 9]], order: reversed", "max, chance"), 5);
    let weighted = "tree: [[{value: 0, p: 0.25}, {value: 8, p: 0.75}], 5], players: [max, chance]";
    assert_eq!([outcome(weighted, "max, chance"), outcome(weighted, "max, min")], [json!(6), json!(0)]);
}

#[test]
fn a_part_s_players_are_in_the_fingerprint() {
    let fingerprint = |players| {
        sheet(&format!("questions: [{{tree: [[1, 2]], parts: [{{ask: value, {players}}}]}}]"))
            .exercise
            .fingerprint
    };
    assert_ne!(fingerprint(""), fingerprint("players: [min, max]"));
}

/// Lists every reordering of a subtree, as its leaves and as a tree file has it.
fn reorderings(tree: &Tree, node: NodeId) -> Vec<(Vec<NodeId>, String)> {
    fn of_children(tree: &Tree, children: &[NodeId]) -> Vec<(Vec<NodeId>, String)> {
        let mut all = Vec::from_iter(children.is_empty().then(Default::default));
        for &first in children {
            let rest: Vec<NodeId> = children.iter().copied().filter(|&child| child != first).collect();
            for (leaves, text) in reorderings(tree, first) {
                let joined = |(more, after): (Vec<NodeId>, String)| {
                    ([leaves.clone(), more].concat(), format!("{text}, {after}"))
                };
                all.extend(of_children(tree, &rest).into_iter().map(joined));
            }
        }
        all
    }
    match tree.leaf_value(node) {
        Some(value) => vec![(vec![node], value.to_string())],
        None => (of_children(tree, &Vec::from_iter(tree.children(node))).into_iter())
            .map(|(leaves, text)| (leaves, format!("[{text}]")))
            .collect(),
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn exactly_the_orders_that_read_the_fewest_leaves_are_right(
        leaves in prop::collection::vec(0..5_i32, 8),
        shape in prop::sample::select(&["[[[#, #], [#, #]], [#, [#, #]], #]", "[[#, #, #], [#, [#, [#, #]]]]"][..]),
        settings in prop::sample::select(&["fail: soft", "cut_on_equal: false", "players: [max, chance, min]"][..]),
    ) {
        let written = leaves.iter().fold(shape.to_owned(), |text, leaf| text.replacen('#', &leaf.to_string(), 1));
        let sheet = sheet(&format!("questions: [{{tree: {written}, {settings}, ask: best_order}}]"));
        let posed = &sheet.variants[0].questions[0].parts[0];
        let is_right = |leaves: &[NodeId]| {
            mark(&posed.forms[0], &Response::Choices(leaves.iter().copied().map(Choice::Node).collect())).is_full()
        };
        let read = |(leaves, text)| (leaves, solve(&format!("{{tree: {text}, {settings}}}")).solution.counts.evaluated);
        let all: Vec<(Vec<NodeId>, usize)> = reorderings(&posed.solution().tree, ROOT).into_iter().map(read).collect();
        let fewest = all.iter().map(|(_, read)| *read).min().unwrap();
        prop_assert!(mark(&posed.forms[0], &posed.forms[0].key()).is_full());
        for (leaves, read) in &all {
            prop_assert_eq!(is_right(leaves), *read == fewest);
            let mut turned = leaves.clone();
            turned.rotate_left(1);
            prop_assert!(!is_right(&leaves[1..]) && (!is_right(&turned) || all.iter().any(|(it, _)| *it == turned)));
        }
    }
}

#[test]
fn what_cannot_be_asked_or_answered_is_refused() {
    let against = "ask: [{what: outcome, against: [max, chance]}]";
    for (question, words) in [
        ("tree: [1, 2], ask: outcome".to_owned(), "`against` is missing"),
        ("tree: [[1, 2]], ask: [{what: outcome, against: [max, median]}]".into(), "none is in the middle"),
        ("tree: [[1, 2]], ask: [{what: outcome, against: [max, mni]}]".into(), "`min`"),
        (format!("tree: [[1, inf]], {against}"), "a mean is infinite"),
        (format!("tree: [1, 2], beam: 1, {against}"), "`beam` and `merge`"),
        ("tree: [1, 2], algorithm: minimax, ask: best_order".into(), "only with plain alpha-beta"),
        ("tree: [[1, 2]], players: [max, last], ask: best_order".into(), "reordering would change"),
        ("game: nim, heaps: 2, parts: [{players: [min], ask: value}]".into(), "takes no `players`"),
        ("tree: [1, 2], view: board, ask: value".into(), "needs a `game`"),
        ("game: nim, heaps: 2, view: board, ask: pruned_leaves".into(), "shows no tree"),
    ] {
        let errors = refusal(&format!("questions: [{{{question}}}]"));
        assert!(errors.contains(words), "{question}\n{errors}");
    }
}
