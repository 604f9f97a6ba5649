//! The people whom an exercise's variants are for.

use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt};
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
