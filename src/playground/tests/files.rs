use super::{edit, edit_under, setting, solve};
use crate::base::diagnostic::SourceFile;
use crate::base::source::YamlFile;
use crate::engine::problem::{Layer, Solved};
use crate::engine::search::Detail;
use crate::playground::{tree_file, yaml};
use serde_json::json;

/// The bundled trees and the published cases, but for the whole of tic-tac-toe.
fn samples() -> Vec<String> {
    let folders = ["content/trees", "tests/cases"].map(|it| format!("{}/{it}", env!("CARGO_MANIFEST_DIR")));
    let paths = folders
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|it| it.unwrap().path());
    let small = paths.filter(|path| {
        path.extension().is_some_and(|it| it == "yaml") && !path.ends_with("tic-tac-toe.yaml")
    });
    small.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn answers(solved: &Solved) -> String {
    serde_json::to_string(&solved.solution.as_json(Detail::default())).unwrap()
}

#[test]
fn a_file_is_written_back_byte_for_byte() {
    for text in samples() {
        assert_eq!(yaml::write(&yaml::read(&tree_file::source(&text)).unwrap()), text);
    }
}

#[test]
fn a_spelling_that_cannot_be_followed_loses_no_data() {
    assert_eq!(edit("tree: [value: 1, 2]\n", setting("fail", "hard")), "fail: hard\ntree: [{value: 1}, 2]\n");
}

#[test]
fn a_problem_written_for_the_playground_has_the_same_solution() {
    for solved in samples().iter().map(|text| solve(text)).filter(|it| it.solution.tree.ids().len() < 2000) {
        assert_eq!(answers(&solve(&tree_file::text_of(&solved.problem))), answers(&solved));
    }
}

#[test]
fn a_game_written_out_is_searched_alike() {
    let graph = "game: graph\nstart: a\nstates:\n  a: {player: max, moves: {x: b, y: c}}\n  \
                 b: {player: max, moves: {x: c, y: d}}\n  c: {value: 1}\n  d: {value: 4}\n";
    let games =
        samples().into_iter().chain([graph.to_owned()]).filter(|text| solve(text).problem.setup().is_some());
    for text in games.filter(|text| solve(text).solution.tree.ids().len() < 2000) {
        let (game, written) = (solve(&text), solve(&edit(&text, json!({"kind": "write_out"}))));
        assert!(written.problem.written_tree().is_some());
        assert_eq!(game.solution.counts, written.solution.counts, "{text}");
        assert_eq!(game.solution.value_of(0), written.solution.value_of(0), "{text}");
    }
}

#[test]
fn a_course_s_settings_apply_and_go_into_a_saved_file() {
    let yaml =
        YamlFile::parse(&SourceFile::new("course.yaml", "{cut_on_equal: false, window: [0, 9]}")).unwrap();
    let defaults = Layer::read_defaults(&mut yaml.root().fields().unwrap());
    let text = "tree: [[3, 5], [3, 9]] # a tie\n";
    assert_eq!(
        tree_file::standalone(text, &defaults).unwrap(),
        format!("cut_on_equal: false\nwindow: [0, 9]\n{text}")
    );
    let changed = edit_under(&defaults, text, setting("algorithm", "sss")).unwrap();
    assert_eq!(changed, format!("algorithm: sss\ncut_on_equal: true\nwindow: null\n{text}"));
}
