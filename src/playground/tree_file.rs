//! A problem as the text that the playground edits, and that text read back.

use super::yaml::{self, Node};
use crate::base::diagnostic::{Diagnostics, Outcome, SourceFile};
use crate::base::source::normalize;
use crate::engine::problem::{Layer, Problem};
use crate::engine::search::{KEYS, Key, Settings};
use crate::engine::tree::Datum;
use std::sync::Arc;

/// These hold the bulk of a file, so a new setting goes above them.
pub const LAST_KEYS: [&str; 2] = ["tree", "game"];

/// Writes a problem as a tree file, with the settings that its course, its file or its lesson gave.
pub fn text_of(problem: &Problem) -> String {
    let whole = problem.to_tree_file();
    let is_setting = |word: &str| KEYS.iter().any(|key| key.word == word);
    let is_usual = |word: &str, value: &Datum| match word {
        "players" => *value == Datum::list(["max", "min"]),
        "names" => *value == Datum::from("paths"),
        _ => false,
    };
    let mut own: Vec<_> =
        whole.entries().iter().filter(|(word, it)| !is_setting(word) && !is_usual(word, it)).collect();
    own.sort_by_key(|(word, _)| word == "tree");
    let title = problem.title.iter().map(|title| ("title", Node::scalar(&title.text)));
    let own = own.into_iter().map(|(word, value)| (word.as_ref(), value.into()));
    let settings: Vec<(&str, Node)> = given(&problem.layer).collect();
    Node::map(title.chain(settings).chain(own)).into_file().to_string()
}

/// Lists the settings that a layer gives, those that it clears included.
pub fn given(layer: &Layer) -> impl Iterator<Item = (&'static str, Node)> {
    let settings = layer.settings();
    KEYS.iter()
        .filter(|key| layer.place(key.word).is_some())
        .map(move |key| (key.word, setting(key, &settings)))
}

/// Writes a setting so that it overrides the layer below, even where it isn't set.
pub fn setting(key: &Key, settings: &Settings) -> Node {
    let unset = if key.can_be_cleared { Datum::Null } else { false.into() };
    Node::from(&(key.write)(settings).unwrap_or(unset))
}

/// Writes a course's `search` settings for the browser.
pub fn defaults_text(defaults: &Layer) -> String {
    Node::map(given(defaults)).to_string()
}

pub fn source(text: &str) -> Arc<SourceFile> {
    SourceFile::new("tree.yaml", normalize(text.trim_start_matches('\u{feff}')).replace("\r\n", "\n"))
}

/// Reads a tree file. A false claim doesn't keep its tree from being shown, so it is returned beside it.
pub fn read(text: &str, defaults: &Layer) -> Outcome<(Problem, Diagnostics)> {
    let file = source(text);
    let errors = match Problem::read_file(&file, defaults) {
        Ok(problem) => return Ok((problem, Diagnostics::default())),
        Err(errors) => errors,
    };
    let unclaimed = yaml::read(&file).ok().and_then(|mut root| {
        root.unset("expect")?;
        Problem::read_file(&source(&yaml::write(&root)), defaults).ok()
    });
    unclaimed.map(|problem| (problem, errors.clone())).ok_or(errors)
}

/// Adds the settings that a file takes from its course, so that it gives the same answers anywhere.
pub fn standalone(text: &str, defaults: &Layer) -> Outcome<String> {
    let (problem, _) = read(text, defaults)?;
    let mut root = yaml::read(&source(text))?;
    for (word, value) in given(&problem.layer).filter(|(word, _)| defaults.place(word).is_some()) {
        if root.get(word).is_none_or(|own| own.text().is_none() && own.members().is_empty()) {
            root.set(word, value, &LAST_KEYS);
        }
    }
    Ok(yaml::write(&root))
}
