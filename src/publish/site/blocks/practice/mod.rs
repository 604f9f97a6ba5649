//! A tree that the student works out in the page: `view: practice`, and each part of an exercise.
//!
//! - `scripts`: what the page must load.
//! - `control`: how a page takes each form.
//! - `slots`: a form as texts that the script can compare. `marking`: all that the script is given.
//! - `criteria`: the part of that which judges conditions, examples and orders.
//! - `worksheet`: the question and its worked solution.
//! - `figure`: what a figure block with `view: practice` asks.

mod control;
mod criteria;
mod figure;
mod marking;
mod scripts;
mod slots;
mod worksheet;

pub use figure::{figure_html, pose, words};
pub use scripts::prepare;
pub use worksheet::Worksheet;
