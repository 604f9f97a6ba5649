//! Seeded random trees that take equal work.
//!
//! A seed is a promise. Any change in this folder that alters a draw, or the order of draws, alters
//! papers that have been printed, and the golden tests will say so. A better way gets a new number.
//!
//! - `recipe` reads what a question asks for, and a `seed` starts its draws. `view`: how its tree is searched.
//! - `shape`: a tree without its numbers. `refusal` says why none was found.
//! - `plain` is generator 1, and `spread` is generator 2. `generator` runs the one that a seed names.

mod generator;
mod plain;
mod recipe;
mod refusal;
mod seed;
mod shape;
mod spread;
mod view;

pub use generator::{Generator, LATEST_GENERATOR};
pub use recipe::{Recipe, Requirement};
pub use seed::Seed;
pub use view::SearchPlan;
