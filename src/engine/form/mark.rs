//! The one comparison of a response with a form's answer.

use super::choices::{Choice, Choices, Subject};
use super::interval::Interval;
use super::number::{Entry, stands_for};
use super::options::OptionList;
use super::shape::{Form, Response};
use super::table::{Row, Table, Trap};
use crate::engine::search::Reading;
use crate::engine::tree::{NodeId, Number};
use crate::engine::unknown::TooHard;
use std::collections::BTreeSet;

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// The part of the ask's points that the response earns, from 0 to 1.
    pub share: Number,
    /// A verdict on each node that a set or a table is about, or on a sequence's first wrong step.
    pub reasons: Vec<(NodeId, Verdict)>,
    /// The response is too hard to judge, so the share means nothing and a person must mark it.
    pub needs_review: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verdict {
    Right,
    /// The entry is wrong, but follows from the student's own entries below it.
    FollowsThrough,
    Wrong,
    /// The number is right, and its ≤, ≥ or lack of either is not.
    WrongSign,
    Trapped(Trap),
    /// The key has the node, and the student doesn't.
    Missing,
    /// The student has the node, and the key doesn't.
    Extra,
}

impl Mark {
    pub fn is_full(&self) -> bool {
        self.share == Number::ONE
    }

    pub fn costs_points(&self) -> bool {
        !self.is_full() && !self.needs_review
    }

    fn all_or_nothing(is_right: bool) -> Self {
        Self { share: usize::from(is_right).into(), reasons: Vec::new(), needs_review: false }
    }
}

pub fn mark(form: &Form, response: &Response) -> Mark {
    Mark::all_or_nothing(match (form, response) {
        (Form::Number { right, .. }, Response::Number(given)) => right.accepts(*given),
        (Form::OneOf(choices), Response::Choices(given)) => {
            !given.is_empty() && given.iter().all(|choice| choices.is_right(choice))
        }
        (Form::Ranges { right, .. }, Response::Ranges(given)) => {
            in_step(right, &Interval::union(given), is_same_range)
        }
        (Form::Order(order), Response::Choices(given)) => {
            order.accepts(&given.iter().map(Choice::node).collect::<Vec<_>>())
        }
        (Form::Truth(right), Response::Truth(given)) => right == given,
        (Form::Example { target, .. }, Response::Values(given)) => target.is_met_by(given),
        (Form::Condition { domain, right }, Response::Condition(given)) => {
            match domain.are_equivalent(right, given) {
                Ok(is_right) => is_right,
                Err(TooHard) => return Mark { needs_review: true, ..Mark::all_or_nothing(false) },
            }
        }
        (Form::Sequence(choices), Response::Choices(given)) => return mark_sequence(&choices.right, given),
        (Form::SomeOf(choices), Response::Choices(given)) => return mark_set(choices, given),
        (Form::Options(options), Response::Options(given)) => return mark_options(options, given),
        (Form::Table(table), Response::Table(given)) => return mark_table(table, given),
        _ => false,
    })
}

fn in_step<A, B>(right: &[A], given: &[B], matches: impl Fn(&A, &B) -> bool) -> bool {
    right.len() == given.len() && right.iter().zip(given).all(|(right, given)| matches(right, given))
}

fn is_same_range(right: &Interval, given: &Interval) -> bool {
    (right.from_included, right.to_included) == (given.from_included, given.to_included)
        && stands_for(given.from, right.from)
        && stands_for(given.to, right.to)
}

/// A sequence is all or nothing, and its reason is where it first leaves the key's.
fn mark_sequence(right: &[Choice], given: &[Choice]) -> Mark {
    let shared = right.iter().zip(given).take_while(|(right, given)| right.is_same(given)).count();
    let extra = given.get(shared).map(|choice| (choice.node(), Verdict::Extra));
    let fault = extra.or(right.get(shared).map(|choice| (choice.node(), Verdict::Missing)));
    Mark { reasons: Vec::from_iter(fault), ..Mark::all_or_nothing(fault.is_none()) }
}

