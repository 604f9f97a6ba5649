//! The further searches, from the command line to the key. The answers are published, or were worked out
//! without the solver.

use crate::support::{Course, assert_contains, repository};
use serde_json::{Value, json};

const EXAM: &str = "
questions:
  - {id: window, tree: [[3, 5], [2, 9]], window: [4, 6], ask: [returned]}
  - {id: range, tree: chance-in-a-range, ask: [pruned_leaves]}
  - {id: players, tree: three-players, ask: [value, node_values]}
  - id: sss
    tree: sss
    ask: [{what: returned, pass: 2}, {what: evaluated_leaves, pass: 3}, count.total]
  - id: deepen
    deepen: true
    order: previous
    tree: [{estimate: 1, children: [2, 9]}, {estimate: 5, children: [4, 6]}]
    ask: [{what: value, pass: 1}, {what: evaluated_leaves, pass: 2}, count.total]
  - id: mcts
    tree: mcts
    ask: [mcts.move, {what: mcts.stats, iteration: 2}, {what: mcts.path, iteration: 7}, {what: mcts.scores, iteration: 7}]
";

fn course(exam: &str) -> Course {
    let course = Course::new("en, fa").with("exercises/quiz.yaml", exam);
    for name in ["chance-in-a-range", "three-players", "sss", "mcts"] {
        let case = std::fs::read(repository(&format!("tests/cases/{name}.yaml"))).unwrap();
        course.write(&format!("exercises/trees/{name}.yaml"), case);
    }
    course
}

fn keyed(exam: &str) -> (Course, Value) {
    let course = course(exam);
    course.run(&["exam", "exercises/quiz.yaml"]).success();
    let key: Value = serde_json::from_str(&course.read("output/exams/quiz/keys/key.json")).unwrap();
    (course, key["variants"][0]["questions"].clone())
}

#[test]
fn each_search_has_its_answers_and_its_slips_in_the_key() {
    let (course, questions) = keyed(EXAM);
    let [window, range, players, sss, deepen, mcts] = [0, 1, 2, 3, 4, 5].map(|at| &questions[at]["answers"]);
    assert_eq!(window["returned"], json!({"returned": 3, "bound": "upper", "window_bound": "upper"}));
    assert_eq!(range["pruned_leaves"], json!(["B1.2", "B2.1", "B2.2"]));
    assert_eq!((&players["value"], &players["node_values"]["A"]), (&json!([5, 2, 5]), &json!([1, 6, 6])));
    assert_eq!(sss["returned"]["returned"], 36);
    assert_eq!((&sss["evaluated_leaves"], &sss["count.total"]), (&json!(["B1.2.2"]), &json!(8)));
    assert_eq!(*deepen, json!({"value": 5, "evaluated_leaves": ["B1", "B2", "A1"], "count.total": 5}));
    assert_eq!((&mcts["mcts.move"], &mcts["mcts.path"]), (&json!("B"), &json!(["B", "B2", "B2.1"])));
    assert_eq!(mcts["mcts.stats"]["root"], json!({"total": 0, "visits": 2}));
    let score = 1.0 + 2.828427 * (6_f64.ln() / 4.0).sqrt();
    assert!((mcts["mcts.scores"]["B"].as_f64().unwrap() - score).abs() < 1e-6);

    assert_eq!(questions[1]["mistakes"]["ignored-limits"]["pruned_leaves"], json!([]));
    assert_eq!(questions[2]["mistakes"]["first-payoff-for-all"]["value"], json!([7, 1, 2]));
    assert_eq!(questions[4]["mistakes"]["kept-written-order"]["count.total"], 6);
    assert_eq!(questions[5]["mistakes"]["no-exploration"]["mcts.scores"]["B"], 1.0);

    let key = course.read("output/exams/quiz/keys/en/1.html").replace('\u{a0}', " ");
    assert_contains(
        &key,
        &[
            "B is at most 0.5 · 0 + 0.5 · 2 = 1, and MAX already has 1.5",
            "Pass 2 reads A1.1.2, and finds root ≤ 36.",
            "the scores are A: 2.79, B: 2.89, and C: 2.79, so B is selected",
        ],
    );
    assert_contains(&course.read("output/exams/quiz/keys/key.csv"), &["\"(5, 2, 5)\"", "B = 2.89"]);
}

#[test]
fn each_problem_in_the_key_is_a_tree_file_with_the_same_search() {
    let (course, questions) = keyed(EXAM);
    course.write("again.yaml", questions[5]["problem"].to_string());
    assert_eq!(
        course.run(&["solve", "again.yaml", "--json"]).json()["mcts"]["nodes"]["B"],
        json!({"total": 5, "visits": 5})
    );
}

#[test]
fn a_paper_states_each_search_and_none_of_its_findings() {
    let (course, _) = keyed(EXAM);
    let paper = course.read("output/exams/quiz/papers/en/1.html");
    let rules = [
        "α = 4, β = 6",
        "L = −2 and U = 2",
        "Red, Green, and Blue",
        "SSS*",
        "about the last pass alone",
        "Payoffs at each",
        "(−1, 1, −1, 1, 1, 1, 1)",
    ];
    assert_contains(&paper, &rules);
    for finding in ["≤ 3", "2.89", "5/5", "Pass 1 reads", "data-cut"] {
        assert!(!paper.contains(finding), "{finding}");
    }
}

