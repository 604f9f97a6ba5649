//! Keeps the JSON Schemas in step with the readers. Given a nonsense key or word, a reader lists the
//! ones that it knows, and those must be the schema's.

use crate::manual::examples;
use crate::support::{Course, files_under, repository};
use serde_json::Value;
use std::collections::BTreeSet;

const NAMES: [&str; 3] = ["course", "tree", "exercise"];

fn schema(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(repository(&format!("docs/schemas/{name}.json"))).unwrap()).unwrap()
}

fn validator(name: &str) -> impl Fn(&str) -> Result<(), String> + use<> {
    let url = |name| format!("file:///schemas/{name}.json");
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    NAMES.iter().for_each(|name| compiler.add_resource(&url(*name), schema(name)).unwrap());
    let index = compiler.compile(&url(name), &mut schemas).unwrap();
    move |yaml| {
        let value = serde_json::to_value(serde_yaml::from_str::<serde_yaml::Value>(yaml).unwrap()).unwrap();
        schemas.validate(&value, index).map_err(|error| format!("{error:#}\n{yaml}"))
    }
}

/// The errors for a file of this kind.
fn refusal(name: &str, yaml: &str) -> String {
    let path = match name {
        "course" => "content/course.yaml",
        "tree" => "content/trees/t.yaml",
        _ => "exercises/e.yaml",
    };
    Course::new("en").with(path, yaml).run(&["check"]).refusal(&[])
}

/// Checks the keys or the words at `pointer` against those offered in place of `qqq` in the probes.
#[track_caller]
fn assert_in_step(name: &str, pointer: &str, probes: &[&str]) {
    let mut offered = BTreeSet::new();
    for probe in probes {
        let errors = refusal(name, probe);
        let error = errors.split("\n\n").find(|error| error.contains("`qqq`")).expect(&errors);
        let choices = error.split_once("hint: ").expect(error).1;
        offered.extend(choices.split('`').skip(1).step_by(2).map(str::to_owned));
    }
    let schema = schema(name);
    let part = schema.pointer(pointer).expect(pointer);
    let listed: BTreeSet<String> = match part["enum"].as_array() {
        Some(words) => words.iter().map(|word| word.as_str().unwrap().to_owned()).collect(),
        None => {
            assert_eq!(part["additionalProperties"], false, "{pointer}");
            part["properties"].as_object().unwrap().keys().cloned().collect()
        }
    };
    assert_eq!(listed, offered, "{name}.json#{pointer}");
}

#[test]
fn the_course_schema_has_the_readers_keys_and_words() {
    for (pointer, probe) in [
        ("", "qqq: 1"),
        ("/properties/search", "search: {qqq: 1}"),
        ("/properties/digits/additionalProperties", "digits: {en: qqq}"),
        ("/definitions/shapes", "shapes: qqq"),
    ] {
        assert_in_step("course", pointer, &[&format!("title: T\n{probe}")]);
    }
}

#[test]
fn the_tree_schema_has_the_readers_keys_and_words() {
    let games = [
        "{game: tic-tac-toe, qqq: 1}",
        "{game: connect-four, qqq: 1}",
        "{game: nim, heaps: 1, qqq: 1}",
        "{game: graph, start: a, states: {a: {value: 1}}, qqq: 1}",
    ];
    assert_in_step("tree", "", &games);
    let counts = ["game: nim, heaps: 1, merge: true, algorithm: minimax", "tree: [1], algorithm: sss"];
    let counts = counts.map(|search| format!("{{{search}, expect: {{count: {{qqq: 1}}}}}}"));
    assert_in_step("tree", "/definitions/expect/properties/count", &counts.each_ref().map(String::as_str));
    for (definition, probe) in [
        ("mapped_node", "tree: {value: 1, qqq: 1}"),
        ("player", "tree: [1], players: [qqq]"),
        ("names", "tree: [1], names: qqq"),
        ("algorithm", "tree: [1], algorithm: qqq"),
        ("order", "tree: [1], order: qqq"),
        ("fail", "tree: [1], fail: qqq"),
        ("expect", "tree: [1], expect: {qqq: 1}"),
        ("game", "game: qqq"),
        ("named_heuristic", "game: tic-tac-toe, heuristic: qqq"),
        ("line_weights", "game: tic-tac-toe, heuristic: {lines: [1, 2, 3], qqq: 1}"),
        ("state", "game: graph, start: a, states: {a: {value: 1, qqq: 1}}"),
        ("last_move", "game: nim, heaps: 1, last_move: qqq"),
    ] {
        assert_in_step("tree", &format!("/definitions/{definition}"), &[&format!("{{{probe}}}")]);
    }
}

