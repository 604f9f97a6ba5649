//! Generator 2.

use crate::engine::search::Solution;
use crate::engine::tree::{Number, Player, ROOT};
use crate::publish::exercise::Sheet;
use crate::publish::exercise::fingerprint::short_hash;
use crate::publish::exercise::testing::{refusal, sheet};
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

const BOTH_CUTS: &str =
    "random: {branching: [3, 2, 2], require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}}";
const BOTH_WAYS: &str = "parts: [{ask: pruned_leaves}, {order: reversed, ask: pruned_leaves}]";

fn exam(variants: usize, question: &str) -> String {
    let ask = if question.contains("ask:") { "" } else { ", ask: value" };
    format!("generator: 2\nseed: 2026\nvariants: {variants}\nquestions: [{{id: q, {question}{ask}}}]")
}

fn searches(sheet: &Sheet, part: usize) -> impl Iterator<Item = &Solution> {
    sheet
        .variants
        .iter()
        .map(move |it| it.questions[0].parts[part].solved.as_ref().unwrap().solution.as_ref())
}

fn trees(yaml: &str) -> Vec<String> {
    let written = |it: &crate::publish::exercise::Variant| {
        let file = it.parts().last().unwrap().solved.as_ref().unwrap().problem.to_tree_file();
        file.get("tree").unwrap().to_string()
    };
    sheet(yaml).variants.iter().map(written).collect()
}

/// Returns how many answers there are, and how many variants have the commonest.
fn spread<T: Eq + Hash>(answers: impl Iterator<Item = T>) -> (usize, usize) {
    let mut tally = HashMap::new();
    answers.for_each(|answer| *tally.entry(answer).or_insert(0) += 1);
    (tally.len(), tally.into_values().max().unwrap())
}

fn pruned(search: &Solution) -> Vec<usize> {
    search.pruned_leaves().collect()
}

fn work(sheet: &Sheet, part: usize) -> BTreeSet<usize> {
    searches(sheet, part).map(|it| it.counts.evaluated).collect()
}

fn is_level(work: &BTreeSet<usize>) -> bool {
    work.last().unwrap() - work.first().unwrap() <= 2
}

/// If this fails, papers that have been printed can no longer be made again. Undo the change.
#[test]
fn a_seed_gives_the_same_trees_for_ever() {
    let golden = [
        ("random: {branching: [2, 3]}", "7095168c"),
        (&format!("{BOTH_CUTS}, {BOTH_WAYS}"), "4eb12ac9"),
        ("random: {branching: [3, {min: 2, max: 3}, 2, 2], require: {deep_cuts: {min: 1}}}", "de8362cb"),
        (
            "random: {branching: [3, 3], values: {min: -1, max: 1}, distinct: false}, algorithm: minimax",
            "6032f06d",
        ),
        ("random: {branching: [2, 2, 2]}, players: [max, chance, min], leaf_range: [0, 12]", "d275aa89"),
        ("random: {branching: [2, 2, 2]}, deepen: true, order: previous", "0032c087"),
        ("random: {branching: [3, 2]}, players: [A, B, C], algorithm: max-n, payoff_sum: 9", "903b07d3"),
    ];
    let drawn = golden.map(|(question, _)| (question, trees(&exam(22, question))));
    let digests = drawn.each_ref().map(|(_, all)| short_hash(all.concat().as_bytes(), 4));
    assert_eq!(digests, golden.map(|it| it.1), "{:#?}", drawn.map(|(_, all)| all[0].clone()));
}

/// Each of the root's later children is cut in one of two ways or not at all, and the first in one way. Seven of
/// those 18 patterns have both kinds of cut.
#[test]
fn every_pattern_of_pruning_comes_about_equally_often_where_generator_1_favours_a_few() {
    let yaml = exam(124, &format!("{BOTH_CUTS}, ask: [value, best_move, pruned_leaves]"));
    let (first, second) = (sheet(&yaml.replace("generator: 2", "generator: 1")), sheet(&yaml));
    let (patterns, commonest) = spread(searches(&second, 0).map(pruned));
    assert!(patterns == 7 && commonest <= 25, "{patterns}, {commonest}");
    assert!(spread(searches(&first, 0).map(pruned)).1 > 30);
    assert!(is_level(&work(&second, 0)));
    let [before, after] = [&first, &second].map(|it| spread(searches(it, 0).map(|it| it.exact(ROOT))));
    assert!(after.0 > before.0 && after.1 <= 12, "{before:?}, {after:?}");
    assert!(second.best_fixed_guess().unwrap().earned < first.best_fixed_guess().unwrap().earned);
}

