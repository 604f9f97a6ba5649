//! The lessons as a static site.
//!
//! - `urls`: relative URLs.
//! - `page_context`: what a block can use of its page. `widget` adds what scripted blocks share.
//! - `notebook`: a lesson once more, for Jupyter.
//! - `blocks`: figures, tables, exercises, games and the playground.
//! - `claims`, `front_matter`, `lesson` and `outline`: each file read, and all of them in order.
//! - `link_targets`: the lesson or the file that a link means.
//! - `edition`: the site in one language. `links` and `navigation` lead from page to page.
//! - `search`: each page's plain text, for its language's index.
//! - `page` renders a lesson, and `index_pages` the rest.
//! - `render`: all of it.

mod blocks;
mod claims;
mod edition;
mod front_matter;
mod index_pages;
mod lesson;
mod link_targets;
mod links;
mod navigation;
mod notebook;
mod outline;
mod page;
mod page_context;
mod render;
mod search;
mod urls;
mod widget;

pub use lesson::Lesson;
pub use outline::Outline;
pub use render::{linked_yaml, render};
