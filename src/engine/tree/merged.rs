//! A tree's repeated positions, and the values of those that are merged.

use super::nodes::{NodeId, ROOT, Tree};
use super::number::Number;
use super::repeats::{Repeats, Repetition};

impl Tree {
    /// Notes each leaf that repeats a position, with the node that had it first. Merged leaves get their values.
    pub fn set_repeats(&mut self, kind: Repetition, mut leaves: Vec<(NodeId, NodeId)>) {
        leaves.sort_unstable();
        self.repeats = Repeats { kind, leaves };
        self.value_merged_leaves();
    }

    /// Returns how a leaf repeats a position, and the node that had it first.
    pub fn repetition(&self, id: NodeId) -> Option<(Repetition, NodeId)> {
        Some((self.repeats.kind, self.repeats.first(id)?))
    }

    /// Returns the node whose value a merged leaf takes.
    pub fn merged_into(&self, id: NodeId) -> Option<NodeId> {
        self.repeats.merged_into(id)
    }

    /// Counts the distinct positions, where they were merged.
    pub fn position_count(&self) -> Option<usize> {
        (self.repeats.kind == Repetition::Merged).then(|| self.nodes.len() - self.repeats.leaves.len())
    }

    /// Gives each merged leaf the minimax value of the node that it repeats.
    pub fn value_merged_leaves(&mut self) {
        if self.repeats.kind == Repetition::Merged {
            self.back_up(ROOT, &mut vec![Number::ZERO; self.nodes.len()]);
        }
    }

    /// Goes depth first, so that a position is finished before it comes again.
    fn back_up(&mut self, id: NodeId, values: &mut [Number]) {
        if let Some(first) = self.merged_into(id) {
            (self.nodes[id].score, self.nodes[id].has_score) = (values[first], true);
        }
        self.children(id).for_each(|child| self.back_up(child, values));
        let best =
            self.children(id).map(|child| values[child]).min_by(|&a, &b| self.player(id).ranking(a, b));
        values[id] = best.unwrap_or(self.nodes[id].score);
    }
}
