//! A depth-first walk over a game, which knows the moves to keep and the positions that it has met.

use super::rules::{Game, Identity, Move};
use super::setup::Setup;
use crate::engine::tree::NodeId;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub struct Walk<'a> {
    setup: &'a Setup,
    pub game: Box<dyn Game>,
    depth_limit: Option<usize>,
    /// The moves of every position on the current path, end to end.
    pub moves: Vec<Move>,
    first_nodes: HashMap<Identity, NodeId>,
}

impl<'a> Walk<'a> {
    pub fn new(setup: &'a Setup, depth_limit: Option<usize>) -> Self {
        Self { setup, game: setup.game.copy(), depth_limit, moves: Vec::new(), first_nodes: HashMap::new() }
    }

    pub fn stops_at(&self, depth: usize) -> bool {
        self.depth_limit == Some(depth)
    }

    /// Under `merge`, returns the node that had this position first. If none had, `id` is that node from now on.
    pub fn earlier_node(&mut self, id: NodeId, depth: usize) -> Option<NodeId> {
        self.setup.merge.as_ref()?;
        let mut identity = self.game.identity(self.setup.symmetry);
        identity.extend(self.depth_limit.map(|_| depth as u32));
        identity.shrink_to_fit();
        Some(*self.first_nodes.entry(identity).or_insert(id)).filter(|&first| first != id)
    }

    /// Appends the position's moves, less the symmetric ones, and returns where they stand.
    pub fn push_moves(&mut self) -> Range<usize> {
        let start = self.moves.len();
        self.game.legal_moves(&mut self.moves);
        if self.setup.symmetry.is_some() {
            let mut seen = HashSet::new();
            for chosen in self.moves.split_off(start) {
                self.game.play(chosen);
                self.moves.extend(seen.insert(self.game.identity(self.setup.symmetry)).then_some(chosen));
                self.game.undo();
            }
        }
        start..self.moves.len()
    }
}
