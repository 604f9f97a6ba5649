//! The controls of `view: steps`, with the recording that `steps.js` replays.

use super::paper::PrintedPanel;
use crate::base::diagnostic::Outcome;
use crate::drawing::{Figure, ReplayStep, svg};
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use indexmap::IndexSet;
use serde::Serialize;
use std::collections::BTreeMap;

const ASSETS: [&str; 5] =
    ["steps.css", "steps-recording.js", "steps-slides.js", "steps-handout.js", "steps.js"];
const SCRIPT_WORDS: [&str; 4] = ["count", "before", "play", "pause"];
const TEMPLATE_WORDS: [&str; 9] =
    ["node", "back", "forward", "play", "slider", "whole", "slides", "print", "all"];

/// Most texts recur, so frames hold indices into `texts`. `steps-recording.js` has the layout.
#[derive(Serialize)]
struct Recording<'a> {
    words: BTreeMap<&'static str, String>,
    texts: Vec<&'a str>,
    frames: Vec<(u8, [usize; 3], Vec<Vec<usize>>)>,
    panels: Vec<PrintedPanel>,
}

/// The script paints the steps on `panels` when the page is printed.
pub fn html(figure: &Figure, panels: Vec<PrintedPanel>, page: &PageContext<'_>) -> Outcome<String> {
    ASSETS.into_iter().for_each(|asset| page.need(asset));
    let words = |names: &[&'static str]| widget::texts("steps", names, page.translator());
    let context = tera::context! {
        words => &words(&TEMPLATE_WORDS),
        first => &figure.first_step,
        sentences => &figure.steps.iter().skip(1).map(|step| step.sentence.as_str()).collect::<Vec<_>>(),
        recording => &widget::json(&record(&figure.steps, words(&SCRIPT_WORDS), panels)),
    };
    page.render("steps.html", context)
}

fn record<'a>(
    frames: &'a [ReplayStep],
    words: BTreeMap<&'static str, String>,
    panels: Vec<PrintedPanel>,
) -> Recording<'a> {
    let mut texts = IndexSet::new();
    let mut index_of = |text: &'a str| texts.insert_full(text).0;
    let mut rows = Vec::new();
    for frame in frames {
        let mut changes = Vec::new();
        for change in &frame.changes {
            let window = change.window.iter().map(String::as_str);
            let shown = [svg::state_class(change.state), &change.value].into_iter().chain(window);
            changes.push(std::iter::once(change.index).chain(shown.map(&mut index_of)).collect());
        }
        let about = [&frame.node, &frame.alpha, &frame.beta].map(|text| index_of(text));
        rows.push((frame.kind as u8, about, changes));
    }
    Recording { words, texts: texts.into_iter().collect(), frames: rows, panels }
}
