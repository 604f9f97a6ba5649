//! Times `plybook mark`, with feedback, on a simulated class that sat the bundled midterm.

mod common;

use common::Cost;
use common::courses::{MIDTERM, write_midterm};
use std::fs;
use std::process::{Command, ExitCode, Stdio};

const STUDENTS: usize = 1000;
const RUNS: usize = 5;
/// The columns of `key.csv` before its answers.
const FIRST_ANSWER: usize = 4;

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    write_midterm(folder.path(), STUDENTS);
    let plybook = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plybook"));
        Cost::of(command.args(arguments).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null()))
    };
    plybook(&["exam", MIDTERM]);

    // Every other answer is the next student's, so most pages draw wrong answers beside the right ones.
    let mut key = csv::Reader::from_path(folder.path().join("output/exams/midterm/keys/key.csv"))?;
    let mut sheet = csv::Writer::from_path(folder.path().join("answers.csv"))?;
    sheet.write_record(key.headers()?.iter().chain(["explain.answer.points"]))?;
    let rows = key.records().collect::<Result<Vec<_>, _>>()?;
    for (index, row) in rows.iter().enumerate() {
        let owner =
            |column| if column < FIRST_ANSWER { index } else { (index + (index + column) % 2) % STUDENTS };
        sheet.write_record((0..row.len()).map(|column| &rows[owner(column)][column]).chain(["1"]))?;
    }
    sheet.flush()?;

    let run = |run: usize| {
        let output = format!("output-{run}");
        let cost = plybook(&["mark", MIDTERM, "answers.csv", "--output", &output]);
        let pages = fs::read_dir(folder.path().join(output).join("exams/midterm/marks/feedback"));
        assert_eq!(pages.unwrap().count(), STUDENTS);
        cost
    };
    let cost = Cost::typical((0..RUNS).map(run).collect());
    Ok(ExitCode::from(u8::from(!cost.report("1,000 simulated students, with feedback", Some((5.0, 300))))))
}
