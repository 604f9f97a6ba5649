//! One search, one trace. Nothing else in the program computes minimax.
//!
//! - `value` and `trace`: the numbers that a search handles, and the events that it emits.
//! - `settings`: how to search. `keys` has what users type for each.
//! - `tally`: how a node makes its value. `estimates` and `beam`: the part of the tree that is searched.
//! - `exact`: every value backed up with no cuts, which is the truth that bounds are bounds on.
//! - `fewest` and `order`: the order in which a node tries its children.
//! - `evidence`, `tracer` and `algorithms`: the search itself. `conflicts`: the settings that each refuses.
//! - `prepared`: all of those, checked and ready to run, with the earlier passes of a deepening.
//! - `counts`, `visits` and `iterations`: folds over its trace.
//! - `solution` and `lines`: the result. `fields` and `round_fields` give it the names that users read it by.
//! - `rules`, `explain_cuts` and `explain`: its conventions and its sentences.

mod algorithms;
mod beam;
mod conflicts;
mod counts;
mod estimates;
mod evidence;
mod exact;
mod explain;
mod explain_cuts;
mod fewest;
mod fields;
mod iterations;
mod keys;
mod lines;
mod order;
mod prepared;
mod round_fields;
mod rules;
mod settings;
mod solution;
mod tally;
mod trace;
mod tracer;
mod value;
mod visits;

pub use counts::Counts;
pub use fields::{Detail, FIELDS};
pub use keys::{KEYS, Key};
pub use settings::{Algorithm, Fail, Misreading, Order, Scoring, Settings};
pub use solution::Solution;
pub use tally::Tally;
pub use trace::{Cut, CutKind, Event, EventKind};
pub use value::{Bound, Reading, Value, Window, write_tuple};
pub use visits::Visit;

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
