//! What the leaves read so far prove about a node, whatever the algorithm makes of them.

use super::tally::plus_share;
use super::value::{Bound, Reading, Window};
use crate::engine::tree::{Number, Player};

#[derive(Clone, Copy)]
pub struct Evidence {
    /// The node's result under fail-soft, by which a cut's source is judged even under fail-hard.
    pub soft: Number,
    /// The least and the most that the node can be worth, if it has no other children.
    pub least: Number,
    pub most: Number,
}

impl Evidence {
    pub fn exactly(value: Number) -> Self {
        Self { soft: value, least: value, most: value }
    }

    /// Returns what is known of a node with no leaf read, where every leaf lies in `range`.
    pub fn unread(range: Window) -> Self {
        Self { soft: Number::ZERO, least: range.alpha, most: range.beta }
    }

    /// Takes in a child, which has the probability `p` under a chance node. `value` is the node's so far.
    pub fn with(self, player: Player, child: Self, p: Option<Number>, value: Number) -> Self {
        let picked = |pick: fn(Number, Number) -> Number| Self {
            soft: pick(self.soft, child.soft),
            least: pick(self.least, child.least),
            most: pick(self.most, child.most),
        };
        match (player, p) {
            (Player::Max, _) => picked(Number::max),
            (Player::Min, _) => picked(Number::min),
            (_, Some(p)) => Self {
                soft: value,
                least: plus_share(self.least, p, child.least).unwrap_or(Number::NEG_INFINITY),
                most: plus_share(self.most, p, child.most).unwrap_or(Number::INFINITY),
            },
            // The other nodes are always given their children's true values.
            (_, None) => Self::exactly(value),
        }
    }

    /// Returns what a finished node's result means.
    pub fn reading(self, returned: Number) -> Reading {
        let bound = match (self.least >= returned, self.most <= returned) {
            (true, true) => Bound::Exact,
            (true, false) => Bound::Lower,
            (false, _) => Bound::Upper,
        };
        Reading { bound, number: returned }
    }

    /// Returns what holds of an unfinished node however its other children turn out, if that is more
    /// than holds of an `unread` one.
    pub fn so_far(self, player: Player, unread: Self) -> Option<Reading> {
        match player {
            Player::Max if self.least > unread.least => {
                Some(Reading { bound: Bound::Lower, number: self.least })
            }
            Player::Min if self.most < unread.most => {
                Some(Reading { bound: Bound::Upper, number: self.most })
            }
            _ => None,
        }
    }
}
