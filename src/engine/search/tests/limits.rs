//! Starting windows, known ranges and the nodes that follow a fixed rule, against brute force.

use super::oracle::{HIGH, LOW, Node};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{FINITE, Sample, node, seeded, settings, tree_file};
use crate::engine::search::{Bound, Misreading, Settings, Solution};
use crate::engine::tree::{Number, ROOT};
use proptest::prelude::*;
use proptest::sample::select;

/// Checks that every reading holds however the unread leaves turn out, and that it is exact when they can't
/// matter. Values only grow with their leaves, so the two ends of the range are the only cases.
fn check_readings(solution: &Solution, root: &Node, [low, high]: [Number; 2]) {
    let read: Vec<String> = solution.evaluated_leaves().map(|id| solution.tree.name(id)).collect();
    for node in root.all() {
        let id = solution.find(&node.name).unwrap();
        assert_eq!(solution.exact(id), node.minimax());
        let Some(reading) = solution.visit(id).and_then(|visit| visit.returned.single()) else { continue };
        // A mean can't take an infinity, so a number beyond every leaf stands in.
        let [least, most] =
            [low.max(Number::whole(-90_000)), high.min(Number::whole(90_000))].map(|unread| {
                node.minimax_with(&|leaf| if read.contains(&leaf.name) { leaf.score } else { unread })
            });
        match reading.bound {
            Bound::Exact => assert_eq!([least, most], [reading.number; 2], "{}", node.name),
            Bound::Upper => assert!(most <= reading.number && least < reading.number, "{}", node.name),
            Bound::Lower => assert!(least >= reading.number && most > reading.number, "{}", node.name),
        }
    }
}

/// Makes a median node with two children a `last` node, since it has no middle.
fn with_odd_medians(mut sample: Sample) -> Sample {
    if sample.player == Some("median") && sample.children.len() == 2 {
        sample.player = Some("last");
    }
    Sample { children: sample.children.into_iter().map(with_odd_medians).collect(), ..sample }
}

fn trees() -> impl Strategy<Value = (Sample, &'static [&'static str])> {
    const PATTERNS: &[&[&str]] = &[
        &["max", "min"],
        &["max", "chance", "min", "chance"],
        &["chance", "min", "max"],
        &["min", "chance", "chance"],
    ];
    let tree = node(5, FINITE, &["max", "min", "chance", "median", "median", "first", "last"]);
    (tree.prop_map(with_odd_medians), select(PATTERNS))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_leaf_that_a_known_range_skips_could_change_the_value(
        (sample, players) in trees(),
        settings in settings(),
        range in select(&[["-12", "100"], ["-inf", "inf"], ["-12", "inf"], ["-20", "120"]][..]),
    ) {
        let solved = solve(&tree_file(&sample, players, &format!("{settings}leaf_range: [{}]", range.join(", "))));
        let root = Node::new(&sample, players, None);
        check_readings(&solved.solution, &root, range.map(|end| end.parse().unwrap()));
        let learnt = solved.solution.visit(ROOT).unwrap().returned.single().unwrap();
        prop_assert_eq!((learnt.bound, learnt.number), (Bound::Exact, root.minimax()));
    }

    #[test]
    fn a_window_finds_a_value_inside_it_and_otherwise_the_side_that_it_lies_on(
        (sample, players) in trees(),
        settings in settings(),
        window in select(&[[-1, 1], [0, 2], [2, 3], [-20, 0], [1, 200]][..]),
        has_range: bool,
    ) {
        let range = if has_range { "leaf_range: [-12, 100]" } else { "" };
        let settings = format!("{}window: {window:?}\n{range}", settings.replace("minimax", "alpha-beta"));
        let solution = solve(&tree_file(&sample, players, &settings)).solution;
        let root = Node::new(&sample, players, None);
        check_readings(&solution, &root, if has_range { [-12, 100].map(Number::whole) } else { [LOW, HIGH] });
        let [alpha, beta] = window.map(Number::whole);
        let returned = solution.visit(ROOT).unwrap().result.single().unwrap();
        prop_assert_eq!(returned.clamp(alpha, beta), root.minimax().clamp(alpha, beta));

        // No player is said to have what only the window gave.
        for (cut, holder) in solution.cuts().iter().filter_map(|cut| Some((cut, cut.guarantor?))) {
            prop_assert!(solution.tree.player(holder).ranking(solution.exact(holder), cut.limit).is_le());
        }
    }
}

