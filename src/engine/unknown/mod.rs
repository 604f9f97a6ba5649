//! What alpha-beta does for all the values of several unknown leaves. Every answer is exact.
//!
//! - `amount` and `condition`: minima and maxima of unknowns, and comparisons of those. `parse` reads
//!   a condition, and `notation` writes one.
//! - `line` cuts the numbers into a few cells, over which `solver` decides whether conditions can hold.
//! - `domain`: the unknowns, and the values that they may take.
//! - `tidy` and `shorten`: a condition as a person would write it.
//! - `symbolic`: the search with amounts for values. `fewest`: the most that it can prune.
//! - `goal`: what the values are to bring about, and exactly when they do.

mod amount;
mod condition;
mod domain;
mod fewest;
mod goal;
mod line;
mod notation;
mod parse;
mod shorten;
mod solver;
mod symbolic;
mod tidy;

pub use amount::Amount;
pub use condition::{Condition, Relation};
pub use domain::Domain;
pub use goal::{Goal, Target};
pub use parse::is_name;
pub use solver::TooHard;
pub use symbolic::SymbolicSearch;

#[cfg(test)]
mod tests;
