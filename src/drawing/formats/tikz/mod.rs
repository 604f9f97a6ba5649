//! A drawing as a TikZ picture that needs only `\usepackage{tikz}`.
//!
//! - `escape` and `text`: any text, and labels, as TeX that sets them as they were written.
//! - `styles`: the theme as named styles, of which a picture defines those that it uses.
//! - `statements`: the nodes and paths.
//! - `picture`: the whole, still or with Beamer's overlays.

mod escape;
mod picture;
mod statements;
mod styles;
mod text;

pub use super::runs::SYMBOL_FONTS;
pub use escape::{escape, is_latin, symbol};
pub use picture::{file, picture};
pub use text::font_for;
