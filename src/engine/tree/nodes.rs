//! A tree as one flat list of nodes.

use super::number::Number;
use super::player::Player;
use super::repeats::Repeats;
use super::stats::Stats;
use crate::base::diagnostic::{Place, Text};
use crate::base::source::keywords;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

keywords! {
    #[derive(Default)]
    pub enum Naming { #[default] Paths = "paths", Numbers = "numbers", Letters = "letters" }
}

/// A node's position when the tree is read level by level, left to right. So a parent comes before
/// its children, and siblings stand together.
pub type NodeId = usize;
pub const ROOT: NodeId = 0;

/// The most nodes that one figure may have, and so one question.
pub const MAX_DRAWN_NODES: usize = 2000;

/// One node. It is kept small, since a game's tree has up to two million of these.
#[derive(Debug, Clone)]
pub struct Node {
    pub parent: u32,
    pub first_child: u32,
    pub child_count: u32,
    /// The move that leads here, as an index into the tree's move labels.
    pub move_index: Option<u32>,
    pub player: Player,
    /// A leaf's value, or an inner node's estimate where `has_score` is set.
    pub score: Number,
    pub has_score: bool,
}

/// The details that only a node written as a mapping can have.
#[derive(Debug, Clone, Default)]
pub struct NodeDetails {
    pub id: Option<Text>,
    pub note: Option<Text>,
    pub player: Option<Text>,
    pub probability: Option<Number>,
    pub estimate: Option<Number>,
    /// The unknown that a leaf is written as. Its value then means nothing.
    pub letter: Option<String>,
    /// A leaf's value or an inner node's estimate, where each player has its own.
    pub payoffs: Option<Arc<[Number]>>,
    pub stats: Option<Stats>,
}

impl NodeDetails {
    pub(super) fn is_empty(&self) -> bool {
        matches!(
            self,
            Self {
                id: None,
                note: None,
                player: None,
                probability: None,
                estimate: None,
                letter: None,
                payoffs: None,
                stats: None
            }
        )
    }
}

#[derive(Debug, Clone)]
pub struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) move_labels: Vec<Text>,
    pub(super) details: BTreeMap<NodeId, NodeDetails>,
    /// The place of each node of a written tree, or else just the root's.
    pub(super) places: Vec<Place>,
    pub(super) naming: Naming,
    pub(super) repeats: Repeats,
    pub(super) player_names: Vec<Text>,
    /// Whether a game's rules made the tree, so that its −1, 0 and 1 are a loss, a draw and a win.
    pub is_game: bool,
}

impl Tree {
    /// A tree whose nodes, in the order that [`NodeId`] describes, a program has made.
    pub fn from_nodes(nodes: Vec<Node>, move_labels: Vec<Text>, naming: Naming, place: Place) -> Self {
        Self {
            nodes,
            move_labels,
            details: BTreeMap::new(),
            places: vec![place],
            naming,
            repeats: Repeats::default(),
            player_names: Vec::new(),
            is_game: true,
        }
    }

    pub fn ids(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    /// Returns the children in written order.
    pub fn children(&self, id: NodeId) -> Range<NodeId> {
        let node = &self.nodes[id];
        node.first_child as usize..(node.first_child + node.child_count) as usize
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != ROOT).then(|| self.nodes[id].parent as usize)
    }

