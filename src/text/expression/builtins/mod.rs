//! The filters, tests and functions.
//!
//! - `tables` lists them all by name.
//! - `numeric` computes exactly, and `collections` arranges values that Tera's own can't hold.
//! - `language` has the filters whose words depend on the page's language.
//! - `text` hands the rest to Tera, by way of `tera_call`.
//! - `call` is what each of them is given.

mod call;
mod collections;
mod language;
mod numeric;
mod tables;
#[cfg(not(target_family = "wasm"))]
mod tera_call;
mod text;

pub use call::Call;
pub use tables::{Builtin, FILTERS, FUNCTIONS, TESTS};
