//! Alpha-beta for all the values of the unknowns at once.
//!
//! Whatever bounds its children return, a node's α is the best true value among the earlier children
//! of the MAX nodes above it, and its β likewise for MIN. It is visited exactly when those leave the
//! window open (Baudet, 1978). So each node gets one comparison, and no cases are needed.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use crate::base::diagnostic::Outcome;
use crate::engine::search::{Order, Settings, Solution};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};
use std::sync::Arc;

const OPEN: [Amount; 2] = [Amount::Number(Number::NEG_INFINITY), Amount::Number(Number::INFINITY)];

#[derive(Debug)]
pub struct SymbolicSearch {
    pub tree: Arc<Tree>,
    settings: Settings,
    /// The leaves that are unknown, each with its unknown's index.
    leaves: Vec<(NodeId, usize)>,
    /// The nodes in search order, each before its children.
    pub order: Vec<NodeId>,
    pub values: Vec<Amount>,
    /// The α and β that each node's parent has when that node's turn comes.
    pub windows: Vec<[Amount; 2]>,
    /// Exactly when each node is visited.
    pub visited: Vec<Condition>,
}

impl SymbolicSearch {
    /// Tells whether a search is plain alpha-beta over MAX and MIN nodes, from one side or the other.
    pub fn can_follow(solution: &Solution) -> bool {
        let (tree, settings) = (&solution.tree, &solution.settings);
        let plain = Settings {
            order: if settings.order == Order::Reversed { Order::Reversed } else { Order::Written },
            cut_on_equal: settings.cut_on_equal,
            fail: settings.fail,
            depth: settings.depth,
            misreading: settings.misreading,
            ..Settings::default()
        };
        *settings == plain
            && tree.ids().all(|id| tree.is_leaf(id) || matches!(tree.player(id), Player::Max | Player::Min))
    }

    /// Repeats a search that it [can follow](Self::can_follow), with these leaves unknown.
    pub fn new(solution: &Solution, leaves: &[(NodeId, usize)]) -> Self {
        let tree = &solution.tree;
        let mut values: Vec<Amount> = tree.ids().map(|id| Amount::Number(solution.exact(id))).collect();
        leaves.iter().for_each(|&(leaf, index)| values[leaf] = Amount::Unknown(index));
        for id in tree.ids().rev().filter(|&id| !tree.is_leaf(id)) {
            let below = values[tree.children(id)].to_vec();
            values[id] =
                if tree.player(id) == Player::Max { Amount::greatest(below) } else { Amount::least(below) };
        }
        let mut search = Self {
            tree: Arc::clone(tree),
            settings: solution.settings.clone(),
            leaves: leaves.to_vec(),
            order: solution.subtree(ROOT).collect(),
            windows: vec![OPEN; values.len()],
            visited: vec![Condition::ALWAYS; values.len()],
            values,
        };
        search.visit(ROOT, OPEN);
        search
    }

    fn visit(&mut self, node: NodeId, mut window: [Amount; 2]) {
        let (is_max, mut own) = (self.tree.player(node) == Player::Max, OPEN);
        for (index, child) in self.children(node).into_iter().enumerate() {
            let is_open = Condition::compare(&window[0], self.open_relation(), &window[1]);
            self.visited[child] = match index {
                0 => self.visited[node].clone(),
                _ if self.settings.misreading.is_none() => is_open,
                _ => Condition::all([self.visited[node].clone(), is_open]),
            };
            self.windows[child] = window.clone();
            self.visit(child, if self.settings.misreading.is_none() { window.clone() } else { own.clone() });
            for [alpha, beta] in [&mut window, &mut own] {
                match self.values[child].clone() {
                    value if is_max => *alpha = Amount::greatest([alpha.clone(), value]),
                    value => *beta = Amount::least([beta.clone(), value]),
                }
            }
        }
    }

    /// Returns how α must stand to β for the search to go on.
    pub fn open_relation(&self) -> Relation {
        if self.settings.cut_on_equal { Relation::Less } else { Relation::AtMost }
    }

    /// Returns the children in search order.
    pub fn children(&self, node: NodeId) -> Vec<NodeId> {
        let children = self.tree.children(node);
        if self.settings.order == Order::Reversed { children.rev().collect() } else { children.collect() }
    }

    /// Lists the leaves in search order.
    pub fn all_leaves(&self) -> impl Iterator<Item = NodeId> {
        self.order.iter().copied().filter(|&id| self.tree.is_leaf(id))
    }

    /// Returns exactly when these leaves, and no others, are pruned.
    pub fn prunes_exactly(&self, pruned: &[NodeId]) -> Condition {
        let mut is_reached = vec![false; self.order.len()];
        for leaf in self.all_leaves().filter(|leaf| !pruned.contains(leaf)) {
            self.tree.lineage(leaf).for_each(|id| is_reached[id] = true);
        }
        let has_turn = |id: &&NodeId| self.tree.parent(**id).is_none_or(|parent| is_reached[parent]);
        let is_as_wanted =
            |&id: &NodeId| if is_reached[id] { self.visited[id].clone() } else { !&self.visited[id] };
        Condition::all(self.order.iter().filter(has_turn).map(is_as_wanted))
    }

    /// Returns exactly when a child of the root is the first of its best moves.
    pub fn chooses(&self, chosen: NodeId) -> Condition {
        Condition::all(
            self.contests(chosen)
                .iter()
                .map(|(low, relation, high)| Condition::compare(low, *relation, high)),
        )
    }

    /// Lists what it takes for that: to beat the moves before it, and to match those after it.
    pub fn contests(&self, chosen: NodeId) -> Vec<(Amount, Relation, Amount)> {
        let children = self.children(ROOT);
        let place = children.iter().position(|&child| child == chosen).unwrap_or_default();
        let contest = |(rivals, relation): (&[NodeId], Relation)| {
            let (own, values) =
                (self.values[chosen].clone(), rivals.iter().map(|&it| self.values[it].clone()));
            match self.tree.player(ROOT) {
                Player::Max => (Amount::greatest(values), relation, own),
                _ => (own, relation, Amount::least(values)),
            }
        };
        let sides = [(&children[..place], Relation::Less), (&children[place + 1..], Relation::AtMost)];
        sides.into_iter().filter(|(rivals, _)| !rivals.is_empty()).map(contest).collect()
    }

    /// Runs the ordinary search, with these values for the unknowns.
    pub fn run(&self, values: &[Number]) -> Outcome<Solution> {
        let mut tree = Tree::clone(&self.tree);
        self.leaves.iter().for_each(|&(leaf, index)| tree.set_leaf_value(leaf, values[index]));
        Solution::search(Arc::new(tree), self.settings.clone())
    }
}
