//! The leaves that can be pruned at all, and the most that can be pruned together.

use super::domain::Domain;
use super::solver::{Solver, TooHard};
use super::symbolic::SymbolicSearch;
use crate::engine::tree::NodeId;
use batsat::Lit;

impl SymbolicSearch {
    /// Lists the leaves that some values prune, in search order.
    pub fn prunable_leaves(&self, domain: &Domain) -> Result<Vec<NodeId>, TooHard> {
        let groups = Explorer::new(self, domain, false)?.groups;
        Ok(self.all_leaves().filter(|leaf| groups.iter().any(|(_, leaves)| leaves.contains(leaf))).collect())
    }

    /// Returns the fewest leaves that any values let the search read.
    pub fn fewest_read(&self, domain: &Domain) -> Result<usize, TooHard> {
        let best = Explorer::new(self, domain, false)?.run()?;
        Ok(self.all_leaves().count() - best.first().map_or(0, Vec::len))
    }

    /// Lists each largest set of leaves that some values prune.
    pub(super) fn largest_prunings(&self, domain: &Domain) -> Result<Vec<Vec<NodeId>>, TooHard> {
        Explorer::new(self, domain, true)?.run()
    }
}

/// A branch-and-bound search over which leaves are pruned.
struct Explorer {
    solver: Solver,
    /// The leaves that can be pruned, gathered by the literal that says that they are.
    groups: Vec<(Lit, Vec<NodeId>)>,
    keeps_ties: bool,
    /// The decision on each group so far, and the leaves that those prune.
    decided: Vec<Lit>,
    pruned: Vec<NodeId>,
    best: Vec<Vec<NodeId>>,
}

impl Explorer {
    fn new(search: &SymbolicSearch, domain: &Domain, keeps_ties: bool) -> Result<Self, TooHard> {
        let mut solver = domain.solver(search.all_leaves().map(|leaf| &search.visited[leaf]))?;
        let mut groups: Vec<(Lit, Vec<NodeId>)> = Vec::new();
        for leaf in search.all_leaves() {
            let is_pruned = !solver.literal(&search.visited[leaf]);
            match groups.iter_mut().find(|(known, _)| *known == is_pruned) {
                Some((_, leaves)) => leaves.push(leaf),
                None => groups.extend(solver.can_hold(&[is_pruned])?.then(|| (is_pruned, vec![leaf]))),
            }
        }
        Ok(Self { solver, groups, keeps_ties, decided: Vec::new(), pruned: Vec::new(), best: Vec::new() })
    }

    fn run(mut self) -> Result<Vec<Vec<NodeId>>, TooHard> {
        self.explore(self.groups.iter().map(|(_, leaves)| leaves.len()).sum())?;
        Ok(self.best)
    }

    /// `at_most` is how many would be pruned if every group still to be decided were.
    fn explore(&mut self, at_most: usize) -> Result<(), TooHard> {
        let needed = self.best.first().map_or(0, |best| best.len() + usize::from(!self.keeps_ties));
        if at_most < needed || !self.solver.can_hold(&self.decided)? {
            return Ok(());
        }
        let Some((is_pruned, leaves)) = self.groups.get(self.decided.len()).cloned() else {
            self.best.retain(|other| other.len() == at_most);
            self.best.push(self.pruned.clone());
            return Ok(());
        };
        let depth = self.decided.len();
        self.decided.push(is_pruned);
        self.pruned.extend(&leaves);
        self.explore(at_most)?;
        self.pruned.truncate(self.pruned.len() - leaves.len());
        self.decided[depth] = !is_pruned;
        self.explore(at_most - leaves.len())?;
        self.decided.pop();
        Ok(())
    }
}
