//! A tree or a game, with its layered settings: everything that decides one solution.
//!
//! - `layer`: settings as one place gives them. `definition`: a tree before any apply.
//! - `merge`: the settings that a game's merged tree allows.
//! - `solved`: the two together, and their solution.
//! - `claims` checks a tree file's `expect`, and `reference` reads a tree wherever one is asked for.

mod claims;
mod definition;
mod layer;
mod merge;
mod reference;
mod solved;

pub use definition::{Definition, Origin};
pub use layer::{Layer, Placed};
pub use reference::{Library, Scope};
pub use solved::{Problem, Solved};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
