//! Markdown with expressions, translated message by message. The stages:
//!
//! - `syntax` recognises marks: CommonMark's, and those of other generators.
//! - `read` splits a file into structure and messages, once for all languages.
//! - `write` looks each message up, fills it in and writes HTML. The source language takes the
//!   same path.
//!
//! Fenced blocks with a YAML body are left to the caller.

mod read;
mod syntax;
mod write;

pub use read::{Document, Fenced, Options, slug};
pub use syntax::Fold;
pub use write::{Footnotes, Item, Link, Prose, Resolved, Section, Span};

#[cfg(test)]
mod tests;
