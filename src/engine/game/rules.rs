//! What every game must answer for itself.

use super::picture::{LineScore, Picture};
use super::symmetry::Symmetry;
use crate::base::diagnostic::Text;
use crate::base::source::Fields;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, Number, Player};

/// The most moves that one game may take. Searches recurse once a ply, so this bounds their stack.
pub const MAX_GAME_LENGTH: usize = 200;

/// An index into [`Game::move_labels`].
pub type Move = usize;

pub type Identity = Vec<u32>;

/// How a person makes a move in a position's picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Mark {
        cell: usize,
    },
    /// Any cell of a column is pressed, and the disc lands in this one.
    Drop {
        cell: usize,
    },
    Step {
        from: usize,
        to: usize,
    },
    Take {
        heap: usize,
        amount: usize,
    },
    Split {
        heap: usize,
        piece: usize,
    },
    /// The picture has no place for the move, so it is chosen by its label.
    Label(Move),
}

pub fn win_for(player: Player) -> Number {
    if player == Player::Max { Number::ONE } else { -Number::ONE }
}

/// A position and the rules that lead on from it. Values are for MAX.
pub trait Game: Send + Sync + std::fmt::Debug {
    /// States the rules, a sentence each.
    fn rules(&self) -> Vec<Phrase>;

    /// States what else it takes to draw the tree: the moves' labels and order, and what a leaf is worth.
    fn tree_rules(&self) -> Vec<Phrase>;

    /// Returns the rules in Markdown, where an author wrote them.
    fn written_rules(&self) -> Option<&Text> {
        None
    }

    /// Names a side as its players do.
    fn side_name(&self, player: Player) -> Term {
        player.into()
    }

    fn symmetry(&self) -> Option<Symmetry> {
        None
    }

    /// Returns what tells positions apart: two with one identity have the same mover, moves and
    /// outcomes, however they were reached. A picture won't do, since it shows the last move too.
    /// Given the game's [`Game::symmetry`], it is the same for positions that this maps to each other.
    fn identity(&self, symmetry: Option<Symmetry>) -> Identity;

    /// Tells whether the game ends when it comes back to a position.
    fn remembers_path(&self) -> bool {
        false
    }

    /// Returns how many moves had been played when this position first arose, where it ends the game by arising again.
    fn repeated_ply(&self) -> Option<usize> {
        None
    }

    /// Returns the name that an author gave to this position.
    fn state_name(&self) -> Option<&Text> {
        None
    }

    /// Lists the label of every move that can ever be made from the starting position on.
    fn move_labels(&self) -> Vec<String>;

    /// Lists the same labels with their places, where an author wrote them. No picture shows such a move.
    fn written_move_labels(&self) -> &[Text] {
        &[]
    }

    fn to_move(&self) -> Player;

    /// Appends the legal moves in written order. An unfinished game has at least one.
    fn legal_moves(&self, moves: &mut Vec<Move>);

    fn gesture(&self, chosen: Move) -> Gesture;

    /// Makes a legal move.
    fn play(&mut self, chosen: Move);

    /// Takes back the last move played.
    fn undo(&mut self);

    /// Returns what the game is worth once it is over.
    fn result(&self) -> Option<Number>;

    /// Returns the heuristic's score, finished or not, where there is one.
    fn estimate(&self) -> Option<Number> {
        None
    }

    /// Says what a tree file could add to give this game estimates.
    fn estimate_key(&self) -> Option<&'static str> {
        None
    }

    /// Lists the lines whose points add up to [`Game::estimate`].
    fn estimate_terms(&self) -> Vec<LineScore> {
        Vec::new()
    }

    /// Returns the same position under the `heuristic` among these keys, where the game knows of any and
    /// one is given.
    fn rescored(&self, _: &mut Fields<'_>) -> Option<Box<dyn Game>> {
        None
    }

    fn picture(&self) -> Picture;

    /// Returns the keys of a tree file that starts from this position, `game` included.
    fn to_keys(&self) -> Vec<(&'static str, Datum)>;

    fn copy(&self) -> Box<dyn Game>;
}
