//! `{{ … }}`: expressions over solutions, computed exactly and printed in the page's language.
//!
//! The language is Tera's. Tera computes in floats and keeps its parser private, so expressions are
//! parsed and run here, and Tera does only the work on text.
//!
//! - `scan` finds expressions in text, and `tokens` tells what one reads without running it.
//! - `evaluate` is the way in, and gives a `fault` its place.
//! - `parser` builds the tree of `syntax`, reading with a `cursor`.
//! - `interpreter` walks that tree within a `budget`, and calls the `builtins`.
//! - `variables` holds the names, and `access` reads their parts, a solution's only on demand.
//! - `value` is what is computed, `compare` orders it, and `number` does its arithmetic.
//! - `shown` prints a result as prose, LaTeX or code.

mod access;
mod budget;
mod builtins;
mod compare;
mod cursor;
mod evaluate;
#[cfg(test)]
mod exactness_tests;
mod fault;
mod interpreter;
mod number;
mod parser;
mod scan;
mod shown;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod value;
mod variables;

pub use evaluate::{Comparison, Truth, compute, evaluate, fill, judge};
pub use scan::{Piece, expression_end, pieces};
pub use shown::Shown;
pub use tokens::{check_same_readings, has_words};
pub use variables::Variables;
