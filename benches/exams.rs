//! Times `plybook exam`, papers and keys: 300 students with five random questions each, the most
//! variants allowed, and the largest questions about unknown leaves.

mod common;

use common::Cost;
use common::courses::{MIDTERM, write_midterm};
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

const STUDENTS: usize = 300;
const RUNS: usize = 5;
const EXAM: &str = "\
title: Final
seed: 2026
roster: students.csv
questions:
  - {id: values, algorithm: minimax, random: {branching: [3, 3]}, ask: [node_values, best_move]}
  - id: pruning
    random: {branching: [3, 2, {min: 2, max: 3}], require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}}
    parts: [{ask: [value, pruned_leaves]}, {order: reversed, ask: [count.evaluated]}]
  - {id: deep, random: {branching: [2, 2, 2, 2], require: {deep_cuts: {min: 1}}}, ask: [cuts, bounds]}
  - {id: wide, random: {branching: [3, 3, 3], require: {evaluated: 16}}, ask: [evaluated_leaves, windows_in]}
  - {id: x, random: {branching: [3, 3]}, unknown: B1, ask: [{what: x_prunes, node: B2}]}
";

/// Writes a tree with these numbers of children, level by level. `leaf` writes each leaf, by its index.
fn tree(branching: &[usize], first: usize, leaf: &dyn Fn(usize) -> String) -> String {
    let Some((&width, below)) = branching.split_first() else { return leaf(first) };
    let children: Vec<String> = (0..width).map(|index| tree(below, first * width + index, leaf)).collect();
    format!("[{}]", children.join(", "))
}

/// Lists each question with its name and the most seconds allowed.
fn unknown_leaves() -> [(&'static str, String, f64); 5] {
    let large = tree(&[12, 12, 12], 0, &|index| (index * 7919 % 2003).to_string());
    let x = |settings: &str| {
        let asks = "[{what: x_prunes, node: L12}, {what: x_best_move, node: B}]";
        format!("tree: {large}, {settings}, unknown: B1.1, ask: {asks}")
    };
    let lettered = tree(&[2, 2, 2, 2], 0, &|index| match index % 2 {
        0 => char::from(b'a' + index as u8 / 2).to_string(),
        _ => (index * 7 % 11).to_string(),
    });
    let blank = tree(&[2, 2, 2, 2], 0, &|_| "0".into());
    let asks = "[{what: condition, goal: no_pruning}, {what: condition, goal: most_pruning, id: most}, \
                {what: example, goal: some_pruning}, {what: certain, goal: {best_move: A}}, prunable_leaves, count.fewest]";
    [
        ("x among 1,885 nodes", x("order: written"), 1.0),
        ("x among 1,885 nodes, best first", x("order: best"), 1.0),
        ("x among 1,885 nodes, with chance", x("players: [max, chance, min]"), 1.0),
        (
            "8 letters, six asks",
            format!("unknowns: [a, b, c, d, e, f, g, h], tree: {lettered}, ask: {asks}"),
            2.0,
        ),
        ("16 blank leaves, six asks", format!("blank: true, tree: {blank}, ask: {asks}"), 2.0),
    ]
}

/// Makes 5,000 variants of the bundled midterm in English, and then again over that output.
fn most_variants(folder: &Path) -> std::io::Result<Cost> {
    write_midterm(folder, 5000);
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plybook"));
        command.args(["exam", MIDTERM]).current_dir(folder);
        Cost::of(command.stdout(Stdio::null()).stderr(Stdio::null()))
    };
    let cost = Cost::typical((0..2).map(run).collect());
    assert_eq!(fs::read_dir(folder.join("output/exams/midterm/keys/en"))?.count(), 5000);
    Ok(cost)
}

fn main() -> std::io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let roster: String = (1..=STUDENTS).map(|number| format!("{number:05},Student {number}\n")).collect();
    fs::write(folder.path().join("students.csv"), format!("id,name\n{roster}"))?;
    fs::write(folder.path().join("final.yaml"), EXAM)?;

    let run = |run: usize| {
        let output = folder.path().join(format!("output-{run}"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_plybook"));
        let cost = Cost::of(
            command
                .args(["exam", "final.yaml", "--output"])
                .arg(&output)
                .current_dir(&folder)
                .stdout(Stdio::null()),
        );
        assert_eq!(fs::read_dir(output.join("exams/final/keys/en")).unwrap().count(), STUDENTS);
        cost
    };
    let is_met = Cost::typical((0..RUNS).map(run).collect()).report("300 papers and keys", Some((2.0, 300)));
    let most = most_variants(&folder.path().join("course"))?;
    let is_met = is_met & most.report("5,000 variants of the midterm", Some((60.0, 500)));
    let verdicts = unknown_leaves().map(|(name, question, seconds)| {
        fs::write(folder.path().join("one.yaml"), format!("questions: [{{{question}}}]")).unwrap();
        let run = |_| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_plybook"));
            command.args(["exam", "one.yaml", "--output", name]).current_dir(&folder);
            Cost::of(command.stdout(Stdio::null()).stderr(Stdio::null()))
        };
        let cost = Cost::typical((0..RUNS).map(run).collect());
        assert!(folder.path().join(name).join("exams/one/keys/key.json").is_file(), "{name}");
        cost.report(name, Some((seconds, 300)))
    });
    Ok(ExitCode::from(u8::from(!is_met || verdicts.contains(&false))))
}
