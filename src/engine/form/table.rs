//! A row of boxes for each of some nodes.

use super::number::{Entry, Field};
use crate::base::source::keywords;
use crate::engine::search::Tally;
use crate::engine::tree::{NodeId, Number, Tree};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Table {
    pub columns: Vec<Field>,
    /// The nodes that get boxes, level by level. They depend on the tree's shape alone.
    pub nodes: Vec<NodeId>,
    /// The right rows, in search order. The other nodes' boxes stay empty.
    pub rows: Vec<Row>,
    pub moment: Moment,
    pub follow_through: Option<FollowThrough>,
    /// Whether the ask names the table's one node, so that data gives the row alone.
    pub is_one_row: bool,
}

/// When the search settles a node's row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Moment {
    Entry,
    Exit,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub node: NodeId,
    /// There is one for each column.
    pub entries: Vec<Entry>,
    /// Wrong numbers that tell what the student was thinking.
    pub traps: Vec<(Number, Trap)>,
}

keywords! {
    /// The two ways to confuse a node's bound with its value.
    pub enum Trap { BoundAsValue = "bound_as_value", ValueUnseen = "value_unseen" }
}

impl Table {
    /// Tells whether a row is a payoff for each player, which is written as a list.
    pub fn has_payoffs(&self) -> bool {
        self.columns.len() > 1 && self.columns[0].key.is_empty()
    }

    pub fn row(&self, node: NodeId) -> Option<&Row> {
        self.rows.iter().find(|row| row.node == node)
    }

    pub fn entry(&self, node: NodeId, column: usize) -> Option<Entry> {
        self.row(node).map(|row| row.entries[column])
    }
}

/// What it takes to back up a student's own entries, so that one slip costs only once.
#[derive(Debug, Clone)]
pub struct FollowThrough {
    pub tree: Arc<Tree>,
    /// The tops of the branches that a beam dropped.
    pub dropped: Vec<NodeId>,
}

impl FollowThrough {
    /// Returns a node's value by the student's `entry` for each inner child. Children that are all
    /// equal give none, or one number written everywhere would earn most of the points.
    pub fn value(&self, node: NodeId, entry: impl Fn(NodeId) -> Option<Number>) -> Option<Number> {
        let tree = &self.tree;
        let children = tree.children(node).filter(|child| !self.dropped.contains(child));
        let values: Vec<(NodeId, Number)> = children
            .map(|child| Some((child, tree.leaf_value(child).or_else(|| entry(child))?)))
            .collect::<Option<_>>()?;
        let are_equal = values.iter().all(|it| it.1 == values[0].1);
        Tally::of(tree, node, values).filter(|_| !are_equal)
    }
}
