//! The `play` block: a game to play against the solver.
//!
//! - `table`: every position, with its value and its moves.
//! - `block`: the page around it.

mod block;
mod table;

pub use block::PlayBlock;

#[cfg(test)]
mod tests;
