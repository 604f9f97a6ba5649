//! The further questions, in every output.

use crate::support::{Course, assert_contains};
use serde_json::{Value, json};

fn exam(format: &str) -> Course {
    let course = Course::new("en").with("exercises/e.yaml", include_str!("questions.yaml"));
    course.run(&["exam", "exercises/e.yaml", "--format", format]).success();
    course
}

#[test]
fn the_worked_cases_hold() {
    let course = exam("html");
    let key: Value = serde_json::from_str(&course.read("output/exams/e/keys/key.json")).unwrap();
    let entries = key["variants"][0]["questions"].as_array().unwrap();
    let answers = |id: &str| &entries.iter().find(|entry| entry["id"] == id).unwrap()["answers"];
    assert_eq!(answers("letters")["condition"], "a > 7 and b < c and c > 8");
    let blank = ["prunable_leaves", "count.fewest", "second", "first"].map(|id| &answers("blank")[id]);
    assert_eq!(answers("computed"), &json!({"gap": 7, "facts": [1, 3]}));
    assert_eq!(json!([answers("opponents.a")["outcome"], answers("opponents.b")["outcome"]]), json!([2, -5]));
    assert_eq!(answers("order")["best_order"], json!(["B2", "B1", "A2", "A1", "C2", "C1"]));
    assert_eq!(answers("drawing"), &json!({"value": -1, "best_move": "A", "count.nodes": 14}));
    assert_eq!(json!(blank), json!([["B2"], 3, true, false]));
    assert_contains(
        &course.read("output/exams/e/keys/key.csv"),
        &[",a > 7 and b < c and c > 8,", ",B2,3,true,false,"],
    );
}

#[test]
fn a_paper_states_what_the_unknowns_range_over_and_only_its_key_has_the_working() {
    let course = exam("latex");
    let stated = ["any integer", "any real number", "assume that"];
    let working = ["is visited exactly when", "counterexample", "min(a, 9)"];
    for (paper, key) in [
        ("papers/en/1.html", "keys/en/1.html"),
        ("papers/en.latex/1/question-1.tex", "keys/en.latex/1/answer-1.tex"),
    ] {
        let [paper, key] = [paper, key].map(|path| course.read(&format!("output/exams/e/{path}")));
        assert_contains(&paper, &[stated[0], stated[2]]);
        assert_contains(&key, &working);
        assert!(working.iter().all(|words| !paper.contains(words)), "{paper}");
    }
    assert_contains(&course.read("output/exams/e/papers/en/1.html"), &stated);
}

#[test]
fn a_blank_tree_s_paper_is_the_same_whatever_numbers_it_hides() {
    let paper = |tree: &str| {
        let asks = "[prunable_leaves, {what: example, goal: no_pruning}]";
        let course = Course::new("en")
            .with("exercises/e.yaml", format!("questions: [{{blank: true, tree: {tree}, ask: {asks}}}]"));
        course.run(&["build"]).success();
        let key: Value = serde_json::from_str(&course.read("output/exams/e/keys/key.json")).unwrap();
        course.read("output/exams/e/papers/en/1.html").replace(key["fingerprint"].as_str().unwrap(), "")
    };
    assert_eq!(paper("[[0, 0], [0, 0]]"), paper("[[12345, 1/3], [-inf, 7]]"));
}

#[test]
fn moodle_takes_as_an_essay_what_it_cannot_mark() {
    let xml = exam("moodle").read("output/exams/e/keys/en.moodle.xml");
    let questions: Vec<&str> = xml.split("<question type=").collect();
    let named =
        |name: &str| *questions.iter().find(|it| it.contains(&format!("<text>{name} 1 ("))).expect(name);
    assert_contains(
        named("letters.condition"),
        &["\"essay\"", "<graderinfo", "a &amp;gt; 7 and b &amp;lt; c"],
    );
    assert_contains(named("order.best_order"), &["Name every leaf"]);
    assert_contains(
        named("blank"),
        &["\"cloze\"", "MULTICHOICE:=true~%0%false}", "MULTICHOICE:%0%true~=false}"],
    );
}

#[test]
fn a_lesson_s_figure_shows_letters_only_where_it_shows_no_search() {
    let lesson = |view: &str| {
        let figure =
            format!("# L\n\n```figure\ntree: [[3, p], [q, 9]]\nunknowns: [p, q]\nview: {view}\n```\n");
        Course::new("en").with("content/lessons/index.md", figure)
    };
    let course = lesson("tree");
    course.run(&["build"]).success();
    assert_contains(&course.read("output/site/en/index.html"), &["A1 = 3; A2 = p", "B1 = q; B2 = 9"]);
    lesson("values").run(&["check"]).refusal(&["only the `tree` view"]);
}

