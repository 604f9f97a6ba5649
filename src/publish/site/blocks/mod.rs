//! The fenced blocks that have a YAML body. Each reads its keys, and writes HTML and a notebook's cells.
//!
//! - `tree`: the keys that name a block's tree.
//! - `paper`: the room that a figure has in print.
//! - `steps` and `practice`: the two views of a figure that a script brings to life.
//! - `rounds`: a table's view of passes or iterations.
//! - `figure`, `table`, `exercise` and `play`: the blocks.
//! - `block`: any one of them.

mod block;
mod exercise;
mod figure;
mod paper;
mod play;
mod practice;
mod rounds;
mod steps;
mod table;
mod tree;

pub use block::{Block, KINDS};
