//! A sheet of answers, with a row for each student: read, or made blank to be filled in.

use super::dates::looks_like_date;
use super::submission::{AnswerCell, FilledCell, Submission};
use crate::base::diagnostic::{Diagnostics, Outcome, SourceFile, Text, collect_all, excerpt, suggest};
use crate::engine::answer::Entered;
use crate::publish::exercise::{Column, Exercise, STUDENT_HEADINGS, Sheet};
use crate::publish::spreadsheet::{CellKind, IdColumn, Row, Table, unguarded};

fn score_heading(column: &Column) -> String {
    format!("{}.points", column.heading)
}

/// Returns a header, and a row for each variant. An open question has a column for its score alone.
pub fn blank(sheet: &Sheet) -> Vec<Vec<String>> {
    let columns = &sheet.exercise.marking.columns;
    let heading =
        |column: &Column| if column.ask.is_some() { column.heading.clone() } else { score_heading(column) };
    let header = STUDENT_HEADINGS.map(String::from).into_iter().chain(columns.iter().map(heading));
    let rows = sheet.variants.iter().map(|variant| {
        sheet
            .student_cells(variant)
            .map(String::from)
            .into_iter()
            .chain(columns.iter().map(|_| String::new()))
            .collect()
    });
    std::iter::once(header.collect()).chain(rows).collect()
}

pub fn read(
    name: &str,
    bytes: &[u8],
    exercise: &Exercise,
    warnings: &mut Diagnostics,
) -> Outcome<Vec<Submission>> {
    let has_ids = |row: &Row| {
        !IdColumn::all(row).is_empty() || IdColumn::headed(row, exercise.id_heading.as_deref()).is_some()
    };
    let Some(mut table) = Table::read(name, bytes, |rows| rows.iter().position(has_ids))? else {
        return SourceFile::new(name, "").at(0).fail(
            "this sheet has no `variant` column",
            "head the students' ids with `variant`, or start from the sheet that `--blank` makes",
        );
    };
    if let Some(title) = table.other_sheets.first() {
        let message = format!("only this tab is read, and not `{}`", excerpt(title));
        warnings.add(
            table.header.place(0).warning(message, "if that has answers too, save it as a file of its own"),
        );
    }
    let layout = Layout::new(&table, exercise)?;
    // An answer that a comma has split could hide under an empty heading at the end.
    while table.header.cells.pop_if(|cell| cell.text().is_empty()).is_some() {}
    collect_all(table.rows.iter().map(|row| table.check_width(row).and_then(|()| layout.submission(row))))
}

/// Where each thing stands in a row.
struct Layout {
    ids: IdColumn,
    name: Option<usize>,
    language: Option<usize>,
    fingerprint: Option<usize>,
    answers: Vec<Option<usize>>,
    scores: Vec<Option<usize>>,
}

impl Layout {
    fn new(table: &Table, exercise: &Exercise) -> Outcome<Self> {
        let (header, columns) = (&table.header, &exercise.marking.columns);
        let headings: Vec<&str> = header.texts().map(unguarded).collect();
        let find = |wanted: &str| {
            let exact = headings.iter().position(|heading| *heading == wanted);
            exact.or_else(|| headings.iter().position(|heading| heading.eq_ignore_ascii_case(wanted)))
        };
        if let Some(at) = find("out_of").filter(|_| find("total").is_some()) {
            return header
                .place(at)
                .fail("this sheet holds grades, and not answers", "give the sheet of answers");
        }
        let known: Vec<String> =
            columns.iter().flat_map(|it| [it.heading.clone(), score_heading(it)]).collect();
        let used: Vec<usize> = known.iter().filter_map(|heading| find(heading)).collect();
        // A heading without a dot, such as `notes`, is the marker's own. One with a dot would lose answers.
        let is_stray = |&(at, heading): &(usize, &&str)| {
            let lower = heading.to_lowercase();
            let is_dotted = heading.contains('.') && !heading.contains(' ') && !heading.ends_with('.');
            let is_score =
                lower.contains("point") && known.iter().any(|it| lower.starts_with(&it.to_lowercase()));
            (is_dotted || is_score) && !used.contains(&at)
        };
        collect_all(headings.iter().enumerate().filter(is_stray).map(|(at, heading)| {
            match find(heading) {
                Some(first) if first != at => header
                    .place(at)
                    .fail::<()>(format!("two columns are headed `{}`", excerpt(heading)), "keep one of them"),
                _ => header
                    .place(at)
                    .fail(format!("this exam asks for no `{}`", excerpt(heading)), suggest(heading, &known)),
            }
        }))?;
        if used.is_empty() {
            let hint = format!("head each with its ask, such as `{}`, as `--blank` does", known[0]);
            return header.place(0).fail("no column of this sheet is one of the exam's", hint);
        }
        let ids = find("variant").map(|at| IdColumn::at(header, at));
        let ids = ids
            .or(IdColumn::headed(header, exercise.id_heading.as_deref()))
            .or_else(|| IdColumn::find(table));
        Ok(Self {
            ids: ids.expect("the header was found by a column of ids"),
            name: find("name"),
            language: find("language"),
            fingerprint: find("fingerprint"),
            answers: columns.iter().map(|column| find(&column.heading)).collect(),
            scores: columns.iter().map(|column| find(&score_heading(column))).collect(),
        })
    }

    fn submission(&self, row: &Row) -> Outcome<Submission> {
        let text = |at: Option<usize>| {
            let text = |at| Text { text: unguarded(row.text(at)).to_owned(), place: row.place(at) };
            at.map(text).filter(|it| !it.text.is_empty())
        };
        let cell = |&at: &Option<usize>| match (at, text(at)) {
            (None, _) => AnswerCell::Missing,
            (_, None) => AnswerCell::Blank,
            (Some(at), Some(Text { text, place })) => {
                let is_date = row.kind(at) == CellKind::Date || looks_like_date(&text);
                AnswerCell::Filled(FilledCell { entered: Entered::Text(text), place, is_date })
            }
        };
        Ok(Submission {
            id: Text { text: self.ids.read(row)?, place: row.place(self.ids.index) },
            name: text(self.name),
            language: text(self.language).map(|language| language.text),
            fingerprint: text(self.fingerprint),
            is_hand_in: false,
            answers: self.answers.iter().map(cell).collect(),
            scores: self.scores.iter().map(cell).collect(),
        })
    }
}
