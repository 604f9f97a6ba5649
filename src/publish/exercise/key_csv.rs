//! `key.csv`: one row a variant, written so that a spreadsheet shows each cell as it is.

use super::sheet::Sheet;
use crate::base::source::Keyword;
use crate::engine::form::{Choice, Entry, Form, Row, Subject};
use crate::engine::tree::{NodeId, Number, Tree};

pub fn key_csv(sheet: &Sheet) -> Vec<u8> {
    let parts = sheet.exercise.questions.iter().flat_map(|question| &question.parts);
    let asked = parts.flat_map(|part| part.asks().iter().map(move |ask| format!("{}.{}", part.id, ask.id)));
    let header = ["variant", "name", "language", "fingerprint"].map(String::from).into_iter().chain(asked);
    let mut rows = vec![header.map(|heading| text_cell(&heading)).collect::<Vec<_>>()];
    for variant in &sheet.variants {
        let student = &variant.student;
        let about = [
            Some(&student.id),
            student.name.as_ref(),
            student.language.as_ref(),
            Some(&sheet.exercise.fingerprint),
        ];
        let mut row: Vec<String> = about.map(|text| text_cell(text.map_or("", String::as_str))).into();
        for posed in variant.parts() {
            row.extend(posed.forms.iter().map(|form| match form {
                Form::Number { field, right } if !field.takes_sign && right.reading.number.is_decimal() => {
                    right.reading.number.to_string()
                }
                _ => text_cell(&plain(form, &posed.solution().tree, posed.part.is_drawn_by_student())),
            }));
        }
        rows.push(row);
    }
    // Without the byte-order mark, Excel reads a legacy code page.
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row).expect("the rows are equally long, and go to memory");
    }
    writer.into_inner().expect("the rows go to memory")
}

/// Guards a cell's text from a spreadsheet. An apostrophe keeps a formula from running. A tab, which
/// doesn't show, keeps `007` from losing its zeros and `7/3` from becoming a date.
fn text_cell(text: &str) -> String {
    let looks_numeric = text.chars().all(|c| c.is_ascii_digit() || " .,/:+-eE".contains(c));
    let is_plain_number =
        text.len() < 12 && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    match text.chars().next() {
        Some('=' | '+' | '-' | '@') => format!("'{text}"),
        Some('0'..='9') if looks_numeric && !is_plain_number => format!("\t{text}"),
        _ => text.to_owned(),
    }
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
