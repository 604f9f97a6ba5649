//! Cuts that a student makes on a practice page although no ask is about them.

use super::control::Control;
use super::controls::DrawnNodes;
use super::posed::PosedPart;
use crate::engine::ask::{About, Ask, Basis};
use serde::Serialize;

/// What they are checked against, so that a tree with a wrong cut is never called correct.
#[derive(Serialize)]
pub struct SpareCuts {
    /// The nodes that must stay uncut.
    reached: Vec<usize>,
    /// The leaves that must all lie under cuts, once the student makes any.
    pruned: Vec<usize>,
}

impl SpareCuts {
    /// Returns `None` where cuts are asked for, or where the question doesn't say which of them are right.
    pub fn new(posed: &PosedPart, drawn: &DrawnNodes<'_>) -> Option<Self> {
        let (solution, asks) = (drawn.solution, posed.part.asks());
        let follows_search = |ask: &Ask| ask.kind.about == About::Search && ask.basis() >= Basis::Visits;
        let is_one_search = asks.iter().any(follows_search) && asks.iter().all(|ask| ask.round.is_none());
        let are_asked = Control::for_each(posed).iter().any(|control| control.cuts_edges());
        let reached = drawn.ids.iter().copied().filter(|&id| solution.visit(id).is_some());
        ((is_one_search || Control::boxes(posed).is_some()) && !are_asked).then(|| Self {
            reached: reached.map(|id| drawn.index(id)).collect(),
            pruned: solution.pruned_leaves().map(|id| drawn.index(id)).collect(),
        })
    }
}
