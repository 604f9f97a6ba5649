//! What a figure says, with nothing of where it stands.
//!
//! - `selection`: which nodes and parts are drawn.
//! - `findings`: what is known about each node.
//! - `positions`: a game's pictures, and which positions repeat.
//! - `labels`: the words for that.
//! - `playback` and `replay`: the findings after each step of the search, and the words for those.
//! - `tree_content`: those together, as the chosen view shows them.
//! - `description`: the whole figure in words.

mod description;
mod findings;
mod labels;
mod playback;
mod positions;
mod replay;
mod selection;
mod tree_content;

pub use description::{describe, title};
pub use labels::{LabelLine, NodeLabels, isolated, widest};
pub use positions::{caption_of, picture_of, repetition_sign};
#[cfg(test)]
pub use replay::StepKind;
pub use replay::{ReplayStep, first_step, replay};
pub use selection::Selection;
pub use tree_content::{TreeContent, level_label};
