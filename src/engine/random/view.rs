//! The searches that a question runs on its random tree.

use super::recipe::Requirement;
use crate::engine::search::{Order, Settings};
use crate::engine::tree::Players;

/// One way in which a question searches its tree.
#[derive(Debug, Clone)]
pub struct SearchPlan {
    pub settings: Settings,
    /// Who moves, where a part says otherwise than its question.
    pub players: Option<Players>,
    pub conditions: Vec<Requirement>,
    /// Whether a student runs this search. A question's own settings may only carry its `require`.
    pub is_worked: bool,
}

impl SearchPlan {
    pub fn is_same_search(&self, other: &Self) -> bool {
        let words =
            |view: &Self| view.players.as_ref().map(|it| it.words().map(str::to_owned).collect::<Vec<_>>());
        self.settings == other.settings && words(self) == words(other)
    }

    pub fn has_uneven_work(&self) -> bool {
        self.is_worked && !self.settings.algorithm.procedure().iterates()
    }

    /// Tells whether the search reads estimates, in a tree of this height.
    pub fn needs_estimates(&self, height: usize) -> bool {
        let Settings { depth, beam, order, deepen, .. } = self.settings;
        depth.is_some_and(|depth| depth < height) || beam.is_some() || order == Order::Estimate || deepen
    }
}
