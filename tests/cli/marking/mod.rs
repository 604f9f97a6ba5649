//! `plybook mark`. Every class here is simulated.

mod forms;
mod gradebook;
mod hand_ins;
mod pages;
mod scores;
mod sheets;
mod simulated;

use crate::support::{Course, Run};
use indexmap::IndexMap;

/// The root is worth 4. B skips B2 and B3, and C skips C3.
const QUIZ: &str = "\
title: Quiz
languages: [en, fa]
roster: students.csv
questions:
  - id: q
    tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]
    ask: [value, {what: pruned_leaves, points: 3}]
";
const OPEN_QUESTION: &str = "  - {id: why, text: Why?, answer: Because., points: 2}\n";
const ROSTER: &str = "id,name,language\n0071,Pupil One,\n0072,Pupil Two,fa\n0073,Pupil Three,\n";
const HEADER: &str = "variant,q.value,q.pruned_leaves";
const MARKS: &str = "output/exams/quiz/marks";

type Row = IndexMap<String, String>;

/// Makes the quiz, with more lines at the end of its file.
fn quiz(more: &str) -> Course {
    Course::empty().with("quiz.yaml", format!("{QUIZ}{more}")).with("students.csv", ROSTER)
}

fn mark(course: &Course, sheet: &str) -> Run {
    course.write("answers.csv", sheet);
    course.run(&["mark", "quiz.yaml", "answers.csv"])
}

fn rows(course: &Course, path: &str) -> Vec<Row> {
    let text = course.read(path);
    let mut reader = csv::Reader::from_reader(text.trim_start_matches('\u{feff}').as_bytes());
    let header = reader.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        header
            .iter()
            .zip(&cells)
            .map(|(heading, cell)| (heading.to_owned(), cell.trim().to_owned()))
            .collect()
    };
    reader.records().map(|cells| row(cells.unwrap())).collect()
}

fn write_rows(course: &Course, path: &str, rows: &[Row]) {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(rows[0].keys()).unwrap();
    rows.iter().for_each(|row| writer.write_record(row.values()).unwrap());
    course.write(path, writer.into_inner().unwrap());
}

/// Returns each student's scores, total and maximum on one line, with `_` for an empty cell.
fn grades(course: &Course) -> Vec<String> {
    let line = |row: Row| {
        let scores = row.values().skip(2).map(|cell| if cell.is_empty() { "_" } else { cell });
        scores.collect::<Vec<_>>().join(" ")
    };
    rows(course, &format!("{MARKS}/grades.csv")).into_iter().map(line).collect()
}

fn review(course: &Course) -> Vec<Row> {
    rows(course, &format!("{MARKS}/review.csv"))
}

fn feedback(course: &Course, id: &str) -> String {
    course.read(&format!("{MARKS}/feedback/{id}.html"))
}
