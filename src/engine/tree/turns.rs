//! Who moves at each node of a written tree, and the checks that depend on it.

use super::nodes::{Naming, NodeId, Tree};
use super::number::Number;
use super::player::Player;
use super::players::Players;
use crate::base::diagnostic::{Diagnostics, Outcome, collect_all};

impl Tree {
    /// The same written tree under a pattern of turns and a way of naming.
    pub fn arranged(mut self, players: &Players, naming: Naming) -> Outcome<Self> {
        self.naming = naming;
        if self.details.values().any(|details| details.payoffs.is_some()) {
            self.player_names = players.names()?;
            self.check_payoffs()?;
        }
        self.take_turns(players)?;
        let mut errors = Diagnostics::default();
        errors.keep(self.check_names());
        errors.keep(collect_all(self.ids().map(|id| self.check_probabilities(id))));
        errors.keep(collect_all(self.details.keys().map(|&id| self.check_p_is_under_chance(id))));
        errors.keep(collect_all(self.ids().map(|id| self.check_has_median(id))));
        errors.or(self)
    }

    /// Returns the tree in which MAX keeps its nodes, and every other node acts as another pattern says.
    pub fn against(&self, players: &Players) -> Outcome<Self> {
        let mut tree = self.clone();
        tree.take_turns(players)?;
        self.ids()
            .filter(|&id| self.player(id) == Player::Max)
            .for_each(|id| tree.nodes[id].player = Player::Max);
        collect_all(tree.ids().map(|id| tree.check_has_median(id)))?;
        Ok(tree)
    }

    fn take_turns(&mut self, players: &Players) -> Outcome<()> {
        let pattern = players.pattern(self)?;
        let mut turns = vec![0; self.nodes.len()];
        for id in self.ids() {
            let turn = turns[id];
            let written = self.details(id).and_then(|details| details.player.as_ref());
            let player = written.map_or(Ok(pattern[turn]), |word| self.player_called(word))?;
            self.nodes[id].player = player;
            let taken = if player == pattern[turn] {
                Some(turn)
            } else {
                pattern.iter().position(|&other| other == player)
            };
            turns[self.children(id)].fill(taken.map_or(turn, |taken| (taken + 1) % pattern.len()));
        }
        Ok(())
    }

    fn check_has_median(&self, id: NodeId) -> Outcome<()> {
        let count = self.children(id).len();
        if self.player(id) != Player::Median || count == 0 || count % 2 == 1 {
            return Ok(());
        }
        self.place(id).fail(
            format!("the median node `{}` has {count} children, so none is in the middle", self.name(id)),
            "give it an odd number of children",
        )
    }

    fn check_p_is_under_chance(&self, id: NodeId) -> Outcome<()> {
        if self.details[&id].probability.is_none() || self.probability(id).is_some() {
            return Ok(());
        }
        self.place(id).fail(
            format!("`{}` has a `p`, but isn't the child of a chance node", self.name(id)),
            "give its parent `player: chance`, or put `chance` in `players`",
        )
    }

    fn check_probabilities(&self, id: NodeId) -> Outcome<()> {
        let written = |child| self.details(child).and_then(|details| details.probability);
        if self.player(id) != Player::Chance || self.children(id).all(|child| written(child).is_none()) {
            return Ok(());
        }
        if let Some(bare) = self.children(id).find(|&child| written(child).is_none()) {
            return self.place(bare).fail(
                format!("`{}` has no `p`, though a sibling has", self.name(bare)),
                "give `p` to every child of a chance node, or to none for equal chances",
            );
        }
        match self.children(id).filter_map(written).try_fold(Number::ZERO, Number::plus) {
            Some(Number::ONE) => Ok(()),
            sum => self.place(id).fail(
                format!(
                    "the probabilities under `{}` sum to {}, not 1",
                    self.name(id),
                    sum.map_or("a number too large to hold exactly".to_owned(), |sum| sum.to_string())
                ),
                "they must sum to exactly 1: write a third as `1/3`",
            ),
        }
    }

    /// Refuses an infinite leaf under a chance node, since a mean with an infinite term means nothing.
    pub fn check_finite_under_chance(&self) -> Outcome<()> {
        let infinite = self.ids().filter(|&id| self.leaf_value(id).is_some_and(|value| !value.is_finite()));
        collect_all(infinite.map(|id| {
            let chance = self.lineage(id).skip(1).find(|&above| self.player(above) == Player::Chance);
            chance.map_or(Ok(()), |chance| {
                let (leaf, chance) = (self.name(id), self.name(chance));
                self.place(id).fail(
                    format!("the leaf `{leaf}` is infinite, and lies under the chance node `{chance}`"),
                    "a chance node takes a mean, so give the leaf a large finite value",
                )
            })
        }))
        .map(drop)
    }
}
