//! The shapes that an answer can have, and the one way to mark each.
//!
//! Papers, keys, exports and pages know these, and never which ask made them.
//!
//! - `number`, `choices`, `options`, `reordering`, `table` and `interval`: the parts of a form, each with what is right in it.
//! - `shape`: the [`Form`], and the `Response` that a student gives to one.
//! - `typed`: a number as a student types it.
//! - `mark`: a response's score, and the reasons for it.
//! - `datum`: a form's answer as `key.json` has it.

mod choices;
mod datum;
mod interval;
mod mark;
mod number;
mod options;
mod reordering;
mod shape;
mod table;
mod typed;

pub use choices::{Choice, Choices, Subject};
pub use interval::Interval;
pub use mark::{Mark, Verdict, mark};
pub use number::{Entry, Field, approximations, stands_for};
pub use options::OptionList;
pub use reordering::Reordering;
pub use shape::{Form, Response};
pub use table::{FollowThrough, Moment, Row, Table, Trap};
pub use typed::read_typed;

#[cfg(test)]
mod tests;
