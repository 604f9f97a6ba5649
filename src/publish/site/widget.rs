//! What the blocks that a script brings to life have in common. `widget.js` is the other end.

use super::page_context::PageContext;
use crate::text::expression::{self, Piece, Variables};
use crate::text::translator::{Translator, interface};
use serde::Serialize;
use std::collections::BTreeMap;

/// JSON that can stand inside a `<script>` element.
pub fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default().replace("<!", "\\u003c!").replace("</", "<\\/")
}

/// Publishes data for `Widget.load`, and returns its URL. It is named for its content, so pages
/// share it, and a browser never pairs a new page with old data.
pub fn publish(page: &PageContext<'_>, data: &impl Serialize) -> String {
    let script = format!("document.currentScript.data = {};\n", json(data));
    page.publish(&format!("data/{:016x}.js", xxhash_rust::xxh3::xxh3_64(script.as_bytes())), script)
}

/// The interface texts `{prefix}_{name}` by name, with `{node}` left where a script is to fill in
/// `{{ node }}`. `digits` has the page's ten.
pub fn texts(
    prefix: &str,
    names: &[&'static str],
    translator: &Translator<'_>,
) -> BTreeMap<&'static str, String> {
    let text = |name: &str| {
        let key = format!("{prefix}_{name}");
        let blanks =
            expression::pieces(&interface::entry(&key).english.text).filter_map(|piece| match piece {
                Piece::Expression(inside) => Some(inside.trim()),
                Piece::Text(_) => None,
            });
        let variables =
            blanks.fold(Variables::default(), |all, blank| all.with(blank, format!("{{{blank}}}")));
        // What fills a blank may be in the page's language, so it is left to find its own direction.
        translator.ui_with(&key, &variables).replace("\u{2066}{", "\u{2068}{")
    };
    let digits = (0..10_usize).map(|digit| translator.locale.number(digit.into())).collect();
    names.iter().map(|&name| (name, text(name))).chain([("digits", digits)]).collect()
}