#[test]
fn a_large_recipe_gives_nearly_everyone_their_own_answer_and_every_move_its_turn() {
    let sheet = sheet(&exam(60, "random: {branching: [3, 3, 3, 2]}"));
    assert!(spread(searches(&sheet, 0).map(pruned)).0 >= 57);
    assert!(matches!(spread(searches(&sheet, 0).map(Solution::best_move)), (3, ..=24)));
    assert!(is_level(&work(&sheet, 0)));
}

#[test]
fn each_of_two_moves_is_best_about_as_often() {
    let sheet = sheet(&exam(20, "random: {branching: [2, 3]}, ask: best_move"));
    let (moves, commonest) = spread(searches(&sheet, 0).map(Solution::best_move));
    assert!(moves == 2 && commonest <= 13, "{commonest}");
}

#[test]
fn every_part_prunes_and_takes_the_same_work_under_any_seed() {
    let uneven = BOTH_CUTS.replace("2, 2]", "2, {min: 2, max: 3}]");
    for random in [BOTH_CUTS, &uneven] {
        let yaml = exam(20, &format!("{random}, {BOTH_WAYS}"));
        let sheets = ["2026", "2027", "a long secret"].map(|seed| sheet(&yaml.replace("2026", seed)));
        for part in [0, 1] {
            assert!(is_level(&sheets.iter().flat_map(|sheet| work(sheet, part)).collect()), "{random}");
            assert!(sheets.iter().flat_map(|sheet| searches(sheet, part)).all(|it| it.counts.pruned() > 0));
        }
    }
}

#[test]
fn a_part_s_require_holds_under_its_own_settings_and_even_a_rare_one_is_met() {
    let parts = "parts: [{require: {evaluated: 11}, ask: value}, {order: reversed, require: {pruned: 0}, ask: value}]";
    let sheet = sheet(&exam(10, &format!("random: {{branching: [3, 3, 3]}}, {parts}")));
    assert_eq!([work(&sheet, 0), work(&sheet, 1)], [[11].into(), [27].into()]);
    assert_eq!(spread(searches(&sheet, 0).map(|it| it.tree.to_written(ROOT).to_string())).0, 10);
}

#[test]
fn a_part_with_its_own_players_is_levelled_under_them() {
    let parts = "parts: [{ask: value}, {players: [min, max], require: {beta_cuts: 2}, ask: cuts}]";
    let both =
        sheet(&exam(12, &format!("random: {{branching: [3, 2, 2]}}, players: [max, chance], {parts}")));
    assert!(searches(&both, 1).all(|it| it.counts.beta_cuts == 2) && is_level(&work(&both, 1)));
    assert_eq!(trees(&exam(2, "random: {branching: [2, 2]}, blank: true, ask: count.fewest")).len(), 2);
}

#[test]
fn adding_a_student_a_question_or_an_ask_changes_no_tree() {
    let yaml = exam(19, BOTH_CUTS);
    let before = trees(&yaml);
    assert_eq!(trees(&exam(23, BOTH_CUTS))[..19], before);
    assert_eq!(
        trees(&yaml.replace("questions: [", "questions: [{id: new, ask: value, random: {branching: [2]}}, ")),
        before
    );
    assert_eq!(trees(&yaml.replace("ask: value", "parts: [{ask: cuts}, {ask: bounds}]")), before);
    assert!(trees(&yaml.replace("2026", "2027")).iter().all(|tree| !before.contains(tree)));
}

#[test]
fn estimates_lie_near_the_true_values_and_differ_along_a_level() {
    let parts = "parts: [{algorithm: minimax, ask: value}, {depth: 2, ask: value}, {beam: 2, ask: value}, {order: estimate, ask: cuts}]";
    let sheet =
        sheet(&exam(20, &format!("random: {{branching: [3, 2, 2], values: {{min: 1, max: 80}}}}, {parts}")));
    let mut errors = BTreeSet::new();
    for search in searches(&sheet, 0) {
        let estimate = |id| search.tree.estimate(id).unwrap().as_whole().unwrap();
        errors.extend((1..10).map(|id| estimate(id) - search.exact(id).as_whole().unwrap()));
        assert!((1..10).all(|id| (1..=80).contains(&estimate(id))) && spread((4..10).map(estimate)).1 == 1);
    }
    assert!(errors.len() > 10 && errors.iter().all(|error| error.abs() <= 12), "{errors:?}");
    assert!((1..4).all(|part| is_level(&work(&sheet, part))));
}

