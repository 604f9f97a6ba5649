//! What a run has made, and the one place that writes it.
//!
//! - `errors`: why a path can't be written. `atomic`: one file, replaced whole.
//! - `manifest`: what earlier runs wrote. `destination`: where output may go.
//! - `spool`, `content` and `files`: what this run has made.
//! - `survey` and `plan` compare that with the folder, and change nothing.
//! - `commit` stages what is new, and renames it into place, or back again if one file fails.
//! - `write`: all of it, under a lock.

mod atomic;
mod commit;
mod content;
mod destination;
mod errors;
mod files;
mod manifest;
mod plan;
mod spool;
mod survey;
mod write;

pub use atomic::{write_atomically, write_new};
pub use content::Content;
pub use destination::{SOURCE_FOLDERS, check_destination};
pub use files::Files;
pub use plan::check_paths;
pub use spool::Chunk;
pub use write::write;

#[cfg(test)]
mod tests;
