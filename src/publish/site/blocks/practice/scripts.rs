//! The scripts and the texts that a page with practice needs.

use crate::publish::script_data;
use crate::publish::site::page_context::PageContext;

pub const LABELS: [&str; 5] = ["check", "hint", "clear", "solution", "signs"];
const ASSETS: [&str; 16] = [
    "practice.css",
    "widget.js",
    "practice-text.js",
    "practice-numbers.js",
    "practice-match.js",
    "practice-conditions.js",
    "practice-order.js",
    "practice-tree.js",
    "answer-typing.js",
    "answer-controls.js",
    "answer-store.js",
    "practice-fields.js",
    "practice-score.js",
    "practice-verdict.js",
    "practice-form.js",
    "practice.js",
];
const SCRIPT_TEXTS: [&str; 17] = [
    "variant",
    "not_loaded",
    "right",
    "next",
    "next_node",
    "wrong",
    "wrong_node",
    "wrong_sign",
    "bound_as_value",
    "value_unseen",
    "reached",
    "unreached",
    "slip",
    "undecided",
    "follows",
    "earns",
    "dropped",
];

/// Has the page load the scripts, and returns the texts that they need as JSON.
pub fn prepare(page: &PageContext<'_>) -> String {
    ASSETS.into_iter().for_each(|asset| page.need(asset));
    let mut texts = script_data::control_texts(page.translator());
    texts.extend(script_data::texts("practice", &[&LABELS[..], &SCRIPT_TEXTS].concat(), page.translator()));
    script_data::json(&texts)
}
