//! What each iteration of a search that samples did: a fold over its trace.

use super::trace::{Event, EventKind};
use crate::engine::tree::{NodeId, Number};

#[derive(Debug, Default)]
pub struct Iteration {
    /// The nodes below the root that were selected, and then any that was added.
    pub path: Vec<NodeId>,
    /// The rollout's result for MAX.
    pub result: Option<Number>,
    /// Every score that was compared on the way down.
    pub scores: Vec<(NodeId, f64)>,
}

pub fn add(iterations: &mut Vec<Iteration>, event: &Event) {
    iterations.resize_with(event.round, Iteration::default);
    match (&event.kind, iterations.last_mut()) {
        (EventKind::Select { child, scores }, Some(iteration)) => {
            iteration.path.push(*child);
            iteration.scores.extend(scores);
        }
        (EventKind::Expand, Some(iteration)) => iteration.path.push(event.node),
        (EventKind::Rollout { .. }, Some(iteration)) => iteration.result = event.value.single(),
        _ => {}
    }
}
