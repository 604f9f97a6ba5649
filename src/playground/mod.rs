//! The engine of the `playground` block, which runs in the browser as WebAssembly.
//!
//! - `yaml`: YAML that keeps its spelling when it is edited. `tree_file`: a problem as such a file.
//! - `edit`: what the page's controls do to that file.
//! - `setup`: what a page hands the engine once, which is its words and its course's settings.
//! - `fields` and `display`: the controls' values, and all that the page shows.
//! - `save`: the files that it offers.
//! - `engine` answers a request, and `boundary` carries one over from JavaScript.

mod boundary;
mod display;
pub mod edit;
mod engine;
mod fields;
mod save;
mod setup;
mod tree_file;
mod yaml;

pub use setup::Setup;
pub use tree_file::text_of;

#[cfg(test)]
mod tests;
