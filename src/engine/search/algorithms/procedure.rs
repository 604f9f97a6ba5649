//! What the rest of the program may know of an algorithm.

use crate::base::diagnostic::Outcome;
use crate::engine::phrase::Phrase;
use crate::engine::search::settings::{Order, Settings};
use crate::engine::search::tracer::Tracer;
use crate::engine::tree::{Player, Tree};

#[derive(Debug)]
pub struct Procedure {
    /// Searches the tracer's tree, in one pass or several.
    pub run: fn(&mut Tracer<'_>),
    /// The settings and the orders that it takes. Any other is refused.
    pub keys: &'static [&'static str],
    pub orders: &'static [Order],
    /// Tells whether it can search a node of this kind.
    pub takes: fn(Player) -> bool,
    /// Refuses a tree that it can't search, or that breaks a promise in the settings.
    pub check: fn(&Tree, &Settings) -> Outcome<()>,
    /// Tells whether it may leave leaves unread, so that figures and questions speak of that.
    pub prunes: fn(&Settings) -> bool,
    /// Whether its nodes have an α and a β.
    pub has_windows: bool,
    /// States the conventions that a student must follow to get the same trace.
    pub rules: fn(&Tree, &Settings) -> Vec<Phrase>,
}

impl Procedure {
    /// Tells whether its players have names, and a payoff each.
    pub fn has_payoffs(&self) -> bool {
        (self.takes)(Player::Named(0))
    }

    /// Tells whether it runs a number of iterations, whatever the leaves are.
    pub fn iterates(&self) -> bool {
        self.keys.contains(&"iterations")
    }
}
