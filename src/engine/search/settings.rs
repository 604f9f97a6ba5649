//! How to search a tree.

use super::value::Window;
use crate::base::source::{Keyword, keywords};
use crate::engine::phrase::Phrase;
use crate::engine::tree::Number;
use std::sync::Arc;

keywords! {
    pub enum Algorithm {
        AlphaBeta = "alpha-beta",
        Minimax = "minimax",
        MaxN = "max-n",
        Sss = "sss",
        Mcts = "mcts",
    }
}

keywords! {
    pub enum Order {
        Written = "written",
        Reversed = "reversed",
        Best = "best",
        Worst = "worst",
        Estimate = "estimate",
        Killer = "killer",
        History = "history",
        Previous = "previous",
        Fewest = "fewest",
    }
}

impl Order {
    pub fn rule(self) -> Phrase {
        Phrase::new(format!("exam_rule_{}", self.word()))
    }
}

keywords! {
    pub enum Fail { Soft = "soft", Hard = "hard" }
}

impl Fail {
    pub fn rule(self) -> Phrase {
        Phrase::new(format!("exam_rule_{}", self.word()))
    }
}

keywords! {
    /// The child that a rollout follows at each node.
    pub enum Policy { Random = "random", First = "first", Last = "last" }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Rollouts {
    /// The results for MAX, one for each iteration.
    Given(Arc<[Number]>),
    Played(Policy),
}

keywords! {
    /// What a result r for MAX is worth to MIN: −r, or 1 − r.
    pub enum Scoring { ZeroSum = "zero-sum", Wins = "wins" }
}

/// A way to misread an algorithm. A search makes one only to work out where a known slip leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Misreading {
    /// A node is compared with its parent alone.
    NoDeepCuts,
    /// Every node keeps its total for MAX.
    TotalsForMax,
    /// The logarithm is taken to base 10.
    CommonLogarithm,
}

/// The settings of one search. `keys.rs` has what users type for each.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Settings {
    pub algorithm: Algorithm,
    pub order: Order,
    pub cut_on_equal: bool,
    pub fail: Fail,
    /// A tree is cut off here before it is searched, so only deepening reads this.
    pub depth: Option<usize>,
    pub beam: Option<usize>,
    pub window: Option<Window>,
    pub leaf_range: Option<Window>,
    pub payoff_sum: Option<Number>,
    pub deepen: bool,
    pub iterations: Option<usize>,
    pub exploration: Option<Number>,
    pub rollouts: Option<Rollouts>,
    pub seed: Option<usize>,
    pub scoring: Option<Scoring>,
    /// The last pass or iteration to run.
    pub stop_after: Option<usize>,
    pub misreading: Option<Misreading>,
}

impl Settings {
    /// Tells whether nothing that matters can lie between what MAX and MIN are sure of.
    pub fn closes(&self, alpha: Number, beta: Number) -> bool {
        if self.cut_on_equal { alpha >= beta } else { alpha > beta }
    }

    /// Returns the window of a node whose true value is needed. Every leaf lies in it.
    pub fn open_window(&self) -> Window {
        self.leaf_range.unwrap_or(Window::FULL)
    }

    /// Tells whether the search plays its rollouts at random.
    pub fn draws_rollouts(&self) -> bool {
        self.algorithm.procedure().iterates()
            && matches!(self.rollouts, None | Some(Rollouts::Played(Policy::Random)))
    }

    pub fn root_window(&self) -> Window {
        self.window.unwrap_or(Window::FULL).within(self.open_window())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AlphaBeta,
            order: Order::Written,
            cut_on_equal: true,
            fail: Fail::Soft,
            depth: None,
            beam: None,
            window: None,
            leaf_range: None,
            payoff_sum: None,
            deepen: false,
            iterations: None,
            exploration: None,
            rollouts: None,
            seed: None,
            scoring: None,
            stop_after: None,
            misreading: None,
        }
    }
}
