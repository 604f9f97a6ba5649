//! Fills one column of a course platform's export with the totals, and leaves the rest as it is.

use super::class::Ids;
use super::grades::two_decimals;
use super::score::Marked;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt, suggest};
use crate::engine::form::read_typed;
use crate::engine::tree::Number;
use crate::publish::exercise::Sheet;
use crate::publish::spreadsheet::{IdColumn, Row, Table, column_headed, header_row, write_delimited};
use std::cmp::Reverse;
use std::collections::HashMap;

pub struct Gradebook {
    table: Table,
    column: usize,
    has_byte_order_mark: bool,
}

impl Gradebook {
    /// `column` is a heading, or enough of one: platforms add ids and points to an assignment's title.
    pub fn read(name: &str, bytes: &[u8], column: &str) -> Outcome<Self> {
        let Some(table) = Table::read(name, bytes, header_row)? else {
            return Place::named(name)
                .fail("this export has no column of ids", "give the gradebook as the platform exports it");
        };
        for row in &table.rows {
            table.check_width(row)?;
            (0..row.cells.len()).try_for_each(|at| table.check_legible(row, at))?;
        }
        let column = find_column(&table.header, column)?;
        Ok(Self { table, column, has_byte_order_mark: encoding_rs::Encoding::for_bom(bytes).is_some() })
    }

