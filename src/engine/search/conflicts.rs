//! Settings that don't go together. Each is refused by name, so that none is ever half applied.

use super::keys::KEYS;
use super::settings::{Algorithm, Fail, Order, Rollouts, Scoring, Settings};
use crate::base::source::{Keyword, MAX_LEVELS};
use crate::engine::tree::Number;

#[derive(Debug)]
pub struct Conflict {
    /// The setting to point at.
    pub key: &'static str,
    pub message: String,
    pub hint: String,
}

impl Algorithm {
    /// Tells whether it takes a setting, with at least some of its values.
    pub fn takes(self, word: &str) -> bool {
        ["algorithm", "order", "depth", "stop_after"].contains(&word) || self.procedure().keys.contains(&word)
    }
}

impl Settings {
    pub fn conflict(&self) -> Option<Conflict> {
        self.unused_key().or_else(|| self.bad_pair())
    }

    /// Names a setting that isn't plain minimax's or alpha-beta's, for what works with those alone.
    pub fn beyond_alpha_beta(&self) -> Option<String> {
        if !matches!(self.algorithm, Algorithm::AlphaBeta | Algorithm::Minimax) {
            return Some(format!("algorithm: {}", self.algorithm.word()));
        }
        let others = [
            (self.window.is_some(), "window"),
            (self.leaf_range.is_some(), "leaf_range"),
            (self.deepen, "deepen"),
            (self.order == Order::Fewest, "order: fewest"),
        ];
        others.into_iter().find(|(is_set, _)| *is_set).map(|(_, setting)| setting.to_owned())
    }

    fn unused_key(&self) -> Option<Conflict> {
        let (procedure, algorithm) = (self.algorithm.procedure(), self.algorithm.word());
        let is_taken = |word| match word {
            "order" => procedure.orders.contains(&self.order),
            word => self.algorithm.takes(word),
        };
        let key = KEYS.iter().find(|key| !is_taken(key.word) && key.differs_from_default(self))?;
        let setting = |settings| {
            let value = (key.write)(settings).map(|value| value.to_string().replace('"', ""));
            format!(
                "`{}: {}`",
                key.word,
                value.as_deref().unwrap_or(if key.can_be_cleared { "null" } else { "false" })
            )
        };
        Some(Conflict {
            key: key.word,
            message: format!("{} can't go with `algorithm: {algorithm}`", setting(self)),
            hint: format!("change `algorithm`, or override this with {}", setting(&Settings::default())),
        })
    }

    fn bad_pair(&self) -> Option<Conflict> {
        let given = if let Some(Rollouts::Given(results)) = &self.rollouts { &results[..] } else { &[] };
        let is_share = |result: &Number| (Number::ZERO..=Number::ONE).contains(result);
        let root = self.root_window();
        let pairs = [
            (
                self.fail == Fail::Hard && !self.cut_on_equal,
                "fail",
                "`fail: hard` can't go with `cut_on_equal: false`: clamping hides a strict inequality",
                "use `fail: soft`, or `cut_on_equal: true`",
            ),
            (
                root.alpha >= root.beta,
                "window",
                "`window` lies outside `leaf_range`, so there is nothing to search for",
                "move one of them, so that they overlap",
            ),
            (
                self.order == Order::Previous && !self.deepen,
                "order",
                "`order: previous` goes by the pass before, and this search has one pass",
                "add `deepen: true`, or use `order: written`",
            ),
            (
                self.order == Order::Fewest && self.leaf_range.is_some(),
                "order",
                "`order: fewest` can't go with `leaf_range`",
                "use `order: best`, or add `leaf_range: null`",
            ),
            (
                self.deepen && self.depth.is_some_and(|depth| !(1..=MAX_LEVELS).contains(&depth)),
                "depth",
                "`deepen` needs a `depth` from 1 to 60",
                "change `depth`, or add `deepen: false`",
            ),
            (
                self.deepen && self.stop_after.is_some(),
                "stop_after",
                "`stop_after` can't go with `deepen`, whose last pass is its `depth`",
                "write `depth` in its place",
            ),
            (
                self.seed.is_some() && !self.draws_rollouts(),
                "seed",
                "`seed` is for random rollouts, and these aren't",
                "write `rollouts: random`, or `seed: null`",
            ),
            (
                self.algorithm == Algorithm::Mcts && given.is_empty() && self.iterations.is_none(),
                "algorithm",
                "`algorithm: mcts` needs to know how many iterations to run",
                "add `iterations: 10`, or list their results: `rollouts: [1, -1, 1]`",
            ),
            (
                !given.is_empty() && self.iterations.is_some_and(|count| count != given.len()),
                "iterations",
                "`iterations` isn't the number of results in `rollouts`",
                "leave it out, since the list sets it; `stop_after` ends a search early",
            ),
            (
                self.scoring == Some(Scoring::Wins) && !given.iter().all(is_share),
                "rollouts",
                "under `scoring: wins`, each result in `rollouts` must be from 0 to 1",
                "write 1 for a win for MAX, 0.5 for a draw and 0 for a loss",
            ),
        ];
        let (_, key, message, hint) = pairs.into_iter().find(|(holds, ..)| *holds)?;
        Some(Conflict { key, message: message.to_owned(), hint: hint.to_owned() })
    }
}