#[test]
fn chance_nodes_get_simple_probabilities_with_tidy_sums_within_the_leaf_range() {
    let question =
        "random: {branching: [2, {min: 2, max: 3}, 2]}, players: [max, chance, min], leaf_range: [-0.5, 15]";
    let (sheet, mut odds, mut means) = (sheet(&exam(30, question)), BTreeSet::new(), Vec::new());
    for search in searches(&sheet, 0) {
        let tree = &search.tree;
        odds.extend(tree.ids().filter_map(|id| tree.probability(id)));
        means.extend(tree.ids().filter(|&id| tree.player(id) == Player::Chance).map(|id| search.exact(id)));
        assert!(
            tree.ids().filter_map(|id| tree.leaf_value(id)?.as_whole()).all(|leaf| (0..=15).contains(&leaf))
        );
        assert!(search.counts.pruned() > 0);
    }
    assert!(
        odds.len() > 6 && odds.iter().all(|p| *p > Number::ZERO && p.parts().unwrap().1 <= 10),
        "{odds:?}"
    );
    assert!(
        means.iter().all(|mean| mean.times(Number::whole(10)).unwrap().as_whole().is_some()),
        "{means:?}"
    );
    assert!(means.iter().filter(|mean| mean.as_whole().is_some()).count() * 2 > means.len());
}

#[test]
fn payoffs_keep_to_their_sum_prune_and_leave_no_mover_a_tie() {
    let players = "random: {branching: [3, 2, 2]}, players: [A, B, C], algorithm: max-n";
    for (keys, most) in [("", 27), (", payoff_sum: 10", 10), (", payoff_sum: 10, depth: 2", 10)] {
        for search in searches(&sheet(&exam(10, &format!("{players}{keys}"))), 0) {
            let tree = &search.tree;
            for payoffs in tree.ids().filter_map(|id| tree.payoffs(id)) {
                let whole: Vec<i64> = payoffs.iter().map(|it| it.as_whole().unwrap()).collect();
                assert!(
                    whole.len() == 3 && whole.iter().all(|&it| it >= 0) && whole.iter().sum::<i64>() <= most
                );
            }
            assert!(tree.ids().all(|id| tree.is_leaf(id) || search.best_children(id).len() == 1), "{keys}");
            assert_eq!(search.counts.pruned() > 0, !keys.is_empty());
        }
    }
}

#[test]
fn every_kind_of_search_gets_level_trees_of_its_own() {
    for keys in [
        "algorithm: sss",
        "deepen: true",
        "window: [-3, 3]",
        "order: best",
        "order: fewest",
        "depth: 0",
        "players: [max, median, last]",
        "players: [A, chance, B], algorithm: max-n, depth: 2",
        "algorithm: mcts, iterations: 5, rollouts: first",
    ] {
        let yaml = exam(6, &format!("random: {{branching: [2, 3, 2]}}, {keys}"));
        let totals = searches(&sheet(&yaml), 0).map(|it| it.counts.total).collect();
        assert!(keys.contains("mcts") || is_level(&totals), "{keys}: {totals:?}");
        assert_eq!(spread(trees(&yaml).into_iter()).0, 6, "{keys}");
    }
    assert_eq!(trees(&exam(3, "random: {branching: [1], values: 4}")), ["[4]"; 3]);
}

#[test]
fn what_can_t_be_drawn_is_named() {
    let payoffs = "players: [A, B], algorithm: max-n";
    let required = "parts: [{order: reversed, require: {evaluated: 4}, ask: value}]";
    for (generator, question, words) in [
        (2, format!("random: {{branching: [3, 3]}}, {required}"), "`evaluated: 4`; the nearest had 5"),
        (2, format!("tree: [1, 2], {required}"), "this question has none"),
        (
            2,
            "random: {branching: [3, 3]}, leaf_range: [0, 5]".into(),
            "9 distinct leaves can't be drawn from 6",
        ),
        (2, "random: {branching: [2], values: {min: 7, max: 9}}, leaf_range: [0, 5]".into(), "lies in both"),
        (
            2,
            format!("random: {{branching: [2], values: {{min: 7, max: 9}}}}, {payoffs}, payoff_sum: 9"),
            "keep to `payoff_sum`",
        ),
        (2, format!("random: {{branching: [2], values: 1}}, {payoffs}"), "one best child"),
        (1, format!("random: {{branching: [3, 3]}}, {required}"), "add `generator: 2`"),
        (1, format!("random: {{branching: [2]}}, {payoffs}"), "add `generator: 2`"),
        (3, "random: {branching: [2]}".into(), "no generator 3"),
    ] {
        let errors = refusal(&exam(2, &question).replace("generator: 2", &format!("generator: {generator}")));
        assert!(errors.contains(words) && errors.contains("exam.yaml:"), "{errors}");
    }
}
