//! One answer as a student's feedback shows it: what they gave, what is right, and its score.

use super::points::{Points, exact, rounded};
use super::score::{Scored, ScoredBy};
use crate::engine::form::{Form, Mark, Response, Table, Verdict};
use crate::engine::phrase::Phrase;
use crate::engine::search::Reading;
use crate::engine::tree::{NodeId, Tree};
use crate::publish::exercise::Words;
use crate::worksheet::PosedPart;
use serde::Serialize;

#[derive(Serialize)]
pub struct AnswerView {
    /// This is `right`, `partly`, `wrong` or `pending`.
    verdict: &'static str,
    score: String,
    given: Option<String>,
    right: Option<String>,
    /// A table has these in place of the two above.
    cells: Vec<CellView>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct CellView {
    name: String,
    given: String,
    right: String,
    /// This is `right`, `follows` or `wrong`.
    verdict: &'static str,
}

/// Says "3 of 4", or that some of the answers aren't marked yet.
pub fn score<'a>(mut answers: impl Iterator<Item = &'a Scored<'a>>, words: Words<'_>) -> String {
    let add = |(earned, most): (Points, Points), answer: &Scored<'_>| {
        Some((earned + answer.points.as_ref().ok()?, most + exact(answer.column.points)))
    };
    words.phrase(match answers.try_fold(Default::default(), add) {
        Some((earned, most)) => {
            Phrase::new("marks_score").with("n", rounded(&earned)).with("total", rounded(&most))
        }
        None => Phrase::new("marks_pending"),
    })
}

impl AnswerView {
    pub fn new(posed: &PosedPart, answer: &Scored<'_>, words: Words<'_>) -> Self {
        let (tree, form) = (&posed.solution().tree, answer.column.ask.map(|ask| &posed.forms[ask]));
        let typed = answer.cell.filled().map(|cell| cell.entered.to_string());
        let (given, cells) = match (form, &answer.read) {
            (Some(Form::Table(table)), Some((Response::Table(rows), mark))) if !table.is_one_row => {
                (None, cells(table, rows, mark, tree, words))
            }
            // Reading a condition rearranges it, so these stay as they were typed.
            (_, Some((Response::Condition(_) | Response::Values(_), _))) => (typed, Vec::new()),
            (Some(form), Some((response, _))) => (Some(words.response(form, response, tree)), Vec::new()),
            _ => (typed.or(answer.is_blank().then(|| words.text("marks_blank"))), Vec::new()),
        };
        let verdict = verdict(answer);
        let remarks = [
            (cells.iter().any(|cell| cell.verdict == "follows"), "marks_follows"),
            (
                verdict != "right" && matches!(form, Some(Form::Example { .. } | Form::Order(_))),
                "exam_key_any_example",
            ),
            (answer.source == ScoredBy::Slip, "marks_by_slip"),
            (answer.source == ScoredBy::Marker && form.is_some(), "marks_by_marker"),
        ];
        let is_full = answer.read.as_ref().is_some_and(|(_, mark)| mark.is_full());
        Self {
            verdict,
            score: if answer.column.is_void {
                words.text("marks_void")
            } else {
                score([answer].into_iter(), words)
            },
            given,
            right: form.filter(|_| !is_full).map(|form| words.answer(form, tree)),
            cells,
            remarks: remarks.into_iter().filter(|it| it.0).map(|(_, key)| words.text(key)).collect(),
        }
    }
}

fn verdict(answer: &Scored<'_>) -> &'static str {
    let is_full = |points: &Points| match answer.source {
        ScoredBy::Marker => *points == exact(answer.column.points),
        _ => answer.read.is_some() && answer.wrong().is_none(),
    };
    match &answer.points {
        Ok(_) if answer.column.is_void => "pending",
        Ok(points) if is_full(points) => "right",
        Ok(points) if *points > Points::default() => "partly",
        Ok(_) => "wrong",
        Err(_) => "pending",
    }
}

/// Lists the nodes that the key or the student fills, in the paper's order.
fn cells(
    table: &Table,
    given: &[(NodeId, Vec<Reading>)],
    mark: &Mark,
    tree: &Tree,
    words: Words<'_>,
) -> Vec<CellView> {
    let write =
        |readings: Option<Vec<Reading>>| readings.map_or("—".to_owned(), |it| words.boxes(table, &it));
    let cell = |&node: &NodeId| {
        Some(CellView {
            verdict: match mark.reasons.iter().find(|reason| reason.0 == node)?.1 {
                Verdict::Right => "right",
                Verdict::FollowsThrough => "follows",
                _ => "wrong",
            },
            name: words.name(tree, node),
            given: write(given.iter().find(|row| row.0 == node).map(|row| row.1.clone())),
            right: write(table.row(node).map(|row| row.entries.iter().map(|entry| entry.reading).collect())),
        })
    };
    table.nodes.iter().filter_map(cell).collect()
}
