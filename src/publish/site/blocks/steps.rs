//! The controls of `view: steps`, with the recording that `steps.js` replays.

use crate::base::diagnostic::Outcome;
use crate::drawing::{Figure, PrintedPanel, Recording};
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use serde::Serialize;
use std::collections::BTreeMap;

const ASSETS: [&str; 5] =
    ["steps.css", "steps-recording.js", "steps-slides.js", "steps-handout.js", "steps.js"];
const SCRIPT_WORDS: [&str; 4] = ["count", "before", "play", "pause"];
const TEMPLATE_WORDS: [&str; 9] =
    ["node", "back", "forward", "play", "slider", "whole", "slides", "print", "all"];

#[derive(Serialize)]
struct Worded {
    words: BTreeMap<&'static str, String>,
    #[serde(flatten)]
    recording: Recording,
}

pub fn html(figure: &Figure, panels: Vec<PrintedPanel>, page: &PageContext<'_>) -> Outcome<String> {
    let sentences: Vec<_> = figure.steps.iter().skip(1).map(|step| step.sentence.as_str()).collect();
    render(Recording::new(&figure.steps, panels), &sentences, figure.first_step, page)
}

/// Writes the controls with no steps, for a script to fill in.
pub fn empty_html(page: &PageContext<'_>) -> Outcome<String> {
    render(Recording::new(&[], Vec::new()), &[], 0, page)
}

fn render(recording: Recording, sentences: &[&str], first: usize, page: &PageContext<'_>) -> Outcome<String> {
    ASSETS.into_iter().for_each(|asset| page.need(asset));
    let words = |names: &[&'static str]| widget::texts("steps", names, page.translator());
    let context = tera::context! {
        words => &words(&TEMPLATE_WORDS),
        first => &first,
        sentences => sentences,
        recording => &widget::json(&Worded { words: words(&SCRIPT_WORDS), recording }),
    };
    page.render("steps.html", context)
}
