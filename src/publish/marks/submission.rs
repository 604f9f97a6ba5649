//! One student's answers as a file has them, before any is read.

use crate::base::diagnostic::{Outcome, Place, Text};
use crate::engine::answer::Entered;

#[derive(Debug)]
pub struct Submission {
    pub id: Text,
    pub name: Option<Text>,
    pub language: Option<String>,
    pub fingerprint: Option<Text>,
    /// Whether the student typed it, and not a marker.
    pub is_hand_in: bool,
    /// These two have one for each column: the student's answer, and a marker's own score for it.
    pub answers: Vec<AnswerCell>,
    pub scores: Vec<AnswerCell>,
}

#[derive(Debug, Clone)]
pub enum AnswerCell {
    /// The sheet has no such column, so nobody has said that the student left it blank.
    Missing,
    Blank,
    Filled(FilledCell),
}

#[derive(Debug, Clone)]
pub struct FilledCell {
    pub entered: Entered,
    pub place: Place,
    pub is_date: bool,
}

impl AnswerCell {
    pub fn filled(&self) -> Option<&FilledCell> {
        if let Self::Filled(filled) = self { Some(filled) } else { None }
    }
}

impl Submission {
    pub fn is_empty(&self) -> bool {
        self.answers.iter().chain(&self.scores).all(|cell| cell.filled().is_none())
    }

    /// Adds what another file has for the same student, as where two markers share the questions.
    pub fn merge(&mut self, other: Self) -> Outcome<()> {
        let own = self.answers.iter_mut().chain(&mut self.scores);
        for (own, other) in own.zip(other.answers.into_iter().chain(other.scores)) {
            match (&*own, other) {
                (AnswerCell::Filled(earlier), AnswerCell::Filled(later))
                    if earlier.entered != later.entered =>
                {
                    return later.place.fail(
                        format!("{} has something else for this", earlier.place),
                        "keep one of the two; to overrule an answer, give a score in its `.points` column",
                    );
                }
                (AnswerCell::Filled(_), _) | (_, AnswerCell::Missing) => {}
                (_, other) => *own = other,
            }
        }
        self.name = self.name.take().or(other.name);
        Ok(())
    }
}
