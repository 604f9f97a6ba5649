//! The fenced blocks that have a YAML body. Each reads its keys, and writes HTML and a notebook's cells.
//!
//! - `tree`: the keys that name a block's tree.
//! - `steps` and `practice`: the two views of a figure that a script brings to life.
//! - `rounds`: a table's view of passes or iterations.
//! - `figure`, `table`, `exercise`, `play` and `playground`: the blocks.
//! - `block`: any one of them.

mod block;
mod exercise;
mod figure;
mod play;
mod playground;
mod practice;
mod rounds;
mod steps;
mod table;
mod tree;

pub use block::{Block, KINDS};
