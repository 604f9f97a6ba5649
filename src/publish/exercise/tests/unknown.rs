use crate::engine::form::Form;
use crate::engine::problem::testing::solve;
use crate::engine::tree::{Number, ROOT};
use crate::publish::exercise::testing::{entry, sheet};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn the_equality_rule_decides_whether_the_end_is_included() {
    let question = "tree: [[4, 9, 6], [2, -5, 10]], unknown: B1, ask: [{what: x_prunes, node: B2}, {what: x_best_move, node: B}]";
    let up_to_four =
        |included| json!([{"from": "-inf", "to": 4, "from_included": false, "to_included": included}]);
    assert_eq!(entry(question)["answers"], json!({"x_prunes": up_to_four(true), "x_best_move": []}));
    assert_eq!(entry(question)["mistakes"]["other-equality-rule"], json!({"x_prunes": up_to_four(false)}));
}

#[test]
fn under_chance_an_end_need_not_be_any_leaf() {
    let question = "tree: [5, [{value: 0, p: 0.3}, {value: 1, p: 0.7}]], players: [max, chance], unknown: B1, \
                    ask: [{what: x_best_move, node: B}]";
    let above = json!([{"from": "43/3", "to": "inf", "from_included": false, "to_included": false}]);
    assert_eq!(entry(question)["answers"]["x_best_move"], above);
}

#[test]
fn branches_off_the_two_paths_count_by_their_values() {
    let question = "tree: [[[1, 4], [9, 6]], [[2, 0], [7, 8]], [[3, 3], [5, 1]]], order: best, unknown: B1.1, \
                    ask: [{what: x_best_move, node: B}]";
    let above = json!([{"from": 4, "to": "inf", "from_included": false, "to_included": false}]);
    assert_eq!(entry(question)["answers"]["x_best_move"], above);
}

fn subtree() -> impl Strategy<Value = String> {
    (-3..=3).prop_map(|leaf: i32| leaf.to_string()).prop_recursive(3, 8, 3, |below| {
        (prop::collection::vec(below, 1..=3), -3..=3).prop_map(|(children, estimate)| {
            format!("{{estimate: {estimate}, children: [{}]}}", children.join(", "))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn ranges_agree_with_a_search_at_every_x_tried(
        branches in prop::collection::vec(subtree(), 2..=3),
        players in prop::sample::select(&["max, min", "min, max", "max, chance, min, chance", "max, min, chance"]),
        order in prop::sample::select(&["written", "reversed", "best", "worst", "estimate"]),
        rule in prop::sample::select(&["fail: soft", "fail: hard", "cut_on_equal: false"]),
        pick in any::<prop::sample::Index>(),
    ) {
        let keys = format!("tree: [{}], players: [{players}], order: {order}, {rule}", branches.join(", "));
        let solved = solve(&format!("{{{keys}}}"));
        let tree = &solved.solution.tree;
        let unknown = tree.name(*pick.get(&solved.solution.leaves(ROOT).collect::<Vec<_>>()));
        let ask = |what, id| format!("{{what: {what}, node: {}, id: {what}{id}}}", tree.name(id));
        let asks: Vec<String> =
            tree.ids().map(|id| ask("x_prunes", id)).chain(tree.children(ROOT).map(|id| ask("x_best_move", id))).collect();
        let sheet = sheet(&format!("questions: [{{{keys}, unknown: {unknown}, ask: [{}]}}]", asks.join(", ")));
        let ranges: Vec<_> = sheet.variants[0].questions[0].parts[0].forms.iter()
            .map(|answer| if let Form::Ranges { right: ranges, .. } = answer { ranges } else { unreachable!() })
            .collect();

        let hair = Number::fraction(1, 1000).unwrap();
        let ends = ranges.iter().copied().flatten().flat_map(|range| [range.from, range.to]).filter(|end| end.is_finite());
        let near_ends = ends.flat_map(|end| [end.plus(-hair).unwrap(), end, end.plus(hair).unwrap()]);
        let grid = (-24..=24).chain([-600, -90, 90, 600]).map(|sixths| Number::fraction(sixths, 6).unwrap());
        for x in grid.chain(near_ends).collect::<std::collections::BTreeSet<_>>() {
            let truth = solve(&format!("{{{keys}, set: {{{unknown}: {x}}}}}")).solution;
            let pruned = tree.ids().map(|id| truth.visit(id).is_none());
            let best = tree.children(ROOT).map(|id| truth.best_move() == Some(id));
            for ((holds, ranges), ask) in pruned.chain(best).zip(&ranges).zip(&asks) {
                let is_listed = ranges.iter().any(|it| {
                    (it.from < x || it.from == x && it.from_included) && (x < it.to || x == it.to && it.to_included)
                });
                prop_assert_eq!(is_listed, holds, "{} at {} = {}", ask, unknown, x);
            }
        }
        for pair in ranges.iter().flat_map(|ranges| ranges.windows(2)) {
            prop_assert!(pair[0].to < pair[1].from || !(pair[0].to_included || pair[1].from_included));
        }
    }
}
