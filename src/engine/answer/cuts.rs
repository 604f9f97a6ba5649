//! Reads cuts: `B (alpha): B2 B3 | C: C3`, `B B2 B3`, or just the skipped children.

use super::entered::Unreadable;
use super::nodes::{NodeNames, Token};
use crate::engine::form::Choice;
use crate::engine::search::CutKind;
use crate::engine::tree::{NodeId, Player, Tree};

/// A cut's kind isn't marked.
const FILLERS: [&str; 11] =
    ["alpha", "beta", "shallow", "α", "β", "(S)", "cut", "cuts", "at", "skips", "prunes"];

/// Each node that cuts, with its skipped children.
type Cuts = Vec<(NodeId, Vec<NodeId>)>;

pub fn read(mut text: &str, names: &NodeNames<'_>) -> Result<Vec<Choice>, Unreadable> {
    let (tree, lexicon) = (names.tree, names.lexicon(None, &FILLERS));
    // Each node, and whether a colon follows it.
    let mut nodes: Vec<(NodeId, bool)> = Vec::new();
    while let Some(token) = lexicon.next(&mut text)? {
        if let Token::Node(node) = token {
            nodes.push((node, false));
        }
        if let Some((_, has_colon)) = nodes.last_mut() {
            *has_colon |= text.trim_start_matches([' ', ')']).starts_with(':');
        }
    }
    let (mut cuts, mut bare) = (Cuts::new(), Vec::new());
    for (index, &(node, has_colon)) in nodes.iter().enumerate() {
        let heads_next = nodes.get(index + 1).is_some_and(|next| tree.parent(next.0) == Some(node));
        let lies_below = |top: &NodeId| tree.lineage(node).any(|id| id == *top);
        match cuts.last_mut() {
            _ if has_colon => cuts.push((node, Vec::new())),
            // What lies below a skipped child goes with it.
            Some((_, skipped)) if skipped.iter().any(lies_below) => {}
            Some((head, skipped)) if tree.parent(node) == Some(*head) => skipped.push(node),
            _ if heads_next => cuts.push((node, Vec::new())),
            Some((head, skipped)) if nodes.contains(&(*head, true)) => skipped.push(node),
            _ if tree.is_leaf(node) => bare.push(node),
            _ => return Err(lacks_children(tree, node)),
        }
    }
    match cuts.iter().find(|(_, skipped)| skipped.is_empty()) {
        Some((node, _)) => Err(lacks_children(tree, *node)),
        None => Ok(choices(cuts.into_iter().chain(by_parent(&bare, tree)), tree)),
    }
}

/// Makes the cuts that skip these nodes.
pub fn skipping(skipped: &[NodeId], tree: &Tree) -> Vec<Choice> {
    choices(by_parent(skipped, tree), tree)
}

fn lacks_children(tree: &Tree, node: NodeId) -> Unreadable {
    format!("`{}` could cut or be skipped: write each cut as `node: skipped children`", tree.name(node))
}

fn by_parent(skipped: &[NodeId], tree: &Tree) -> Cuts {
    skipped.iter().map(|&node| (tree.parent(node).unwrap_or(node), vec![node])).collect()
}

/// Joins what is said of one node into one cut.
fn choices(cuts: impl IntoIterator<Item = (NodeId, Vec<NodeId>)>, tree: &Tree) -> Vec<Choice> {
    let mut joined = Cuts::new();
    for (node, skipped) in cuts {
        match joined.iter_mut().find(|(known, _)| *known == node) {
            Some((_, earlier)) => earlier.extend(skipped),
            None => joined.push((node, skipped)),
        }
    }
    let kind = |node| match tree.player(node) {
        Player::Max => CutKind::Beta,
        Player::Named(_) => CutKind::Shallow,
        _ => CutKind::Alpha,
    };
    joined.into_iter().map(|(node, skipped)| Choice::Cut { node, skipped, kind: kind(node) }).collect()
}
