//! Reads a list of students, however a spreadsheet saved it.

use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile, collect_all, excerpt};
use crate::publish::spreadsheet::{IdColumn, Row, Table, header_row};
use std::collections::HashMap;

pub const MAX_VARIANTS: usize = 5000;

/// The person whom a variant is for. A numbered or a spare variant has only an id.
#[derive(Debug, Clone)]
pub struct Student {
    pub id: String,
    pub name: Option<String>,
    /// The student's language, which is one of the exam's. Exactly those who are on a roster have one.
    pub language: Option<String>,
    pub place: Place,
}

impl Student {
    pub fn unnamed(id: String, place: &Place) -> Self {
        Self { id, name: None, language: None, place: place.clone() }
    }

    pub fn is_enrolled(&self) -> bool {
        self.language.is_some()
    }

    /// The id as a file name that is safe on every system. Different ids give different names.
    pub fn file_stem(&self) -> String {
        let base = self.id.split('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_device = matches!(base.as_str(), "con" | "prn" | "aux" | "nul")
            || (base.len() == 4
                && ["com", "lpt"].contains(&base.trim_end_matches(|c: char| c.is_ascii_digit())));
        let mut stem = String::new();
        for (at, c) in self.id.char_indices() {
            let is_plain = c.is_alphanumeric() || (at > 0 && matches!(c, '-' | '_' | '.' | '@'));
            if is_plain && !(at == 0 && is_device) {
                stem.push(c);
            } else {
                stem.extend(c.to_string().bytes().map(|byte| format!("%{byte:02X}")));
            }
        }
        stem
    }
}

/// Reads a roster's students. `languages` are the exam's, and there is at least one. Reading stops at
/// the first student past [`MAX_VARIANTS`], whom the caller refuses.
pub fn read(name: &str, bytes: &[u8], languages: &[String]) -> Outcome<Vec<Student>> {
    let table = Table::read(name, bytes, header_row)?;
    let Some((ids, table)) = table.and_then(|table| Some((IdColumn::find(&table)?, table))) else {
        return SourceFile::new(name, "").at(0).fail(
            "this roster has no `id` column",
            "head the students' ids with `id`; `name` and `language` are optional",
        );
    };
    let header = &table.header;
    let column = |heading: &str| {
        let mut found = (0..header.cells.len()).filter(|&at| header.text(at).eq_ignore_ascii_case(heading));
        match (found.next(), found.next()) {
            (_, Some(at)) => {
                header.place(at).fail(format!("two columns are headed `{heading}`"), "rename one of them")
            }
            (only, None) => Ok(only),
        }
    };
    let columns = [column("id")?, column("name")?, column("language")?];
    if table.rows.is_empty() {
        return header.place(0).fail("this roster lists no students", "add a row for each, below this one");
    }
    let rows = &table.rows[..table.rows.len().min(MAX_VARIANTS + 1)];
    for row in rows {
        columns.into_iter().flatten().try_for_each(|column| table.check_legible(row, column))?;
    }
    collect_all(rows.iter().map(|row: &Row| {
        table.check_width(row)?;
        let [_, name, language] = columns.map(|at| at.filter(|&at| !row.text(at).is_empty()));
        let typed = language.map_or(languages[0].as_str(), |at| row.text(at));
        let Some(tag) = languages.iter().find(|tag| tag.eq_ignore_ascii_case(&typed.replace('_', "-")))
        else {
            return row.place(language.unwrap_or(0)).fail(
                format!("the exam isn't set in `{}`", excerpt(typed)),
                format!("add it to the exam's `languages`, or choose from {}", languages.join(", ")),
            );
        };
        let name = name.map(|at| row.text(at).replace(char::is_control, " "));
        Ok(Student { id: ids.read(row)?, name, language: Some(tag.clone()), place: row.place(0) })
    }))
}

/// Refuses ids that clash. Ids name files, and some file systems ignore case.
pub fn check_ids(students: &[Student]) -> Outcome<()> {
    let mut errors = Diagnostics::default();
    let mut seen: HashMap<String, &Student> = HashMap::new();
    for student in students {
        if let Some(earlier) = seen.insert(student.id.to_lowercase(), student) {
            let (id, earlier_id) = (excerpt(&student.id), excerpt(&earlier.id));
            let message = if id == earlier_id {
                format!("the id `{id}` is repeated")
            } else {
                format!("the ids `{earlier_id}` and `{id}` differ only in case")
            };
            errors.add(
                student.place.error(message, format!("change this one, or the one at {}", earlier.place)),
            );
        }
    }
    errors.or(())
}
