//! What a question's searches should do, and how far a tree is from that.

use super::template::{Draft, Template};
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::{Requirement, Span};
use crate::engine::random::view::SearchPlan;
use crate::engine::search::{Counts, Solution};
use crate::engine::tree::{Naming, NodeId, Tree};
use std::sync::Arc;

/// The ways to measure work: the leaves read in the last pass, and in all passes.
pub const WORK: [fn(&Counts) -> i64; 2] = [|counts| counts.evaluated as i64, |counts| counts.total as i64];

/// What one view's search should do, beyond its `require`.
#[derive(Debug, Clone, Default)]
pub struct Demand {
    pub must_prune: bool,
    /// The span allowed for each measure of [`WORK`].
    pub work: [Option<Span>; 2],
    pub best_move: Option<NodeId>,
    pub pruned: Option<Vec<NodeId>>,
}

/// A draft, and how each view's search of it goes.
pub struct Trial {
    pub draft: Draft,
    pub solutions: Vec<Solution>,
    pub root_value: Option<i64>,
    /// The number of nodes where a mover who should have one best payoff has several.
    ties: i64,
}

/// Lists the leaves that a search never reads, ascending.
pub fn pruned(solution: &Solution) -> Vec<NodeId> {
    let mut leaves: Vec<NodeId> =
        if solution.counts.pruned() == 0 { Vec::new() } else { solution.pruned_leaves().collect() };
    leaves.sort_unstable();
    leaves
}

impl Trial {
    pub fn run(draft: Draft, template: &Template, views: &[SearchPlan]) -> Outcome<Self> {
        let filled = template.fill(&draft)?;
        let whole = Arc::new(filled.tree);
        let search = |view: &SearchPlan| {
            let mut tree = Arc::clone(&whole);
            if let Some(players) = &view.players {
                tree = Arc::new(Tree::clone(&whole).arranged(players, Naming::Paths)?);
            }
            if let Some(depth) = view.settings.depth {
                Arc::make_mut(&mut tree)
                    .cut_off(depth)
                    .expect("a template has the estimates that its views need");
            }
            Solution::search(tree, view.settings.clone())
        };
        let solutions: Vec<Solution> = views.iter().map(search).collect::<Outcome<_>>()?;
        let shuns_ties = template.palette.is_distinct && template.palette.width > 1;
        let count_ties =
            |it: &Solution| it.tree.ids().filter(|&id| it.best_children(id).len() > 1).count() as i64;
        let ties = solutions.iter().filter(|_| shuns_ties).map(count_ties).sum();
        Ok(Self { draft, solutions, root_value: filled.root_value.as_whole(), ties })
    }

    /// Lists what each `require` counts here, view by view.
    pub fn required_counts<'a>(
        &'a self,
        views: &'a [SearchPlan],
    ) -> impl Iterator<Item = (&'a Requirement, i64)> {
        views.iter().zip(&self.solutions).flat_map(|(view, solution)| {
            view.conditions.iter().map(|condition| (condition, condition.found_in(&solution.counts)))
        })
    }

    /// Returns 0 exactly when every `require` and every demand is met.
    pub fn distance(&self, views: &[SearchPlan], demands: &[Demand]) -> i64 {
        let required: i64 =
            self.required_counts(views).map(|(condition, found)| condition.span.distance(found)).sum();
        let demanded = || demands.iter().zip(&self.solutions);
        let of_counts = |(demand, solution): (&Demand, &Solution)| {
            let spans = demand
                .work
                .iter()
                .zip(WORK)
                .filter_map(|(span, count)| Some(span.as_ref()?.distance(count(&solution.counts))));
            spans.max().unwrap_or(0)
                + i64::from(demand.must_prune && solution.counts.pruned() == 0)
                + i64::from(demand.best_move.is_some_and(|best| solution.best_move() != Some(best)))
        };
        let distance = self.ties + required + demanded().map(of_counts).sum::<i64>();
        // Listing leaves takes a second search, so it waits until the counts are right.
        let has_other_leaves = || {
            demanded()
                .any(|(demand, solution)| demand.pruned.as_ref().is_some_and(|it| *it != pruned(solution)))
        };
        if distance > 0 { distance + 1 } else { has_other_leaves().into() }
    }
}
