//! Holds every answer about unknowns to the ordinary search, run on a grid of values. The grid has
//! each known number, and in each gap as many more as there are unknowns, so it has every tie and order.

use crate::engine::problem::testing::solve;
use crate::engine::search::samples::seeded;
use crate::engine::search::{Misreading, Settings, Solution};
use crate::engine::tree::{NodeId, Number, ROOT};
use crate::engine::unknown::{Condition, Domain, Goal, SymbolicSearch, Target};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeSet;
use std::sync::Arc;

const REALS: &str = "-2 -1 -0.5 0 0.5 1 1.5 2 2.1 2.2 2.3 2.5 3 4 5";
const WHOLES: &str = "-3 -2 -1 0 1 2 3 4 5 6";

fn tree(leaves: &'static [&str], size: u32) -> impl Strategy<Value = String> {
    let branch = |below| {
        prop::collection::vec(below, 2..=3).prop_map(|it: Vec<String>| format!("[{}]", it.join(", ")))
    };
    branch(select(leaves).prop_map(str::to_owned).prop_recursive(3, size, 2, branch).boxed())
}

fn settings() -> impl Strategy<Value = String> {
    let players = select(&["max, min", "max, min", "min, max", "max, min, min"][..]);
    let rule = select(&["fail: soft", "fail: hard", "cut_on_equal: false"][..]);
    (players, select(&["written", "reversed"][..]), rule)
        .prop_map(|(players, order, rule)| format!("players: [{players}], order: {order}, {rule}"))
}

fn is_met(goal: &Goal, solution: &Solution, fewest: usize) -> bool {
    let pruned: Vec<NodeId> = solution.pruned_leaves().collect();
    match goal {
        Goal::NoPruning => pruned.is_empty(),
        Goal::SomePruning => !pruned.is_empty(),
        Goal::MostPruning => solution.counts.evaluated == fewest,
        Goal::Pruned(node) => solution.leaves(*node).all(|leaf| pruned.contains(&leaf)),
        Goal::PrunedLeaves(leaves) => *leaves == pruned,
        Goal::BestMove(node) => solution.best_move() == Some(*node),
    }
}

/// `pick` chooses which nodes the goals name.
fn check(search: SymbolicSearch, domain: Domain, grid: &str, pick: Index) {
    let (search, mut points) = (Arc::new(search), vec![Vec::new()]);
    let grid: Vec<Number> = grid.split(' ').map(|it| it.parse().unwrap()).collect();
    for _ in &domain.names {
        points = points
            .iter()
            .flat_map(|point| grid.iter().map(|&it| [point.clone(), vec![it]].concat()))
            .collect();
    }
    points.retain(|point| domain.given.holds(point));
    let truths: Vec<Solution> = points.iter().map(|point| search.run(point).unwrap()).collect();

    let fewest = truths.iter().map(|it| it.counts.evaluated).min().unwrap();
    assert_eq!(search.fewest_read(&domain), Ok(fewest));
    let prunable: BTreeSet<NodeId> = truths.iter().flat_map(Solution::pruned_leaves).collect();
    assert_eq!(BTreeSet::from_iter(search.prunable_leaves(&domain).unwrap()), prunable);

    let leaves: Vec<NodeId> = search.all_leaves().collect();
    for goal in [
        Goal::NoPruning,
        Goal::SomePruning,
        Goal::MostPruning,
        Goal::Pruned(*pick.get(&search.order)),
        Goal::Pruned(leaves[leaves.len() - 1]),
        Goal::PrunedLeaves(pick.get(&truths).pruned_leaves().collect()),
        Goal::PrunedLeaves(vec![*pick.get(&leaves)]),
        Goal::BestMove(*pick.get(&search.children(ROOT))),
    ] {
        let target = Target::new(Arc::clone(&search), domain.clone(), goal.clone()).unwrap();
        let text = domain.shorten(&target.condition).unwrap().to_text(&domain.names);
        let printed = Condition::parse(&text, &domain.names).unwrap();
        let met: Vec<bool> = truths.iter().map(|truth| is_met(&goal, truth, fewest)).collect();
        for (point, &is_met) in points.iter().zip(&met) {
            assert_eq!(printed.holds(point), is_met, "{goal:?}: `{text}` at {point:?}");
        }
        for (condition, wanted) in [(target.condition.clone(), true), (!&target.condition, false)] {
            assert_eq!(domain.allows(&condition), Ok(met.contains(&wanted)), "{goal:?}");
            let example = domain.example(&condition).unwrap();
            assert_eq!(example.is_some(), met.contains(&wanted), "{goal:?}");
            for values in example.iter() {
                assert!(domain.contains(values), "{goal:?}: {values:?}");
                assert_eq!(
                    is_met(&goal, &search.run(values).unwrap(), fewest),
                    wanted,
                    "{goal:?}: {values:?}"
                );
                assert_eq!(target.is_met_by(values), wanted);
            }
        }
    }
}

