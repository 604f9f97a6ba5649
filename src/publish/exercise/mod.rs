//! Exams and practice sheets.
//!
//! - `roster`, `question`, `marking`, `fingerprint` and `file` read an [`Exercise`].
//! - `computed` evaluates the answers that an author writes.
//! - `checks` refuses a part that can't be answered.
//! - `sheet` works it out into a [`Sheet`], with each variant's trees, forms and mistakes. `load`
//!   does that for a whole course, and `seal` holds each sheet to the papers that were printed from it.
//! - `leaks` finds answers that can be had beforehand, and `fairness` those that can be copied.
//!   `guess` finds what a student could earn without looking.
//! - `words` and `prose` put it in a language.
//! - `key_json`, `key_csv` and `print` write it. On request `pdf` prints that, `latex` writes it for TeX,
//!   `online` for a screen, and `export` for a course platform.

mod checks;
mod computed;
mod export;
mod fairness;
mod file;
mod fingerprint;
mod guess;
mod key_csv;
mod key_json;
mod latex;
mod leaks;
mod load;
mod marking;
mod online;
mod pdf;
mod print;
mod prose;
mod question;
mod roster;
mod seal;
mod sheet;
mod words;

pub use export::{CANVAS, MOODLE, Platform};
pub use file::{Exercise, ExerciseHeader, Kind};
pub use key_csv::STUDENT_HEADINGS;
pub use latex::add_latex;
pub use leaks::Published;
pub use load::Exercises;
pub use marking::{Column, MarkingScheme};
pub use online::{HAND_IN_FORMAT, add_online};
pub use pdf::{Browser, PaperSize};
pub use print::view::Paper;
pub use print::{ExamRenderer, Extra, ExtraSource, ProseOnly, fill_in};
pub use prose::{Passage, image_url, parse_passage};
pub use seal::seal;
pub use sheet::{PosedQuestion, Sheet, Variant};
pub use words::Words;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
