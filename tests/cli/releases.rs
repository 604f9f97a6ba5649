//! What a lecturer stored with the first release opens whole in this one.

use crate::support::{Course, assert_contains, files_under, repository};
use serde_json::Value;

const STORED: &str = "tests/releases/1";

fn stored_course() -> Course {
    Course::copy_of(STORED, &["content", "exercises", "templates", "output"])
}

fn stored_output(path: &str) -> String {
    std::fs::read_to_string(repository(STORED).join("output").join(path)).unwrap()
}

fn rebuilt() -> Course {
    let course = stored_course();
    course.run(&["build", "--strict"]).success();
    course
}

/// Fields may be added, but none may go or change.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => {
            old.iter().for_each(|(key, old)| assert_keeps(old, &new[key], &format!("{path}.{key}")));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn it_still_passes_every_strict_check() {
    let course = stored_course();
    course.run(&["check", "--strict"]).success();
    course.run(&["translate", "status", "--strict"]).success();
    course.run(&["exam", "exercises/final.yaml", "--format", "moodle"]).success();
}

#[test]
fn its_sealed_exam_gives_the_same_trees_answers_and_fingerprint() {
    let course = rebuilt();
    let (json, csv) = ("exams/final/keys/key.json", "exams/final/keys/key.csv");
    // The first release left a cell that starts with a tab unquoted, so cells are compared, and not bytes.
    let cells = |text: String| {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.records().map(Result::unwrap).collect::<Vec<_>>()
    };
    assert_eq!(cells(course.read(&format!("output/{csv}"))), cells(stored_output(csv)));
    let old = serde_json::from_str(&stored_output(json)).unwrap();
    assert_keeps(&old, &serde_json::from_str(&course.read(&format!("output/{json}"))).unwrap(), "key");
}

#[test]
fn its_seal_still_refuses_a_changed_question() {
    let course = stored_course();
    course.write("exercises/final.yaml", course.read("exercises/final.yaml").replace("[7, 11]", "[8, 11]"));
    course.run(&["check"]).refusal(&["this was sealed as"]);
}

#[test]
fn its_pages_downloads_and_papers_keep_their_addresses() {
    let now = rebuilt().files("output");
    // Files under data/ are named for their content, and an export goes once its papers change.
    let is_lasting = |path: &String| !path.starts_with("site/data/") && !path.ends_with(".moodle.xml");
    for path in files_under(&repository(STORED).join("output")).into_keys().filter(is_lasting) {
        assert!(now.contains_key(&path), "{path}");
    }
}

#[test]
fn its_solutions_keep_their_fields() {
    let course = rebuilt();
    let stored = files_under(&repository(STORED).join("output/site/trees"));
    let solutions: Vec<_> = stored.iter().filter(|(name, _)| name.ends_with(".json")).collect();
    assert!(!solutions.is_empty());
    for (name, old) in solutions {
        let new = course.read(&format!("output/site/trees/{name}"));
        assert_keeps(&serde_json::from_slice(old).unwrap(), &serde_json::from_str(&new).unwrap(), name);
    }
}

#[test]
fn its_catalogues_and_templates_are_still_used() {
    let course = rebuilt();
    assert_contains(
        &course.read("output/site/de/index.html"),
        &["<figure data-replaced", "DE: Alpha-beta reads 3 leaves, or 75%", "DE: Worked solution"],
    );
    assert_contains(&course.read("output/site/de/games.html"), &["Spiele"]);
    assert_contains(
        &course.read("output/exams/final/papers/de/008.html"),
        &["data-replaced", "#8a1538", "DE: Search this tree.", "DE: Value of the root"],
    );
}

#[test]
fn its_manifest_tells_built_files_from_the_lecturers_own() {
    let course = stored_course().with("output/site/mine.txt", "mine");
    std::fs::remove_file(course.path("exercises/final.yaml")).unwrap();
    course.run(&["build"]).success();
    assert_eq!(course.files("output/exams/final").len(), 0);
    assert_eq!(course.read("output/site/mine.txt"), "mine");
}

/// The stored course, as if plybook had reworded one of its exam's labels since.
fn with_reworded_interface() -> Course {
    let (course, catalogue) = (stored_course(), "content/translations/de.po");
    let older = course.read(catalogue).replace("msgid \"Value of the root\"", "msgid \"The root's value\"");
    course.with(catalogue, older)
}

#[test]
fn interface_text_that_is_newer_than_a_catalogue_stays_in_english_with_a_notice() {
    let course = with_reworded_interface();
    let commands: [&[&str]; 3] =
        [&["build", "--strict"], &["exam", "exercises/final.yaml"], &["translate", "status", "--strict"]];
    for command in commands {
        let run = course.run(command);
        assert_contains(
            &run.stderr,
            &["notice: the interface text `Value of the root`", "translations/de.po"],
        );
        run.success();
    }
    let paper = course.read("output/exams/final/papers/de/008.html");
    assert_contains(&paper, &["<b>Value of the root</b>", "DE: Best move at the root"]);
}

#[test]
fn a_course_can_opt_in_to_notices_as_warnings() {
    let course = with_reworded_interface();
    course.write("content/course.yaml", course.read("content/course.yaml") + "notices: warn\n");
    assert_contains(&course.run(&["check"]).stderr, &["warning: the interface text"]);
    course.run(&["check", "--strict"]).refusal(&["error: the interface text"]);
    course.run(&["translate", "status", "--strict"]).refusal(&["error: the interface text"]);
}

#[test]
fn newer_interface_text_is_asked_for_once_the_catalogue_is_updated() {
    let course = with_reworded_interface();
    course.run(&["translate", "update"]).success();
    assert_contains(&course.read("content/translations/de.po"), &["msgid \"Value of the root\""]);
    course.run(&["check"]).refusal(&[
        "error: the interface text",
        "exercises/final.yaml needs",
        "translate update de",
    ]);
}
