//! What the blocks that a script brings to life have in common. `widget.js` is the other end.

use super::page_context::PageContext;
use serde::Serialize;

pub use crate::publish::script_data::{json, texts};

/// Publishes data for `Widget.load`, and returns its URL. It is named for its content, so pages
/// share it, and a browser never pairs a new page with old data.
pub fn publish(page: &PageContext<'_>, data: &impl Serialize) -> String {
    let script = format!("document.currentScript.data = {};\n", json(data));
    page.publish(&format!("data/{:016x}.js", xxhash_rust::xxh3::xxh3_64(script.as_bytes())), script)
}
