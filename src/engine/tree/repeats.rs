//! Leaves that stand for a position which another node has already.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Repetition {
    /// The position is on the leaf's own path, and the rules say what coming back to it is worth.
    #[default]
    OnPath,
    /// The position is expanded where it first occurs, and the leaf has that node's value.
    Merged,
}

/// A tree's repeats are all of one kind, since a value that depends on the path can't be shared.
#[derive(Debug, Clone, Default)]
pub struct Repeats {
    pub kind: Repetition,
    /// The ids of each such leaf and of the node that had its position first, ascending.
    pub leaves: Vec<(usize, usize)>,
}

impl Repeats {
    pub fn first(&self, id: usize) -> Option<usize> {
        let found = self.leaves.binary_search_by_key(&id, |&(leaf, _)| leaf).ok()?;
        Some(self.leaves[found].1)
    }

    pub fn merged_into(&self, id: usize) -> Option<usize> {
        self.first(id).filter(|_| self.kind == Repetition::Merged)
    }
}
