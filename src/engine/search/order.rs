//! The order in which a node tries its children.

use super::beam::Beam;
use super::estimates::sort_by_estimate;
use super::exact::Exact;
use super::settings::Order;
use crate::engine::tree::{NodeId, Player, Tree};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Puts each node's children in order. Killer and history orders learn from the cuts made so far.
pub struct Orderer<'a> {
    tree: &'a Tree,
    beam: &'a Beam,
    exact: &'a Exact,
    order: Order,
    favourites: &'a HashMap<NodeId, NodeId>,
    killers: HashMap<usize, usize>,
    history: HashMap<(Player, usize), usize>,
}

impl<'a> Orderer<'a> {
    pub fn new(
        tree: &'a Tree,
        beam: &'a Beam,
        exact: &'a Exact,
        order: Order,
        favourites: &'a HashMap<NodeId, NodeId>,
    ) -> Self {
        Self { tree, beam, exact, order, favourites, killers: HashMap::new(), history: HashMap::new() }
    }

    /// Returns the kept children. Every sort is stable, so ties stay in written order.
    pub fn children(&self, parent: NodeId, depth: usize) -> Vec<NodeId> {
        let (tree, player) = (self.tree, self.tree.player(parent));
        let mut children: Vec<NodeId> = self.beam.children(tree, parent).collect();
        let worth = |id| self.exact.for_player(id, player);
        match self.order {
            Order::Written => {}
            Order::Reversed => children.reverse(),
            _ if !player.chooses() => {}
            Order::Best => children.sort_by(|&a, &b| player.ranking(worth(a), worth(b))),
            Order::Worst => children.sort_by(|&a, &b| player.ranking(worth(b), worth(a))),
            Order::Estimate => sort_by_estimate(tree, player, &mut children),
            Order::Previous | Order::Fewest => {
                let first = self.favourites.get(&parent);
                children.sort_by_key(|child| Some(child) != first);
            }
            Order::Killer => {
                if let Some(&killer) = self.killers.get(&depth) {
                    children.sort_by_key(|&child| tree.move_index(child) != Some(killer));
                }
            }
            Order::History => children.sort_by_cached_key(|&child| {
                Reverse(tree.move_index(child).and_then(|label| self.history.get(&(player, label))).copied())
            }),
        }
        children
    }

    /// Notes that the move to `child` has just caused a cut at `parent`.
    pub fn note_cut(&mut self, parent: NodeId, depth: usize, child: NodeId) {
        match (self.order, self.tree.move_index(child)) {
            (Order::Killer, Some(label)) => drop(self.killers.insert(depth, label)),
            (Order::Killer, None) => drop(self.killers.remove(&depth)),
            (Order::History, Some(label)) => {
                *self.history.entry((self.tree.player(parent), label)).or_default() += 1
            }
            _ => {}
        }
    }
}
