//! The pass or the iteration that an ask may name.

use super::kind::AskKind;
use crate::base::diagnostic::{Outcome, Place};
use crate::base::source::Fields;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::Solution;

#[derive(Debug, Clone)]
pub struct Round {
    /// This is `pass` or `iteration`.
    pub unit: &'static str,
    pub number: usize,
    place: Place,
}

impl Round {
    pub fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let [pass, iteration] = ["pass", "iteration"].map(|unit| {
            fields.optional(unit, |yaml| {
                Ok(Self { unit, number: yaml.whole_number(1..=usize::MAX)?, place: yaml.place() })
            })
        });
        if let (Some(_), Some(iteration)) = (&pass, &iteration) {
            fields
                .errors
                .add(iteration.place.error("this has both `pass` and `iteration`", "keep one of the two"));
        }
        pass.or(iteration)
    }

    /// Puts the round before an ask's label.
    pub fn label(&self, label: Term) -> Phrase {
        Phrase::new(format!("exam_in_{}", self.unit)).with("n", self.number).with("ask", label)
    }

    /// Returns the search as it stands at the end of this round.
    pub fn of(&self, solution: &Solution, kind: AskKind) -> Outcome<Solution> {
        solution.check_round(self.number, &self.place)?;
        let unit = if solution.samples() { "iteration" } else { "pass" };
        if unit != self.unit {
            return self.place.fail(
                format!("this search has no {}", self.unit),
                format!("write `{unit}: {}`", self.number),
            );
        }
        if solution.remembers && !kind.suits_one_test {
            return self.place.fail(
                format!("`{}` isn't about one pass of `sss`", kind.word),
                "ask for a pass's `returned`, `evaluated_leaves` or `count.evaluated`",
            );
        }
        solution.after(self.number)
    }
}
