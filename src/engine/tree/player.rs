//! Who moves at a node.

use super::number::Number;
use crate::base::source::Keyword;

/// The most players that a tree of payoffs can have. Each has a colour and a shape of its own.
pub const MAX_PLAYERS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    Max,
    Min,
    Chance,
    Median,
    First,
    Last,
    /// One of several players, known by the place of its own payoff. The tree has its name.
    Named(u8),
}

impl Keyword for Player {
    const ALL: &'static [Self] = &[Self::Max, Self::Min, Self::Chance, Self::Median, Self::First, Self::Last];

    fn word(self) -> &'static str {
        const NAMED: [&str; MAX_PLAYERS] =
            ["player-1", "player-2", "player-3", "player-4", "player-5", "player-6"];
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Chance => "chance",
            Self::Median => "median",
            Self::First => "first",
            Self::Last => "last",
            Self::Named(index) => NAMED[usize::from(index)],
        }
    }
}

impl Player {
    pub fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
            other => other,
        }
    }

    /// Tells whether the player takes what is best for it. Any other node follows a fixed rule, and
    /// so has no best move, no better order and nothing for a beam to drop.
    pub fn chooses(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Named(_))
    }

    /// Returns the place, among a value's parts, of the number that this player goes by.
    pub fn own_part(self) -> usize {
        if let Self::Named(index) = self { index.into() } else { 0 }
    }

    /// Returns what a node of this player holds before it has taken in any child.
    pub fn starting_value(self) -> Number {
        match self {
            Self::Max | Self::Named(_) => Number::NEG_INFINITY,
            Self::Min => Number::INFINITY,
            Self::Chance | Self::Median | Self::First | Self::Last => Number::ZERO,
        }
    }

    /// Orders two values so that the one this player would rather have comes first.
    pub fn ranking(self, a: Number, b: Number) -> std::cmp::Ordering {
        if self == Self::Min { a.cmp(&b) } else { b.cmp(&a) }
    }
}
