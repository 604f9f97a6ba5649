//! The counts of a search: a fold over its trace that keeps no event.

use super::beam::Beam;
use super::trace::{Cut, CutKind, Event, EventKind};
use crate::engine::tree::{NodeId, Stats, Tree};
use std::collections::BTreeMap;

/// The size of the searched tree, and the work done since the search last started afresh.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    pub leaves: usize,
    pub evaluated: usize,
    pub nodes: usize,
    pub visited: usize,
    pub alpha_cuts: usize,
    pub beta_cuts: usize,
    pub deep_cuts: usize,
    /// The leaves read in all the passes together.
    pub total: usize,
    /// The number of passes or iterations.
    pub rounds: usize,
}

/// Counts a trace as it goes by. A node that is visited again counts once.
pub struct Counter<'a> {
    tree: &'a Tree,
    is_visited: Vec<bool>,
    is_read: Vec<bool>,
    /// Where a later pass may undo them, cuts wait here until the end.
    undecided: Option<BTreeMap<NodeId, Cut>>,
    stats: BTreeMap<NodeId, Stats>,
    counts: Counts,
}

impl<'a> Counter<'a> {
    /// Starts after passes that read `total` leaves.
    pub fn new(tree: &'a Tree, beam: &Beam, total: usize) -> Self {
        let mut counts = Counts { total, ..Counts::default() };
        for id in tree.ids().filter(|&id| beam.keeps(id)) {
            counts.nodes += 1;
            counts.leaves += usize::from(tree.is_leaf(id));
        }
        let (is_visited, is_read) = (vec![false; tree.ids().len()], vec![false; tree.ids().len()]);
        Self { tree, is_visited, is_read, undecided: None, stats: BTreeMap::new(), counts }
    }

    pub fn add(&mut self, event: &Event) {
        self.counts.rounds = event.round;
        match (&event.kind, &mut self.undecided) {
            (EventKind::Update { .. } | EventKind::Return, _) => {}
            (EventKind::Enter, _) => self.visit(event.node),
            (EventKind::Test, undecided) => drop(undecided.get_or_insert_default()),
            (EventKind::Cut(cut), Some(undecided)) => drop(undecided.insert(cut.node, Cut::clone(cut))),
            (EventKind::Cut(cut), None) => self.count_cut(cut),
            _ => {
                event.leaf().into_iter().for_each(|leaf| self.read(leaf));
                for (id, stats) in event.stats() {
                    self.visit(id);
                    self.stats.insert(id, stats);
                }
            }
        }
    }

    /// Returns the counts, and the statistics of each node that has any.
    pub fn finish(mut self) -> (Counts, BTreeMap<NodeId, Stats>) {
        for cut in self.undecided.take().unwrap_or_default().values() {
            if !self.is_visited[cut.skipped[0]] {
                self.count_cut(cut);
            }
        }
        (self.counts, self.stats)
    }

    fn visit(&mut self, id: NodeId) {
        self.counts.visited += usize::from(!std::mem::replace(&mut self.is_visited[id], true));
    }

    fn read(&mut self, leaf: NodeId) {
        self.visit(leaf);
        let new = usize::from(!std::mem::replace(&mut self.is_read[leaf], true));
        self.counts.evaluated += new;
        self.counts.total += new;
    }

    fn count_cut(&mut self, cut: &Cut) {
        self.counts.alpha_cuts += usize::from(cut.kind == CutKind::Alpha);
        self.counts.beta_cuts += usize::from(cut.kind == CutKind::Beta);
        self.counts.deep_cuts +=
            usize::from(cut.source.is_some() && cut.source != self.tree.parent(cut.node));
    }
}

impl Counts {
    pub fn pruned(&self) -> usize {
        self.leaves - self.evaluated
    }

    /// Lists the counts that every search has, by the names that users know them by.
    pub fn named(&self) -> [(&'static str, usize); 8] {
        [
            ("leaves", self.leaves),
            ("evaluated", self.evaluated),
            ("pruned", self.pruned()),
            ("nodes", self.nodes),
            ("visited", self.visited),
            ("alpha_cuts", self.alpha_cuts),
            ("beta_cuts", self.beta_cuts),
            ("deep_cuts", self.deep_cuts),
        ]
    }
}
