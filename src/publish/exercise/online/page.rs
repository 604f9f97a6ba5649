//! Writes each variant's online paper, as one file that loads nothing.

use super::form::FormView;
use crate::base::diagnostic::Outcome;
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::print::view::Paper;
use crate::publish::exercise::print::{ExamRenderer, ProseOnly, Side, VariantSide};
use crate::publish::exercise::sheet::{Sheet, Variant};
use crate::publish::exercise::words::Words;
use crate::publish::output::Content;
use crate::publish::script_data;
use crate::publish::templates::Templates;
use serde_json::json;

pub const HAND_IN_FORMAT: u64 = 1;
const STYLES: [&str; 4] = ["assets/theme.css", "figure.css", "assets/practice.css", "exam/online.css"];
/// A course's own scripts aren't used, since a grade depends on what these save.
const SCRIPT: &str = concat!(
    include_str!("../../../../templates/assets/widget.js"),
    include_str!("../../../../templates/assets/practice-text.js"),
    include_str!("../../../../templates/assets/practice-numbers.js"),
    include_str!("../../../../templates/assets/practice-conditions.js"),
    include_str!("../../../../templates/assets/practice-tree.js"),
    include_str!("../../../../templates/assets/answer-typing.js"),
    include_str!("../../../../templates/assets/answer-controls.js"),
    include_str!("../../../../templates/assets/answer-store.js"),
    include_str!("paper.js"),
);
const LABELS: [&str; 6] = ["needs_script", "how", "draw", "answer", "hand_in", "save"];
const SCRIPT_TEXTS: [&str; 6] = ["not_kept", "answered", "to_mend", "blank", "saved", "changed"];

/// Adds the online papers to the renderer's files, and returns their folders.
pub fn add_online(renderer: &mut ExamRenderer<'_>, sheet: &Sheet) -> Vec<String> {
    let papers: Vec<VariantSide<'_>> =
        renderer.sides.iter().filter(|it| it.side == Side::Papers).cloned().collect();
    let templates = renderer.templates();
    let mut folders = Vec::new();
    for same in papers.chunk_by(|a, b| a.language == b.language) {
        let folder = format!("{}online/{}", Exercise::output_folder(&sheet.exercise.name), same[0].language);
        let pages = renderer.each_in(&same[0].language, same, |paper, words| {
            words.translator.keep(page(sheet, paper.variant, words, templates)).map(Content::new)
        });
        for (paper, page) in same.iter().zip(pages).filter_map(|(paper, page)| Some((paper, page?))) {
            let path = format!("{folder}/{}.html", paper.variant.student.file_stem());
            renderer.files.stamps.insert(path.clone(), paper.stamp.clone());
            renderer.files.contents.insert(path, page);
        }
        folders.push(folder);
    }
    folders
}

fn page(sheet: &Sheet, variant: &Variant, words: Words<'_>, templates: &Templates) -> Outcome<String> {
    let (translator, locale) = (words.translator, words.translator.locale);
    let forms: Vec<Vec<FormView>> = (variant.questions.iter())
        .map(|question| question.parts.iter().map(|part| FormView::new(part, words)).collect())
        .collect();
    let mut labels = script_data::texts("online", &LABELS, translator);
    labels.insert("signs", words.text("practice_signs"));

    let paper = Paper::new(sheet, variant, words, &ProseOnly(words));
    let mut context = tera::Context::from_serialize(&paper).expect("a paper is a map of plain data");
    context.extend(tera::context! {
        lang => &locale.tag,
        dir => locale.direction(),
        zero => &locale.numeral("0"),
        style => &STYLES.map(|path| templates.text(path)).concat(),
        script => SCRIPT,
        online => &labels,
        paper_json => &script_data::json(&paper_data(&sheet.exercise, variant, &forms, words)),
        forms => &forms,
    });
    templates.render("exam/online.html", &context)
}

/// `paper.js` describes the fields.
fn paper_data(
    exercise: &Exercise,
    variant: &Variant,
    forms: &[Vec<FormView>],
    words: Words<'_>,
) -> serde_json::Value {
    let columns = exercise.marking.columns.chunk_by(|a, b| a.part == b.part);
    let parts = forms.iter().flatten().zip(columns).map(|(form, columns)| {
        json!({"task": form.controls, "columns": columns.iter().map(|it| &it.heading).collect::<Vec<_>>()})
    });
    let mut texts = script_data::control_texts(words.translator);
    texts.extend(script_data::texts("online", &SCRIPT_TEXTS, words.translator));
    json!({
        // `mark` knows a hand-in by its first key.
        "header": {
            "plybook": "hand-in",
            "format": HAND_IN_FORMAT,
            "exercise": exercise.name,
            "fingerprint": exercise.fingerprint,
            "variant": variant.student.id,
            "language": words.language_tag(),
        },
        "file": format!("{}-{}.json", exercise.name, variant.student.file_stem()),
        "parts": parts.collect::<Vec<_>>(),
        "words": texts,
    })
}
