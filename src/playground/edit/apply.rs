//! Applies an edit to a tree file's text.

use super::nodes::{Change, Editor, node_at, path_of};
use super::replace::{self, Random};
use super::{settings, written};
use crate::base::diagnostic::Outcome;
use crate::engine::problem::{Layer, Problem};
use crate::engine::tree::MAX_DRAWN_NODES;
use crate::playground::tree_file;
use crate::playground::yaml::{self, Node};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Edit {
    Node {
        path: Vec<usize>,
        #[serde(flatten)]
        change: Change,
    },
    Setting {
        key: String,
        text: String,
    },
    Random(Random),
    WriteOut,
}

#[derive(Debug, Serialize)]
pub struct Edited {
    pub yaml: String,
    /// The node to select, where the edit was to one.
    pub path: Option<Vec<usize>>,
}

/// An edit after which the file couldn't be read is refused, with the errors that it would have.
pub fn apply(text: &str, edit: &Edit, defaults: &Layer, thousands: char) -> Outcome<Edited> {
    let (problem, _) = tree_file::read(text, defaults)?;
    let mut file = yaml::read(&tree_file::source(text))?;
    let mut selected = None;
    match edit {
        Edit::Node { path, change } => {
            take_in_set(&mut file, &problem);
            file.expand_aliases();
            let editor = file.get_mut("tree").zip(problem.written_tree());
            selected = editor.and_then(|(root, tree)| Editor { root, tree, thousands }.change(path, change));
            let Some(path) = &selected else { return Ok(Edited { yaml: text.to_owned(), path: None }) };
            if matches!(change, Change::Set { key, .. } if key == "player") {
                drop_needless_player(&mut file, path, defaults);
            }
        }
        Edit::Setting { key, text } => {
            if key == "names" {
                take_in_set(&mut file, &problem);
            }
            settings::set(&mut file, key, text, defaults, thousands)?
        }
        Edit::Random(random) => replace::draw(&mut file, &problem, random)?,
        Edit::WriteOut => replace::write_out(&mut file, &problem)?,
    }
    let (edited, false_claims) = tree_file::read(&yaml::write(&file), defaults)?;
    let size = |problem: &Problem| problem.written_tree().map_or(0, |tree| tree.ids().len());
    if size(&edited) > MAX_DRAWN_NODES.max(size(&problem)) {
        return edited
            .definition
            .place
            .fail("this would take the tree past the limit of 2,000 nodes", "remove a branch first");
    }
    if false_claims.has_errors() {
        file.comment_out("expect");
    }
    Ok(Edited { yaml: yaml::write(&file), path: selected })
}

/// Moves the values of `set` into the tree. They go by name, and an edit may give a name to another node.
fn take_in_set(file: &mut Node, problem: &Problem) {
    let Some(tree) = problem.written_tree().filter(|_| !problem.layer.set.is_empty()) else { return };
    file.expand_aliases();
    file.unset("set");
    for (name, value) in &problem.layer.set {
        let path = tree.find(&name.text).filter(|&id| tree.is_leaf(id)).map(|id| path_of(tree, id));
        if let Some(leaf) =
            file.get_mut("tree").zip(path).and_then(|(root, path)| written::descend(root, &path))
        {
            written::set_key(leaf, "value", Some(Node::scalar(value)));
        }
    }
}

/// Leaves out a node's `player` where it is that player's turn anyway.
fn drop_needless_player(file: &mut Node, path: &[usize], defaults: &Layer) {
    let mover = |file: &Node| {
        let (problem, _) = tree_file::read(&yaml::write(file), defaults).ok()?;
        problem.written_tree().and_then(|tree| Some(tree.player(node_at(tree, path)?)))
    };
    let mut shorter = file.clone();
    if let Some(node) = shorter.get_mut("tree").and_then(|root| written::descend(root, path)) {
        written::set_key(node, "player", None);
    }
    if mover(&shorter).is_some_and(|player| Some(player) == mover(file)) {
        *file = shorter;
    }
}
