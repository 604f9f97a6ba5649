//! Walks over a solution's tree, in search order: its best lines, its leaves and its levels.

use super::solution::Solution;
use crate::engine::tree::{NodeId, Number, ROOT};

impl Solution {
    /// Returns the children that give a node's mover its value, in search order.
    pub fn best_children(&self, id: NodeId) -> Vec<NodeId> {
        let player = self.tree.player(id);
        let worth = |id| self.search.exact.for_player(id, player);
        let mut children = self.children(id);
        children.retain(|&child| player.chooses() && worth(child) == worth(id));
        children
    }

    pub fn best_move(&self) -> Option<NodeId> {
        self.best_children(ROOT).first().copied()
    }

    /// Returns the first optimal child of `start`, then that child's, and so on.
    pub fn best_line(&self, start: NodeId) -> Vec<NodeId> {
        std::iter::successors(Some(start), |&id| self.best_children(id).first().copied()).skip(1).collect()
    }

    /// Lists a subtree's kept nodes in search order, each before its children, visited or not.
    pub fn subtree(&self, start: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![start];
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.children(id).into_iter().rev());
            Some(id)
        })
    }

    pub fn leaves(&self, start: NodeId) -> impl Iterator<Item = NodeId> {
        self.subtree(start).filter(|&id| self.tree.is_leaf(id))
    }

    pub fn pruned_leaves(&self) -> impl Iterator<Item = NodeId> {
        self.leaves(ROOT).filter(|&id| self.visit(id).is_none())
    }

    /// Lists the first node of each branch that a beam dropped, in the order their parents are searched.
    pub fn dropped(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(ROOT).flat_map(|id| self.tree.children(id)).filter(|&child| !self.is_kept(child))
    }

    /// Counts the kept nodes at each depth.
    pub fn level_widths(&self) -> Vec<usize> {
        let below = |level: &std::ops::Range<NodeId>| {
            let width: usize = level.clone().map(|id| self.tree.children(id).len()).sum();
            (width > 0).then_some(level.end..level.end + width)
        };
        let levels = std::iter::successors(Some(ROOT..ROOT + 1), below);
        levels
            .map(|level| level.filter(|&id| self.is_kept(id)).count())
            .take_while(|&width| width > 0)
            .collect()
    }

    /// Returns the smallest and the largest leaf below a node.
    pub fn leaf_span(&self, id: NodeId) -> (Number, Number) {
        let spans = self.search.beam.children(&self.tree, id).map(|child| self.leaf_span(child));
        spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((self.exact(id), self.exact(id)))
    }
}
