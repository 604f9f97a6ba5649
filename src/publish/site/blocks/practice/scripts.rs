//! The scripts and the texts that a page with practice needs.

use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;

pub const LABELS: [&str; 5] = ["check", "hint", "clear", "solution", "signs"];
const ASSETS: [&str; 15] = [
    "practice.css",
    "widget.js",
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
const SCRIPT_TEXTS: [&str; 25] = [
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
    "follows",
    "earns",
    "dropped",
];

/// Has the page load the scripts, and returns the texts that they need as JSON.
pub fn prepare(page: &PageContext<'_>) -> String {
    ASSETS.into_iter().for_each(|asset| page.need(asset));
    let mut texts = widget::texts("practice", &[&LABELS[..], &SCRIPT_TEXTS].concat(), page.translator());
    for word in ["every_x", "and", "or", "always", "never"] {
        texts.insert(word, page.translator().ui(&format!("exam_answer_{word}")));
    }
    widget::json(&texts)
}