fn first_cut(yaml: &str) -> Phrase {
    let solution = solve(yaml).solution;
    solution.explain_cut(&solution.cuts()[0])
}

#[test]
fn a_cut_at_a_chance_node_shows_its_sum_and_has_no_source() {
    let yaml = include_str!("../../../../tests/cases/chance-in-a-range.yaml");
    let solution = solve(yaml).solution;
    let cut = solution.cuts().last().unwrap();
    assert_eq!((solution.tree.name(cut.node), cut.source), ("B".to_owned(), None));
    let sentence = solution.explain_cut(cut);
    let [half, zero, one, two] = ["1/2", "0", "1", "2"].map(|it| Term::from(it.parse::<Number>().unwrap()));
    let sum = [
        half.clone(),
        "\u{a0}·\u{a0}".into(),
        zero,
        " + ".into(),
        half,
        "\u{a0}·\u{a0}".into(),
        two,
        " = ".into(),
        one,
    ];
    assert_eq!(sentence.key, "explain_alpha_cut");
    assert!(sentence.values.contains(&("value", Term::Formula(sum.into()))));
}

#[test]
fn an_endless_range_still_prunes_below_a_last_child() {
    let tree = "players: [max, chance, min]\ntree: [5, [[4, 4], [2, 9]]]\n";
    solve(&format!("{tree}expect: {{pruned_leaves: []}}"));
    solve(&format!("{tree}leaf_range: [-inf, inf]\nexpect: {{pruned_leaves: [B2.2]}}"));
}

#[test]
fn a_cut_by_the_starting_window_credits_no_player() {
    assert_eq!(first_cut("tree: [[3, 5], [2, 9]]\nwindow: [4, 6]").key, "explain_alpha_limit");
    assert_eq!(
        first_cut("tree: [[4, 5], [4, 9], [1, 2]]\nwindow: [4, 6]\norder: reversed").key,
        "explain_alpha_limit"
    );
    assert_eq!(first_cut("tree: [9, 1]\nleaf_range: [0, 9]").key, "explain_final_cut");
}

#[test]
fn a_node_with_a_fixed_rule_reads_every_child_and_goes_by_written_order() {
    for (player, value) in [("median", 4), ("first", 1), ("last", 4)] {
        solve(&format!(
            "players: [max, {player}]\norder: reversed\ntree: [[1, 8, 4], 9]\n\
             expect: {{count: {{pruned: 0}}, nodes: {{A: {{returned: {value}, best_children: []}}}}}}"
        ));
    }
}

#[test]
fn a_share_that_rests_on_a_bound_is_told_as_one() {
    let solution =
        solve("players: [max, chance, min]\nleaf_range: [0, 10]\ntree: [8, [[1, 5], [3, 4]]]").solution;
    let share = solution.steps().iter().find(|step| step.child() == solution.find("B1")).unwrap();
    assert_eq!(solution.explain_step(share, None).key, "explain_share_upper");
}

#[test]
fn a_student_who_makes_no_deep_cuts_still_uses_the_starting_window() {
    let usual = solve("tree: [[3, 5], [2, 9]]\nwindow: [4, 6]").solution;
    let slip = Settings { misreading: Some(Misreading::NoDeepCuts), ..usual.settings.clone() };
    assert_eq!(Solution::search(usual.tree.clone(), slip).unwrap().counts.pruned(), 2);
}
