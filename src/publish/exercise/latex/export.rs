//! Writes the folders of LaTeX that a renderer offers.

use super::document::document;
use super::images::Images;
use super::markup::Latex;
use super::question::QuestionWriter;
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::pdf::PaperSize;
use crate::publish::exercise::print::view::Paper;
use crate::publish::exercise::print::{ExamRenderer, Side, VariantSide, fill_in};
use crate::publish::exercise::sheet::Sheet;
use crate::publish::exercise::words::Words;
use crate::publish::output::Content;

/// Adds each variant's LaTeX to the renderer's files, and returns the folders that hold the variants.
/// Where a fault is noted it adds nothing, so that no paper lacks a part of its wording.
pub fn add_latex(renderer: &mut ExamRenderer<'_>, sheet: &Sheet, size: PaperSize) -> Vec<String> {
    let folders = renderer.sides.clone();
    let parent = |it: &VariantSide<'_>| {
        format!("{}{}/{}.latex", Exercise::output_folder(&sheet.exercise.name), it.side.folder(), it.language)
    };
    let mut written = Vec::new();
    for same in folders.chunk_by(|a, b| a.language == b.language) {
        written.extend(
            renderer.each_in(&same[0].language, same, |folder, words| files(sheet, folder, size, words)),
        );
    }
    if renderer.diagnostics.has_errors() {
        return Vec::new();
    }
    for (folder, files) in folders.iter().zip(written) {
        for (name, content) in files {
            let path = format!("{}/{}/{name}", parent(folder), folder.variant.student.file_stem());
            renderer.files.stamps.insert(path.clone(), folder.stamp.clone());
            renderer.files.contents.insert(path, content);
        }
    }
    folders.chunk_by(|a, b| parent(a) == parent(b)).map(|same| parent(&same[0])).collect()
}

/// A paper's view is never filled in, so its files can hold no answer. A key's files have names of
/// their own, so that none is input in place of a question.
fn files(
    sheet: &Sheet,
    folder: &VariantSide<'_>,
    size: PaperSize,
    words: Words<'_>,
) -> Vec<(String, Content)> {
    let VariantSide { variant, side, .. } = *folder;
    let latex = Latex { words, place: &sheet.exercise.place, images: Images::default() };
    let mut paper = Paper::new(sheet, variant, words, &latex);
    let (whole, each) = match side {
        Side::Papers => ("paper", "question"),
        Side::Keys => {
            fill_in(&mut paper, variant, words, &latex);
            ("key", "answer")
        }
    };
    let writer = QuestionWriter { paper: &paper, latex: &latex };
    let mut texts: Vec<(String, String)> = (variant.questions.iter().enumerate())
        .map(|(index, posed)| {
            (format!("{each}-{}.tex", index + 1), writer.file(index, posed.question.points()))
        })
        .collect();
    texts.push((format!("{whole}.tex"), document(writer, side, size, &texts)));
    let all: String = texts.iter().map(|(_, text)| text.as_str()).collect();
    let images = latex.images.used_in(&all).map(|(name, bytes)| (name, Content::new(bytes)));
    texts.into_iter().map(|(name, text)| (name, Content::new(text))).chain(images).collect()
}
