//! Moodle XML: a category for each group, with a cloze question or an essay for each variant.

use super::cloze::{cloze, weights};
use super::quiz::{Body, Group, Item, Platform, Quiz};
use super::xml::{Element, element};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

pub const MOODLE: Platform = Platform {
    extension: "moodle.xml",
    figure_format: "svg",
    file_prefix: "@@PLUGINFILE@@/",
    weighs_fields: true,
    guards_files: true,
    write: |quiz, _| {
        element("quiz").children(quiz.groups.iter().flat_map(|it| category(quiz, it))).to_document()
    },
};

fn category(quiz: &Quiz<'_>, group: &Group<'_>) -> Vec<Element> {
    // A slash separates categories, unless it is doubled.
    let path = [&quiz.name, &group.id].map(|name| name.replace('/', "//")).join("/");
    let category = element("question")
        .with("type", "category")
        .child(text("category", &format!("$course$/top/{path}")))
        .child(text("info", &group.description).with("format", "plain_text"));
    [category].into_iter().chain(group.items.iter().map(|item| question(quiz, group, item))).collect()
}

fn question(quiz: &Quiz<'_>, group: &Group<'_>, item: &Item) -> Element {
    let weights =
        weights(&Vec::from_iter(group.field_counts(item).map(|(column, count)| (column.points, count))));
    let html = |name, written: &Body| {
        let file = |name: &String| {
            let file = element("file").with("name", name).with("path", "/").with("encoding", "base64");
            file.text(&STANDARD.encode(&quiz.files[name]))
        };
        let html = written.write(unfiltered, |field| cloze(field, weights[field.column], unfiltered));
        text(name, &html).with("format", "html").children(written.files.iter().map(file))
    };
    let question = element("question")
        .with("type", if group.is_essay { "essay" } else { "cloze" })
        .child(text("name", &item.name))
        .child(html("questiontext", &item.question))
        .child(html("generalfeedback", &item.feedback));
    if !group.is_essay {
        return question;
    }
    question
        .child(element("defaultgrade").text(&group.points().approximate().to_string()))
        .child(element("responseformat").text("editor"))
        .child(html("graderinfo", &item.feedback))
}

/// Makes an element around the `<text>` that Moodle keeps most words in.
fn text(name: &'static str, words: &str) -> Element {
    element("text").text(words).within([name])
}

/// Moodle would take an author's `{1:NUMERICAL:…}` or `{#1}` for a field, and `(n)` or `:)` for an emoticon.
fn unfiltered(html: &str) -> String {
    html.replace('{', "&#123;").replace('(', "&#40;").replace(')', "&#41;")
}