/// Returns `earned` out of `possible`. Where nothing is possible, only a faultless response scores.
fn share(earned: usize, possible: usize, is_faultless: bool) -> Number {
    Number::fraction(earned as i128, possible as i128).unwrap_or(usize::from(is_faultless).into())
}

/// A set earns (right − wrong) / the size of the key's set, and at least 0.
fn mark_set(choices: &Choices, given: &[Choice]) -> Mark {
    let is_given = |choice: &Choice, among: &[Choice]| among.iter().any(|other| other.is_same(choice));
    let verdict =
        |right| (Choice::node(right), if is_given(right, given) { Verdict::Right } else { Verdict::Missing });
    let extras = (given.iter().enumerate())
        .filter(|&(index, choice)| !choices.is_right(choice) && !is_given(choice, &given[..index]))
        .map(|(_, choice)| (choice.node(), Verdict::Extra));
    let reasons: Vec<(NodeId, Verdict)> = choices.right.iter().map(verdict).chain(extras).collect();

    // Each fault is one right choice fewer or one wrong choice more, in the set or in its complement.
    let faults = reasons.iter().filter(|(_, verdict)| *verdict != Verdict::Right).count();
    let share = match &choices.subject {
        // To list no leaf that is read implies every pruned one, and shows nothing.
        Subject::ReadLeaves { .. } if !given.iter().any(|choice| choices.is_right(choice)) => Number::ZERO,
        Subject::ReadLeaves { pruned } => {
            share(pruned.len().saturating_sub(faults), pruned.len(), faults == 0)
        }
        _ => share(choices.right.len().saturating_sub(faults), choices.right.len(), faults == 0),
    };
    Mark { share, reasons, needs_review: false }
}

/// Options are scored as a set. So where one is right, any other choice beside it earns nothing.
fn mark_options(options: &OptionList, given: &[usize]) -> Mark {
    let [right, given] = [options.right_positions(), given.to_vec()].map(BTreeSet::from_iter);
    let faults = right.symmetric_difference(&given).count();
    let share = share(right.len().saturating_sub(faults), right.len(), faults == 0);
    Mark { share, ..Mark::all_or_nothing(false) }
}

/// A table earns the share that are right, of the nodes that the key or the student fills.
fn mark_table(table: &Table, given: &[(NodeId, Vec<Reading>)]) -> Mark {
    let readings = |node| given.iter().find(|(id, _)| *id == node).map(|(_, readings)| readings.as_slice());
    let follows = |node, given: &[Reading]| {
        let own = |child| Some(readings(child)?.first()?.number);
        let value = table.follow_through.as_ref().and_then(|rule| rule.value(node, own));
        value.is_some_and(|value| given.iter().all(|&given| Entry::exact(value).accepts(given)))
    };
    let verdict = |row: &Row| match readings(row.node) {
        None | Some([]) => Verdict::Missing,
        Some(given) => match judge(row, given) {
            verdict if verdict != Verdict::Right && follows(row.node, given) => Verdict::FollowsThrough,
            verdict => verdict,
        },
    };
    let extras = given
        .iter()
        .filter(|(node, readings)| table.row(*node).is_none() && !readings.is_empty())
        .map(|(node, _)| (*node, Verdict::Extra));
    let reasons: Vec<(NodeId, Verdict)> =
        table.rows.iter().map(|row| (row.node, verdict(row))).chain(extras).collect();
    let earned =
        reasons.iter().filter(|(_, it)| matches!(it, Verdict::Right | Verdict::FollowsThrough)).count();
    Mark { share: share(earned, reasons.len(), true), reasons, needs_review: false }
}

fn judge(row: &Row, given: &[Reading]) -> Verdict {
    let trap = row.traps.iter().find(|(number, _)| given.iter().all(|&it| Entry::exact(*number).accepts(it)));
    if in_step(&row.entries, given, |right, &given| right.accepts(given)) {
        Verdict::Right
    } else if let Some(&(_, trap)) = trap {
        Verdict::Trapped(trap)
    } else if in_step(&row.entries, given, |right, given| stands_for(given.number, right.reading.number)) {
        Verdict::WrongSign
    } else {
        Verdict::Wrong
    }
}
