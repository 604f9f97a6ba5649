//! Reads an answer as a person typed it, into a form's `Response`.
//!
//! People type loosely, so much is taken. What could mean two things is refused, for a person to decide.
//!
//! - `entered`: what was typed, before it is read.
//! - `lexicon`: finds names and words in it. `vocabulary`: the words and numbers of the student's language.
//! - `nodes`, `cuts`, `rows` and `ranges`: the shapes of answer that have a notation of their own.
//! - `reader`: any form.

mod cuts;
mod entered;
mod lexicon;
mod nodes;
mod ranges;
mod reader;
mod rows;
mod vocabulary;

pub use entered::Entered;
pub use nodes::NodeNames;
pub use reader::read;
pub use vocabulary::{Vocabulary, Word};

#[cfg(test)]
mod tests;