/// Searches a tree whose leaves 100, 101 and 102 stand for the letters.
fn lettered(solution: &Solution) -> SymbolicSearch {
    let index = |leaf| usize::try_from(solution.tree.leaf_value(leaf)?.as_whole()? - 100).ok();
    let leaves: Vec<_> = solution.tree.ids().filter_map(|leaf| Some((leaf, index(leaf)?))).collect();
    SymbolicSearch::new(solution, &leaves)
}

const LEAVES: &[&str] = &["100", "101", "102", "100", "101", "102", "0", "0", "2", "2", "2.5", "inf", "-inf"];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn answers_about_letters_agree_with_a_search_of_every_order_of_values(
        tree in tree(LEAVES, 6),
        settings in settings(),
        is_whole: bool,
        given in select(&["always", "always", "0 <= a <= 2", "a < b < c", "min(a, b) >= 2.5 or c = 0"][..]),
        pick: Index,
    ) {
        let names = ["a", "b", "c"].map(String::from).to_vec();
        let domain = Domain { given: Condition::parse(given, &names).unwrap(), names, is_whole };
        let search = lettered(&solve(&format!("{{tree: {tree}, {settings}}}")).solution);
        check(search, domain, if is_whole { WHOLES } else { REALS }, pick);
    }

    #[test]
    fn answers_about_blanks_agree_with_a_search_of_every_order_of_values(
        tree in tree(&["0"], 3).prop_filter("few leaves", |tree| (4..=5).contains(&tree.matches('0').count())),
        settings in settings(),
        pick: Index,
    ) {
        let solution = solve(&format!("{{tree: {tree}, {settings}}}")).solution;
        let leaves: Vec<(NodeId, usize)> = solution.leaves(ROOT).zip(0..).collect();
        let names = leaves.iter().map(|&(leaf, _)| solution.tree.name(leaf)).collect();
        let domain = Domain { names, is_whole: false, given: Condition::ALWAYS };
        check(SymbolicSearch::new(&solution, &leaves), domain, &"1 2 3 4 5"[..2 * leaves.len() - 1], pick);
    }

    #[test]
    fn a_search_without_deep_cuts_is_followed_too(
        tree in tree(LEAVES, 24),
        settings in settings(),
        points in prop::collection::vec([-1..=3_i64, -1..=3, -1..=3], 30),
    ) {
        let usual = solve(&format!("{{tree: {tree}, {settings}}}")).solution;
        let settings = Settings { misreading: Some(Misreading::NoDeepCuts), ..usual.settings.clone() };
        let search = lettered(&Solution::search(Arc::clone(&usual.tree), settings).unwrap());
        for point in points.iter().map(|point| point.map(Number::whole)) {
            let truth = search.run(&point).unwrap();
            for id in usual.tree.ids() {
                prop_assert_eq!(search.visited[id].holds(&point), truth.visit(id).is_some());
            }
        }
    }
}
