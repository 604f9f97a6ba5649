//! Game trees: exact numbers, nodes and their names.
//!
//! - `number`: fractions and the infinities. `numeral` reads one, and `datum` holds them in data.
//! - `player`, `stats` and `nodes`: who moves, a Monte Carlo search's statistics, and the [`Tree`].
//! - `names`, `players` and `turns`: what each node and player is called, and whose turn it is.
//! - `repeats` and `merged`: leaves that stand for another node's position.
//! - `rebuilt`: the same tree with its children in another order, or with some left out.
//! - `commas` and `written`: a tree as a lecturer writes it.

mod commas;
mod datum;
mod merged;
mod names;
mod nodes;
mod number;
mod numeral;
mod player;
mod players;
mod rebuilt;
mod repeats;
mod stats;
mod turns;
mod written;

pub use datum::Datum;
pub use nodes::{MAX_DRAWN_NODES, Naming, Node, NodeDetails, NodeId, ROOT, Tree};
pub use number::Number;
pub use numeral::{BadNumber, to_ascii};
pub use player::{MAX_PLAYERS, Player};
pub use players::Players;
pub use repeats::Repetition;
pub use stats::Stats;
pub use written::{NestedNode, read_written};

#[cfg(test)]
mod tests;
