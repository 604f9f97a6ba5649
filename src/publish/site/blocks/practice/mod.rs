//! A tree that the student works out in the page: `view: practice`, and each part of an exercise.
//!
//! - `scripts`: what the page must load.
//! - `worksheet`: the question and its worked solution, in a page or a notebook.
//! - `figure`: a figure block with `view: practice`.

mod figure;
mod scripts;
mod worksheet;

pub use figure::{figure_html, words};
pub use scripts::prepare;
pub use worksheet::Worksheet;
