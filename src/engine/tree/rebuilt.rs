//! A tree with its children in another order, or with some left out.

use super::nodes::{Node, NodeId, ROOT, Tree};
use super::repeats::Repeats;

impl Tree {
    /// Gives each node those of its children that `children` lists, in a tree without merged positions.
    /// Returns the new tree, and the id that each of its nodes has here. A new leaf needs a value set.
    pub fn rebuilt(&self, children: impl Fn(NodeId) -> Vec<NodeId>) -> (Self, Vec<NodeId>) {
        let (mut sources, mut parents, mut nodes) = (vec![ROOT], vec![0], Vec::new());
        while let Some(&id) = sources.get(nodes.len()) {
            let (kept, parent) = (children(id), parents[nodes.len()]);
            let (first_child, child_count) = (sources.len() as u32, kept.len() as u32);
            sources.extend(kept);
            parents.resize(sources.len(), nodes.len() as u32);
            nodes.push(Node { parent, first_child, child_count, ..self.nodes[id].clone() });
        }
        let details =
            sources.iter().enumerate().filter_map(|(new, &id)| Some((new, self.details(id)?.clone())));
        let places = sources.iter().map(|&id| self.place(id).clone()).collect();
        (
            Self { nodes, details: details.collect(), places, repeats: Repeats::default(), ..self.clone() },
            sources,
        )
    }
}
