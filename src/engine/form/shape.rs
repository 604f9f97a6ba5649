//! A form with its right answer, and what a student gives in response.

use super::choices::{Choice, Choices, Subject};
use super::interval::Interval;
use super::number::{Entry, Field};
use super::options::OptionList;
use super::reordering::Reordering;
use super::table::Table;
use crate::base::diagnostic::Text;
use crate::engine::search::Reading;
use crate::engine::tree::{NodeId, Number};
use crate::engine::unknown::{Condition, Domain, Target};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub enum Form {
    Number {
        field: Field,
        right: Entry,
    },
    /// Any one of the right choices will do, and the first is the one that a key gives.
    OneOf(Choices),
    /// All the right choices, in any order.
    SomeOf(Choices),
    /// All the right choices, in their order.
    Sequence(Choices),
    Table(Table),
    /// Ranges of x, sorted and apart. Each is made of some of the `pieces`, which cover the real line.
    Ranges {
        pieces: Vec<Interval>,
        right: Vec<Interval>,
    },
    Truth(bool),
    Options(OptionList),
    Order(Reordering),
    /// Any condition is right that agrees with this one throughout the domain.
    Condition {
        domain: Domain,
        right: Condition,
    },
    /// A value for each unknown. Any are right that meet the target, as these do.
    Example {
        target: Arc<Target>,
        right: Vec<Number>,
    },
}

/// What a student gave, once it has been read. An empty list says "none": a blank is no response.
#[derive(Debug, Clone, PartialEq)]
pub enum Response {
    Number(Reading),
    /// Several choices are alternatives, where the form takes one.
    Choices(Vec<Choice>),
    Table(Vec<(NodeId, Vec<Reading>)>),
    Ranges(Vec<Interval>),
    Truth(bool),
    /// The positions on the paper of the options that are chosen.
    Options(Vec<usize>),
    Condition(Condition),
    /// A value for each unknown, in their order.
    Values(Vec<Number>),
}

impl Form {
    pub fn takes_fractions(&self) -> bool {
        matches!(
            self,
            Self::Number { field: Field { is_count: false, .. }, .. } | Self::Table(_) | Self::Ranges { .. }
        )
    }

    /// Lists the moves to choose from, where the answer is made of moves.
    pub fn moves(&self) -> Option<&[NodeId]> {
        let (Self::OneOf(choices) | Self::SomeOf(choices) | Self::Sequence(choices)) = self else {
            return None;
        };
        choices.subject.is_moves().then_some(&choices.offered)
    }

    /// Lists the letter and the text of each option that an author wrote, in the paper's order.
    pub fn options(&self) -> impl Iterator<Item = (String, &Text)> {
        let options = if let Self::Options(options) = self { Some(options) } else { None };
        options.into_iter().flat_map(OptionList::lettered)
    }

    /// Tells whether a response says more than "none". To list every leaf as read says no more.
    pub fn shows_work(&self, response: &Response) -> bool {
        match (self, response) {
            (
                Self::SomeOf(Choices { subject: Subject::ReadLeaves { .. }, offered, .. }),
                Response::Choices(given),
            ) if offered.iter().all(|&leaf| given.contains(&Choice::Node(leaf))) => false,
            (_, Response::Choices(given)) => !given.is_empty(),
            (_, Response::Table(given)) => !given.is_empty(),
            (_, Response::Ranges(given)) => !given.is_empty(),
            (_, Response::Options(given)) => !given.is_empty(),
            _ => true,
        }
    }

    /// Returns the response of a student who copies this form's answer.
    pub fn key(&self) -> Response {
        match self {
            Self::Number { right, .. } => Response::Number(right.reading),
            Self::OneOf(choices) => Response::Choices(choices.right.iter().take(1).cloned().collect()),
            Self::SomeOf(choices) | Self::Sequence(choices) => Response::Choices(choices.right.clone()),
            Self::Table(table) => Response::Table(
                table
                    .rows
                    .iter()
                    .map(|row| (row.node, row.entries.iter().map(|it| it.reading).collect()))
                    .collect(),
            ),
            Self::Ranges { right, .. } => Response::Ranges(right.clone()),
            Self::Truth(right) => Response::Truth(*right),
            Self::Options(options) => Response::Options(options.right_positions()),
            Self::Order(order) => Response::Choices(order.right().into_iter().map(Choice::Node).collect()),
            Self::Condition { right, .. } => Response::Condition(right.clone()),
            Self::Example { right, .. } => Response::Values(right.clone()),
        }
    }
}
