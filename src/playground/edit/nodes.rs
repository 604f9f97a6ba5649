//! The edits to one node of a written tree.

use super::written::{children, descend, leaf, set_contents, set_key, unset_below, value_of};
use super::{odds, typed};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};
use crate::playground::yaml::Node;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
pub enum Change {
    AddChild,
    Duplicate,
    Remove,
    /// Swaps the node with the sibling this far to its right.
    Move {
        by: isize,
    },
    /// Adds to a leaf's value.
    Nudge {
        by: i64,
    },
    /// Sets one of the node's keys. An empty text removes it.
    Set {
        key: String,
        text: String,
    },
}

/// The editor of a file's `tree`, which held `tree` before the edit.
pub struct Editor<'a> {
    pub root: &'a mut Node,
    pub tree: &'a Tree,
    pub thousands: char,
}

pub fn path_of(tree: &Tree, id: NodeId) -> Vec<usize> {
    let mut path: Vec<usize> =
        tree.lineage(id).filter_map(|id| Some(id - tree.children(tree.parent(id)?).start)).collect();
    path.reverse();
    path
}

pub fn node_at(tree: &Tree, path: &[usize]) -> Option<NodeId> {
    path.iter().try_fold(ROOT, |id, &index| tree.children(id).nth(index))
}

impl Editor<'_> {
    /// Returns the path of the node to select next, or `None` where the change doesn't apply to this one.
    pub fn change(&mut self, path: &[usize], change: &Change) -> Option<Vec<usize>> {
        let id = node_at(self.tree, path)?;
        match change {
            Change::AddChild => self.add_child(path),
            Change::Duplicate => self.duplicate(path),
            Change::Remove => self.remove(path),
            Change::Move { by } => {
                let (siblings, index, above) = self.siblings(path)?;
                let target = index.checked_add_signed(*by).filter(|&it| it < siblings.members().len())?;
                siblings.swap(index, target);
                Some([above, &[target]].concat())
            }
            Change::Nudge { by } => {
                let value = self.tree.leaf_value(id)?.plus(Number::whole(*by))?;
                self.set(path, "value", &value.to_string()).map(|()| path.to_vec())
            }
            Change::Set { key, text } => self.set(path, key, text.trim()).map(|()| path.to_vec()),
        }
    }

    /// Returns the list that holds a node, its position there, and its parent's path.
    fn siblings<'p>(&mut self, path: &'p [usize]) -> Option<(&mut Node, usize, &'p [usize])> {
        let (&index, above) = path.split_last()?;
        Some((children(descend(self.root, above)?)?, index, above))
    }

    fn zero(&self) -> Node {
        let players = self.tree.player_names();
        if players.is_empty() { Node::scalar(0) } else { Node::list(players.iter().map(|_| Node::scalar(0))) }
    }

    /// A leaf hands its value to its first child.
    fn add_child(&mut self, path: &[usize]) -> Option<Vec<usize>> {
        let new = leaf(self.zero());
        let node = descend(self.root, path)?;
        match children(node) {
            Some(list) => insert(list, list.members().len(), new),
            None => {
                let child = leaf(value_of(node)?.respelt());
                set_contents(node, "children", Node::list([child]));
            }
        }
        Some(path.to_vec())
    }

    fn duplicate(&mut self, path: &[usize]) -> Option<Vec<usize>> {
        let (siblings, index, above) = self.siblings(path)?;
        let mut copy = siblings.members()[index].clone();
        // No two nodes may share a name, and no search has been through the copy.
        ["id", "stats"].into_iter().for_each(|key| unset_below(&mut copy, key));
        insert(siblings, index + 1, copy);
        Some([above, &[index + 1]].concat())
    }

    /// A node that loses its last child becomes a leaf, with that child's value if it had one.
    fn remove(&mut self, path: &[usize]) -> Option<Vec<usize>> {
        let zero = self.zero();
        let (siblings, index, above) = self.siblings(path)?;
        if let [only] = siblings.members() {
            let value = value_of(only).map_or(zero, Node::respelt);
            let parent = descend(self.root, above)?;
            set_contents(parent, "value", value);
            ["player", "estimate"].into_iter().for_each(|key| set_key(parent, key, None));
            return Some(above.to_vec());
        }
        siblings.remove(index);
        if let Some(left) = odds::read(siblings) {
            odds::write(siblings, odds::scaled(&left, Number::ONE));
        }
        Some([above, &[index.min(siblings.members().len() - 1)]].concat())
    }

    fn set(&mut self, path: &[usize], key: &str, text: &str) -> Option<()> {
        let value = match key {
            "p" => return self.set_probability(path, text),
            "player" => return self.set_player(path, text),
            "value" | "estimate" if self.tree.player_names().is_empty() => {
                typed::scalar(text, self.thousands)
            }
            "value" | "estimate" => typed::list(text, self.thousands),
            _ => Node::scalar(text),
        };
        set_key(descend(self.root, path)?, key, (key == "value" || !text.is_empty()).then_some(value));
        Some(())
    }

    fn set_probability(&mut self, path: &[usize], text: &str) -> Option<()> {
        let thousands = self.thousands;
        let (siblings, index, _) = self.siblings(path)?;
        match typed::number(text, thousands).filter(|share| (Number::ZERO..=Number::ONE).contains(share)) {
            Some(share) => {
                let before = odds::read(siblings).or_else(|| odds::equal(siblings.members().len()))?;
                odds::write(siblings, odds::with_share(&before, index, share));
            }
            None if text.is_empty() => odds::write(siblings, None),
            None => set_key(&mut siblings.members_mut()[index], "p", Some(typed::scalar(text, thousands))),
        }
        Some(())
    }

    /// The turns below a node go on from its player, so the chance nodes there are pinned to their odds.
    fn set_player(&mut self, path: &[usize], word: &str) -> Option<()> {
        let tree = self.tree;
        let id = node_at(tree, path)?;
        for below in tree.descendants(id).skip(1).filter(|&below| tree.player(below) == Player::Chance) {
            let node = descend(self.root, &path_of(tree, below))?;
            if children(node).is_some_and(|list| odds::read(list).is_some()) {
                set_key(node, "player", Some(Node::scalar("chance")));
            }
        }
        let node = descend(self.root, path)?;
        if word != "chance" {
            odds::write(children(node)?, None);
        }
        set_key(node, "player", Some(Node::scalar(word)));
        Some(())
    }
}

fn insert(siblings: &mut Node, index: usize, node: Node) {
    let before = odds::read(siblings);
    siblings.insert(index, node);
    if let Some(before) = before {
        odds::write(siblings, odds::with_child(&before, index));
    }
}
