//! A tree with its children in another order.

use super::nodes::{Node, NodeId, ROOT, Tree};
use super::repeats::Repeats;

impl Tree {
    /// Sorts each node's children by `rank`, in a tree without merged positions. Returns the new tree,
    /// and the id that each of its nodes has here.
    pub fn reordered(&self, rank: impl Fn(NodeId) -> usize) -> (Self, Vec<NodeId>) {
        let (mut sources, mut new_ids) = (vec![ROOT], vec![ROOT; self.nodes.len()]);
        let mut nodes = Vec::new();
        while let Some(&id) = sources.get(nodes.len()) {
            let (old, first_child) = (&self.nodes[id], sources.len());
            new_ids[id] = nodes.len();
            nodes.push(Node {
                parent: new_ids[old.parent as usize] as u32,
                first_child: first_child as u32,
                ..old.clone()
            });
            sources.extend(self.children(id));
            sources[first_child..].sort_by_key(|&child| rank(child));
        }
        let details = self.details.iter().map(|(&id, details)| (new_ids[id], details.clone())).collect();
        let places = sources.iter().map(|&id| self.place(id).clone()).collect();
        (Self { nodes, details, places, repeats: Repeats::default(), ..self.clone() }, sources)
    }
}
