//! A sheet's files: its papers and keys in each language, and what is made from them on request.
//!
//! - `room`: how large a figure may be.
//! - `view`: what the templates are given.
//! - `figure`: a tree laid out for the page. `markup`: how a format writes figures and prose.
//! - `paper` lays a variant out, and `key` fills in its answers.
//! - `obstacles`: what would make it illegible or unanswerable.
//! - `extra`: what is made on request.
//! - `html`: one variant in the templates.
//! - `renderer`: every variant, in every language.

mod extra;
mod figure;
mod html;
mod key;
mod markup;
mod obstacles;
mod paper;
mod renderer;
mod room;
pub mod view;

pub use extra::{Extra, ExtraSource, Side, VariantSide};
pub use key::fill_in;
pub use markup::{Markup, ProseOnly};
pub use renderer::ExamRenderer;
pub use room::{PAGE, Room};
