//! Lessons, exam papers and answer keys for game-tree search, with every number computed.
//!
//! Its layers are `base`, `engine`, `drawing`, `worksheet`, `text`, `publish` and `cli`. Each uses only
//! those before it, and the first four also build for the browser.

// In the browser build nothing calls the layers yet, so all of them would be reported as unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod base;

mod engine;

mod drawing;

mod worksheet;

#[cfg(not(target_family = "wasm"))]
mod text;

#[cfg(not(target_family = "wasm"))]
mod publish;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
