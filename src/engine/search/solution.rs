//! The result of one search.

use super::beam::Beam;
use super::counts::{Counter, Counts};
use super::exact::Exact;
use super::iterations::{self, Iteration};
use super::prepared::Search;
use super::settings::{Order, Rollouts, Settings};
use super::trace::{Cut, Event, EventKind};
use super::value::{Bound, Value};
use super::visits::{Pass, Record, Visit};
use crate::base::diagnostic::{Outcome, Place};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Stats, Tree};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// A searched tree. The value and the counts are there at once. Visits and steps are folded the
/// first time that something reads them, by running the same search again.
#[derive(Debug)]
pub struct Solution {
    pub tree: Arc<Tree>,
    pub settings: Settings,
    pub counts: Counts,
    /// What the root is worth without the beam, where there is one.
    pub true_value: Option<Number>,
    /// The search tree of a search that samples. It is empty for any other.
    pub stats: BTreeMap<NodeId, Stats>,
    /// Whether its passes test the root against a number, and remember what they learn.
    pub remembers: bool,
    pub(super) search: Search,
    record: OnceLock<Record>,
    steps: OnceLock<Vec<Event>>,
    iterations: OnceLock<Vec<Iteration>>,
}

impl Solution {
    pub fn search(tree: Arc<Tree>, settings: Settings) -> Outcome<Self> {
        let search = Search::new(tree, settings)?;
        let (tree, settings) = (Arc::clone(&search.tree), search.settings.clone());
        let whole = settings.beam.map(|_| Exact::new(&tree, &Beam::default())).transpose()?;
        let (mut counts, mut stats, mut remembers) = (Counts::default(), BTreeMap::new(), false);
        for depth in search.depths() {
            let mut counter = Counter::new(&depth.tree, &depth.beam, counts.total);
            depth.run(&mut |event| {
                remembers |= matches!(event.kind, EventKind::Test);
                counter.add(&event)
            })?;
            (counts, stats) = counter.finish();
        }
        let true_value = whole.map(|exact| exact.for_player(ROOT, Player::Max));
        let (record, steps, iterations) = Default::default();
        Ok(Self { tree, settings, counts, true_value, stats, remembers, search, record, steps, iterations })
    }

    /// Returns the same search, stopped after one of its passes or iterations.
    pub fn after(&self, round: usize) -> Outcome<Self> {
        Self::search(Arc::clone(&self.tree), Settings { stop_after: Some(round), ..self.settings.clone() })
    }

    /// Refuses the number of a pass or an iteration that the search never gets to.
    pub fn check_round(&self, round: usize, place: &Place) -> Outcome<()> {
        let (rounds, unit) = (self.counts.rounds, if self.samples() { "iteration" } else { "pass" });
        if !self.has_passes() && !self.samples() {
            return place.fail(
                "this search has neither passes nor iterations",
                "those need `deepen: true`, `algorithm: sss` or `algorithm: mcts`",
            );
        }
        if round > rounds {
            return place.fail(format!("there is no {unit} {round}"), format!("the last {unit} is {rounds}"));
        }
        Ok(())
    }

    fn fold<T: Default>(&self, add: impl Fn(&mut T, Event)) -> T {
        let mut folded = T::default();
        // The first run has reported any fault.
        self.search.depths().iter().for_each(|depth| drop(depth.run(&mut |event| add(&mut folded, event))));
        folded
    }

    /// Tells whether the search may leave leaves unread.
    pub fn prunes(&self) -> bool {
        (self.settings.algorithm.procedure().prunes)(&self.settings)
    }

    /// Tells whether its nodes have an α and a β, even ones that never move.
    pub fn has_windows(&self) -> bool {
        self.settings.algorithm.procedure().has_windows
    }

    pub fn has_passes(&self) -> bool {
        self.settings.deepen || self.remembers
    }

    /// Tells whether the search keeps statistics, and so proves nothing.
    pub fn samples(&self) -> bool {
        !self.stats.is_empty()
    }

    /// Tells whether the leaves' values play any part. Results that are listed take their place.
    pub fn uses_leaves(&self) -> bool {
        !matches!(self.settings.rollouts, Some(Rollouts::Given(_)))
    }

    /// Returns the trace. Its start shows nothing, and is left out unless it is one pass of several.
    pub fn steps(&self) -> &[Event] {
        &self.steps.get_or_init(|| self.fold(Vec::push))[usize::from(!self.has_passes())..]
    }

    fn record(&self) -> &Record {
        self.record.get_or_init(|| self.fold(Record::add).finish())
    }

    pub fn passes(&self) -> &[Pass] {
        &self.record().passes
    }

    pub fn iterations(&self) -> &[Iteration] {
        self.iterations.get_or_init(|| self.fold(|all, event| iterations::add(all, &event)))
    }

    /// Returns the last visit to a node, if the search got there since it last started afresh.
    pub fn visit(&self, id: NodeId) -> Option<&Visit> {
        self.record().visits.get(&id).map(Box::as_ref)
    }

    /// Returns a visited node's bound by the other rule that books teach: where its result lies in its
    /// window. Only a node that goes by its window has one.
    pub fn window_bound(&self, id: NodeId) -> Option<Bound> {
        let player = self.tree.player(id);
        let has_window = player.chooses() || (player == Player::Chance && self.settings.leaf_range.is_some());
        let visit = self.visit(id).filter(|_| has_window && !self.tree.is_leaf(id))?;
        Some(match (visit.result.single()?, visit.window_in) {
            // A test's window is one number, and to reach it is to pass.
            (result, window) if self.remembers && result >= window.beta => Bound::Lower,
            (result, window) if result <= window.alpha => Bound::Upper,
            (result, window) if result >= window.beta => Bound::Lower,
            _ => Bound::Exact,
        })
    }

    /// Returns the cuts whose branches are never searched, in the order they were made.
    pub fn cuts(&self) -> &[Cut] {
        &self.record().cuts
    }

    /// Returns the node's true value. Of payoffs, it is only the first player's.
    pub fn exact(&self, id: NodeId) -> Number {
        self.search.exact.for_player(id, Player::Max)
    }

    #[cfg(test)]
    pub fn root_value(&self) -> Number {
        self.exact(ROOT)
    }

    /// Returns the node's true value, with every player's payoff.
    pub fn value_of(&self, id: NodeId) -> Value {
        self.search.exact.value(id)
    }

    /// Tells whether the beam, if there is one, keeps a node.
    pub fn is_kept(&self, id: NodeId) -> bool {
        self.search.beam.keeps(id)
    }

    /// Returns the kept children in search order.
    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        let learns = matches!(self.settings.order, Order::Killer | Order::History);
        if learns && let Some(visit) = self.visit(id) {
            return visit.children.clone();
        }
        self.search.orderer().children(id, 0)
    }

    pub fn evaluated_leaves(&self) -> impl Iterator<Item = NodeId> {
        self.record().leaves.iter().copied()
    }

    /// Returns the move that a search that samples would make: the first that it visited most.
    pub fn most_visited(&self) -> Option<NodeId> {
        let visits = |id| Some((std::cmp::Reverse(self.stats.get(&id)?.visits), id));
        self.tree.children(ROOT).filter_map(visits).min().map(|(_, id)| id)
    }
}
