//! LaTeX, as KaTeX's and MathJax's users write it, set as MathML at build time. The stages:
//!
//! - `latex` reads tokens, arguments and comments.
//! - `macros` defines and expands commands, and `equations` breaks rows and numbers them.
//! - `declarations` holds what a file's formulas share, and makes each formula stand alone.
//! - `cells` finds the tables that math-core would set wrongly.
//! - `fallback` sets those, and what math-core refuses, by way of katex-rs, with `alphabets` and `styles`.
//! - `mathml` typesets one formula, and `portable` rewrites one for LaTeX itself.

mod alphabets;
mod cells;
mod declarations;
mod equations;
mod fallback;
mod latex;
mod macros;
mod mathml;
mod portable;
mod styles;

pub use declarations::{Declarations, Scope};
pub use latex::{comment_starts, end_comments, is_escaped};
pub use macros::Macros;
pub use mathml::{to_mathml, unprepared_to_mathml};
pub use portable::{packages_for, to_portable, with_breaks};

#[cfg(test)]
mod tests;
