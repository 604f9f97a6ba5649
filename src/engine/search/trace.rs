//! The events that a search emits. All that is told of a search is a fold over them.

use super::value::{Bound, Reading, Value, Window};
use crate::base::source::keywords;
use crate::engine::tree::{NodeId, Number, Stats};

/// One thing that a search does at a node, with the node's state just after it.
#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub node: NodeId,
    /// The pass or the iteration that this is part of, from 1.
    pub round: usize,
    pub window: Window,
    /// The best result so far, or what the node returns.
    pub value: Value,
    /// What the leaves read so far prove about the node. `value` may be less than that: the
    /// largest of several upper bounds is no lower bound.
    pub known: Option<Value<Reading>>,
}

/// A trace is one or more passes. In each, a node is read or recalled, or else entered, updated once for each
/// child searched, perhaps cut, and returned from. A search that samples has the last five kinds instead.
#[derive(Debug, Clone, PartialEq)]
pub enum EventKind {
    /// The search starts at the root, and forgets any earlier pass.
    Pass,
    /// A pass starts that asks whether the root is worth `value` or more, and remembers the earlier ones.
    Test,
    Enter,
    Read,
    /// What an earlier pass learnt of the node is enough.
    Recall,
    /// The node takes in what `child` returned, whose meaning is `bound`.
    Update {
        child: NodeId,
        bound: Bound,
    },
    Cut(Box<Cut>),
    Return,

    /// The search tree starts with these nodes.
    Start(Box<[(NodeId, Stats)]>),
    /// The node compares its children's scores, and goes to `child`.
    Select {
        child: NodeId,
        scores: Box<[(NodeId, f64)]>,
    },
    /// The node joins the search tree.
    Expand,
    /// A game from the node is worth `value` to MAX. It has no `leaf` where the result was given.
    Rollout {
        leaf: Option<NodeId>,
    },
    /// The nodes on the path from the root now have these statistics.
    BackUp(Box<[(NodeId, Stats)]>),
}

impl Event {
    /// Returns the name that users know this kind of step by.
    pub fn word(&self) -> &'static str {
        match self.kind {
            EventKind::Pass | EventKind::Test => "pass",
            EventKind::Enter => "enter",
            EventKind::Read => "leaf",
            EventKind::Recall => "recall",
            EventKind::Update { .. } => "update",
            EventKind::Cut(_) => "cut",
            EventKind::Return => "return",
            EventKind::Start(_) => "start",
            EventKind::Select { .. } => "select",
            EventKind::Expand => "expand",
            EventKind::Rollout { .. } => "rollout",
            EventKind::BackUp(_) => "backup",
        }
    }

    pub fn child(&self) -> Option<NodeId> {
        match self.kind {
            EventKind::Update { child, .. } | EventKind::Select { child, .. } => Some(child),
            _ => None,
        }
    }

    pub fn cut(&self) -> Option<&Cut> {
        if let EventKind::Cut(cut) = &self.kind { Some(cut) } else { None }
    }

    /// Returns the leaf whose value the search looks at.
    pub fn leaf(&self) -> Option<NodeId> {
        match self.kind {
            EventKind::Read => Some(self.node),
            EventKind::Rollout { leaf } => leaf,
            _ => None,
        }
    }

    /// Lists the nodes that get new statistics.
    pub fn stats(&self) -> impl Iterator<Item = (NodeId, Stats)> {
        let listed = match &self.kind {
            EventKind::Start(stats) | EventKind::BackUp(stats) => &stats[..],
            _ => &[],
        };
        listed
            .iter()
            .copied()
            .chain(matches!(self.kind, EventKind::Expand).then_some((self.node, Stats::NONE)))
    }

    /// Tells whether the search is done with the node.
    pub fn ends_visit(&self) -> bool {
        matches!(self.kind, EventKind::Read | EventKind::Recall | EventKind::Return)
    }
}

keywords! {
    /// An alpha cut stops a node that has fallen to α, and a beta cut one that has risen to β. A shallow
    /// cut stops one whose mover has left too little of the payoffs' sum.
    pub enum CutKind { Alpha = "alpha", Beta = "beta", Shallow = "shallow" }
}

impl CutKind {
    pub fn letter(self) -> &'static str {
        match self {
            Self::Alpha => "α",
            Self::Beta => "β",
            Self::Shallow => "S",
        }
    }
}

/// A node's stop before its last child.
#[derive(Debug, Clone, PartialEq)]
pub struct Cut {
    pub kind: CutKind,
    pub node: NodeId,
    pub after: NodeId,
    pub skipped: Vec<NodeId>,
    pub window: Window,
    /// The bound on the node that stops it, and the limit that this has reached.
    pub value: Number,
    pub limit: Number,
    /// At a chance node, `value` is the sum of these probabilities times these numbers.
    pub shares: Vec<(Number, Number)>,
    /// The nearest ancestor whose result so far justifies the cut.
    pub source: Option<NodeId>,
    /// The ancestor that set the limit. A nearer `source` may hold only a bound, so this is the node
    /// where a player truly "already has" that much.
    pub guarantor: Option<NodeId>,
}
