//! A form's right answer as data. `key.json` has it, so this is a stored format.

use super::choices::Choice;
use super::number::{Entry, Field};
use super::shape::Form;
use super::table::{Row, Table};
use crate::base::source::Keyword;
use crate::engine::search::Bound;
use crate::engine::tree::{Datum, Tree};

impl Form {
    pub fn to_datum(&self, tree: &Tree) -> Datum {
        match self {
            Self::Number { field, right } => entry(field, *right),
            Self::OneOf(choices) => choices.right.first().map(|first| choice(first, tree)).into(),
            Self::SomeOf(choices) | Self::Sequence(choices) => {
                Datum::list(choices.right.iter().map(|it| choice(it, tree)))
            }
            Self::Table(table) if table.is_one_row => row(table, &table.rows[0]),
            Self::Table(table) => {
                Datum::map(table.rows.iter().map(|it| (tree.name(it.node), row(table, it))))
            }
            Self::Ranges { right, .. } => Datum::list(right.iter().map(|range| range.to_datum())),
            Self::Truth(right) => (*right).into(),
            Self::Options(options) => Datum::list(options.right.iter().map(|index| index + 1)),
            Self::Order(order) => Datum::list(order.right().into_iter().map(|leaf| tree.name(leaf))),
            Self::Condition { domain, right } => right.to_text(&domain.names).into(),
            Self::Example { target, right } => {
                Datum::map(target.domain.names.iter().cloned().zip(right.iter().map(|&value| value.into())))
            }
        }
    }

    /// Lists an author's options by their places in the file, in the order that the paper has them.
    pub fn option_order(&self) -> Option<Datum> {
        let Self::Options(options) = self else { return None };
        Some(Datum::list(options.order.iter().map(|index| index + 1)))
    }

    /// Lists the choices that tie, where a form takes one and several are right.
    pub fn ties(&self, tree: &Tree) -> Option<Datum> {
        let Self::OneOf(choices) = self else { return None };
        (choices.right.len() > 1).then(|| Datum::list(choices.right.iter().map(|it| choice(it, tree))))
    }
}

fn entry(field: &Field, entry: Entry) -> Datum {
    if field.is_inexact {
        return Datum::Inexact(entry.reading.number);
    }
    if !field.takes_sign {
        return entry.reading.number.into();
    }
    Datum::map([
        ("returned", entry.reading.number.into()),
        ("bound", entry.reading.bound.word().into()),
        ("window_bound", entry.window_bound.map(Bound::word).into()),
    ])
}

fn row(table: &Table, row: &Row) -> Datum {
    match table.columns.as_slice() {
        [only] => entry(only, row.entries[0]),
        columns if table.has_payoffs() => Datum::list(row.entries.iter().map(|&it| entry(&columns[0], it))),
        columns => {
            Datum::map(columns.iter().zip(&row.entries).map(|(field, &it)| (field.key, entry(field, it))))
        }
    }
}

fn choice(choice: &Choice, tree: &Tree) -> Datum {
    match choice {
        Choice::Node(node) => tree.name(*node).into(),
        Choice::Cut { node, skipped, kind } => Datum::map([
            ("node", tree.name(*node).into()),
            ("skipped", Datum::list(skipped.iter().map(|&id| tree.name(id)))),
            ("kind", kind.word().into()),
        ]),
    }
}
