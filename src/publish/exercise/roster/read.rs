//! Reads a roster's students.

use super::columns::{Columns, Name};
use super::rows;
use super::source::Source;
use super::student::{MAX_VARIANTS, Student};
use crate::base::diagnostic::{Diagnostics, Outcome, SourceFile, collect_all, excerpt};
use crate::publish::spreadsheet::{IdColumn, Row, Table, column_headed, header_row};

/// `languages` are the exam's, and there is at least one. Reading stops at the first student past
/// [`MAX_VARIANTS`], whom the caller refuses.
pub fn read(
    source: &Source,
    name: &str,
    bytes: &[u8],
    languages: &[String],
    notices: &mut Diagnostics,
) -> Outcome<Vec<Student>> {
    let find_header = |rows: &[Row]| {
        let chosen = source
            .id
            .as_ref()
            .and_then(|id| rows.iter().position(|row| column_headed(row, &id.text).is_some()));
        chosen.or_else(|| header_row(rows))
    };
    let no_ids = || {
        SourceFile::new(name, "").at(0).fail(
            "this roster has no `id` column",
            "head the students' ids with `id`, or name their column: `roster: {file: …, id: HEADING}`",
        )
    };
    let Some(table) = Table::read(name, bytes, find_header)? else { return no_ids() };
    let Some(mut columns) = Columns::find(&table, source)? else { return no_ids() };
    if let Some(title) = table.other_sheets.first() {
        let message = format!("only this tab is read, and not `{}`", excerpt(title));
        notices.add(table.header.place(0).notice(message, "if that has students too, copy them here"));
    }
    let mut rows = rows::students(&table, &columns, notices);
    rows.truncate(MAX_VARIANTS + 1);
    if rows.is_empty() {
        let place = table.header.place(0);
        return place.fail("this roster lists no students", "add a row for each, below this one");
    }
    check_legible(&table, &rows, &mut columns, notices)?;
    collect_all(rows.into_iter().map(|row| {
        table.check_width(row)?;
        rows::check_quotes(&table, row, &columns, notices)?;
        Ok(Student {
            id: id(&table, row, columns.id)?,
            name: columns.name.read(row),
            language: Some(language(row, columns.language, languages)?),
            place: row.place(0),
        })
    }))
}

/// Refuses garbled cells. The first release read names only under `name`, so others are just left out.
fn check_legible(
    table: &Table,
    rows: &[&Row],
    columns: &mut Columns,
    notices: &mut Diagnostics,
) -> Outcome<()> {
    let check = |column| rows.iter().try_for_each(|row| table.check_legible(row, column));
    let is_name = |&at: &usize| table.header.text(at).eq_ignore_ascii_case("name");
    let names = columns.name.columns();
    let needed = names.iter().copied().filter(is_name).chain([columns.id.index]).chain(columns.language);
    needed.into_iter().try_for_each(check)?;
    if let Err(garbled) = names.into_iter().try_for_each(check) {
        garbled.iter().for_each(|fault| {
            notices.add(
                fault.place.notice(format!("{}, so the papers have no names", fault.message), &fault.hint),
            );
        });
        columns.name = Name::Joined(Vec::new());
    }
    Ok(())
}

/// A platform's export has several kinds of id, and some students may lack one of them.
fn id(table: &Table, row: &Row, column: IdColumn) -> Outcome<String> {
    let others = if column.text(row).is_empty() { IdColumn::all(&table.header) } else { Vec::new() };
    match others.into_iter().find(|other| !other.text(row).is_empty()) {
        None => column.read(row),
        Some(other) => row.place(column.index).fail(
            format!("this row has no id under `{}`", excerpt(table.header.text(column.index))),
            format!(
                "give the student one, or go by another column: `roster: {{file: …, id: {}}}`",
                excerpt(table.header.text(other.index))
            ),
        ),
    }
}

fn language(row: &Row, column: Option<usize>, languages: &[String]) -> Outcome<String> {
    let Some(at) = column.filter(|&at| !row.text(at).is_empty()) else { return Ok(languages[0].clone()) };
    match languages.iter().find(|tag| tag.eq_ignore_ascii_case(&row.text(at).replace('_', "-"))) {
        Some(tag) => Ok(tag.clone()),
        None => row.place(at).fail(
            format!("the exam isn't set in `{}`", excerpt(row.text(at))),
            format!("add it to the exam's `languages`, or choose from {}", languages.join(", ")),
        ),
    }
}
