//! Times `plybook solve` on large trees and on files that it must refuse, each under a 1 GB cap.
//!
//! `cargo bench --bench solver` prints the median time and the peak memory of five runs, and fails
//! if a target is missed.

mod common;

use common::Cost;
use std::process::{Command, ExitCode};

const RUNS: usize = 5;
const CAP_IN_MB: u64 = 1000;

struct Case {
    name: &'static str,
    file: fn() -> String,
    /// Words of the answer or of the refusal, to show that the run did the work.
    words: &'static str,
    /// The most seconds and megabytes allowed.
    target: Option<(f64, u64)>,
}

const fn refusal(name: &'static str, file: fn() -> String) -> Case {
    Case { name, file, words: "limit of", target: Some((2.0, CAP_IN_MB)) }
}

/// A written tree with ten children to a node.
fn uniform(levels: u32, first: usize) -> String {
    if levels == 0 {
        return (first * 7919 % 101).to_string();
    }
    let children: Vec<String> = (0..10).map(|index| uniform(levels - 1, first * 10 + index)).collect();
    format!("[{}]", children.join(", "))
}

fn aliases(item: &str, times: usize) -> String {
    format!("tree: [&a [{}], {}]", format!("{item}, ").repeat(times), "*a, ".repeat(times))
}

/// A graph in which each state has `width` moves, all to the next.
fn chain(states: usize, width: usize) -> String {
    let state = |id: usize| {
        let moves: Vec<String> = (0..width).map(|label| format!("{label}: {}", id + 1)).collect();
        format!("  {id}: {{player: max, moves: {{{}}}}}\n", moves.join(", "))
    };
    format!(
        "game: graph\nstart: 0\nstates:\n{}  {states}: {{value: 1}}\n",
        (0..states).map(state).collect::<String>()
    )
}

const CASES: &[Case] = &[
    Case {
        name: "tic-tac-toe, every node",
        file: || "game: tic-tac-toe".into(),
        words: "18297 of 549946",
        target: Some((0.3, 100)),
    },
    Case {
        name: "Connect Four to depth 7",
        file: || "game: connect-four\ndepth: 7\nheuristic: lines".into(),
        words: "Nodes visited",
        target: Some((2.0, CAP_IN_MB)),
    },
    Case {
        name: "100,000 Monte Carlo iterations",
        file: || "game: tic-tac-toe\nalgorithm: mcts\nscoring: wins\niterations: 100000".into(),
        words: "Most visited",
        target: Some((1.0, CAP_IN_MB)),
    },
    Case {
        name: "tic-tac-toe, merged",
        file: || "game: tic-tac-toe\nmerge: true\nalgorithm: minimax".into(),
        words: "5478",
        target: Some((0.3, 100)),
    },
    Case {
        name: "Nim 1, 3, 5, 7, merged",
        file: || "game: nim\nheaps: [1, 3, 5, 7]\nmerge: true\nalgorithm: minimax".into(),
        words: "Positions",
        target: Some((0.3, 100)),
    },
    Case {
        name: "100,000 written leaves",
        file: || format!("tree: {}", uniform(5, 0)),
        words: "of 100000",
        target: None,
    },
    Case {
        name: "1,000,000 written leaves",
        file: || format!("tree: {}", uniform(6, 0)),
        words: "of 1000000",
        target: None,
    },
    Case {
        target: Some((2.0, 500)),
        ..refusal("refuse: all of Connect Four", || "game: connect-four".into())
    },
    refusal("refuse: a 20 by 20 board", || {
        "game: tic-tac-toe\nrows: 20\ncolumns: 20\nin_a_row: 5\nheuristic: lines".into()
    }),
    refusal("refuse: 30 heaps of Nim", || format!("game: nim\nheaps: {:?}", [2; 30])),
    refusal("refuse: a graph that doubles 100 times", || chain(100, 2)),
    refusal("refuse: the same with `repeat`", || chain(199, 2) + "repeat: 0"),
    refusal("refuse: a chain of 100,000 states", || chain(100_000, 1)),
    refusal("refuse: 3,000 aliases to 3,000 leaves", || aliases("1", 3000)),
    refusal("refuse: aliases to mappings", || aliases("{value: 1, move: a}", 3000)),
    refusal("refuse: 100,000 brackets", || format!("tree: {}", "[".repeat(100_000))),
    refusal("refuse: 3,000,000 leaves", || format!("tree: [{}]", "1,".repeat(3_000_000))),
    refusal("refuse: 5,000,000 keys", || "a:\n".repeat(5_000_000)),
    refusal("refuse: 17 MiB", || "#".repeat(17 << 20)),
    Case {
        name: "refuse: 1,900,000 bad leaves",
        file: || format!("tree: [{}]", "x,".repeat(1_900_000)),
        words: "expected a number",
        target: None,
    },
];

fn measure(case: &Case) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tree.yaml"), (case.file)()).unwrap();
    let script = format!("ulimit -v {}; exec \"$0\" solve --summary tree.yaml >said 2>&1", CAP_IN_MB * 1000);
    let run = |_| {
        Cost::of(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_plybook")]).current_dir(&folder))
    };
    let cost = Cost::typical((0..RUNS).map(run).collect());
    let said = std::fs::read_to_string(folder.path().join("said")).unwrap();
    assert!(said.contains(case.words), "{}: {said}", case.name);
    cost
}

fn main() -> ExitCode {
    let verdicts: Vec<bool> = CASES.iter().map(|case| measure(case).report(case.name, case.target)).collect();
    ExitCode::from(u8::from(verdicts.contains(&false)))
}
