//! The scripts and the texts that a page with practice needs.

use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;

const ASSETS: [&str; 10] = [
    "practice.css",
    "widget.js",
    "practice-numbers.js",
    "practice-match.js",
    "practice-conditions.js",
    "practice-order.js",
    "practice-tree.js",
    "practice-fields.js",
    "practice-verdict.js",
    "practice.js",
];
const SCRIPT_TEXTS: [&str; 22] = [
    "variant",
    "not_loaded",
    "box",
    "cut",
    "no_x",
    "from",
    "to",
    "add_range",
    "right",
    "next",
    "next_node",
    "unreadable",
    "wrong",
    "wrong_node",
    "wrong_sign",
    "bound_as_value",
    "value_unseen",
    "reached",
    "unreached",
    "slip",
    "unreadable_condition",
    "undecided",
];

/// Has the page load the scripts, and returns the texts that they need as JSON.
pub fn prepare(page: &PageContext<'_>) -> String {
    ASSETS.into_iter().for_each(|asset| page.need(asset));
    let mut texts = widget::texts("practice", &SCRIPT_TEXTS, page.translator());
    for word in ["every_x", "and", "or", "always", "never"] {
        texts.insert(word, page.translator().ui(&format!("exam_answer_{word}")));
    }
    widget::json(&texts)
}
