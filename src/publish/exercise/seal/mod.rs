//! Keeps an exercise true to the papers that were printed from it.
//!
//! - `record` is the file that says what each student was given, and `survey` makes one from a sheet.
//! - `changes` compares two records.
//! - `earlier_key` stands in for a record where a file was sealed by hand.
//! - `guard` applies all that to a sheet that is being loaded.
//! - `apply` seals a file.

mod apply;
mod changes;
mod earlier_key;
mod guard;
mod record;
mod survey;

pub use apply::seal;
pub use guard::guard;
