//! Reads the file that an online paper saves. This is a stored format.

use super::submission::{AnswerCell, FilledCell, Submission};
use crate::base::diagnostic::{Outcome, Place, Text, excerpt};
use crate::base::source::{decode, normalize};
use crate::engine::answer::Entered;
use crate::publish::exercise::{Exercise, HAND_IN_FORMAT};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A file shows within so many bytes whether it is a hand-in.
pub const START_BYTES: u64 = 512;
pub const MAX_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
struct HandIn {
    format: u64,
    exercise: String,
    fingerprint: String,
    variant: String,
    language: Option<String>,
    answers: BTreeMap<String, Entered>,
}

/// Tells a hand-in by its start, since course platforms rename files. An editor may have saved it as UTF-16.
pub fn is_hand_in(bytes: &[u8]) -> bool {
    let start: String = bytes
        .iter()
        .take(START_BYTES as usize)
        .filter(|byte| byte.is_ascii_graphic())
        .map(|&it| char::from(it))
        .collect();
    start.starts_with('{') && start.contains(r#""plybook":"hand-in""#)
}

pub fn read(name: &str, bytes: &[u8], exercise: &Exercise) -> Outcome<Submission> {
    let place = Place::named(name);
    let again = "ask the student to save it again, or move it away to mark the rest";
    if bytes.len() as u64 > MAX_BYTES {
        return place.fail("this hand-in is over the limit of 1 MiB", again);
    }
    let hand_in: HandIn = serde_json::from_str(&decode(name, bytes, None)?.text).or_else(|error| {
        place.fail(format!("this hand-in is damaged: {}", excerpt(&error.to_string())), again)
    })?;
    if hand_in.format > HAND_IN_FORMAT {
        return place.fail("a newer plybook made the paper that saved this", "mark it with that one");
    }
    let text = |text: &str| Text { text: normalize(text).into_owned(), place: place.clone() };
    if !hand_in.fingerprint.eq_ignore_ascii_case(&exercise.fingerprint) {
        return place.fail(
            format!(
                "this hand-in is for `{}` with the fingerprint `{}`, and this exam's is `{}`",
                excerpt(&hand_in.exercise),
                excerpt(&hand_in.fingerprint),
                exercise.fingerprint
            ),
            "it answers other questions: mark it with the file as it was then, or move it away to mark the rest",
        );
    }
    let (columns, mut answers) = (&exercise.marking.columns, hand_in.answers);
    let filled = |entered| AnswerCell::Filled(FilledCell { entered, place: place.clone(), is_date: false });
    let cells = columns
        .iter()
        .map(|column| answers.remove(&column.heading).map_or(AnswerCell::Blank, filled))
        .collect();
    if let Some(stray) = answers.keys().next() {
        return place
            .fail(format!("this hand-in is damaged: the exam asks for no `{}`", excerpt(stray)), again);
    }
    Ok(Submission {
        id: text(&hand_in.variant),
        name: None,
        language: hand_in.language,
        fingerprint: None,
        is_hand_in: true,
        answers: cells,
        scores: vec![AnswerCell::Missing; columns.len()],
    })
}
