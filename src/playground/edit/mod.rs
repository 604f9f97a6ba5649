//! What the page's controls do to a tree file.
//!
//! - `written`: a node as a file has it, and `typed` reads what a field of the page holds.
//! - `odds`: a chance node's probabilities, which go on summing to 1.
//! - `nodes`, `settings` and `replace`: the edits to a node, to the search and to the whole tree.
//! - `apply`: any one of them.

mod apply;
mod nodes;
mod odds;
mod replace;
mod settings;
mod typed;
mod written;

pub use apply::{Edit, apply};
pub use nodes::path_of;
