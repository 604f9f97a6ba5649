//! What a search did at each node, and in each pass: a fold over its trace.

use super::trace::{Cut, Event, EventKind};
use super::value::{Reading, Value, Window};
use crate::engine::tree::{NodeId, ROOT};
use std::collections::HashMap;

/// The last time that the search was at a node.
#[derive(Debug, Clone)]
pub struct Visit {
    /// What the node handed to its parent.
    pub result: Value,
    /// What the leaves read prove about the node. For one number, that is the result with its meaning.
    pub returned: Value<Reading>,
    pub window_in: Window,
    pub window_out: Window,
    /// The children in search order, skipped ones too.
    pub children: Vec<NodeId>,
}

#[derive(Debug, Default)]
pub struct Pass {
    /// What the pass learns of the root.
    pub returned: Option<Value<Reading>>,
    /// The leaves that it reads, in order.
    pub leaves: Vec<NodeId>,
}

/// All but the passes describe the search since it last started afresh.
#[derive(Debug, Default)]
pub struct Record {
    pub passes: Vec<Pass>,
    pub visits: HashMap<NodeId, Box<Visit>>,
    /// The cuts whose branches are never searched, in the order they were made.
    pub cuts: Vec<Cut>,
    /// The leaves in the order they were first read.
    pub leaves: Vec<NodeId>,
    /// The entry window and the children so far of each node that is being searched.
    open: Vec<(Window, Vec<NodeId>)>,
}

impl Record {
    pub fn add(&mut self, event: Event) {
        let known = || event.known.clone().unwrap_or_else(|| event.value.map(Reading::exact));
        if let Some(leaf) = event.leaf().filter(|leaf| !self.visits.contains_key(leaf)) {
            self.leaves.push(leaf);
            self.passes.last_mut().into_iter().for_each(|pass| pass.leaves.push(leaf));
            self.visit(leaf, &event, known(), (event.window, Vec::new()));
        }
        if let Some(pass) = self.passes.last_mut().filter(|_| event.node == ROOT && event.ends_visit()) {
            pass.returned = Some(known());
        }
        let children = self.open.last_mut().map(|(_, children)| children);
        match event.kind {
            EventKind::Pass => {
                *self = Self { passes: std::mem::take(&mut self.passes), ..Self::default() };
                self.passes.push(Pass::default());
            }
            EventKind::Test => self.passes.push(Pass::default()),
            EventKind::Enter => self.open.push((event.window, Vec::new())),
            EventKind::Update { child, .. } => children.into_iter().for_each(|children| children.push(child)),
            EventKind::Cut(cut) => {
                children.into_iter().for_each(|children| children.extend(&cut.skipped));
                self.cuts.push(*cut);
            }
            EventKind::Return => {
                let open = self.open.pop().unwrap_or((event.window, Vec::new()));
                self.visit(event.node, &event, known(), open);
            }
            _ => {}
        }
    }

    /// Drops the cuts that a later pass undid or made again.
    pub fn finish(mut self) -> Self {
        let last: HashMap<NodeId, usize> =
            self.cuts.iter().zip(0..).map(|(cut, at)| (cut.node, at)).collect();
        let stands =
            |(cut, at): &(Cut, usize)| last[&cut.node] == *at && !self.visits.contains_key(&cut.skipped[0]);
        self.cuts = self.cuts.into_iter().zip(0..).filter(stands).map(|(cut, _)| cut).collect();
        self
    }

    fn visit(
        &mut self,
        id: NodeId,
        end: &Event,
        returned: Value<Reading>,
        (window_in, children): (Window, Vec<NodeId>),
    ) {
        let visit =
            Visit { result: end.value.clone(), returned, window_in, window_out: end.window, children };
        self.visits.insert(id, Box::new(visit));
    }
}
