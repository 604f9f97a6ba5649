//! Marks a class's answers to an exam.
//!
//! - `submission`: one student's answers, as `answer_sheet` or `hand_in` reads them. `dates` tells what a
//!   spreadsheet has spoiled, and `download` finds hand-ins among other files.
//! - `class`: everybody's, each with its variant.
//! - `points` and `score`: one student's marks.
//! - `grades` and `gradebook`: the marks as spreadsheets.
//! - `fault`, `attempt`, `answer_view` and `feedback`: each student's page.
//! - `statistics`, `analysis`, `other_keys`, `plot` and `report`: the lecturer's page.
//! - `results`: all of that, for a class.

mod analysis;
mod answer_sheet;
mod answer_view;
mod attempt;
mod class;
mod dates;
mod download;
mod fault;
mod feedback;
mod gradebook;
mod grades;
mod hand_in;
mod other_keys;
mod plot;
mod points;
mod report;
mod results;
mod score;
mod statistics;
mod submission;

pub use answer_sheet::blank;
pub use class::Class;
pub use gradebook::Gradebook;
pub use results::mark_class;
