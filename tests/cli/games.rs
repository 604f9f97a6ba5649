//! Games in lessons and on papers.

use crate::support::{Course, assert_contains};

/// `b` is worth 77, which no leaf but `c` shows.
const GRAPH: &str = "game: graph
start: a
rules: Take the **long** way.
merge: true
algorithm: minimax
states:
  a: {player: max, moves: {short: b, long: b}}
  b: {player: min, label: <i>, moves: {up: c, down: d}}
  c: {value: 77}
  d: {value: 99}
";

fn exam(graph: &str, question: &str) -> Course {
    let exam = format!("kind: exam\nquestions:\n  - {{id: q, tree: own, {question}}}");
    Course::new("en").with("exercises/trees/own.yaml", graph).with("exercises/e.yaml", exam)
}

fn key(course: &Course) -> serde_json::Value {
    course.run(&["exam", "exercises/e.yaml"]).success();
    serde_json::from_str(&course.read("output/exams/e/keys/key.json")).unwrap()
}

#[test]
fn a_paper_has_the_rules_and_conventions_and_no_merged_value() {
    let course = exam(GRAPH, "ask: [value, count.positions]");
    key(&course);
    let paper = course.read("output/exams/e/papers/en/1.html");
    assert_contains(&paper, &["<strong>long</strong>", "is expanded once", ">= A<", "&lt;i&gt;", ">short<"]);
    assert_eq!(paper.matches(">77<").count(), 1);
    assert_eq!(course.read("output/exams/e/keys/en/1.html").matches(">= A<").count(), 1);
}

#[test]
fn rewording_the_rules_keeps_the_fingerprint_and_changing_a_state_does_not() {
    let fingerprint =
        |graph: &str| key(&exam(graph, "ask: value"))["fingerprint"].as_str().unwrap().to_owned();
    assert_eq!(fingerprint(GRAPH), fingerprint(&GRAPH.replace("Take", "Go")));
    assert_ne!(fingerprint(GRAPH), fingerprint(&GRAPH.replace("99", "98")));
}

#[test]
fn x_and_a_count_of_positions_are_refused_where_they_mean_nothing() {
    exam(GRAPH, "unknown: A1, ask: [{what: x_best_move, node: A}]")
        .run(&["check"])
        .refusal(&["can't go with `merge`"]);
    exam(GRAPH, "merge: false, ask: count.positions").run(&["check"]).refusal(&["add `merge: true`"]);
}

#[test]
fn a_lesson_explains_merged_and_repeated_leaves_and_may_regrow_a_named_game() {
    let lesson = "---
trees:
  whole: {tree: own, merge: false}
  round: {game: graph, start: a, repeat: 0, states: {a: {player: max, moves: {wait: a}}}}
---
# Games

{{ whole.count.nodes }} nodes.

```figure
{tree: own, view: steps}
```

```figure
{tree: round, view: steps}
```
";
    let course = Course::new("en").with("content/trees/own.yaml", GRAPH).with("content/lessons/a.md", lesson);
    course.run(&["build"]).success();
    assert_contains(
        &course.read("output/site/en/a.html"),
        &["7 nodes.", "B is the same position as A", "A comes back to the position at root"],
    );
}
