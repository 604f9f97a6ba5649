//! `grades.csv` and `review.csv`.

use super::points::{Points, rounded};
use super::score::{Marked, ScoredBy};
use crate::publish::exercise::{Sheet, Variant};
use crate::publish::spreadsheet::{guarded, write_csv};
use std::collections::HashMap;

pub fn two_decimals(points: &Points) -> String {
    rounded(points).two_decimals()
}

/// A student on the roster who was absent gets a row with no scores.
pub fn grades_csv(sheet: &Sheet, class: &[Marked<'_>]) -> Vec<u8> {
    let marking = &sheet.exercise.marking;
    let headings = marking.columns.iter().map(|column| column.heading.as_str());
    let header =
        ["variant", "name"].into_iter().chain(headings).chain(["total", "out_of"]).map(guarded).collect();
    let by_id: HashMap<&str, &Marked<'_>> =
        class.iter().map(|it| (it.variant.student.id.as_str(), it)).collect();
    let row = |variant: &Variant| {
        let (student, marked) = (&variant.student, by_id.get(variant.student.id.as_str()));
        let name = marked.map_or(student.name.as_deref(), |marked| marked.name());
        let points = (0..marking.columns.len()).map(|index| marked?.answers[index].points.clone().ok());
        let scores = points.chain([marked.and_then(|marked| marked.total())]);
        let mut row = vec![guarded(&student.id), guarded(name.unwrap_or_default())];
        row.extend(scores.map(|points| points.as_ref().map(two_decimals).unwrap_or_default()));
        row.push(marking.out_of().two_decimals());
        (marked.is_some() || student.is_enrolled()).then_some(row)
    };
    write_csv(std::iter::once(header).chain(sheet.variants.iter().filter_map(row)))
}

/// Lists each cell that needs a person, with what it holds, why, and where it is.
pub fn review_rows(class: &[Marked<'_>]) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for marked in class {
        for (index, answer) in marked.answers.iter().enumerate().filter(|(_, it)| it.column.counts()) {
            let Err(why) = &answer.points else { continue };
            let (submission, heading) = (marked.submission, &answer.column.heading);
            let (heading, cell) = match answer.source {
                ScoredBy::Marker => (format!("{heading}.points"), submission.scores[index].filled()),
                _ => (heading.clone(), answer.cell.filled()),
            };
            let typed = cell.map(|cell| cell.entered.to_string()).unwrap_or_default();
            let place = cell.map_or(&submission.id.place, |cell| &cell.place).to_string();
            let name = marked.name().unwrap_or_default();
            rows.push(
                [&marked.variant.student.id, name, &heading, typed.trim(), why, &place].map(guarded).into(),
            );
        }
    }
    rows
}

pub fn review_csv(rows: Vec<Vec<String>>) -> Vec<u8> {
    let header = ["variant", "name", "column", "answer", "why", "where"].map(String::from).into();
    write_csv(std::iter::once(header).chain(rows))
}
