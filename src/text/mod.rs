//! Words in a reader's language.
//!
//! - `po`: gettext files, read and written.
//! - `locale`: digits, plurals, lists and direction.
//! - `expression`: `{{ … }}`, evaluated and printed.
//! - `maths`: LaTeX, set as MathML.
//! - `latex`: running text, written for TeX.
//! - `translator`: the look-up that all visible text passes through.
//! - `markdown`: prose, split into messages and written as HTML or LaTeX.
//!
//! The browser says interface text and nothing else, so its build has no maths and no Markdown.

pub mod expression;
#[cfg(not(target_family = "wasm"))]
pub mod latex;
pub mod locale;
#[cfg(not(target_family = "wasm"))]
pub mod markdown;
#[cfg(not(target_family = "wasm"))]
pub mod maths;
pub mod po;
pub mod translator;
