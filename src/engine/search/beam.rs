//! Beam search: each node keeps only its most promising children.

use super::estimates::{check_estimates, sort_by_estimate};
use crate::base::diagnostic::Outcome;
use crate::engine::tree::{NodeId, Tree};

/// The part of a tree that is searched.
#[derive(Debug, Default)]
pub struct Beam {
    /// Marks each dropped node and all below it. Empty without a beam.
    dropped: Vec<bool>,
}

impl Beam {
    /// Keeps `width` children of each node. Ties keep the child that is written first. A node that has no
    /// choice keeps all.
    pub fn of_width(tree: &Tree, width: usize) -> Outcome<Self> {
        let mut dropped = vec![false; tree.ids().len()];
        for id in tree.ids() {
            let player = tree.player(id);
            if dropped[id] {
                dropped[tree.children(id)].fill(true);
            } else if player.chooses() && tree.children(id).len() > width {
                check_estimates(tree, tree.children(id), "`beam`")?;
                let mut children: Vec<NodeId> = tree.children(id).collect();
                sort_by_estimate(tree, player, &mut children);
                children[width..].iter().for_each(|&child| dropped[child] = true);
            }
        }
        Ok(Self { dropped })
    }

    pub fn keeps(&self, id: NodeId) -> bool {
        self.dropped.get(id) != Some(&true)
    }

    /// Returns the kept children in written order. Inside a dropped branch nothing more is dropped.
    pub fn children(&self, tree: &Tree, id: NodeId) -> impl Iterator<Item = NodeId> {
        let is_kept = self.keeps(id);
        tree.children(id).filter(move |&child| self.keeps(child) == is_kept)
    }
}
