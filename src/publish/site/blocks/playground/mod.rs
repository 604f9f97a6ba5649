//! The `playground` block: a tree that the reader edits, searches and practises on.
//!
//! - `form`: the controls of the search and of the figure.
//! - `block`: its keys, its markup, and the engine that it publishes.
//!
//! `engine.wasm.gz` is the `playground` layer compiled for the browser, and `engine.sha256` lists what it was
//! built from. `.ci/engine` writes both.

mod block;
mod form;

pub use block::PlaygroundBlock;
