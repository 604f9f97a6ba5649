//! Sets a document in one language. The stages:
//!
//! - `prose` is what the caller provides, and `spans` what a message becomes.
//! - `translation_check` compares a translation with its source, and `wording` chooses between them.
//! - `setter` prints a message's expressions and links. `formulas`, `inline` and `html_block` add to it.
//! - `direction` keeps typed numbers in order on a right-to-left page.
//! - `resolve` does all that for each element, and gives an `item`. `solutions` keeps those off a paper.
//! - `html` writes the result, with `highlight` and `footnotes`. `latex` writes it for TeX, and
//!   `transcript` for a seal.

mod direction;
mod footnotes;
mod formulas;
mod highlight;
mod html;
mod html_block;
mod inline;
mod item;
mod latex;
mod prose;
mod resolve;
mod setter;
mod solutions;
mod spans;
mod transcript;
mod translation_check;
mod wording;

pub use footnotes::Footnotes;
pub use html::Section;
pub use item::Item;
pub use prose::{Link, Prose};
pub use spans::{Resolved, Span};
