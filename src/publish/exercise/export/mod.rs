//! An exercise as a quiz for a course platform. Each platform writes one view, which knows forms and never asks.
//!
//! - `quiz`: that view, and what a platform says of itself.
//! - `spellings`: the ways to type an answer. `fields`: the fields that take each form.
//! - `text`: a question's HTML, with its figures and images as files.
//! - `item`: one variant of a question, and its worked answer. `groups`: all the variants of all of them.
//! - `xml`: the documents that platforms import.
//! - `cloze` and `moodle`: Moodle XML. `canvas`: a QTI 1.2 package.

mod canvas;
mod cloze;
mod fields;
mod groups;
mod item;
mod moodle;
mod quiz;
mod spellings;
mod text;
mod xml;

pub use canvas::CANVAS;
pub use groups::Export;
pub use moodle::MOODLE;
pub use quiz::Platform;

pub const PLATFORMS: [&Platform; 2] = [&MOODLE, &CANVAS];