#[test]
fn each_variant_s_paper_key_spreadsheet_and_export_agree_on_its_letters() {
    let options = "[{text: Yes, right: true}, {text: No, right: false}, {text: Maybe, right: false}]";
    let file =
        format!("variants: 12\nquestions: [{{ask: [{{what: choice, text: Well?, options: {options}}}]}}]");
    let course = Course::new("en").with("exercises/e.yaml", file);
    course.run(&["exam", "exercises/e.yaml", "--format", "moodle,latex"]).success();
    let read = |path: String| course.read(&format!("output/exams/e/{path}"));
    let (csv, xml) = (read("keys/key.csv".into()), read("keys/en.moodle.xml".into()));
    let mut letters = std::collections::BTreeSet::new();
    for ((row, question), variant) in csv.lines().skip(1).zip(xml.split("\"cloze\"").skip(1)).zip(1..) {
        let letter = row.rsplit(',').next().unwrap();
        assert_contains(
            &read(format!("papers/en/{variant}.html")),
            &[&format!("<b>{letter}</b><div><p>Yes")],
        );
        assert_contains(&read(format!("keys/en/{variant}.html")), &[&format!("<span>{letter}</span>")]);
        assert_contains(
            &read(format!("papers/en.latex/{variant}/question-1.tex")),
            &[&format!("{{{letter}}}{{Yes")],
        );
        assert_contains(
            question,
            &[&format!("{letter}&lt;/b&gt;&lt;div&gt;&lt;p&gt;Yes"), &format!("={letter}")],
        );
        letters.insert(letter);
    }
    assert_eq!(Vec::from_iter(letters), ["A", "B", "C"]);
}

#[test]
fn an_exam_with_its_answers_in_the_file_needs_a_secret_seed() {
    let notices = |seed: &str| {
        let file =
            format!("seed: {seed}\nquestions: [{{ask: [{{what: true_false, text: Well?, is: true}}]}}]");
        Course::new("en").with("exercises/e.yaml", file).run(&["exam", "exercises/e.yaml"]).stderr
    };
    assert_contains(&notices("2026"), &["notice: ", "try answers"]);
    assert_eq!(notices("k3v9-x7q2-m4t8-w6z1"), "");
}

#[test]
fn only_the_key_has_a_tree_that_the_student_is_to_draw() {
    let question = "game: nim, heaps: [1, 2], view: board, text: Draw the tree., answer: Here it is.";
    let course = Course::new("en").with("exercises/e.yaml", format!("questions: [{{{question}}}]"));
    course.run(&["exam", "exercises/e.yaml", "--format", "latex"]).success();
    let [paper, key] =
        ["papers", "keys"].map(|side| course.read(&format!("output/exams/e/{side}/en/1.html")));
    assert_contains(
        &paper,
        &["class=\"room-to-draw\"", "from one heap", "It is MAX’s move", "A win for MAX"],
    );
    assert!(!paper.contains("data-node=\"A\"") && !paper.contains("pruning"), "{paper}");
    assert!(key.contains("data-node=\"A1\"") && !key.contains("class=\"room-to-draw\""), "{key}");
    assert_contains(&course.read("output/exams/e/papers/en.latex/1/question-1.tex"), &["\n\\plyroom\n"]);
}

#[test]
fn the_head_of_a_paper_has_no_rule_that_some_tree_does_not_follow() {
    let file = "questions: [{tree: [1, 2], ask: value}, {tree: [3, 4], beam: 1, parts: [{ask: value}, {ask: best_move}]}]";
    let course = Course::new("en").with("exercises/e.yaml", file);
    course.run(&["build"]).success();
    let paper = course.read("output/exams/e/papers/en/1.html");
    let (before, second) = paper.split_once("Question 2").unwrap();
    assert!(!before.contains("keeps only") && second.contains("keeps only"), "{paper}");
}

#[test]
fn a_tree_to_draw_is_keyed_by_its_labels_and_neither_changed_nor_shown_elsewhere() {
    let course = |more: &str| {
        let question = format!("game: tic-tac-toe, board: [OXO, X.X, .O.], to_move: O, {more}");
        Course::new("en").with("exercises/e.yaml", format!("questions: [{{{question}}}]"))
    };
    let plain = course("view: board, ask: best_move");
    plain.run(&["exam", "exercises/e.yaml"]).success();
    assert!(plain.read("output/exams/e/keys/key.csv").ends_with(",5\r\n"));
    course("view: board, set: {A1.1: 7}, ask: value")
        .run(&["check"])
        .refusal(&["can't know what `set` changes"]);
    let both = course("parts: [{view: board, ask: value}, {ask: pruned_leaves}]");
    both.run(&["check", "--strict"]).refusal(&["`1.b` prints the tree that `1.a` asks"]);
}
