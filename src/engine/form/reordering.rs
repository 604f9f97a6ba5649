//! An order of a tree's leaves, which is right if a search in that order reads as few as any.

use crate::engine::search::{Order, Settings, Solution};
use crate::engine::tree::{NodeId, ROOT};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Reordering {
    /// The search in one of the best orders.
    pub best: Arc<Solution>,
}

impl Reordering {
    /// Lists the leaves from the left, which depends on the tree's shape alone.
    pub fn offered(&self) -> Vec<NodeId> {
        self.best.tree.descendants(ROOT).filter(|&id| self.best.tree.is_leaf(id)).collect()
    }

    pub fn right(&self) -> Vec<NodeId> {
        self.best.leaves(ROOT).collect()
    }

    /// Tells whether reordering children gives this order of all the leaves, and it is among the best.
    pub fn accepts(&self, leaves: &[NodeId]) -> bool {
        let tree = &self.best.tree;
        let first_leaf = |node| leaves.iter().position(|&leaf| tree.lineage(leaf).any(|id| id == node));
        let ranks: Vec<usize> = tree.ids().map(|id| first_leaf(id).unwrap_or(usize::MAX)).collect();
        let (reordered, sources) = tree.rebuilt(|id| {
            let mut children = Vec::from_iter(tree.children(id));
            children.sort_by_key(|&child| ranks[child]);
            children
        });
        let in_order = reordered.descendants(ROOT).filter(|&id| reordered.is_leaf(id));
        let is_reached = in_order.map(|id| sources[id]).eq(leaves.iter().copied());
        let settings = Settings { order: Order::Written, ..self.best.settings.clone() };
        let search = Solution::search(Arc::new(reordered), settings);
        is_reached && search.is_ok_and(|it| it.counts.evaluated <= self.best.counts.evaluated)
    }
}
