//! What a question can ask about a search. Each ask yields a form, which is all that the rest sees.
//!
//! - `hidden`: the leaves that are x, letters or blank. `details`: the keys that only some asks take.
//! - `sweep`: the search for every value of x. `comparisons`: the working behind an answer about unknowns.
//! - `facts`: what an ask is answered from. `hints`: a nudge for each thing to get wrong.
//! - `kind`: what every ask must say of itself. `kinds`: the asks, an entry each.
//! - `x` and `letters`: the entries for unknown leaves. `sampling`: those for Monte Carlo.
//! - `authored`: those that an author words. `outcome` and `best_order`: an ask each.
//! - `round`: the pass or the iteration that an ask may name.
//! - `read`: an ask as an exercise has it, with its id and points.
//! - `situation`: the forms and the words of some asks, under one search.
//! - `slips`: the answers that known slips lead to.

mod authored;
mod best_order;
mod comparisons;
mod details;
mod facts;
mod hidden;
pub mod hints;
mod kind;
mod kinds;
mod letters;
mod outcome;
mod read;
mod round;
mod sampling;
mod situation;
mod slips;
mod sweep;
mod x;

pub use details::Details;
pub use hidden::{Hidden, Hiding};
pub use kind::{About, AskKind, Basis};
pub use read::{Ask, read_id, read_points, total};
pub use situation::{Situation, Wording};
pub use slips::{Mistake, Slip, explaining_slips, mistakes, unpruned};
pub use sweep::Sweep;
