//! What is known about each node. Everything here is read from the solution.

use super::selection::Selection;
use crate::drawing::model::NodeState;
use crate::drawing::options::Feature;
use crate::engine::search::{Cut, Reading, Value, Window};
use crate::engine::tree::{NodeId, Stats};

/// A finding is what a view tells about one node.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Finding {
    pub state: NodeState,
    pub reading: Option<Value<Reading>>,
    /// These are the windows on entry and now.
    pub windows: Option<(Window, Window)>,
    /// These are the node's statistics, and its score where the iteration under way has compared it.
    pub stats: Option<Stats>,
    pub score: Option<f64>,
}

#[derive(Clone)]
pub struct Findings<'a> {
    pub nodes: Vec<Finding>,
    pub cuts: Vec<&'a Cut>,
}

impl<'a> Findings<'a> {
    pub fn has_state(&self, state: NodeState) -> bool {
        self.nodes.iter().any(|finding| finding.state == state)
    }

    /// Keeps the values of the lowest `filled` levels of inner nodes, and leaves the rest open.
    pub fn keep_backed_up(&mut self, selection: &Selection<'_>, filled: usize) {
        let is_open =
            |index: usize| selection.levels[index].saturating_add(filled) < selection.deepest_level();
        for (index, finding) in self.nodes.iter_mut().enumerate() {
            if is_open(0) && finding.state == NodeState::Best {
                finding.state = NodeState::Plain;
            }
            let first = merged_into(selection, selection.ids[index]).unwrap_or(index);
            if is_open(first) && !selection.tree.is_leaf(selection.ids[first]) {
                (finding.reading, finding.windows) = (None, None);
            }
        }
    }

    pub fn question(selection: &Selection<'a>) -> Self {
        // A merged leaf's value would give away that of the node which it repeats.
        let is_given = |id| merged_into(selection, id).is_none_or(|first| selection.mover(first).is_none());
        let leaf = |&id: &NodeId| Finding {
            reading: Value::of_leaf(selection.tree, id).filter(|_| is_given(id)).map(exact),
            stats: selection.tree.stats(id).filter(|_| selection.solution.samples()),
            ..Finding::default()
        };
        Self { nodes: selection.ids.iter().map(leaf).collect(), cuts: Vec::new() }
    }

    /// Tells only the leaves' values, and puts the nodes that a beam keeps in `state`.
    pub fn unsearched(selection: &Selection<'a>, state: NodeState) -> Self {
        let mut findings = Self::question(selection);
        for (finding, &id) in findings.nodes.iter_mut().zip(&selection.ids) {
            finding.state = if selection.solution.is_kept(id) { state } else { NodeState::Dropped };
        }
        findings
    }

    pub fn values(selection: &Selection<'a>) -> Self {
        let mut findings = Self::unsearched(selection, NodeState::Plain);
        for (finding, &id) in findings
            .nodes
            .iter_mut()
            .zip(&selection.ids)
            .filter(|(finding, _)| finding.state == NodeState::Plain)
        {
            (finding.reading, finding.stats) = (Some(exact(selection.solution.value_of(id))), None);
        }
        findings.add_best_line(selection);
        findings
    }

    pub fn pruning(selection: &Selection<'a>) -> Self {
        if selection.solution.samples() {
            return Self::sampled(selection);
        }
        let mut findings = Self::unsearched(selection, NodeState::Pruned);
        for (finding, &id) in findings.nodes.iter_mut().zip(&selection.ids) {
            if let Some(visit) = selection.solution.visit(id) {
                *finding = Finding {
                    reading: Some(visit.returned.clone()),
                    windows: Some((visit.window_in, visit.window_out)),
                    ..Finding::default()
                };
            }
        }
        findings.cuts =
            selection.solution.cuts().iter().filter(|cut| selection.index_of(cut.node).is_some()).collect();
        findings.add_best_line(selection);
        findings
    }

    /// Tells the statistics of the search tree, and leaves the other nodes waiting.
    fn sampled(selection: &Selection<'a>) -> Self {
        let mut findings = Self::unsearched(selection, NodeState::Waiting);
        for (finding, id) in findings.nodes.iter_mut().zip(&selection.ids) {
            if let Some(&stats) = selection.solution.stats.get(id) {
                (finding.state, finding.stats) = (NodeState::Plain, Some(stats));
            }
        }
        findings.add_chosen_move(selection);
        findings
    }

    pub fn add_chosen_move(&mut self, selection: &Selection<'_>) {
        let chosen = selection.solution.most_visited().and_then(|id| selection.index_of(id));
        if let Some(index) = chosen.filter(|&index| index > 0 && selection.shows(Feature::BestLine)) {
            self.nodes[index].state = NodeState::Best;
        }
    }

    /// Marks a line only as far as the view has shown its values: under a bound, the search
    /// doesn't know which move is best.
    pub fn add_best_line(&mut self, selection: &Selection<'_>) {
        if !selection.shows(Feature::BestLine) {
            return;
        }
        let most = if selection.shows(Feature::Ties) { usize::MAX } else { 1 };
        let is_known = |findings: &Self, index: usize| {
            matches!(findings.nodes[index].state, NodeState::Plain | NodeState::Best)
                && findings.nodes[index].reading
                    == Some(exact(selection.solution.value_of(selection.ids[index])))
        };
        let mut waiting: Vec<usize> = is_known(self, 0).then_some(0).into_iter().collect();
        while let Some(index) = waiting.pop() {
            let best = selection
                .solution
                .best_children(selection.ids[index])
                .into_iter()
                .filter_map(|id| selection.index_of(id));
            for child in best.filter(|&child| is_known(self, child)).take(most).collect::<Vec<_>>() {
                self.nodes[child].state = NodeState::Best;
                waiting.push(child);
            }
        }
    }
}

/// Returns the index of the node that a merged leaf repeats, where the figure has it.
fn merged_into(selection: &Selection<'_>, id: NodeId) -> Option<usize> {
    selection.index_of(selection.tree.merged_into(id)?)
}

fn exact(value: Value) -> Value<Reading> {
    value.map(Reading::exact)
}
