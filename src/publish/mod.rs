//! From a course's files to the files that are published.
//!
//! - `input` reads a file, and `output` writes many, safely. `spreadsheet` reads rosters and other tables.
//! - `templates` and `course` load what lessons and exercises stand on. `script_data` is what their scripts get.
//! - `exercise` makes papers, keys and exports, and `site` the lessons' pages.
//! - `build` runs both over a whole course. `marks` marks a class's answers to an exam.
//! - `catalogues` keeps the PO files in step with the text that a build meets.

pub mod build;
pub mod catalogues;
pub mod course;
pub mod exercise;
pub mod input;
pub mod marks;
pub mod output;
pub mod script_data;
pub mod site;
pub mod spreadsheet;
pub mod templates;
