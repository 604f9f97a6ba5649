mod edits;
mod files;
mod searches;

use super::edit::apply;
use super::tree_file;
use crate::base::diagnostic::Outcome;
use crate::engine::problem::{Layer, Solved};
use serde_json::{Value, json};

fn edit_under(defaults: &Layer, text: &str, edit: Value) -> Outcome<String> {
    apply(text, &serde_json::from_value(edit).unwrap(), defaults, ',').map(|edited| edited.yaml)
}

fn edit(text: &str, edit: Value) -> String {
    edit_under(&Layer::default(), text, edit).unwrap_or_else(|errors| panic!("{}", errors.render(false)))
}

fn at(path: &[usize], change: &str) -> Value {
    json!({"kind": "node", "path": path, "change": change, "by": 1})
}

fn set(path: &[usize], key: &str, text: &str) -> Value {
    json!({"kind": "node", "path": path, "change": "set", "key": key, "text": text})
}

fn setting(key: &str, text: &str) -> Value {
    json!({"kind": "setting", "key": key, "text": text})
}

fn solve(text: &str) -> Solved {
    let solved =
        tree_file::read(text, &Layer::default()).and_then(|(problem, claims)| claims.or(problem)?.solve());
    solved.unwrap_or_else(|errors| panic!("{text}\n{}", errors.render(false)))
}
