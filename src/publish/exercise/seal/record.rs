//! The file beside a sealed exercise that says what each student was given. It is a stored format.
//!
//! It holds digests, and so no question, answer or name.

use crate::base::diagnostic::{Outcome, Place};
use crate::publish::input::read_text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const FORMAT: usize = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub format: usize,
    pub fingerprint: String,
    /// The title and the instructions.
    pub head: Wordings,
    pub questions: Vec<QuestionRecord>,
    pub students: Vec<StudentRecord>,
}

/// A text, by each language that a paper is set in.
pub type Wordings = BTreeMap<String, TextDigests>;

#[derive(Serialize, Deserialize)]
pub struct TextDigests {
    pub words: String,
    /// This covers the words too, so it tells of the images only where those are the same.
    pub with_images: String,
}

#[derive(Serialize, Deserialize)]
pub struct QuestionRecord {
    pub id: String,
    /// What the fingerprint covers, but for wording and model answers.
    pub problem: String,
    pub figure: String,
    pub text: Wordings,
}

#[derive(Serialize, Deserialize)]
pub struct StudentRecord {
    pub id: String,
    pub name: String,
    /// A numbered or a spare variant has none, since it is set in every language.
    pub language: Option<String>,
    /// Their random trees, and the order of their options.
    pub drawn: String,
}

impl Record {
    pub fn path(exercise: &Path) -> PathBuf {
        exercise.with_extension("seal.json")
    }

    /// Returns `None` where there is no such file.
    pub fn read(path: &Path, name: &str) -> Outcome<Option<Self>> {
        #[derive(Deserialize)]
        struct Version {
            format: usize,
        }
        if !path.exists() {
            return Ok(None);
        }
        let text = &read_text(path, name)?.text;
        if let Ok(Version { format }) = serde_json::from_str(text)
            && format != FORMAT
        {
            let message = format!("this seal's record has format {format}, which this release can't read");
            return Place::named(name).fail(message, "use a newer plybook");
        }
        serde_json::from_str(text).map(Some).or_else(|error| {
            Place::named(name).fail(
                format!("this seal's record is damaged: {error}"),
                "restore it, or if the exam is just as it was printed, delete it and run `plybook seal`",
            )
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a record is plain data") + "\n"
    }
}
