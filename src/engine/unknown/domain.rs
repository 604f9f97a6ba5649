//! The unknowns of a question, and the values that they may take.

use super::condition::Condition;
use super::solver::{Solver, TooHard};
use super::tidy::tidy;
use crate::base::diagnostic::{Outcome, Text};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::Number;

#[derive(Debug, Clone)]
pub struct Domain {
    pub names: Vec<String>,
    pub is_whole: bool,
    pub given: Condition,
}

impl Domain {
    /// Reads a condition that an author wrote.
    pub fn read(&self, Text { text, place }: &Text) -> Outcome<Condition> {
        Condition::parse(text, &self.names).or_else(|fault| {
            let first = &self.names[0];
            place.fail(
                format!("this condition can't be read: {fault}"),
                format!(
                    "compare {} with numbers or each other, as in `0 <= {first} and {first} < 9`",
                    self.names.join(", ")
                ),
            )
        })
    }

    /// Keeps only the values that also meet what an author gives.
    pub fn narrowed(&self, given: &Text) -> Outcome<Self> {
        let condition = self.read(given)?;
        if self.allows(&condition) == Ok(false) {
            return given.place.fail("no values meet what is given", "loosen `given`");
        }
        Ok(Self { given: Condition::all([self.given.clone(), condition]), ..self.clone() })
    }

    /// Fills in a text such as "Assume that …".
    pub fn assumption(&self, key: &'static str, condition: &Condition) -> Phrase {
        Phrase::new(key).with("condition", tidy(condition, self.is_whole).to_term(&self.names))
    }

    /// Writes `a = 8, b = 1`.
    pub fn assignment(&self, values: &[Number]) -> Term {
        let pair = |(name, &value): (&String, &Number)| {
            [", ".into(), format!("{name}\u{a0}=\u{a0}").into(), value.into()]
        };
        Term::Formula(self.names.iter().zip(values).flat_map(pair).skip(1).collect())
    }

    /// Makes a solver for these conditions, which takes what is given for granted.
    pub(super) fn solver<'a>(
        &'a self,
        conditions: impl IntoIterator<Item = &'a Condition>,
    ) -> Result<Solver, TooHard> {
        let mut solver =
            Solver::new(self.names.len(), self.is_whole, conditions.into_iter().chain([&self.given]))?;
        solver.assume(&self.given);
        Ok(solver)
    }

    pub fn contains(&self, values: &[Number]) -> bool {
        let is_allowed = |value: &Number| value.is_finite() && (!self.is_whole || value.as_whole().is_some());
        values.len() == self.names.len() && values.iter().all(is_allowed) && self.given.holds(values)
    }

    pub fn allows(&self, condition: &Condition) -> Result<bool, TooHard> {
        let mut solver = self.solver([condition])?;
        let literal = solver.literal(condition);
        solver.can_hold(&[literal])
    }

    /// Finds values that meet a condition. They are whole numbers wherever those will do.
    pub fn example(&self, condition: &Condition) -> Result<Option<Vec<Number>>, TooHard> {
        let find = |domain: &Self| {
            let mut solver = domain.solver([condition])?;
            let literal = solver.literal(condition);
            solver.values(literal)
        };
        match find(&Self { is_whole: true, ..self.clone() }) {
            Ok(None) | Err(TooHard) if !self.is_whole => find(self),
            found => found,
        }
    }

    /// Tells whether two conditions agree on all the values here.
    pub fn are_equivalent(&self, one: &Condition, other: &Condition) -> Result<bool, TooHard> {
        let mut solver = self.solver([one, other])?;
        let difference = solver.difference(one, other);
        Ok(!solver.can_hold(&[difference])?)
    }
}