#[test]
fn the_exercise_schema_has_the_readers_keys_and_words() {
    let question = |keys: &str| format!("questions: [{{id: q, {keys}}}]");
    assert_in_step("exercise", "", &["qqq: 1"]);
    assert_in_step("exercise", "/properties/kind", &["kind: qqq"]);
    let marking = question("tree: [1], ask: value") + "\nmarking: {qqq: 1}";
    assert_in_step("exercise", "/properties/marking", &[&marking]);
    let sources = [
        "tree: [1]",
        "random: {branching: 2}",
        "game: tic-tac-toe",
        "game: nim, heaps: 1",
        "game: graph, start: a, states: {a: {value: 1}}",
    ];
    let probes = sources.map(|source| question(&format!("{source}, ask: value, qqq: 1")));
    let asks = ["value", "possible, goal: no_pruning", "number", "choice", "outcome"];
    let asks = asks.map(|what| question(&format!("tree: [1], ask: [{{what: {what}, qqq: 1}}]")));
    assert_in_step("exercise", "/definitions/weighted_ask", &asks.each_ref().map(String::as_str));
    assert_in_step("exercise", "/definitions/question", &probes.each_ref().map(String::as_str));
    for (definition, keys) in [
        ("part", "tree: [1], parts: [{ask: value, qqq: 1}]"),
        ("view", "tree: [1], ask: value, view: qqq"),
        ("option", "ask: [{what: choice, options: [{qqq: 1}]}]"),
        ("goal/anyOf/1", "tree: [1], ask: [{what: possible, goal: {qqq: 1}}]"),
        ("what", "tree: [1], ask: qqq"),
        ("feature", "tree: [1], ask: value, show: qqq"),
        ("random", "ask: value, random: {branching: 2, qqq: 1}"),
        ("random/properties/require", "ask: value, random: {branching: 2, require: {qqq: 1}}"),
        ("range", "ask: value, random: {branching: [{min: 2, max: 3, qqq: 1}]}"),
    ] {
        assert_in_step("exercise", &format!("/definitions/{definition}"), &[&question(keys)]);
    }
}

#[test]
fn every_file_of_the_repository_and_of_a_new_course_is_valid() {
    let [course, tree, exercise] = NAMES.map(validator);
    let new = Course::empty();
    new.run(&["init", "."]).success();
    let folders = ["content", "exercises"].into_iter().flat_map(|name| [repository(name), new.path(name)]);
    for folder in folders.chain([repository("tests/cases")]) {
        for (name, content) in files_under(&folder).into_iter().filter(|(name, _)| name.ends_with(".yaml")) {
            let validate = match name.as_str() {
                "course.yaml" => &course,
                name if folder.ends_with("exercises") && !name.starts_with("trees/") => &exercise,
                _ => &tree,
            };
            validate(str::from_utf8(&content).unwrap()).unwrap_or_else(|error| panic!("{name}: {error}"));
        }
    }
    exercise(include_str!("questions.yaml")).unwrap_or_else(|error| panic!("{error}"));
    for example in ["trees.md", "games.md", "search.md"].into_iter().flat_map(examples) {
        if example.language == "yaml" {
            tree(&example.code).unwrap_or_else(|error| panic!("{error}"));
        }
    }
}

#[test]
fn a_schema_refuses_what_the_reader_refuses() {
    for (name, yaml) in [
        ("course", "languages: [en]"),
        ("course", "{title: T, search: {set: {A: 1}}}"),
        ("tree", "title: No tree"),
        ("tree", "{tree: [1], game: nim}"),
        ("tree", "tree: [[1, 2], []]"),
        ("tree", "tree: [1, two]"),
        ("tree", "tree: {value: 1, children: [1]}"),
        ("tree", "{tree: [1], beam: 0}"),
        ("exercise", "questions: []"),
        ("exercise", "{variants: 5001, questions: [{tree: [1], ask: value}]}"),
        ("exercise", "questions: [{tree: [1], ask: [value], order: sideways}]"),
    ] {
        assert!(validator(name)(yaml).is_err(), "{yaml}");
        refusal(name, yaml);
    }
}