#[test]
fn the_boxes_of_a_monte_carlo_question_dont_tell_which_way_it_went() {
    let paper = |results: &str| {
        let asks = "[mcts.stats, {what: mcts.scores, iteration: 5}, {what: mcts.path, iteration: 5}]";
        let tree = "[[[0, 0], [0, 0]], [[0, 0], [0, 0]]]";
        let (course, _) = keyed(&format!(
            "questions: [{{tree: {tree}, algorithm: mcts, rollouts: {results}, ask: {asks}}}]"
        ));
        let paper = course.read("output/exams/quiz/papers/en/1.html");
        paper[paper.find("<figure").unwrap()..].to_owned()
    };
    assert_eq!(paper("[1, -1, 1, 1, 1]"), paper("[-1, 1, 1, 1, 1]"));
}

#[test]
fn a_paper_that_lists_random_results_hides_the_leaves_that_they_came_from() {
    let (course, _) =
        keyed("questions: [{tree: [[71, 72], [73, 74]], algorithm: mcts, iterations: 1, ask: mcts.move}]");
    let paper = course.read("output/exams/quiz/papers/en/1.html");
    assert!(paper.contains("in turn, (7") && !paper.contains(">73<") && !paper.contains("= 73"));
}

#[test]
fn every_search_is_exported() {
    let course = course(EXAM);
    for format in ["moodle", "latex"] {
        course.run(&["exam", "exercises/quiz.yaml", "--format", format]).success();
    }
    let files = course.files("output/exams/quiz/keys");
    let (_, xml) = files.iter().find(|(name, _)| name.ends_with(".xml")).unwrap();
    assert_contains(&String::from_utf8_lossy(xml), &["=2.89~", "=B → B2 → B2.1"]);
}

#[test]
fn an_ask_that_doesnt_suit_its_search_is_refused() {
    for (question, words) in [
        ("tree: sss, ask: windows_in", "`windows_in` means nothing in this `sss` search"),
        ("tree: sss, ask: {what: value, pass: 1}", "isn't about one pass"),
        ("tree: sss, ask: {what: returned, pass: 5}", "the last pass is 4"),
        ("tree: mcts, ask: value", "ask for one of"),
        ("tree: mcts, ask: mcts.path", "needs an `iteration`"),
        ("tree: mcts, ask: {what: mcts.move, pass: 2}", "write `iteration: 2`"),
        ("tree: mcts, ask: {what: mcts.scores, iteration: 3}", "compares no scores"),
        ("tree: [1, 2], ask: {what: value, pass: 1}", "neither passes nor iterations"),
        (
            "id: q, random: {branching: [3, 3]}, algorithm: sss, ask: {what: returned, pass: 3}",
            "may have no pass 3",
        ),
        ("tree: [1, 2], algorithm: mcts, iterations: 500, ask: mcts.move", "limit of 100 iterations"),
        ("tree: sss, unknown: A1.1.1, ask: {what: x_prunes, node: B}", "can't go with `algorithm: sss`"),
    ] {
        course(&format!("questions: [{{{question}}}]")).run(&["check"]).refusal(&[words, "quiz.yaml:1:"]);
    }
}

#[test]
fn flags_set_and_clear_the_settings() {
    let course = Course::empty().with("t.yaml", "tree: [[3, 5], [2, 9]]\nwindow: [4, 6]");
    let solve = |flags: &[&str]| course.run(&[&["solve", "t.yaml", "--json"], flags].concat());
    assert_eq!(solve(&["--window", "-inf,2"]).json()["nodes"]["root"]["bound"], "lower");
    assert_eq!(solve(&["--window", "none", "--algorithm", "sss"]).json()["passes"][0]["returned"], 3);
    let sampled = solve(&["--window", "none", "--algorithm", "mcts", "--rollouts", "-1,1,1"]).json();
    assert_eq!(sampled["mcts"]["iterations"][2]["path"], json!(["B", "B1"]));
    solve(&["--algorithm", "sss"]).refusal(&["`window: [4, 6]` can't go with `algorithm: sss`", "t.yaml:2"]);
}

#[test]
fn a_lesson_prints_payoffs_and_scores_in_its_language() {
    let lesson = "---
trees:
  n: {algorithm: max-n, payoff_sum: 9, players: [a, b], tree: [{value: [3.5, 4]}, [{value: [1, 7]}, {value: [9, 0]}]]}
  m: {algorithm: mcts, rollouts: [1, 0, 0], exploration: 0, tree: [[0], [0]]}
---
# T

{{ n.value | tuple }} {{ n.nodes.B | bound }} {{ m.mcts.iterations[2].scores.A }}
";
    for (language, printed) in [("en", "(3.5, 4) (≤2, ≥7) 1.00"), ("nb", "(3,5; 4) (≤2, ≥7) 1,00")] {
        let course = Course::new(language).with("content/lessons/a.md", lesson);
        course.run(&["build", "--strict"]).success();
        let html =
            course.read(&format!("output/site/{language}/a.html")).replace(['\u{a0}', '\u{202f}'], " ");
        assert_contains(&html.split(['<', '>']).step_by(2).collect::<String>(), &[printed]);
    }
}
