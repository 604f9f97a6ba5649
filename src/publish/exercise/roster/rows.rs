//! Tells students from a roster's other rows, so that none is invented or lost without a word.

use super::columns::Columns;
use crate::base::diagnostic::{Diagnostics, Outcome, excerpt};
use crate::publish::spreadsheet::{Row, Table, column_headed};

/// The letters of what a row of sums is labelled, in lower case.
const TOTALS: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "totalstudents",
    "sum",
    "count",
    "average",
    "classaverage",
    "overallaverage",
    "mean",
    "median",
    "totalt",
    "antall",
    "gjennomsnitt",
    "totalgeneral",
    "medie",
    "합계",
    "총계",
    "평균",
    "合計",
    "総計",
    "小計",
    "計",
    "平均",
    "جمع",
    "جمعکل",
    "مجموع",
    "میانگین",
];

/// Lists the rows that are students.
pub fn students<'a>(table: &'a Table, columns: &Columns, notices: &mut Diagnostics) -> Vec<&'a Row> {
    let preamble = canvas_preamble(table);
    let mut students = Vec::new();
    for row in &table.rows[preamble..] {
        if let Some(at) = total_label(row, columns) {
            notices.add(row.place(at).notice(
                format!("the row `{}` is taken for a sum, and gets no paper", excerpt(row.text(at))),
                "remove the row, or if it is a student, give them a name",
            ));
        } else if !is_stand_in(row) {
            students.push(row);
        } else if preamble == 0 && column_headed(&table.header, "id") == Some(columns.id.index) {
            // Such a roster has always been read, and keeps all of its ids.
            let message = "this looks like a course platform's test student, and gets a paper";
            notices.add(row.place(0).notice(message, "remove the row"));
            students.push(row);
        }
    }
    students
}

/// Counts the rows that Canvas puts above the students, such as `Points Possible`. They have no `ID`.
fn canvas_preamble(table: &Table) -> usize {
    match ["ID", "SIS Login ID", "Section"].map(|heading| column_headed(&table.header, heading)) {
        [Some(id), login, Some(section)] => {
            let is_nobody = |row: &&Row| {
                [id, section].into_iter().chain(login).all(|at| row.text(at).is_empty())
                    && (login.is_some() || matches!(row.text(0), "" | "Points Possible"))
            };
            table.rows.iter().take_while(is_nobody).count()
        }
        _ => 0,
    }
}

/// Tells whether a row is the account through which Canvas or Blackboard shows a teacher the students' view.
fn is_stand_in(row: &Row) -> bool {
    let is_canvas = |name: &str| name == "Student, Test" || (name == "Student" && row.text(1) == "Test");
    is_canvas(row.text(0)) || row.texts().any(|text| text.ends_with("_previewuser"))
}

/// Tells whether a text is like `Total` or `Total: 25`.
pub fn is_total(text: &str) -> bool {
    // `total2` may be someone's login.
    let label = text.split([':', '：', '(']).next().unwrap_or(text);
    let words = label.split_whitespace().filter(|word| !word.chars().all(char::is_numeric));
    TOTALS.contains(&words.collect::<String>().to_lowercase().as_str())
}

/// Finds the label of a row of sums, which is its first cell. A student called Sum has an id or a name besides.
fn total_label(row: &Row, columns: &Columns) -> Option<usize> {
    let label = row.texts().position(|text| !text.is_empty()).filter(|&at| is_total(row.text(at)))?;
    let is_figure = |text: &str| text.starts_with(char::is_numeric) || !text.contains(char::is_alphabetic);
    let has_only_figures = row.texts().skip(label + 1).all(is_figure);
    let id = columns.id.text(row);
    // Where the label isn't in the ids' column, a number there is a count of them, or else an id.
    let is_count = id.len() <= 3 && !id.starts_with('0');
    (has_only_figures && (label == columns.id.index || is_count)).then_some(label)
}

/// Looks for two stray quotes, between which whole rows have become one cell.
pub fn check_quotes(table: &Table, row: &Row, columns: &Columns, notices: &mut Diagnostics) -> Outcome<()> {
    let id = columns.id.text(row);
    if id.contains('"') {
        let message = format!("the id `{}` has a quote in it", excerpt(id));
        notices.add(row.place(columns.id.index).notice(message, "remove it before the papers are printed"));
    }
    let Some(delimiter) = table.delimiter else { return Ok(()) };
    let holds_rows = |text: &str| {
        let count = |wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
        count(b'\n') > 0 && count(delimiter) >= count(b'\n') * (row.cells.len() - 1).max(1)
    };
    let Some(at) = row.texts().position(holds_rows) else { return Ok(()) };
    let fault = row.place(at).error(
        "this quote closes on a later line, so any student down to there is lost",
        "close it on this line, or remove both quotes",
    );
    if columns.name.columns().contains(&at) {
        return Err(fault.into());
    }
    // An address or a note may really have several lines.
    notices.add(fault.into_notice());
    Ok(())
}
