//! `exam --format online`. `tests/browser/online.test.js` fills the papers in.

use crate::support::{Course, assert_contains};

const ONLINE: [&str; 4] = ["exam", "exercises/quiz.yaml", "--format", "online"];

fn exported(yaml: &str) -> Course {
    let course = Course::new("en").with("exercises/quiz.yaml", yaml);
    course.run(&ONLINE).success();
    course
}

/// Returns the paper of these questions, without its fingerprint and with `#` for each of `hidden`.
fn paper(questions: &str, hidden: &[char]) -> String {
    let course = exported(&format!("questions:\n{questions}"));
    let key: serde_json::Value =
        serde_json::from_str(&course.read("output/exams/quiz/keys/key.json")).unwrap();
    let paper = course.read("output/exams/quiz/online/en/1.html");
    paper.replace(key["fingerprint"].as_str().unwrap(), "").replace(hidden, "#")
}

/// Whatever told the two apart, other than their digits, would be a clue to the answers.
#[test]
fn papers_with_other_answers_differ_only_in_their_leaves() {
    let with_tree = |tree: &str| {
        let questions = format!(
            "
- tree: {tree}
  show: [windows, best_line, ties]
  parts:
    - ask: [value, best_move, best_moves, principal_variation, evaluated_leaves, pruned_leaves, cuts, bounds]
    - {{order: best, ask: [node_values, windows_in, windows_out, returned, count.evaluated]}}
    - {{ask: [best_order]}}
    - {{algorithm: sss, ask: [{{what: evaluated_leaves, pass: 1}}, pruned_leaves]}}
    - {{unknown: A1.1, ask: [{{what: x_prunes, node: B2}}, {{what: x_best_move, node: B}}]}}
    - {{text: Why?, answer: 'It prunes {{{{ t.count.pruned }}}}.'}}"
        );
        paper(&questions, &['7', '8', '9'])
    };
    assert_eq!(
        with_tree("[[[9, 9], [9, 9]], [[7, 7], [8, 8]]]"),
        with_tree("[[[7, 8], [7, 7]], [[8, 9], [7, 9]]]")
    );
}

#[test]
fn an_authors_answers_and_hidden_leaves_change_nothing_on_the_paper() {
    let with_answers = |number: u8, truth: bool| {
        let questions = format!(
            "
- {{tree: [[4, 9], [{number}, 5]], unknown: B1, ask: [{{what: x_prunes, node: B2}}]}}
- {{text: Why?, answer: Because of {number}.}}
- ask:
    - {{what: number, text: How many?, is: {number}}}
    - {{what: true_false, text: Is it?, is: {truth}}}
    - {{what: choice, text: Which?, options: [{{text: This, right: {truth}}}, {{text: That, right: {}}}]}}",
            !truth
        );
        paper(&questions, &[])
    };
    assert_eq!(with_answers(1, true), with_answers(77, false));
}

#[test]
fn a_tree_that_the_student_is_to_draw_leaves_no_trace() {
    let with_states = |states: &str| {
        let questions = format!(
            "- {{game: graph, rules: Move on., start: a, states: {{{states}, y: {{value: 1}}, z: {{value: 0}}}}, \
             view: board, ask: [value, best_move, principal_variation, count.nodes]}}"
        );
        paper(&questions, &[])
    };
    assert_eq!(
        with_states("a: {player: max, moves: {left: y, right: z}}"),
        with_states(
            "a: {player: max, moves: {up: z, down: b, off: z}}, b: {player: min, moves: {on: y, in: z}}"
        ),
    );
}

#[test]
fn each_student_gets_one_in_their_language_and_their_name_stays_text() {
    let roster = "id,name,language\n007,</script><b>One,fa\n</script>,Two,\n";
    let exam = "languages: [en, fa]\nroster: class.csv\nquestions: [{tree: [1, 2], ask: value}]";
    let course = Course::new("en").with("exercises/class.csv", roster).with("exercises/quiz.yaml", exam);
    course.run(&ONLINE).success();
    let papers = course.files("output/exams/quiz/online");
    assert_eq!(papers.keys().collect::<Vec<_>>(), ["en/%3C%2Fscript%3E.html", "fa/007.html"]);
    for paper in papers.into_values() {
        assert_eq!(String::from_utf8(paper).unwrap().matches("</script>").count(), 2);
    }
    assert_contains(&course.read("output/exams/quiz/online/fa/007.html"), &["dir=\"rtl\"", "&lt;b&gt;One"]);
}

#[test]
fn only_writes_one_students_paper() {
    let exam = "variants: 3\nquestions: [{tree: [1, 2], ask: value}]";
    let course = Course::new("en").with("exercises/quiz.yaml", exam);
    course.run(&[&ONLINE[..], &["--only", "2"]].concat()).success();
    assert_eq!(course.files("output/exams/quiz/online").keys().collect::<Vec<_>>(), ["en/2.html"]);
}

#[test]
fn a_build_keeps_them_while_they_match_the_papers() {
    let course = exported("questions: [{tree: [1, 2], ask: value}]");
    course.run(&["build"]).success();
    assert_eq!(course.files("output/exams/quiz/online").len(), 1);
    course.write("exercises/quiz.yaml", "questions: [{tree: [1, 3], ask: value}]");
    course.run(&["build"]).success();
    assert!(course.files("output/exams/quiz/online").is_empty());
}
