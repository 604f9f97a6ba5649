//! Every node's true value, backed up over the whole tree with no cuts.

use super::beam::Beam;
use super::tally::Tally;
use super::value::Value;
use crate::base::diagnostic::{Diagnostic, Outcome};
use crate::engine::tree::{NodeId, Number, Player, Tree};

/// The values stand end to end, since a game's tree has up to two million.
#[derive(Debug)]
pub struct Exact {
    parts: Vec<Number>,
    /// The number of parts in each value.
    width: usize,
}

impl Exact {
    /// Children have higher ids than their parents, so one backward pass does it.
    pub fn new(tree: &Tree, beam: &Beam) -> Outcome<Self> {
        let width = tree.player_names().len().max(1);
        let mut exact = Self { parts: vec![Number::ZERO; tree.ids().len() * width], width };
        for id in tree.ids().rev() {
            for part in 0..width {
                let number = exact.back_up(tree, beam, id, part);
                exact.parts[id * width + part] = number.ok_or_else(|| too_large(tree, id))?;
            }
        }
        Ok(exact)
    }

    fn back_up(&self, tree: &Tree, beam: &Beam, id: NodeId, part: usize) -> Option<Number> {
        let with_result = |child| (child, self.part(child, part));
        match tree.player(id) {
            _ if tree.is_leaf(id) => tree.leaf_value(id).or_else(|| Some(tree.payoffs(id)?[part])),
            // The search may add the shares up from either end, and must not overflow.
            Player::Chance => Tally::of(tree, id, tree.children(id).rev().map(with_result)).and(Tally::of(
                tree,
                id,
                tree.children(id).map(with_result),
            )),
            player @ Player::Named(_) => {
                let best = tree.children(id).min_by_key(|&child| -self.for_player(child, player))?;
                Some(self.part(best, part))
            }
            _ => Tally::of(tree, id, beam.children(tree, id).map(with_result)),
        }
    }

    fn part(&self, id: NodeId, part: usize) -> Number {
        self.parts[id * self.width + part]
    }

    /// Returns the number that a player judges a node by.
    pub fn for_player(&self, id: NodeId, player: Player) -> Number {
        self.part(id, player.own_part())
    }

    pub fn value(&self, id: NodeId) -> Value {
        match self.parts[id * self.width..][..self.width] {
            [only] => Value::Single(only),
            ref parts => Value::Tuple(parts.into()),
        }
    }
}

pub fn too_large(tree: &Tree, id: NodeId) -> Diagnostic {
    tree.place(id).error(
        format!("the value of `{}` is too large to hold exactly", tree.name(id)),
        "use smaller leaves or simpler probabilities: a fraction has at most 18 digits above and below the line",
    )
}
