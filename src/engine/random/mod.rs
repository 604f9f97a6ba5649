//! Generator 1: seeded random trees that take equal work.
//!
//! A seed is a promise. Any change in this folder that alters a draw, or the order of draws, alters
//! papers that have been printed, and the golden tests will say so. A better way gets a new number.
//!
//! - `recipe` reads what a question asks for, and a `seed` starts its draws.
//! - Once for a question, `shape` is drawn and a typical count of leaves read is measured.
//! - For each variant, `leaves` finds values that meet the recipe at about that count.
//! - `generator` does both.

mod generator;
mod leaves;
mod recipe;
mod seed;
mod shape;

pub use generator::Generator;
pub use recipe::Recipe;
pub use seed::Seed;
