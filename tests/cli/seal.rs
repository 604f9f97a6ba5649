//! `plybook seal`, and what a seal refuses and lets pass.

use crate::support::{Course, assert_contains};

const FILE: &str = "exercises/final.yaml";
const RECORD: &str = "exercises/final.seal.json";
const ROSTER: &str = "exercises/students.csv";
const CATALOGUE: &str = "exercises/translations/nb.po";
const KEY: &str = "output/exams/final/keys/key.json";

const EXAM: &str = r#"# Spring term
title: Final   # as announced
languages: [en, nb]
seed: a-long-and-secret-seed
roster: students.csv
instructions: Closed book.
questions:
  - id: drawn
    text: "![](board.svg)"
    random: {branching: [2, 3]}
    ask: [value, {what: number, id: twice, text: "$2v$", is: t.value * 3}]
  - id: why
    tree: [[6, 9], [4, 1]]
    text: |
      Why is B cut?

      ```solution
      $1234$
      ```
    answer: $5678$
"#;

fn unsealed() -> Course {
    let entries = [
        ("", "Closed book.", "Uten bok."),
        ("", "Why is B cut?", "Hvorfor?"),
        ("msgctxt \"title\"\n", "Final", "Eksamen"),
    ];
    let catalogue =
        entries.map(|(context, from, to)| format!("{context}msgid \"{from}\"\nmsgstr \"{to}\"\n\n"));
    Course::new("en")
        .with("content/lessons/index.md", "# Home\n")
        .with(FILE, EXAM)
        .with(ROSTER, "id,name,language\n001,One,en\n002,Two,nb\nab,Three,en\n")
        .with("exercises/board.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"/>\n")
        .with(CATALOGUE, catalogue.concat())
}

fn sealed() -> Course {
    let course = unsealed();
    course.run(&["seal", FILE]).success();
    course.run(&["build"]).success();
    course
}

fn sealed_by_hand(arguments: &[&str]) -> Course {
    let course = unsealed();
    let report = course.run(&[&["exam", FILE], arguments].concat()).success();
    let fingerprint = report.lines().find_map(|line| line.strip_prefix("Fingerprint: ")).unwrap();
    course.with(FILE, format!("sealed: {fingerprint}\n{EXAM}"))
}

#[track_caller]
fn edit(course: &Course, path: &str, old: &str, new: &str) {
    assert_contains(&course.read(path), &[old]);
    course.write(path, course.read(path).replace(old, new));
}

fn fingerprint(course: &Course) -> String {
    let key: serde_json::Value = serde_json::from_str(&course.read(KEY)).unwrap();
    key["fingerprint"].as_str().unwrap().to_owned()
}

#[test]
fn sealing_adds_one_line_and_a_record_that_stays_out_of_the_output() {
    let course = sealed();
    let line = format!("sealed: {}\ntitle:", fingerprint(&course));
    assert_eq!(course.read(FILE), EXAM.replace("title:", &line));
    assert!(course.files("output").keys().all(|path| !path.contains("seal")));
    let before = course.files("exercises");
    course.run(&["seal", FILE]).success();
    assert_eq!(course.files("exercises"), before);
    assert_eq!(course.run(&["check", "--strict"]).stderr, "");
}

/// If this fails, every sealed exam has stopped building. Undo the change.
#[test]
fn a_record_stays_the_same_for_ever() {
    let stored = include_str!("final.seal.json").replace("\r\n", "\n");
    assert_eq!(sealed().read(RECORD), stored);
}

#[test]
fn whatever_would_change_a_printed_paper_is_refused_by_name() {
    let course = sealed();
    let output = course.files("output");
    for (path, old, new, expected) in [
        (
            ROSTER,
            "00",
            "",
            &["`001`, `002`, which it no longer lists", "`001` has become `1`", "students.csv:2"][..],
        ),
        (ROSTER, "ab", "AB", &["`ab` has become `AB`"]),
        (ROSTER, "002,Two,nb\n", "", &["papers for `002`"]),
        (ROSTER, "001,One,en\n002,Two", "001,Two,en\n002,One", &["the name of `001`, `002`"]),
        (ROSTER, "One,en", "One,nb", &["the language of `001`"]),
        (FILE, "Why is B cut?", "Why is A cut?", &["the wording in `en` of question `why`"]),
        (FILE, "$2v$", "$3v$", &["the wording in `en` of question `drawn`"]),
        (FILE, "Closed book", "Open book", &["the instructions"]),
        (CATALOGUE, "Hvorfor", "Hvordan", &["the wording in `nb` of question `why`"]),
        ("exercises/board.svg", "\"9\"", "\"8\"", &["an image of question `drawn`"]),
        (FILE, "[4, 1]]", "[4, 2]]", &["points of question `why`", "final.yaml:13"]),
        (FILE, "[4, 1]]", "[4, 1]]\n    hide: [names]", &["the figure of question `why`"]),
        (FILE, "secret-seed", "other-seed", &["points of question `drawn`"]),
        (FILE, "id: why", "id: how", &["from `drawn`, `why` to `drawn`, `how`"]),
        ("content/course.yaml", "languages", "search: {order: reversed}\nlanguages", &["question `drawn`"]),
        (FILE, "sealed: ", "sealed: 0", &["says exercises/final.seal.json"]),
        (RECORD, "\"drawn\": \"", "\"drawn\": \"0", &["the trees of `001`, `002`, `ab`"]),
        (RECORD, "\"format\": 1", "\"format\": 2", &["a newer plybook"]),
        (RECORD, "students", "<<<<<<<", &["is damaged"]),
    ] {
        let original = course.read(path);
        edit(&course, path, old, new);
        for command in [&["build"][..], &["check"], &["exam", FILE], &["seal", FILE]] {
            course.run(command).refusal(expected);
        }
        course.write(path, original);
    }
    assert_eq!(course.files("output"), output);
}

#[test]
fn corrected_answers_and_marking_leave_every_paper_as_it_was_printed() {
    let course = sealed();
    let (papers, printed) = (course.files("output/exams/final/papers"), fingerprint(&course));
    for (old, new) in [
        ("5678", "8765"),
        ("1234", "4321"),
        ("t.value * 3", "t.value * 2"),
        ("Why is B", "Why is\n      B"),
        ("questions:", "marking: {void: [why]}\nquestions:"),
    ] {
        edit(&course, FILE, old, new);
    }
    course.run(&["build", "--strict"]).success();
    assert_eq!(course.files("output/exams/final/papers"), papers);
    assert_eq!(fingerprint(&course), printed);
    assert_contains(&course.read("output/exams/final/keys/en.html"), &["8765", &printed]);
    assert_contains(&course.run(&["seal", FILE]).success(), &[&printed]);
}

#[test]
fn a_late_student_passes_and_is_guarded_once_sealed_again() {
    let course = sealed();
    edit(&course, ROSTER, "001,", "004,Late,nb\n001,");
    course.run(&["exam", FILE, "--only", "004"]).success();
    course.run(&["seal", FILE]).success();
    edit(&course, ROSTER, "004,Late,nb\n", "");
    course.run(&["check"]).refusal(&["papers for `004`"]);
}

#[test]
fn removing_sealed_frees_the_exam_for_new_papers() {
    let course = sealed().with(FILE, EXAM.replace("[4, 1]", "[4, 2]"));
    assert_contains(&course.run(&["check", "--strict"]).stderr, &["notice", "guards nothing"]);
    assert_contains(&course.run(&["seal", FILE]).stderr, &["warning", "another version of this exam"]);
    course.run(&["build", "--strict"]).success();
}

#[test]
fn a_seal_by_hand_keeps_the_first_rule_until_it_is_recorded() {
    let course = sealed_by_hand(&[]);
    edit(&course, FILE, "![](board.svg)", "![](board.svg) $2$");
    assert_contains(&course.run(&["check", "--strict"]).stderr, &["notice", "run `plybook seal`"]);
    edit(&course, FILE, "5678", "8765");
    course.run(&["seal", FILE]).refusal(&["but its fingerprint is now"]);
    edit(&course, FILE, "8765", "5678");
    course.run(&["seal", FILE]).success();
    edit(&course, FILE, "5678", "8765");
    course.run(&["check", "--strict"]).success();
}

#[test]
fn an_earlier_key_guards_the_ids_and_trees_of_a_seal_by_hand() {
    let course = sealed_by_hand(&[]);
    edit(&course, ROSTER, "001", "1");
    for command in [&["build"][..], &["check"], &["exam", FILE], &["seal", FILE]] {
        course.run(command).refusal(&["`001` has become `1`"]);
    }
    edit(&course, ROSTER, "1,One", "001,One");
    edit(&course, KEY, "[[6, 9]", "[[7, 9]");
    course.run(&["check"]).refusal(&["the trees of `001`, `002`, `ab`"]);

    let course = sealed_by_hand(&["--output", "elsewhere"]);
    edit(&course, ROSTER, "001", "1");
    course.run(&["exam", FILE, "--output", "elsewhere"]).refusal(&["`001` has become `1`"]);
    course.run(&["build", "--output", "elsewhere"]).refusal(&["`001` has become `1`"]);
    course.run(&["check"]).success();
}

#[test]
fn an_exam_with_a_fault_or_in_a_public_folder_is_not_sealed() {
    let course =
        unsealed().with(CATALOGUE, "").with("content/quiz.yaml", "questions: [{tree: [1, 2], ask: value}]");
    let before = course.files("");
    course.run(&["seal", FILE]).refusal(&["is missing its translation into `nb`"]);
    course.run(&["seal", "content/quiz.yaml"]).refusal(&["could be published"]);
    assert_eq!(course.files(""), before);
}
