use super::oracle::{HIGH, LOW, Node, Search};
use crate::engine::problem::testing::{refusal, solve};
use crate::engine::search::samples::{seeded, settings, tree_file, tree_files, trees};
use crate::engine::search::{Bound, EventKind, Misreading, Settings, Solution};
use crate::engine::tree::{Datum, Number, ROOT};
use proptest::prelude::*;
use std::sync::Arc;

struct Case {
    yaml: String,
    settings: String,
    root: Node,
    value_without_beam: Number,
}

impl std::fmt::Debug for Case {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.yaml)
    }
}

impl Case {
    fn both(&self) -> (Arc<Solution>, Search) {
        (solve(&self.yaml).solution, Search::run(&self.root, &self.settings))
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let limits = (prop::option::weighted(0.2, 0..5_usize), prop::option::weighted(0.2, 1..3_usize));
    (trees(), settings(), limits).prop_map(|((tree, players), settings, (depth, beam))| {
        let mut root = Node::new(&tree, players, depth);
        let value_without_beam = root.minimax();
        beam.into_iter().for_each(|width| root.narrow_to_beam(width));
        let limits = format!("depth: {}\nbeam: {}\n", Datum::from(depth), Datum::from(beam));
        Case { yaml: tree_file(&tree, players, &settings) + &limits, settings, root, value_without_beam }
    })
}

fn field(solution: &Solution, node: &str, name: &str) -> Option<Datum> {
    solution.node_fields(solution.find(node).unwrap()).get(name).cloned()
}

fn uniform(branching: usize, leaves: &[i32]) -> String {
    if let [leaf] = leaves {
        return leaf.to_string();
    }
    let children: Vec<_> =
        leaves.chunks(leaves.len() / branching).map(|part| uniform(branching, part)).collect();
    format!("[{}]", children.join(", "))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn under_every_setting_the_values_are_minimax_s(case in cases()) {
        let solution = solve(&case.yaml).solution;
        assert_eq!(solution.root_value(), case.root.minimax());
        assert_eq!(solution.true_value.unwrap_or(solution.root_value()), case.value_without_beam);
        for node in case.root.all().into_iter().filter(|node| !node.children.is_empty()) {
            let leaves = || node.all().into_iter().filter(|node| node.children.is_empty()).map(|leaf| leaf.score);
            let found = ["player", "exact", "leaf_min", "leaf_max"].map(|name| field(&solution, &node.name, name));
            let expected = [node.player.into(), node.minimax().into(), leaves().min().into(), leaves().max().into()];
            assert_eq!(found, expected.map(Some), "{}", node.name);
        }
    }

    #[test]
    fn the_search_reads_and_returns_what_the_textbook_s_does(case in cases()) {
        let (solution, textbook) = case.both();
        assert_eq!(solution.field("evaluated_leaves"), Some(Datum::list(textbook.read.clone())));
        let nodes = case.root.all();
        for node in &nodes {
            let found = ["returned", "alpha_in", "beta_in", "alpha_out", "beta_out"];
            let expected = textbook.visits.get(&node.name).map(|numbers| numbers.map(|number| Some(number.into())));
            assert_eq!(found.map(|name| field(&solution, &node.name, name)), expected.unwrap_or_default());
            if let Some(order) = textbook.orders.get(&node.name).filter(|order| !order.is_empty()) {
                assert_eq!(field(&solution, &node.name, "children"), Some(Datum::list(order.clone())));
            }
        }
        let leaves = nodes.iter().filter(|node| node.children.is_empty()).count();
        let counts = solution.counts;
        assert_eq!((counts.nodes, counts.visited), (nodes.len(), textbook.visits.len()));
        assert_eq!((counts.leaves, counts.evaluated), (leaves, textbook.read.len()));
        assert_eq!(solution.pruned_leaves().count(), leaves - textbook.read.len());
    }

    #[test]
    fn cuts_and_their_sources_are_the_textbook_s(case in cases()) {
        let (solution, textbook) = case.both();
        let soft = Search::run(&case.root, &case.settings.replace("hard", "soft"));
        let cuts = textbook.cuts.iter().zip(&soft.cuts).map(|(cut, soft)| Datum::map([
            ("node", cut.node.as_str().into()),
            ("after", cut.after.as_str().into()),
            ("skipped", Datum::list(cut.skipped.clone())),
            ("kind", if cut.is_alpha { "alpha" } else { "beta" }.into()),
            ("alpha", cut.window[0].into()),
            ("beta", cut.window[1].into()),
            ("source", soft.source.clone().into()),
        ]));
        assert_eq!(solution.field("cuts"), Some(Datum::list(cuts)));
        let alpha_cuts = soft.cuts.iter().filter(|cut| cut.is_alpha).count();
        let deep_cuts = soft.cuts.iter().filter(|cut| cut.is_deep).count();
        let counts = solution.counts;
        assert_eq!((counts.alpha_cuts, counts.beta_cuts), (alpha_cuts, soft.cuts.len() - alpha_cuts));
        assert_eq!(counts.deep_cuts, deep_cuts);
        assert!(case.yaml.contains("inf") || soft.cuts.iter().all(|cut| cut.source.is_some()));
    }

    /// A node's value never falls when a leaf rises, so the two extremes span every possibility.
    #[test]
    fn a_bound_is_just_what_the_leaves_read_prove(case in cases()) {
        let (solution, textbook) = case.both();
        let high = if case.yaml.contains("chance") { Number::whole(1_000_000) } else { HIGH };
        for node in case.root.all() {
            let Some(&[returned, alpha, beta, ..]) = textbook.visits.get(&node.name) else { continue };
            let [least, most] = [-high, high].map(|unread| {
                node.minimax_with(&|leaf| if textbook.read.contains(&leaf.name) { leaf.score } else { unread })
            });
            assert!(most <= returned || least >= returned, "{} has no bound", node.name);
            let bound = if most > returned { "lower" } else if least < returned { "upper" } else { "exact" };
            assert_eq!(field(&solution, &node.name, "bound"), Some(bound.into()), "{}", node.name);
            let by_window = if returned <= alpha { "upper" } else if returned >= beta { "lower" } else { "exact" };
            let has_one = !node.children.is_empty() && node.player != "chance";
            assert_eq!(field(&solution, &node.name, "window_bound"), has_one.then(|| by_window.into()));
        }
    }

    #[test]
    fn the_best_line_follows_the_first_optimal_children(case in cases()) {
        let (solution, textbook) = case.both();
        let optimal = |node: &Node| -> Vec<Node> {
            let child = |name| node.children.iter().find(|child| child.name == name).unwrap().clone();
            let children = textbook.orders[&node.name].iter().cloned().map(child);
            children.filter(|child| node.player != "chance" && child.minimax() == node.minimax()).collect()
        };
        let best: Vec<String> = optimal(&case.root).into_iter().map(|child| child.name).collect();
        assert_eq!(solution.field("best_move"), Some(best.first().cloned().into()));
        assert_eq!(solution.field("best_moves"), Some(Datum::list(best)));
        let line = std::iter::successors(Some(case.root.clone()), |node| optimal(node).into_iter().next());
        assert_eq!(solution.field("principal_variation"), Some(Datum::list(line.skip(1).map(|node| node.name))));
    }

    #[test]
    fn changing_pruned_leaves_never_changes_the_root(
        yaml in tree_files(),
        values in prop::collection::vec(-200..200, 1..9),
    ) {
        let before = solve(&yaml).solution;
        let changes = before.pruned_leaves().zip(values.iter().cycle());
        let changes: Vec<_> = changes.map(|(id, value)| format!("{}: {value}", before.tree.name(id))).collect();
        assert_eq!(solve(&format!("{yaml}set: {{{}}}", changes.join(", "))).solution.root_value(), before.root_value());
    }

    #[test]
    fn steps_nest_and_claim_nothing_false(yaml in tree_files()) {
        let solution = solve(&yaml).solution;
        let mut open = Vec::new();
        for step in solution.steps() {
            match step.kind {
                EventKind::Enter | EventKind::Read => assert_eq!(solution.tree.parent(step.node), open.last().copied()),
                _ => assert_eq!(open.pop(), Some(step.node)),
            }
            if !step.ends_visit() {
                open.push(step.node);
            }
            let exact = solution.exact(step.node);
            assert!(step.known.as_ref().map(|known| known.single().unwrap()).is_none_or(|known| match known.bound {
                Bound::Exact => exact == known.number,
                Bound::Upper => exact <= known.number,
                Bound::Lower => exact >= known.number,
            }));
        }
        let count = |kind| solution.steps().iter().filter(|step| step.word() == kind).count();
        assert_eq!((count("leaf"), count("cut")), (solution.counts.evaluated, solution.cuts().len()));
        assert_eq!(count("update"), solution.counts.visited - 1);
        assert!(open.is_empty());
    }

    /// Knuth and Moore's minimal tree.
    #[test]
    fn best_order_reads_the_minimal_tree(
        (branching, depth, leaves) in (2..=4_usize, 1..=4_u32).prop_flat_map(|(branching, depth)| {
            let leaves: Vec<i32> = (0..).take(branching.pow(depth)).collect();
            (Just(branching), Just(depth), Just(leaves).prop_shuffle())
        })
    ) {
        let solution = solve(&format!("tree: {}\norder: best", uniform(branching, &leaves))).solution;
        assert_eq!(solution.counts.evaluated, branching.pow(depth.div_ceil(2)) + branching.pow(depth / 2) - 1);
    }
}

#[test]
fn a_deep_cut_takes_its_bound_from_three_levels_up() {
    let solved = solve(
        "tree: [5, [[[4, 9], 7]]]\nexpect: {count: {deep_cuts: 1}, cuts: [{node: B1.1, source: root}]}",
    );
    let slip = Settings { misreading: Some(Misreading::NoDeepCuts), ..solved.solution.settings.clone() };
    assert_eq!(Solution::search(Arc::clone(&solved.solution.tree), slip).unwrap().counts.pruned(), 0);
}

#[test]
fn a_won_position_cuts_with_no_source() {
    let solution = solve("tree: [[-inf, 1], inf, 3]").solution;
    assert_eq!(solution.cuts().iter().map(|cut| cut.source).collect::<Vec<_>>(), [None, None]);
    assert_eq!((solution.exact(ROOT), solution.exact(1)), (HIGH, LOW));
}

#[test]
fn a_beam_can_miss_the_best_move_and_says_so() {
    solve(
        "tree: [{estimate: 1, children: [9, 8]}, {estimate: 5, children: [3, 2]}]\nbeam: 1\n\
         expect: {value: 2, beam: {true_value: 8, dropped: [A, B1]}, count: {nodes: 3, pruned: 0}}",
    );
}

#[test]
fn a_search_that_has_no_exact_answer_is_refused() {
    for (yaml, words) in [
        ("tree: [[1, inf]]\nplayers: [max, chance]", "`A2` is infinite"),
        ("tree: [1/999999999989, 1/999999999959]\nplayers: [chance]", "too large to hold exactly"),
        ("tree: [[1], [2]]\norder: estimate", "`A` has none"),
        ("tree: [[1], [2]]\nbeam: 1", "`beam` ranks"),
        ("tree: [[1], [2]]\ndepth: 1", "stops at `B`"),
    ] {
        assert!(refusal(yaml).contains(words), "{}", refusal(yaml));
    }
}

#[test]
fn killer_order_tries_the_latest_cutting_move_and_history_the_commonest() {
    let replies = |refutation: &str| {
        let reply = |label| format!("{{move: {label}, value: {}}}", if label == refutation { 1 } else { 9 });
        format!("[{}]", ["a", "b", "c", "d"].map(reply).join(", "))
    };
    let tree = format!("tree: [5, {}]", ["c", "c", "b", "d"].map(replies).join(", "));
    solve(&format!("{tree}\norder: killer\nexpect: {{nodes: {{E: {{children: [E2, E1, E3, E4]}}}}}}"));
    solve(&format!("{tree}\norder: history\nexpect: {{nodes: {{E: {{children: [E3, E2, E1, E4]}}}}}}"));
}
