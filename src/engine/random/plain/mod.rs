//! Generator 1, whose trees take equal work under the question's own settings.
//!
//! - `leaves` finds values that meet the recipe at some count of leaves read.
//! - `generator` draws a shape and measures a typical count, once, and then each variant's leaves.

mod generator;
mod leaves;

pub use generator::PlainGenerator;