    /// Lists the node itself, then its parent, and so on up to the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// Lists a node and all below it, each before its children, from the left.
    pub fn descendants(&self, start: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![start];
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.children(id).rev());
            Some(id)
        })
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self.lineage(id).count() - 1
    }

    pub fn is_leaf(&self, id: NodeId) -> bool {
        self.nodes[id].child_count == 0
    }

    /// Returns who moves. At a leaf, that is the player whose turn it would be.
    pub fn player(&self, id: NodeId) -> Player {
        self.nodes[id].player
    }

    pub fn has_mover(&self, player: Player) -> bool {
        self.nodes.iter().any(|node| node.child_count > 0 && node.player == player)
    }

    /// Returns a leaf's value, where that is one number.
    pub fn leaf_value(&self, id: NodeId) -> Option<Number> {
        let node = &self.nodes[id];
        (node.child_count == 0 && node.has_score).then_some(node.score)
    }

    pub fn payoffs(&self, id: NodeId) -> Option<&Arc<[Number]>> {
        self.details(id)?.payoffs.as_ref()
    }

    /// Returns the statistics that a node starts a Monte Carlo search with.
    pub fn stats(&self, id: NodeId) -> Option<Stats> {
        self.details(id)?.stats
    }

    /// Counts the moves from the root to the deepest leaf.
    pub fn height(&self) -> usize {
        self.depth(self.nodes.len() - 1)
    }

    /// Returns what the node looks worth without a search. A leaf with no estimate looks like its value.
    pub fn estimate(&self, id: NodeId) -> Option<Number> {
        let node = &self.nodes[self.repeats.merged_into(id).unwrap_or(id)];
        self.details(id).and_then(|details| details.estimate).or(node.has_score.then_some(node.score))
    }

    /// The probability of reaching a chance node's child.
    pub fn probability(&self, id: NodeId) -> Option<Number> {
        let parent = self.parent(id).filter(|&parent| self.player(parent) == Player::Chance)?;
        let written = self.details(id).and_then(|details| details.probability);
        written.or_else(|| Number::fraction(1, self.children(parent).len() as i128))
    }

    /// Returns an index that is equal for two nodes exactly when their moves have one label.
    pub fn move_index(&self, id: NodeId) -> Option<usize> {
        self.nodes[id].move_index.map(|index| index as usize)
    }

    pub fn move_label(&self, id: NodeId) -> Option<&Text> {
        self.move_index(id).map(|index| &self.move_labels[index])
    }

    pub fn move_labels(&self) -> &[Text] {
        &self.move_labels
    }

    pub fn details(&self, id: NodeId) -> Option<&NodeDetails> {
        self.details.get(&id)
    }

    pub fn place(&self, id: NodeId) -> &Place {
        self.places.get(id).unwrap_or(&self.places[ROOT])
    }

    /// Lists the leaves that are written as letters.
    pub fn letters(&self) -> impl Iterator<Item = (NodeId, &str)> {
        self.details.iter().filter_map(|(&id, details)| Some((id, details.letter.as_deref()?)))
    }

    pub fn set_leaf_value(&mut self, id: NodeId, value: Number) {
        (self.nodes[id].score, self.nodes[id].has_score) = (value, true);
        self.details.entry(id).and_modify(|details| details.letter = None);
    }

    /// Gives a node its details. Payoffs or an estimate among them take the place of its score.
    pub fn set_details(&mut self, id: NodeId, details: NodeDetails) {
        let node = &mut self.nodes[id];
        node.score = details.estimate.unwrap_or(node.score);
        node.has_score = details.estimate.is_some() || (node.has_score && details.payoffs.is_none());
        self.details.extend((!details.is_empty()).then_some((id, details)));
    }

    /// Changes who moves at every node.
    pub fn replace_players(&mut self, replace: impl Fn(Player) -> Player) {
        self.nodes.iter_mut().for_each(|node| node.player = replace(node.player));
    }

    /// Makes the nodes at `depth` leaves, worth their estimates. Fails with those that have none.
    pub fn cut_off(&mut self, depth: usize) -> Result<(), Vec<NodeId>> {
        let mut level = ROOT..ROOT + 1;
        for _ in 0..depth {
            let width: usize = level.clone().map(|id| self.children(id).len()).sum();
            level = level.end..level.end + width;
            if level.is_empty() {
                return Ok(());
            }
        }
        let lacking: Vec<NodeId> =
            level.clone().filter(|&id| !self.nodes[id].has_score && self.payoffs(id).is_none()).collect();
        if !lacking.is_empty() {
            return Err(lacking);
        }
        self.nodes.truncate(level.end);
        self.details.split_off(&level.end);
        for id in level {
            if !self.is_leaf(id)
                && let Some(details) = self.details.get_mut(&id)
            {
                // The estimate is now the node's value, which `set` may replace.
                details.estimate = None;
            }
            (self.nodes[id].first_child, self.nodes[id].child_count) = (0, 0);
        }
        Ok(())
    }
}
