//! Games whose trees are grown from their rules.
//!
//! - `picture`: what a position looks like. `symmetry`: which positions are alike. `rules`: the [`Game`] trait.
//! - The games: `line_game`, with `board` and `heuristic`; `hexapawn`; `nim` and `grundy`; and `graph`, with
//!   `states`. A new one is a file, and a line in [`GAMES`].
//! - `setup`: a game, and how its tree is to be grown. `walk` and `expand` grow it.

mod board;
mod expand;
mod graph;
mod grundy;
mod heuristic;
mod hexapawn;
mod line_game;
mod nim;
mod picture;
mod rules;
mod setup;
mod states;
mod symmetry;
mod walk;

pub use expand::{expand, position_at};
pub use picture::{Grid, Heaps, Picture, Tiles};
pub use rules::{Game, Gesture, Identity, MAX_GAME_LENGTH};
pub use setup::{Setup, VARIABLE_KEYS};

use crate::base::diagnostic::{Outcome, suggest};
use crate::base::source::{Fields, Yaml};

/// Reads a game's own keys. It returns `None` only after noting an error in the fields.
type Reader = fn(&mut Fields<'_>) -> Option<Box<dyn Game>>;

const GAMES: [(&str, Reader); 6] = [
    ("tic-tac-toe", line_game::read_tic_tac_toe),
    ("connect-four", line_game::read_connect_four),
    ("hexapawn", hexapawn::read),
    ("nim", nim::read),
    ("grundy", grundy::read),
    ("graph", graph::read),
];

/// Reads the game that `name` names from the keys beside it. An unknown game fails outright,
/// since its keys can't be checked.
pub fn read(name: Yaml<'_>, fields: &mut Fields<'_>) -> Outcome<Option<Setup>> {
    let typed = name.str()?.to_lowercase().replace([' ', '_'], "-");
    match GAMES.iter().find(|(known, _)| *known == typed) {
        Some((_, reader)) => Ok(Setup::read(reader(fields), fields)),
        None => name.mismatch("a game", suggest(&typed, GAMES.map(|(known, _)| known))),
    }
}

#[cfg(test)]
mod tests;
