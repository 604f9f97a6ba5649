//! `key.csv`: one row a variant, written so that a spreadsheet shows each cell as it is.

use super::roster::Student;
use super::sheet::{Sheet, Variant};
use crate::base::source::Keyword;
use crate::engine::form::{Choice, Entry, Form, Row, Subject};
use crate::engine::tree::{NodeId, Number, Tree};
use crate::publish::spreadsheet::{guarded, write_csv};

/// The columns that come before the answers.
pub const STUDENT_HEADINGS: [&str; 4] = ["variant", "name", "language", "fingerprint"];

impl Sheet {
    pub fn student_cells<'a>(&'a self, variant: &'a Variant) -> [&'a str; 4] {
        let Student { id, name, language, .. } = &variant.student;
        [
            id,
            name.as_deref().unwrap_or_default(),
            language.as_deref().unwrap_or_default(),
            &self.exercise.fingerprint,
        ]
    }
}

pub fn key_csv(sheet: &Sheet) -> Vec<u8> {
    let asked = sheet.exercise.marking.columns.iter().filter(|column| column.ask.is_some());
    let header = STUDENT_HEADINGS.into_iter().chain(asked.map(|column| column.heading.as_str()));
    let row = |variant: &Variant| {
        let mut row: Vec<String> = sheet.student_cells(variant).map(guarded).into();
        for posed in variant.parts() {
            row.extend(posed.forms.iter().map(|form| match form {
                Form::Number { field, right } if !field.takes_sign && right.reading.number.is_decimal() => {
                    right.reading.number.to_string()
                }
                _ => guarded(&plain(form, &posed.solution().tree, posed.part.is_drawn_by_student())),
            }));
        }
        row
    };
    write_csv(std::iter::once(header.map(guarded).collect()).chain(sheet.variants.iter().map(row)))
}

fn number(number: Number) -> String {
    number.to_string().replace('-', "−").replace("inf", "∞")
}

fn entry(entry: &Entry) -> String {
    entry.readings().map(|reading| reading.write(number)).collect::<Vec<_>>().join(" or ")
}

/// Writes an answer. A student who draws the tree knows no names, and gives moves `by_label`.
fn plain(form: &Form, tree: &Tree, by_label: bool) -> String {
    let names = |ids: &[NodeId]| ids.iter().map(|&id| tree.name(id)).collect::<Vec<_>>().join(" ");
    let choice = |choice: &Choice| match choice {
        Choice::Node(node) => {
            tree.move_label(*node).filter(|_| by_label).map_or_else(|| tree.name(*node), |it| it.text.clone())
        }
        Choice::Cut { node, skipped, kind } => {
            format!("{} ({}): {}", tree.name(*node), kind.word(), names(skipped))
        }
    };
    let (items, between): (Vec<String>, _) = match form {
        Form::Number { right, .. } => return entry(right),
        Form::OneOf(choices) => (choices.right.iter().map(choice).collect(), " or "),
        Form::SomeOf(choices) | Form::Sequence(choices) => (
            choices.right.iter().map(choice).collect(),
            if choices.subject == Subject::Cuts { " | " } else { " " },
        ),
        Form::Table(table) => {
            let row = |row: &Row| match (tree.name(row.node), row.entries.as_slice()) {
                (name, [only]) if table.columns[0].is_inexact => {
                    format!("{name} = {}", only.reading.number.two_decimals().replace('-', "−"))
                }
                (_, all) if table.is_one_row => {
                    format!("({})", all.iter().map(entry).collect::<Vec<_>>().join(", "))
                }
                (name, [only]) if table.columns[0].takes_sign => format!("{name}: {}", entry(only)),
                (name, [only]) => format!("{name} = {}", entry(only)),
                (name, several) => {
                    format!("{name}: ({})", several.iter().map(entry).collect::<Vec<_>>().join(", "))
                }
            };
            (table.rows.iter().map(row).collect(), " | ")
        }
        Form::Truth(right) => return right.to_string(),
        Form::Options(options) => (options.right_letters(), " "),
        Form::Order(order) => return names(&order.right()),
        Form::Condition { domain, right } => return right.to_text(&domain.names),
        Form::Example { target, right } => {
            let pair = |(name, &value): (&String, _)| format!("{name} = {}", number(value));
            (target.domain.names.iter().zip(right).map(pair).collect(), " | ")
        }
        Form::Ranges { right, .. } => (
            right.iter().map(|range| range.inequality(number).unwrap_or("every x".to_owned())).collect(),
            " or ",
        ),
    };
    if items.is_empty() { "none".to_owned() } else { items.join(between) }
}
