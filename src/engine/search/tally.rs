//! How each kind of node makes its value of its children's.

use crate::engine::tree::{NodeId, Number, Player, Tree};

/// A node's value so far. Its children may come in any order.
pub struct Tally<'a> {
    tree: &'a Tree,
    node: NodeId,
    pub value: Number,
    /// A median node's results, in ascending order.
    sorted: Vec<Number>,
}

impl<'a> Tally<'a> {
    pub fn new(tree: &'a Tree, node: NodeId) -> Self {
        Self { tree, node, value: tree.player(node).starting_value(), sorted: Vec::new() }
    }

    /// Returns the value of a node whose children have these results, or `None` if it is too large to hold.
    pub fn of(
        tree: &'a Tree,
        node: NodeId,
        results: impl IntoIterator<Item = (NodeId, Number)>,
    ) -> Option<Number> {
        let mut tally = Self::new(tree, node);
        results.into_iter().try_for_each(|(child, result)| tally.try_add(child, result))?;
        Some(tally.value)
    }

    /// Takes in a child's result, and returns the value so far. This is for sums that are known to fit:
    /// `Exact` checks those of true values, from either end.
    pub fn add(&mut self, child: NodeId, result: Number) -> Number {
        self.try_add(child, result);
        self.value
    }

    fn try_add(&mut self, child: NodeId, result: Number) -> Option<()> {
        let children = || self.tree.children(self.node);
        self.value = match self.tree.player(self.node) {
            Player::Max | Player::Named(_) => self.value.max(result),
            Player::Min => self.value.min(result),
            Player::Chance => plus_share(self.value, self.tree.probability(child)?, result)?,
            Player::First if child == children().start => result,
            Player::Last if child + 1 == children().end => result,
            Player::First | Player::Last => self.value,
            Player::Median => {
                self.sorted.insert(self.sorted.partition_point(|&it| it < result), result);
                self.sorted[(self.sorted.len() - 1) / 2]
            }
        };
        Some(())
    }
}

/// Returns `sum + p·value`, where 0 × ∞ is 0. It is `None` if that is too large to hold, or is ∞ − ∞.
pub fn plus_share(sum: Number, p: Number, value: Number) -> Option<Number> {
    match (sum.is_finite(), value.is_finite()) {
        _ if p == Number::ZERO => Some(sum),
        (true, true) => sum.plus(p.times(value)?),
        (true, false) => Some(value),
        (false, _) => (sum != -value).then_some(sum),
    }
}
