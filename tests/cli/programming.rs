//! The checks in lesson 2's notebook, run on its own solutions and on the programs that students get wrong.

use crate::support::Course;
use std::process::Command;

/// Each replaces a piece of a solution.
const SLIPS: [(&str, &str); 4] = [
    ("if depth == 0 or state.is_over():", "if depth == 0 or not state.moves():"),
    ("max if state.player == \"X\" else min", "max"),
    ("x if state.player == \"X\" else o", "o if state.player == \"X\" else x"),
    ("player = x if state.player == \"X\" else o", "player, x, o = x, o, x"),
];

/// Joins a notebook's code and its solutions' code, so that each solution replaces the stub above it.
fn program(notebook: &serde_json::Value) -> String {
    let code = |cell: &serde_json::Value| {
        let lines = cell["source"].as_array().unwrap().iter();
        let source: String = lines.map(|line| line.as_str().unwrap()).collect();
        match cell["cell_type"].as_str() {
            Some("code") if cell["metadata"]["tags"][0] != "figure" => Some(source + "\n"),
            _ => Some(source.split_once("```python\n")?.1.split_once("```")?.0.to_owned()),
        }
    };
    notebook["cells"].as_array().unwrap().iter().filter_map(code).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_checks_pass_the_solutions_and_catch_each_slip() {
    let course = Course::copy_of("", &["content", "exercises"]);
    course.run(&["build"]).success();
    let right = program(&serde_json::from_str(&course.read("output/site/en/2-heuristics.ipynb")).unwrap());
    let errors = |code: &str| {
        let output = Command::new("python3").args(["-c", code]).output().expect("python3");
        String::from_utf8_lossy(&output.stderr).into_owned()
    };
    assert_eq!(errors(&right), "");
    for (piece, slip) in SLIPS {
        assert!(errors(&right.replace(piece, slip)).contains("AssertionError"), "{slip}");
    }
}
