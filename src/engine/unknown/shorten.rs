//! Makes a condition as short as a person would write it.
//!
//! Each part is dropped or cut down if that changes nothing where the rest leaves it a say. Only what
//! the solver has proved is ever dropped, so running out of work leaves a longer condition, never a wrong one.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use super::domain::Domain;
use super::solver::{Solver, TooHard};
use super::tidy::tidy;
use batsat::Lit;
use std::collections::BTreeSet;

/// A longer comparison would only grow by being taken apart.
const MAX_SPLIT_LENGTH: usize = 8;

impl Domain {
    pub fn shorten(&self, condition: &Condition) -> Result<Condition, TooHard> {
        let mut shortener = Shortener { solver: self.solver([condition])?, context: Vec::new() };
        let literal = shortener.solver.literal(condition);
        if !shortener.solver.can_hold(&[literal])? {
            return Ok(Condition::NEVER);
        } else if !shortener.solver.can_hold(&[!literal])? {
            return Ok(Condition::ALWAYS);
        }
        let reduced = shortener.settle(condition.clone());
        // Dropping parts can't find a plain comparison that several branches share, so those are tried too.
        let (mut needed, mut enough) = (vec![reduced.clone()], vec![reduced.clone()]);
        for plain in plain_comparisons(&reduced) {
            let holds = shortener.solver.literal(&plain);
            needed.extend(shortener.rules_out(&[literal, !holds]).then(|| plain.clone()));
            enough.extend(shortener.rules_out(&[!literal, holds]).then_some(plain));
        }
        let mut candidates = vec![reduced];
        candidates.extend((needed.len() > 1).then(|| shortener.settle(Condition::all(needed))));
        candidates.extend((enough.len() > 1).then(|| shortener.settle(Condition::any(enough))));
        let tidied = candidates.iter().map(|candidate| tidy(candidate, self.is_whole));
        Ok(tidied.min_by_key(Condition::length).unwrap_or_else(|| condition.clone()))
    }
}

/// Lists the comparisons of two operands that face each other somewhere, last those that are written.
fn plain_comparisons(condition: &Condition) -> Vec<Condition> {
    let (mut written, mut others) = (BTreeSet::new(), BTreeSet::new());
    for (left, relation, right) in condition.comparisons() {
        let other = if relation == Relation::Less { Relation::AtMost } else { Relation::Less };
        for (left, right) in
            left.operands().into_iter().flat_map(|a| right.operands().into_iter().map(move |b| (a, b)))
        {
            written.insert(Condition::compare(left, relation, right));
            others.insert(Condition::compare(left, other, right));
        }
    }
    others
        .difference(&written)
        .chain(&written)
        .filter(|it| matches!(it, Condition::Compare(..)))
        .cloned()
        .collect()
}

struct Shortener {
    solver: Solver,
    /// What holds wherever the part at hand has a say in the whole.
    context: Vec<Lit>,
}

impl Shortener {
    fn rules_out(&mut self, literals: &[Lit]) -> bool {
        self.solver.can_hold(&[&self.context, literals].concat()) == Ok(false)
    }

    /// Reduces a condition until that gains nothing.
    fn settle(&mut self, mut condition: Condition) -> Condition {
        loop {
            let reduced = self.reduce(&condition, None);
            if reduced.length() >= condition.length() || matches!(reduced, Condition::Compare(..)) {
                return reduced;
            }
            condition = reduced;
        }
    }

    /// `is_in_all` tells whether the condition stands among `and`s or among `or`s, unless it stands alone.
    fn reduce(&mut self, condition: &Condition, is_in_all: Option<bool>) -> Condition {
        if self.solver.is_spent() {
            return condition.clone();
        }
        let literal = self.solver.literal(condition);
        if self.rules_out(&[literal]) {
            return Condition::NEVER;
        } else if self.rules_out(&[!literal]) {
            return Condition::ALWAYS;
        }
        match condition {
            Condition::All(parts) => Condition::all(self.reduce_each(parts.clone(), true)),
            Condition::Any(parts) => Condition::any(self.reduce_each(parts.clone(), false)),
            Condition::Compare(..) => {
                let whole = self.drop_operands(condition.clone());
                let Some(parts) = split(&whole) else { return whole };
                let parts = self.reduce(&parts, is_in_all);
                let is_bracketed = matches!(
                    (&parts, is_in_all),
                    (Condition::All(_), Some(false)) | (Condition::Any(_), Some(true))
                );
                // At equal length, people write `b < c and c > 8`, but `b < min(c, d)`.
                let has_number = whole.operands().any(|it| matches!(it, Amount::Number(_)));
                let cost = parts.length() + usize::from(is_bracketed) + usize::from(!has_number);
                if cost <= whole.length() { parts } else { whole }
            }
        }
    }

    fn reduce_each(&mut self, mut parts: Vec<Condition>, is_all: bool) -> Vec<Condition> {
        let outer = self.context.len();
        for index in 0..parts.len() {
            for other in (0..parts.len()).filter(|&other| other != index) {
                let literal = self.solver.literal(&parts[other]);
                self.context.push(if is_all { literal } else { !literal });
            }
            parts[index] = self.reduce(&parts[index], Some(is_all));
            self.context.truncate(outer);
            if self.solver.is_spent() {
                break;
            }
        }
        parts
    }

    fn drop_operands(&mut self, mut comparison: Condition) -> Condition {
        let (mut options, mut index) = (reductions(&comparison), 0);
        while index < options.len() && !self.solver.is_spent() {
            let difference = self.solver.difference(&comparison, &options[index]);
            if self.rules_out(&[difference]) {
                comparison = options.swap_remove(index);
                (options, index) = (reductions(&comparison), 0);
            } else {
                index += 1;
            }
        }
        comparison
    }
}

fn reductions(comparison: &Condition) -> Vec<Condition> {
    let Condition::Compare(left, relation, right) = comparison else { return Vec::new() };
    let on_left = left.reductions().into_iter().map(|left| Condition::compare(&left, *relation, right));
    on_left.chain(right.reductions().iter().map(|right| Condition::compare(left, *relation, right))).collect()
}

/// Takes one minimum or maximum apart, into `and`s if it can: `max(a, b) < c` is `a < c and b < c`.
fn split(comparison: &Condition) -> Option<Condition> {
    let Condition::Compare(left, relation, right) = comparison else { return None };
    let on_left = left.parts().iter().map(|part| Condition::compare(part, *relation, right));
    let on_right = right.parts().iter().map(|part| Condition::compare(left, *relation, part));
    Some(match (left, right) {
        _ if comparison.length() > MAX_SPLIT_LENGTH => return None,
        (Amount::Max(_), _) => Condition::all(on_left),
        (_, Amount::Min(_)) => Condition::all(on_right),
        (Amount::Min(_), _) => Condition::any(on_left),
        (_, Amount::Max(_)) => Condition::any(on_right),
        _ => return None,
    })
}
