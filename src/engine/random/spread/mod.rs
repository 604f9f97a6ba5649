//! Generator 2, which spreads the answers while every part's work stays level.
//!
//! - `palette`: the values that a leaf may take. `odds`: probabilities with tidy sums.
//! - `template` makes a tree of one draft's numbers. `draft` draws and changes those.
//! - `goal`: what a question's searches should do, and how far a tree is from that.
//! - `walk` moves from draft to draft, towards a goal or within it.
//! - `plan` settles the shape and the work, from the recipe alone. `deck` finds the ways in which the
//!   searches can go, and deals them out evenly.
//! - `generator` makes each variant's tree.

mod deck;
mod draft;
mod generator;
mod goal;
mod odds;
mod palette;
mod plan;
mod template;
mod walk;

pub use generator::SpreadGenerator;
