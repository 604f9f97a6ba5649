//! Reads a list of students, however a course platform or a spreadsheet saved it.
//!
//! - `student` is one of them.
//! - `source` is what the exercise file says of its roster, and `columns` finds the ids, names and languages there.
//! - `rows` leaves out the rows that are no student, and notices those that a quote has joined.
//! - `read` does all that for a file.

mod columns;
mod read;
mod rows;
mod source;
mod student;

pub use read::read;
pub use rows::is_total;
pub use source::Source;
pub use student::{MAX_VARIANTS, Student, check_ids};
