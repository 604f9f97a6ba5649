//! Plays a search's events back onto a figure's findings.

use super::findings::{Finding, Findings};
use super::selection::Selection;
use crate::drawing::model::NodeState;
use crate::engine::search::{Cut, Event, EventKind};
use crate::engine::tree::{NodeId, ROOT};

pub struct Playback<'p, 'a> {
    pub selection: &'p Selection<'a>,
    pub findings: Findings<'a>,
    /// The nodes that the last step lit up, each with the state to go back to.
    lit: Vec<(usize, NodeState)>,
    scored: Vec<usize>,
    touched: Vec<usize>,
}

impl<'p, 'a> Playback<'p, 'a> {
    pub fn new(selection: &'p Selection<'a>) -> Self {
        let mut findings = Findings::unsearched(selection, NodeState::Waiting);
        for (finding, &id) in findings.nodes.iter_mut().zip(&selection.ids) {
            if finding.stats.is_some() || (id == ROOT && selection.solution.samples()) {
                finding.state = NodeState::Plain;
            }
        }
        Self { selection, findings, lit: Vec::new(), scored: Vec::new(), touched: Vec::new() }
    }

    /// Returns the drawn nodes whose findings may have changed.
    pub fn apply(&mut self, step: &'a Event) -> Vec<usize> {
        let selection = self.selection;
        for (index, state) in std::mem::take(&mut self.lit) {
            self.node(index).state = state;
        }
        match &step.kind {
            EventKind::Pass => {
                *self = Self::new(selection);
                return selection.indices().collect();
            }
            EventKind::Cut(cut) => self.cut(cut),
            EventKind::Select { scores, .. } => scores.iter().for_each(|&(id, score)| self.score(id, score)),
            EventKind::BackUp(_) => {
                std::mem::take(&mut self.scored).into_iter().for_each(|index| self.node(index).score = None)
            }
            _ => {}
        }
        for (id, stats) in step.stats() {
            selection.index_of(id).into_iter().for_each(|index| self.node(index).stats = Some(stats));
        }
        if let Some(index) = selection.index_of(step.node) {
            self.visit(index, step);
        }
        self.light(step);
        let mut touched = std::mem::take(&mut self.touched);
        touched.sort_unstable();
        touched.dedup();
        touched
    }

    fn node(&mut self, index: usize) -> &mut Finding {
        self.touched.push(index);
        &mut self.findings.nodes[index]
    }

    fn score(&mut self, id: NodeId, score: f64) {
        if let Some(index) = self.selection.index_of(id) {
            self.node(index).score = Some(score);
            self.scored.push(index);
        }
    }

    fn cut(&mut self, cut: &'a Cut) {
        let selection = self.selection;
        let mut unread: Vec<usize> = cut.skipped.iter().filter_map(|&id| selection.index_of(id)).collect();
        if selection.index_of(cut.node).is_some() {
            self.findings.cuts.push(cut);
        } else if selection.tree.lineage(selection.ids[0]).any(|above| cut.skipped.contains(&above)) {
            unread = vec![0];
        }
        self.spread(unread, NodeState::Waiting, NodeState::Pruned);
    }

    /// Changes the state of some nodes and of all below them, as far as they have the state `from`.
    fn spread(&mut self, mut tops: Vec<usize>, from: NodeState, to: NodeState) {
        while let Some(index) = tops.pop() {
            if self.findings.nodes[index].state == from {
                self.node(index).state = to;
                tops.extend(self.selection.children[index].clone());
            }
        }
    }

    fn visit(&mut self, index: usize, step: &Event) {
        if step.kind == EventKind::Enter {
            // A pass that remembers may go where an earlier one stopped.
            self.findings.cuts.retain(|cut| cut.node != step.node);
            self.spread(vec![index], NodeState::Pruned, NodeState::Waiting);
        }
        let finding = self.node(index);
        let entry = finding.windows.map_or(step.window, |(entry, _)| entry);
        (finding.state, finding.windows) = (NodeState::Plain, Some((entry, step.window)));
        finding.reading = step.known.clone().or(finding.reading.take());
    }

    /// Lights up where the step happens, or at the end marks what the search has found.
    fn light(&mut self, step: &Event) {
        let selection = self.selection;
        let is_last_round = step.round == selection.solution.counts.rounds;
        let places: Vec<NodeId> = match &step.kind {
            EventKind::BackUp(_) if is_last_round => return self.finish(Findings::add_chosen_move),
            _ if step.ends_visit() && step.node == selection.ids[0] => {
                return self.finish(if is_last_round { Findings::add_best_line } else { |_, _| () });
            }
            EventKind::BackUp(path) => path.iter().map(|&(id, _)| id).collect(),
            EventKind::Select { child, .. } => vec![*child],
            EventKind::Rollout { leaf: Some(leaf) } => {
                selection.tree.lineage(*leaf).take_while(|&id| id >= step.node).collect()
            }
            _ => vec![step.node],
        };
        for index in places.into_iter().filter_map(|id| selection.index_of(id)) {
            let before = std::mem::replace(&mut self.node(index).state, NodeState::Current);
            self.lit.push((index, before));
        }
    }

    fn finish(&mut self, mark: fn(&mut Findings<'a>, &Selection<'_>)) {
        mark(&mut self.findings, self.selection);
        let nodes = &self.findings.nodes;
        self.touched.extend(self.selection.indices().filter(|&index| nodes[index].state == NodeState::Best));
    }
}
