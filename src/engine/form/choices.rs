//! Nodes and cuts to pick from.

use crate::engine::search::CutKind;
use crate::engine::tree::NodeId;

/// What is picked, which decides how a choice is named and how a set of them is scored.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    /// A move is given by the node that it leads to, or by its label.
    Moves,
    /// The moves of a line of play, each a child of the one before.
    Line,
    /// The same, where the line may end at any node.
    Path,
    /// These are scored as the `pruned` ones that they leave out, so listing them all earns nothing.
    ReadLeaves {
        pruned: Vec<NodeId>,
    },
    /// A page takes these as the leaves under the edges that a student cuts.
    PrunedLeaves,
    /// Any other set of leaves, which may be empty.
    Leaves,
    Cuts,
}

impl Subject {
    pub fn is_line(&self) -> bool {
        matches!(self, Self::Line | Self::Path)
    }

    pub fn is_moves(&self) -> bool {
        matches!(self, Self::Moves | Self::Line | Self::Path)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Node(NodeId),
    /// A cut is its node with its skipped children. Its kind is shown in keys, and isn't marked.
    Cut {
        node: NodeId,
        skipped: Vec<NodeId>,
        kind: CutKind,
    },
}

impl Choice {
    pub fn node(&self) -> NodeId {
        let (Self::Node(node) | Self::Cut { node, .. }) = self;
        *node
    }

    /// Returns the nodes that a student ticks to make this choice.
    pub fn ticks(&self) -> &[NodeId] {
        match self {
            Self::Node(node) => std::slice::from_ref(node),
            Self::Cut { skipped, .. } => skipped,
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let covers = |one: &Self, other: &Self| other.ticks().iter().all(|id| one.ticks().contains(id));
        self.node() == other.node() && covers(self, other) && covers(other, self)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choices {
    pub subject: Subject,
    /// The nodes that can be ticked, from the left. They depend on the tree's shape alone.
    pub offered: Vec<NodeId>,
    /// The right choices, in search order.
    pub right: Vec<Choice>,
}

impl Choices {
    pub fn right_nodes(&self) -> Vec<NodeId> {
        self.right.iter().map(Choice::node).collect()
    }

    /// Tells whether a right answer ticks this node.
    pub fn is_ticked(&self, node: NodeId) -> bool {
        self.right.iter().any(|choice| choice.ticks().contains(&node))
    }

    pub fn is_right(&self, given: &Choice) -> bool {
        self.right.iter().any(|right| right.is_same(given))
    }
}
