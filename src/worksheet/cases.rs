//! How the search goes for each range of an unknown leaf, x.

use super::posed::PosedPart;
use crate::base::diagnostic::Outcome;
use crate::drawing::Phrasebook;
use crate::engine::ask::Sweep;
use crate::engine::search::Solution;
use crate::engine::tree::NodeId;
use serde::Serialize;

/// This allows a hundred different numbers in the tree. With more, the table would fill pages.
const MAX_SEARCHES: usize = 201;

#[derive(Serialize, Clone)]
pub struct Case {
    pub range: String,
    pub pruned: String,
    pub best_move: String,
}

impl PosedPart {
    /// Lists nothing where no leaf is x.
    pub fn cases(&self, words: &dyn Phrasebook) -> Outcome<Vec<Case>> {
        let (Some(leaf), solution) = (self.hidden.x(), self.solution()) else { return Ok(Vec::new()) };
        let observe = |search: &Solution| (search.pruned_leaves().collect::<Vec<_>>(), search.best_move());
        let case = |(range, (pruned, best_move)): (_, (Vec<NodeId>, Option<NodeId>))| Case {
            range: words.range(range),
            pruned: words.names(&solution.tree, &pruned),
            best_move: words.names(&solution.tree, best_move.as_slice()),
        };
        Ok(Sweep::new(solution, leaf).cases(MAX_SEARCHES, observe)?.into_iter().map(case).collect())
    }
}
