//! A playground's keys and its markup.

use super::form::SettingsForm;
use crate::base::diagnostic::{Outcome, Text};
use crate::base::source::{Fields, Keyword};
use crate::drawing::{Feature, Options, StepChoice, View};
use crate::engine::problem::{Layer, Scope};
use crate::playground::{Setup, text_of};
use crate::publish::site::blocks::figure::FigureBlock;
use crate::publish::site::blocks::{practice, steps};
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use crate::text::translator::interface;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

static ENGINE: &[u8] = include_bytes!("engine.wasm.gz");

const ASSETS: [&str; 13] = [
    "practice-mount.js",
    "playground.css",
    "playground-engine.js",
    "playground-address.js",
    "playground-fields.js",
    "playground-patch.js",
    "playground-tree.js",
    "playground-editor.js",
    "playground-board.js",
    "playground-style.js",
    "playground-save.js",
    "playground-session.js",
    "playground.js",
];

pub struct PlaygroundBlock {
    /// The starting tree, as it shows without scripts and in a notebook.
    pub still: FigureBlock,
    /// The figure's keys as the block gave them.
    options: Options,
    defaults: Layer,
}

impl PlaygroundBlock {
    pub fn read(fields: &mut Fields<'_>, scope: Scope<'_>, style: &Options) -> Outcome<Option<Self>> {
        let Some(mut still) = FigureBlock::read(fields, scope, style)? else { return Ok(None) };
        let options = still.options.clone();
        if !options.unknowns.is_empty() {
            return fields.place().fail(
                "a playground shows its tree file, so it can't hide a leaf",
                "give each leaf a number, or use a `figure` block",
            );
        }
        still.options.view = match options.view {
            View::Steps => View::Pruning,
            View::Practice => View::Tree,
            view => view,
        };
        still.options.features.push((Feature::Downloads, false));
        Ok(Some(Self { still, options, defaults: scope.defaults.clone() }))
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        let translator = page.translator();
        let (stepper, practice_words) = (steps::empty_html(page)?, practice::prepare(page));
        ASSETS.into_iter().for_each(|asset| page.need(asset));
        let names: Vec<_> =
            interface::all().filter_map(|(key, _)| key.strip_prefix("playground_ui_")).collect();
        let mut words = widget::texts("playground_ui", &names, translator);
        words.insert("unread", translator.ui("figure_unread"));
        words.insert("whole", translator.ui("steps_whole"));
        let start = json!({
            "engine": widget::publish(page, &BASE64_STANDARD.encode(ENGINE)),
            "setup": widget::publish(page, &Setup::new(translator, &self.defaults, page.figure_style)),
            "yaml": text_of(&self.still.solved.problem),
            "style": style_keys(&self.options),
            "particulars": particular_keys(&self.options),
            "words": words,
        });
        let context = tera::context! {
            still => &FigureBlock { caption: None, ..self.still.clone() }.html(page)?,
            caption => &page.caption(self.still.caption.as_ref()),
            number => &page.next_number(),
            words => &words,
            form => &SettingsForm::new(translator),
            counts => &(0..=6_usize).map(|count| translator.locale.number(count.into())).collect::<Vec<_>>(),
            stepper => &stepper,
            start_json => &widget::json(&start),
            practice_json => &practice_words,
        };
        page.render("playground.html", context)
    }
}

/// Returns the figure's keys that suit any tree.
fn style_keys(options: &Options) -> Value {
    let features: Map<_, _> =
        options.features.iter().map(|&(it, is_shown)| (it.word().to_owned(), is_shown.into())).collect();
    json!({"view": options.view.word(), "shapes": options.shapes.word(), "features": features})
}

/// Returns those that speak of the starting tree, and so last only until it is changed.
fn particular_keys(options: &Options) -> Value {
    let name = |name: &Text| name.text.clone();
    let step = options.step.as_ref().map(|step| match &step.value {
        StepChoice::Number(number) => json!(number),
        StepChoice::Cut(node) => json!({"cut": node.text}),
    });
    json!({
        "from": options.from.as_ref().map(name),
        "highlight": options.highlight.iter().map(name).collect::<Vec<_>>(),
        "backed_up": options.backed_up,
        "step": step,
    })
}
