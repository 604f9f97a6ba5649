//! A tree's node as its file has it: a number, a list of children, or a mapping that says more.

use crate::playground::yaml::Node;

const CONTENTS: [&str; 2] = ["children", "value"];

/// Returns the list of an inner node's children.
pub fn children(node: &mut Node) -> Option<&mut Node> {
    if node.is_list() { Some(node) } else { node.get_mut("children").filter(|list| list.is_list()) }
}

/// Follows a path, which has the position of a child at each level.
pub fn descend<'a>(node: &'a mut Node, path: &[usize]) -> Option<&'a mut Node> {
    path.iter().try_fold(node, |node, &index| children(node)?.members_mut().get_mut(index))
}

pub fn value_of(leaf: &Node) -> Option<&Node> {
    if leaf.is_map() { leaf.get("value") } else { Some(leaf).filter(|leaf| !leaf.is_list()) }
}

/// Makes a leaf. Payoffs need a mapping, since a bare list would be children.
pub fn leaf(value: Node) -> Node {
    if value.is_list() { Node::map([("value", value)]) } else { value }
}

/// Sets or removes one of a node's keys. The node is a mapping only for as long as it needs to be.
pub fn set_key(node: &mut Node, key: &str, value: Option<Node>) {
    let Some(value) = value else {
        return node.unset(key).map_or((), |_| simplify(node));
    };
    if !node.is_map() {
        node.wrap(if node.is_list() { "children" } else { "value" });
    }
    node.set(key, value, &CONTENTS);
    simplify(node);
}

/// Makes a leaf of an inner node, or an inner node of a leaf. `key` is `value` or `children`.
pub fn set_contents(node: &mut Node, key: &str, contents: Node) {
    set_key(node, key, Some(contents));
    CONTENTS.into_iter().filter(|&other| other != key).for_each(|other| set_key(node, other, None));
}

fn simplify(node: &mut Node) {
    if node.get("children").is_some() || node.get("value").is_some_and(|value| !value.is_list()) {
        node.unwrap();
    }
}

/// Removes a key from a node and from all below it.
pub fn unset_below(node: &mut Node, key: &str) {
    set_key(node, key, None);
    children(node).into_iter().flat_map(Node::members_mut).for_each(|child| unset_below(child, key));
}
