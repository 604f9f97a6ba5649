//! Finds a roster's ids, names and languages.

use super::source::Source;
use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt, suggest};
use crate::base::script::{is_hangul, is_unspaced};
use crate::publish::spreadsheet::{IdColumn, Row, Table, column_headed};

// Headings are in their plain form, the likeliest first. Some mean a whole name, or half of one beside the other half.
const WHOLE_NAMES: &[&str] = &[
    "name",
    "fullname",
    "studentname",
    "student",
    "navn",
    "fulltnavn",
    "nume",
    "numeșiprenume",
    "성명",
    "이름",
    "氏名",
    "名前",
    "نامونامخانوادگی",
    "نام",
];
const GIVEN_NAMES: &[&str] =
    &["firstname", "givenname", "forename", "first", "fornavn", "prenume", "名", "이름", "نام", "name"];
const FAMILY_NAMES: &[&str] = &[
    "lastname",
    "familyname",
    "surname",
    "last",
    "etternavn",
    "numedefamilie",
    "nume",
    "姓",
    "성",
    "نامخانوادگی",
];

pub struct Columns {
    pub id: IdColumn,
    pub name: Name,
    pub language: Option<usize>,
}

pub enum Name {
    /// These cells in this order. A roster without names has none.
    Joined(Vec<usize>),
    Halves {
        given: usize,
        family: usize,
    },
}

impl Columns {
    /// Returns `None` where there is no column of ids.
    pub fn find(table: &Table, source: &Source) -> Outcome<Option<Self>> {
        let header = &table.header;
        let [_, _, language] = [only(header, "id")?, only(header, "name")?, only(header, "language")?];
        let id = match &source.id {
            Some(heading) => Some(IdColumn::at(header, chosen(header, heading)?)),
            None => IdColumn::find(table),
        };
        let name = match &source.name {
            Some(headings) => Name::Joined(collect_all(headings.iter().map(|it| chosen(header, it)))?),
            None => Name::find(header),
        };
        Ok(id.map(|id| Self { id, name, language }))
    }
}

impl Name {
    fn find(header: &Row) -> Self {
        let first = |known: &[&str]| known.iter().find_map(|heading| column_headed(header, heading));
        match (first(WHOLE_NAMES), first(GIVEN_NAMES), first(FAMILY_NAMES)) {
            (whole, Some(given), Some(family)) if whole.is_none_or(|at| at == given || at == family) => {
                Self::Halves { given, family }
            }
            (whole, given, family) => Self::Joined(Vec::from_iter(whole.or(family).or(given))),
        }
    }

    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::Joined(columns) => columns.clone(),
            Self::Halves { given, family } => vec![*given, *family],
        }
    }

    pub fn read(&self, row: &Row) -> Option<String> {
        let parts: Vec<&str> =
            self.columns().into_iter().map(|at| row.text(at)).filter(|part| !part.is_empty()).collect();
        let name = match (self, parts.as_slice()) {
            (Self::Halves { .. }, [given, family]) => whole_name(given, family),
            _ => parts.join(" "),
        };
        (!name.is_empty()).then(|| name.replace(char::is_control, " "))
    }
}

/// Japanese, Chinese and Korean put the family name first.
fn whole_name(given: &str, family: &str) -> String {
    let is_in = |script: fn(char) -> bool| given.starts_with(script) && family.starts_with(script);
    // Beside a column of surnames, one headed `name` may still hold whole names.
    if given.ends_with(&format!(" {family}")) || given.starts_with(&format!("{family}, ")) {
        given.to_owned()
    } else if is_in(is_hangul) {
        format!("{family}{given}")
    } else if is_in(is_unspaced) {
        format!("{family} {given}")
    } else {
        format!("{given} {family}")
    }
}

fn chosen(header: &Row, heading: &Text) -> Outcome<usize> {
    let missing = || {
        heading.place.fail(
            format!("the roster has no column `{}`", excerpt(&heading.text)),
            suggest(&heading.text, header.texts()),
        )
    };
    column_headed(header, &heading.text).map_or_else(missing, Ok)
}

fn only(header: &Row, heading: &str) -> Outcome<Option<usize>> {
    let mut found = (0..header.cells.len()).filter(|&at| header.text(at).eq_ignore_ascii_case(heading));
    match (found.next(), found.next()) {
        (_, Some(at)) => {
            header.place(at).fail(format!("two columns are headed `{heading}`"), "rename one of them")
        }
        (only, None) => Ok(only),
    }
}
