//! The column that tells students apart, under whatever heading a course platform gives it.

use super::row::{CellKind, Row};
use super::table::Table;
use super::write::unguarded;
use crate::base::diagnostic::{Outcome, excerpt};

/// The headings of ids, in their [plain](plain_heading) form. Where a table has several, the first here wins.
/// An id decides its student's trees, so a new heading goes last.
const ID_HEADINGS: &[&str] = &[
    "id",
    "studentid",
    "idnumber",
    "orgdefinedid",
    "sisuserid",
    "studentnumber",
    "studentno",
    "candidatenumber",
    "شمارهدانشجویی",
    "学籍番号",
    "学生番号",
    "idナンバ",
    "학번",
    "studentnummer",
    "studentnr",
    "kandidatnummer",
    "idnummer",
    "numărmatricol",
    "nrmatricol",
    "userid",
    "username",
    "sisloginid",
    "emailaddress",
    "email",
    "variant",
];
/// The most bytes that an id may have. An id becomes a file name, in which a byte may take three.
const MAX_ID_BYTES: usize = 80;

/// A heading without its case, spaces and punctuation.
fn plain_heading(heading: &str) -> String {
    let letters = heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.collect::<String>().replace('ي', "ی").replace('ك', "ک")
}

/// Finds a heading, whatever its case, spaces and punctuation.
pub fn column_headed(header: &Row, heading: &str) -> Option<usize> {
    let plain = plain_heading(heading);
    let is_alike = |text: &str| !plain.is_empty() && plain_heading(text) == plain;
    let exact = header.texts().position(|text| text.eq_ignore_ascii_case(heading));
    exact.or_else(|| header.texts().position(is_alike))
}

/// Finds the header of a table of students: the first row with `id`, or else with any id's heading. A title
/// row such as `Email, teacher@example.org` is no header, and neither is a student whose language is `id`.
pub fn header_row(rows: &[Row]) -> Option<usize> {
    let is_heading = |text: &str| !text.contains('@');
    let first = rows.iter().position(|row| row.texts().all(is_heading) && !IdColumn::all(row).is_empty());
    let is_language = |column| first.is_some_and(|at| plain_heading(rows[at].text(column)) == "language");
    let has_id = |row: &Row| row.texts().enumerate().any(|(at, text)| is_bare_id(text) && !is_language(at));
    rows.iter().position(has_id).or(first)
}

fn is_bare_id(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("id")
}

#[derive(Debug, Clone, Copy)]
pub struct IdColumn {
    pub index: usize,
    /// Under `id`, every character has always been part of the id.
    is_verbatim: bool,
    /// Brightspace writes `#` before each id.
    has_hash: bool,
}

impl IdColumn {
    pub fn at(header: &Row, index: usize) -> Self {
        let is_brightspace =
            header.texts().any(|it| matches!(&*plain_heading(it), "orgdefinedid" | "endoflineindicator"));
        Self { index, is_verbatim: is_bare_id(header.text(index)), has_hash: is_brightspace }
    }

    pub fn headed(header: &Row, heading: Option<&str>) -> Option<Self> {
        Some(Self::at(header, column_headed(header, heading?)?))
    }

    /// Lists the columns that hold some kind of id, the likeliest first.
    pub fn all(header: &Row) -> Vec<Self> {
        let rank = |heading: &str| {
            let plain = plain_heading(heading);
            Some((!is_bare_id(heading), ID_HEADINGS.iter().position(|known| *known == plain)?))
        };
        let mut ranked: Vec<_> =
            header.texts().enumerate().filter_map(|(index, text)| Some((rank(text)?, index))).collect();
        ranked.sort();
        ranked.into_iter().take(ID_HEADINGS.len()).map(|(_, index)| Self::at(header, index)).collect()
    }

    /// Picks the likeliest column that isn't empty throughout, as Moodle's `ID number` often is.
    pub fn find(table: &Table) -> Option<Self> {
        let all = Self::all(&table.header);
        let is_used = |column: &&Self| table.rows.iter().any(|row| !column.text(row).is_empty());
        all.iter().find(is_used).or(all.first()).copied()
    }

    /// A row's id without its guard, such as the apostrophe that `key.csv` writes before `-1`. It may be empty.
    pub fn text<'a>(&self, row: &'a Row) -> &'a str {
        let text = row.text(self.index);
        match text.split_at_checked(1) {
            _ if self.is_verbatim => text,
            Some(("#", rest)) if self.has_hash => rest,
            _ => unguarded(text),
        }
    }

    /// Reads a row's id, and refuses one that is missing or that a spreadsheet has spoiled.
    pub fn read(&self, row: &Row) -> Outcome<String> {
        let (id, place) = (self.text(row), row.place(self.index));
        let spoiled = |what: &str| {
            place.fail(
                format!("the id `{}` is {what}", excerpt(id)),
                "format the column as text, enter the ids again, and save the sheet",
            )
        };
        match row.kind(self.index) {
            _ if id.is_empty() => {
                place.fail("this row has no id", "give the student an id, or remove the row")
            }
            CellKind::Date => spoiled("a date that a spreadsheet has made of it"),
            CellKind::Error => spoiled("a formula that failed"),
            _ if is_rounded(id) => spoiled("a long number that a spreadsheet has rounded"),
            _ if id.len() > MAX_ID_BYTES || id.contains(char::is_control) => place.fail(
                format!("`{}` can't be an id", excerpt(id)),
                format!("an id is one line of at most {MAX_ID_BYTES} bytes"),
            ),
            _ => Ok(id.to_owned()),
        }
    }
}

/// Tells whether an id is like `4.00123E+11`, which is what Excel saves of twelve digits.
fn is_rounded(id: &str) -> bool {
    id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}
