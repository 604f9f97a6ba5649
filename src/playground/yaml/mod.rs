//! YAML that can be edited, and that keeps the comments, the layout and the spelling of all the rest.
//!
//! - `node`: a value with the text around it. `members`: the changes to a list or a mapping.
//! - `fresh`: the values that nobody typed.
//! - `spelling`: finds how each parsed value was typed.
//! - `document`: a whole file, read and written.

mod document;
mod fresh;
mod members;
mod node;
mod spelling;

pub use document::{read, write};
pub use node::Node;
