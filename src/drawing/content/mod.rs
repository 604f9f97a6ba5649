//! What a figure says, with nothing of where it stands.
//!
//! - `selection`: which nodes and parts are drawn.
//! - `findings`: what is known about each node.
//! - `positions`: a game's pictures, and which positions repeat.
//! - `labels`: the words for that.
//! - `replay`: the findings and words after each step of the search.
//! - `tree_content`: those together, as the chosen view shows them.
//! - `description`: the whole figure in words.

mod description;
mod findings;
mod labels;
mod positions;
mod replay;
mod selection;
mod tree_content;

pub use description::{describe, title};
pub use labels::{LabelLine, NodeLabels, isolated, widest};
pub use positions::{caption_of, picture_of, repetition_sign};
pub use replay::{ReplayStep, first_step, replay};
pub use selection::Selection;
pub use tree_content::{TreeContent, level_label};
