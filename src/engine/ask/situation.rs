//! One search as a question sets it, and what its asks come to there.

use super::facts::{Evaluate, Facts};
use super::hidden::Hidden;
use super::kind::{About, AskKind};
use super::read::Ask;
use crate::base::diagnostic::{Outcome, collect_all};
use crate::base::source::Keyword;
use crate::engine::form::Form;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::Solution;
use crate::engine::unknown::SymbolicSearch;
use std::sync::Arc;

#[derive(Clone)]
pub struct Situation<'a> {
    pub(super) solution: Arc<Solution>,
    pub(super) hidden: &'a Hidden,
    symbolic: Option<Arc<SymbolicSearch>>,
    evaluate: Evaluate<'a>,
    takes_bounds_for_values: bool,
}

/// What is said of one ask.
#[derive(Debug, Clone)]
pub struct Wording {
    /// This is on the paper, so it never depends on the answer.
    pub label: Term,
    /// The sentences that lead to the answer, where the searched tree doesn't.
    pub working: Vec<Phrase>,
}

impl<'a> Situation<'a> {
    pub fn new(solution: Arc<Solution>, hidden: &'a Hidden, evaluate: Evaluate<'a>) -> Self {
        Self {
            symbolic: hidden.follow(&solution),
            solution,
            hidden,
            evaluate,
            takes_bounds_for_values: false,
        }
    }

    /// Returns the same question under another search.
    pub(super) fn with(&self, solution: Solution) -> Self {
        Self::new(Arc::new(solution), self.hidden, self.evaluate)
    }

    /// Returns the same question as a student has it who takes whatever a node returns for its value.
    pub(super) fn taking_bounds_for_values(&self) -> Self {
        Self { takes_bounds_for_values: true, ..self.clone() }
    }

    pub fn forms(&self, asks: &[Ask]) -> Outcome<Vec<Form>> {
        collect_all(asks.iter().map(|ask| self.form(ask)))
    }

    pub(super) fn form(&self, ask: &Ask) -> Outcome<Form> {
        let whole = &self.solution;
        if !(ask.kind.applies)(whole) {
            let suited =
                AskKind::ALL.iter().filter(|kind| (kind.applies)(whole) && kind.about == About::Search);
            return ask.place.fail(
                format!(
                    "`{}` means nothing in this `{}` search",
                    ask.kind.word,
                    whole.settings.algorithm.word()
                ),
                format!("ask for one of [{}]", suited.map(|kind| kind.word).collect::<Vec<_>>().join(", ")),
            );
        }
        let stopped = ask.round.as_ref().map(|round| round.of(whole, ask.kind)).transpose()?.map(Arc::new);
        (ask.kind.form)(&Facts {
            solution: stopped.as_ref().unwrap_or(whole),
            is_about_round: stopped.is_some(),
            ..self.facts(ask)
        })
    }

    pub fn wording(&self, ask: &Ask, form: &Form) -> Wording {
        let facts = self.facts(ask);
        let label = ask.round.iter().fold((ask.kind.label)(&facts), |label, round| round.label(label).into());
        Wording { label, working: (ask.kind.working)(&facts, form) }
    }

    fn facts<'b>(&'b self, ask: &'b Ask) -> Facts<'b> {
        Facts {
            solution: &self.solution,
            hidden: self.hidden,
            symbolic: self.symbolic.as_ref(),
            evaluate: self.evaluate,
            word: ask.kind.word,
            node: ask.node.as_ref(),
            details: &ask.details,
            place: &ask.place,
            is_about_round: false,
            takes_bounds_for_values: self.takes_bounds_for_values,
        }
    }
}
