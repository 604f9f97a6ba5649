//! The conventions that a student must follow to get the same search.

use super::settings::{Policy, Rollouts};
use super::solution::Solution;
use crate::base::source::Keyword;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::Player;

impl Solution {
    /// States the algorithm, and then how it is run and what each kind of node does.
    pub fn rules(&self) -> Vec<Phrase> {
        let settings = &self.settings;
        let mut rules = (settings.algorithm.procedure().rules)(&self.tree, settings);
        rules.extend(settings.deepen.then(|| Phrase::new("exam_rule_deepen").with("n", self.counts.rounds)));
        rules.extend(settings.deepen.then(|| Phrase::new("exam_rule_last_pass")));
        let stop = settings.stop_after.filter(|_| self.remembers);
        rules.extend(stop.map(|last| Phrase::new("exam_rule_stop_after").with("n", last)));
        rules.extend(self.samples().then(|| self.rollout_rule()));
        let range = settings.leaf_range.filter(|_| self.prunes());
        rules.extend(
            range.map(|range| {
                Phrase::new("exam_rule_range").with("low", range.alpha).with("high", range.beta)
            }),
        );
        let fixed: Vec<Player> =
            Player::ALL.iter().copied().filter(|&it| !it.chooses() && self.tree.has_mover(it)).collect();
        rules.extend(fixed.iter().flat_map(|&player| self.node_rules(player)));
        let opens_windows = range.is_some() && fixed.iter().any(|&player| player != Player::Chance);
        rules.extend(opens_windows.then(|| Phrase::new("exam_rule_open_range")));
        rules
    }

    /// States what a node does that has no choice.
    pub fn node_rules(&self, player: Player) -> Vec<Phrase> {
        match player {
            Player::Chance if !self.has_windows() => vec![Phrase::new("exam_rule_chance_payoffs")],
            Player::Chance if self.prunes() && self.settings.leaf_range.is_some() => {
                let test =
                    if self.settings.cut_on_equal { "exam_rule_star1" } else { "exam_rule_star1_strict" };
                vec![Phrase::new("exam_rule_star1_window"), Phrase::new(test)]
            }
            _ => vec![Phrase::new(format!("exam_rule_{}", player.word()))],
        }
    }

    /// A student can't draw our random numbers, so their results are given.
    fn rollout_rule(&self) -> Phrase {
        let rule = match self.settings.rollouts {
            Some(Rollouts::Played(Policy::First)) => Phrase::new("exam_rule_rollouts_first"),
            Some(Rollouts::Played(Policy::Last)) => Phrase::new("exam_rule_rollouts_last"),
            _ => {
                let results = self.iterations().iter().filter_map(|iteration| iteration.result);
                Phrase::new("exam_rule_rollouts_given").with("results", Term::Tuple(results.collect()))
            }
        };
        rule.with("n", self.counts.rounds)
    }
}
