//! Papers that a student fills in on a screen, and saves as a file to hand in.
//!
//! - `form`: one part's controls, and the figure that they lie over.
//! - `page`: a variant's paper as one file, which `paper.js` brings to life.

mod form;
mod page;

pub use page::{HAND_IN_FORMAT, add_online};
