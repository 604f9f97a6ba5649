//! Lessons, exam papers and answer keys for game-tree search, with every number computed.
//!
//! Its layers are `base`, `engine`, `drawing`, `worksheet`, `text`, `playground`, `publish` and `cli`. Each
//! uses only those before it, and all but the last two also build for the browser.

// The playground calls only a part of the layers, and the rest would be reported as unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
// libFuzzer brings its own `main`.
#![cfg_attr(all(test, feature = "fuzz"), no_main)]

mod base;

mod engine;

mod drawing;

mod worksheet;

mod text;

mod playground;

#[cfg(not(target_family = "wasm"))]
mod publish;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

#[cfg(test)]
mod fuzz;