    /// The cell of a student who has no total stays as it was.
    pub fn fill(&self, sheet: &Sheet, class: &[Marked<'_>], warnings: &mut Diagnostics) -> Outcome<Vec<u8>> {
        let (table, ids) = (&self.table, Ids::new(sheet));
        let owners = self.owners(sheet, &ids)?;
        let mut totals: HashMap<usize, String> = HashMap::new();
        for marked in class {
            let (id, Some(total)) = (&marked.variant.student.id, marked.total()) else { continue };
            match ids.find(id).and_then(|variant| owners.get(&variant)) {
                Some(&row) => drop(totals.insert(row, two_decimals(&total))),
                None => warnings.add(table.header.place(0).warning(
                    format!(
                        "this export has no row for `{}`, whose total is {}",
                        excerpt(id),
                        two_decimals(&total)
                    ),
                    "enter that grade by hand",
                )),
            }
        }
        self.check_maximum(sheet.exercise.marking.out_of(), warnings);
        let has_commas = self.has_decimal_commas();
        let mut rows = vec![saved(&table.header, 0)];
        for (index, row) in table.rows.iter().enumerate() {
            let mut cells = saved(row, table.header.cells.len());
            if let Some(total) = totals.get(&index) {
                let old = row.text(self.column);
                if !matches!(old, "" | "-") && number(old) != number(total) {
                    let message = format!("`{}` is replaced by {total}", excerpt(old));
                    warnings.add(
                        row.place(self.column)
                            .warning(message, "if it should stay, put it back before you upload"),
                    );
                }
                cells[self.column] = if has_commas { total.replace('.', ",") } else { total.clone() };
            }
            rows.push(cells);
        }
        Ok(write_delimited(rows, table.delimiter.unwrap_or(b','), self.has_byte_order_mark))
    }

    /// Finds each variant's row, by the roster's chosen heading, or else by the column of ids that knows most
    /// of the roster. Numbered variants are never matched,
    /// since a platform's own ids may well be 1, 2 and 3.
    fn owners(&self, sheet: &Sheet, ids: &Ids<'_>) -> Outcome<HashMap<usize, usize>> {
        let Table { header, rows, .. } = &self.table;
        let matches = |column: IdColumn| {
            let owner =
                |row| ids.find(column.text(row)).filter(|&it| sheet.variants[it].student.is_enrolled());
            (column, Vec::from_iter(rows.iter().enumerate().filter_map(|(at, row)| Some((owner(row)?, at)))))
        };
        let chosen = IdColumn::headed(header, sheet.exercise.id_heading.as_deref());
        let mut ranked = Vec::from_iter(
            chosen.map_or_else(|| IdColumn::all(header), |it| vec![it]).into_iter().map(matches),
        );
        ranked.sort_by_key(|(_, found)| Reverse(found.len()));
        let Some((column, found)) = ranked.first().filter(|(_, found)| !found.is_empty()) else {
            return header.place(0).fail(
                "no id in this export is on the exam's roster",
                "give the exam a `roster` whose ids the platform knows, such as this export itself",
            );
        };
        if let Some((rival, _)) =
            ranked.iter().find(|(_, other)| other.len() == found.len() && other != found)
        {
            return header.place(rival.index).fail(
                format!("the roster's ids could be this column or `{}`", excerpt(header.text(column.index))),
                "head the roster's ids as the platform does, and name them: `roster: {file: …, id: HEADING}`",
            );
        }
        let mut owners = HashMap::new();
        for &(variant, at) in found {
            if owners.insert(variant, at).is_some() {
                let message = format!("there are two rows for `{}`", excerpt(column.text(&rows[at])));
                return rows[at].place(column.index).fail(message, "remove one of them");
            }
        }
        Ok(owners)
    }

    /// Canvas states the maximum in a row of its own, Moodle's worksheet in a column, and the others in the heading.
    fn check_maximum(&self, out_of: Number, warnings: &mut Diagnostics) {
        let heading = self.table.header.text(self.column);
        let after = ["Total Pts:", "MaxPoints:"].into_iter().find_map(|label| heading.split_once(label));
        let in_heading = after.and_then(|(_, rest)| rest.split([' ', ']', '>']).find_map(number));
        let in_row = self.table.rows.iter().find(|row| row.text(0) == "Points Possible");
        let in_column =
            || number(self.table.rows.first()?.text(column_headed(&self.table.header, "Maximum Grade")?));
        let most = in_heading.or_else(|| number(in_row?.text(self.column))).or_else(in_column);
        if let Some(most) = most.filter(|&most| most != out_of) {
            warnings.add(self.table.header.place(self.column).warning(
                format!("this column is out of {most}, and the exam is out of {out_of}"),
                format!("totals aren't scaled, so set the assignment's points to {out_of}"),
            ));
        }
    }

    /// The commoner sign wins, since a cell such as the groups `1,12` only looks like a decimal.
    fn has_decimal_commas(&self) -> bool {
        let count = |sign: char| {
            let is_decimal = |text: &&str| {
                text.rsplit_once(sign).is_some_and(|(_, end)| end.len() == 2) && number(text).is_some()
            };
            self.table.rows.iter().flat_map(Row::texts).filter(is_decimal).count()
        };
        count(',') > count('.')
    }
}

fn number(text: &str) -> Option<Number> {
    Some(read_typed(text, ' ').ok()??.number)
}

fn saved(row: &Row, least_width: usize) -> Vec<String> {
    let mut cells: Vec<String> = row.cells.iter().map(|cell| cell.saved.clone()).collect();
    cells.resize(cells.len().max(least_width), String::new());
    cells
}

fn takes_points(heading: &str) -> bool {
    ["percentage)", "letter)", "percentage]", "letter]"].iter().all(|kind| !heading.contains(kind))
}

fn find_column(header: &Row, wanted: &str) -> Outcome<usize> {
    let (headings, wanted) =
        (Vec::from_iter(header.texts().map(str::to_lowercase)), wanted.trim().to_lowercase());
    // As in `Assignment: Midterm (Real)`, `Midterm (123)`, `Midterm [Total Pts: 20]` and `Midterm Points Grade <…>`.
    let is_title = |heading: &str| {
        let titles = [heading, heading.split_once(": ").map_or(heading, |(_, title)| title)];
        let mut rests = titles.into_iter().filter_map(|title| title.strip_prefix(&wanted));
        rests.any(|rest| {
            // `Midterm (resit) (123)` is another assignment.
            let is_suffix = [" (", " [", " points grade"].iter().any(|it| rest.starts_with(it));
            rest.is_empty() || (is_suffix && rest.matches(['(', '[']).count() < 2)
        })
    };
    let ids: Vec<usize> = IdColumn::all(header).iter().map(|column| column.index).collect();
    let all = |is_it: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..headings.len()).filter(|at| is_it(&headings[*at]) && !ids.contains(at)))
    };
    let exact = all(&|heading| heading == wanted);
    let choices = [exact, all(&|heading| is_title(heading) && takes_points(heading)), all(&is_title)];
    match choices.into_iter().find(|found| !found.is_empty()).unwrap_or_default()[..] {
        [only] if !takes_points(&headings[only]) => header.place(only).fail(
            "this column takes percentages or letters, and the totals are points",
            "export the grades as points, which Moodle calls Real",
        ),
        [only] => Ok(only),
        [] => header.place(0).fail(
            format!("this export has no column of grades named `{}`", excerpt(&wanted)),
            format!(
                "make the assignment on the platform and export again, or {}",
                suggest(&wanted, header.texts())
            ),
        ),
        [first, second, ..] => header.place(second).fail(
            format!("`{}` could be this column or `{}`", excerpt(&wanted), excerpt(header.text(first))),
            "give `--column` the whole heading",
        ),
    }
}
