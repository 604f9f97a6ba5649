//! The order in which alpha-beta reads the fewest leaves.
//!
//! Whatever the order, a search must prove that the root is worth some number. At best it does only that:
//! it proves of each node that it is at least that number, at most that number, or exactly it. Each
//! such proof has a least size, which only the child that is tried first can change.

use super::beam::Beam;
use super::exact::Exact;
use super::settings::Settings;
use super::value::Window;
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    AtMost,
    AtLeast,
    Exactly,
}

const IMPOSSIBLE: u32 = u32::MAX;

struct Planner<'a> {
    tree: &'a Tree,
    beam: &'a Beam,
    exact: &'a Exact,
    settings: &'a Settings,
    /// The number that each node is compared with.
    targets: Vec<Number>,
    /// The fewest leaves that prove each goal of each node.
    costs: Vec<[u32; 3]>,
}

/// Returns the child to try first, at each node where that matters.
pub fn first_children(
    tree: &Tree,
    beam: &Beam,
    exact: &Exact,
    settings: &Settings,
) -> HashMap<NodeId, NodeId> {
    let costs = vec![[IMPOSSIBLE; 3]; tree.ids().len()];
    let mut planner = Planner { tree, beam, exact, settings, targets: Vec::new(), costs };
    for id in tree.ids() {
        let above = tree.parent(id).filter(|&parent| tree.player(parent).chooses());
        let own = || planner.fresh_start(id).1;
        planner.targets.push(above.map_or_else(own, |parent| planner.targets[parent]));
    }
    for id in tree.ids().rev() {
        planner.costs[id] = [Goal::AtMost, Goal::AtLeast, Goal::Exactly].map(|goal| planner.cost(id, goal));
    }
    let mut first = HashMap::new();
    let mut waiting = vec![(ROOT, planner.fresh_start(ROOT).0)];
    while let Some((id, goal)) = waiting.pop() {
        let (favourite, proofs) = planner.plan(id, goal);
        first.extend(favourite.map(|child| (id, child)));
        waiting.extend(proofs);
    }
    first
}

impl Planner<'_> {
    fn value(&self, id: NodeId) -> Number {
        self.exact.for_player(id, Player::Max)
    }

    /// Returns the goal and the target of a node that starts with a window of its own: the root, or a
    /// child of a node that reads every child.
    fn fresh_start(&self, id: NodeId) -> (Goal, Number) {
        let Window { alpha, beta } = if id == ROOT { self.settings.root_window() } else { Window::FULL };
        match self.value(id) {
            value if self.settings.closes(alpha, value) => (Goal::AtMost, alpha),
            value if self.settings.closes(value, beta) => (Goal::AtLeast, beta),
            value => (Goal::Exactly, value),
        }
    }

    fn holds(&self, id: NodeId, goal: Goal) -> bool {
        let (value, target) = (self.value(id), self.targets[id]);
        match goal {
            Goal::AtMost => self.settings.closes(target, value),
            Goal::AtLeast => self.settings.closes(value, target),
            Goal::Exactly => value == target,
        }
    }

    fn cost(&self, id: NodeId, goal: Goal) -> u32 {
        match self.tree.is_leaf(id) {
            _ if !self.holds(id, goal) => IMPOSSIBLE,
            true => 1,
            false => {
                self.plan(id, goal).1.iter().map(|&(child, goal)| self.costs[child][goal as usize]).sum()
            }
        }
    }

    /// Returns the child to try first, and what is then proved of each child that is searched.
    fn plan(&self, id: NodeId, goal: Goal) -> (Option<NodeId>, Vec<(NodeId, Goal)>) {
        let children = || self.beam.children(self.tree, id);
        let cost = |child: NodeId, goal: Goal| i64::from(self.costs[child][goal as usize]);
        let no_better = match self.tree.player(id) {
            Player::Max => Goal::AtMost,
            Player::Min => Goal::AtLeast,
            _ => return (None, children().map(|child| (child, self.fresh_start(child).0)).collect()),
        };
        // Under the strict rule, a child that ties with the best is searched to its exact value.
        let refute = |child| if self.holds(child, no_better) { no_better } else { Goal::Exactly };
        if goal == no_better {
            (None, children().map(|child| (child, goal)).collect())
        } else if goal == Goal::Exactly {
            let best = children().filter(|&child| self.holds(child, goal));
            let first = best.min_by_key(|&child| cost(child, goal) - cost(child, refute(child)));
            (first, children().map(|it| (it, if Some(it) == first { goal } else { refute(it) })).collect())
        } else {
            let first = children().min_by_key(|&child| cost(child, goal));
            (first, first.map(|child| (child, goal)).into_iter().collect())
        }
    }
}
