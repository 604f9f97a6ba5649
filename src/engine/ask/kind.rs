//! What the program knows of one kind of ask.

use super::details::Details;
use super::facts::Facts;
use super::hints;
use crate::base::diagnostic::Outcome;
use crate::base::source::Fields;
use crate::engine::form::Form;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::Solution;
use crate::engine::tree::NodeId;

#[derive(Debug, Clone, Copy)]
pub struct AskKind {
    /// What users type.
    pub word: &'static str,
    /// Says what is asked, without a hint of the answer.
    pub label: fn(&Facts<'_>) -> Term,
    pub form: fn(&Facts<'_>) -> Outcome<Form>,
    /// The interface text that says how to write the answer on paper, where that isn't plain.
    pub how: Option<&'static str>,
    /// Nudges a student who went wrong at a node, or at the root in an answer about the whole tree.
    pub hint: fn(&Solution, NodeId) -> Vec<Phrase>,
    pub about: About,
    pub basis: Basis,
    /// Reads the keys that this kind takes beyond the usual ones.
    pub details: fn(&mut Fields<'_>) -> Details,
    /// Shows how the form's answer is reached, where the searched tree doesn't.
    pub working: fn(&Facts<'_>, &Form) -> Vec<Phrase>,
    /// This is off where any of many answers is right, so that a slip leads to no one in particular.
    pub has_slips: bool,
    /// Whether the answer depends on which of two equal moves is tried first.
    pub breaks_ties: bool,
    /// Tells whether the worked figure shows the answer, so that it needs no words.
    pub is_drawn: fn(&Solution) -> bool,
    /// Whether the worked figure should show α and β.
    pub needs_windows: bool,
    /// Tells whether a search has what this asks about.
    pub applies: fn(&Solution) -> bool,
    /// Whether it must name a pass or an iteration, and whether that may be a pass that remembers others.
    pub needs_round: bool,
    pub suits_one_test: bool,
}

/// Which leaves an ask needs to be hidden.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum About {
    /// It is about one search, so none may be.
    Search,
    /// It is about a `node`, for every value of one leaf.
    X,
    Letters,
    /// It goes with any tree, or with none.
    Anything,
}

/// The most that an answer depends on, which decides the conventions that a paper states. Each takes in
/// those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// Which nodes the tree has.
    Shape,
    /// What each node is truly worth.
    Values,
    /// When a search cuts, in whatever order it goes.
    Cuts,
    /// Which nodes this search visits.
    Visits,
    /// What each of those returns.
    Results,
}

/// Makes a kind that has nothing special about it.
pub const fn ask(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind {
        word,
        label: |facts| facts.label().into(),
        form,
        how: None,
        hint: hints::search,
        about: About::Search,
        basis: Basis::Results,
        details: |_| Details::default(),
        working: |_, _| Vec::new(),
        has_slips: true,
        breaks_ties: false,
        is_drawn: |_| false,
        needs_windows: false,
        applies: |_| true,
        needs_round: false,
        suits_one_test: false,
    }
}
