use crate::engine::form::{Response, mark};
use crate::engine::tree::Number;
use crate::publish::exercise::testing::{entry, key, refusal, sheet};
use serde_json::json;

/// This is from the 2019 midterm of NUS's CS3243.
const MIDTERM: &str = "unknowns: [a, b, c], tree: [[[11, b], [c, 4]], [8, 9, a], 7], order: reversed";

#[test]
fn the_published_condition_holds_for_whole_numbers_only() {
    let answer = |keys| entry(&format!("{MIDTERM}, {keys}, ask: [{{what: condition, goal: no_pruning}}]"));
    let whole = answer("whole_numbers: true");
    assert_eq!(whole["answers"]["condition"], "a > 7 and b < c and c > 8");
    assert_eq!(whole["unknowns"], json!({"B3": "a", "A1.2": "b", "A2.1": "c"}));
    assert_eq!(answer("whole_numbers: false")["answers"]["condition"], "a > 7 and b < c and c > min(a, 8)");
    assert_eq!(answer("given: a > 9")["answers"]["condition"], "b < c and c > 8");
}

#[test]
fn of_four_blank_leaves_only_the_last_can_be_pruned() {
    let entry = entry(
        "tree: [[0, 0], [0, 0]], blank: true, ask: [prunable_leaves, count.fewest, \
         {id: second, what: possible, goal: {pruned: B2}}, {id: first, what: possible, goal: {pruned: B1}}, \
         {what: condition, goal: some_pruning}, {what: certain, goal: {best_move: A}, given: 'B2 < min(A1, A2)'}]",
    );
    let expected = json!({
        "prunable_leaves": ["B2"], "count.fewest": 3, "second": true, "first": false,
        "condition": "B1 <= min(A1, A2)", "certain": true,
    });
    assert_eq!(entry["answers"], expected);
    assert_eq!(entry["mistakes"]["other-equality-rule"], json!({"condition": "B1 < min(A1, A2)"}));
}

#[test]
fn blank_leaves_need_as_few_reads_as_knuth_and_moore_prove() {
    for (branching, fewest) in [("2, 2, 2, 2", 7), ("4, 4", 7), ("3, 3, 3", 11)] {
        let question = format!("id: q, random: {{branching: [{branching}]}}, blank: true, ask: count.fewest");
        assert_eq!(entry(&question)["answers"]["count.fewest"], fewest);
    }
}

#[test]
fn any_example_is_right_that_is_allowed_and_meets_the_goal() {
    let ask = "{what: example, goal: no_pruning, given: b >= 0}";
    let sheet = sheet(&format!("questions: [{{{MIDTERM}, whole_numbers: true, ask: [{ask}]}}]"));
    let form = &sheet.variants[0].questions[0].parts[0].forms[0];
    let is_right = |values: &str| {
        mark(form, &Response::Values(values.split(' ').map(|it| it.parse::<Number>().unwrap()).collect()))
            .is_full()
    };
    assert!(mark(form, &form.key()).is_full());
    let verdicts = ["8 0 9", "100 49 50", "7 0 9", "8 -1 9", "8.5 0 9", "inf 0 9", "8 0"].map(is_right);
    assert_eq!(verdicts, [true, true, false, false, false, false, false]);
}

#[test]
fn a_part_that_sets_every_letter_is_an_ordinary_search() {
    let key =
        key("questions: [{unknowns: [a], tree: [[4, 9], [{value: a, move: m}, 7]], whole_numbers: true, \
         parts: [{ask: [{what: condition, goal: {best_move: B}}]}, {set: {B1: 5}, ask: [value]}]}]");
    let parts = &key["variants"][0]["questions"];
    assert_eq!(
        [&parts[0]["answers"], &parts[1]["answers"]],
        [&json!({"condition": "a > 4"}), &json!({"value": 5})]
    );
}

#[test]
fn whatever_changes_an_answer_changes_the_fingerprint() {
    let base = "unknowns: [a, b], tree: [[1, a], [b, 0]], ask: [{what: possible, goal: no_pruning}]";
    let changes = [
        ("", ""),
        ("[b, 0]", "[0, b]"),
        ("[b, 0]", "[b, a]"),
        ("no_pruning", "some_pruning"),
        ("no_pruning", "no_pruning, given: a < 1"),
        ("ask", "given: a < 1, ask"),
        ("ask", "whole_numbers: true, ask"),
    ];
    let fingerprint =
        |(old, new)| sheet(&format!("questions: [{{{}}}]", base.replace(old, new))).exercise.fingerprint;
    assert_eq!(std::collections::HashSet::from(changes.map(fingerprint)).len(), changes.len());
}

#[test]
fn what_has_no_exact_answer_is_refused() {
    let lettered = |keys: &str| format!("unknowns: [a], tree: [[1, a], [2, 3]], {keys}");
    let asking = |keys: &str| lettered(&format!("ask: [{{{keys}}}]"));
    let blank = |keys: &str| format!("blank: true, ask: count.fewest, {keys}");
    for (question, words) in [
        (lettered("ask: value"), "no single answer"),
        (lettered("ask: condition"), "`goal` is missing"),
        (lettered("order: best, ask: count.fewest"), "only with plain alpha-beta"),
        (lettered("algorithm: minimax, ask: count.fewest"), "only with plain alpha-beta"),
        (lettered("players: [max, chance], ask: count.fewest"), "only with plain alpha-beta"),
        (lettered("blank: true, ask: count.fewest"), "don't go together"),
        (lettered("given: b > 1, ask: count.fewest"), "`b` is no unknown"),
        (
            lettered("whole_numbers: true, given: 1 < a < 2, ask: count.fewest"),
            "no values meet what is given",
        ),
        (asking("what: example, goal: {pruned: A2}"), "there is no example"),
        (asking("what: possible, goal: {best_move: A2}"), "isn't a child of the root"),
        (asking("what: possible, goal: {pruned_leaves: [B]}"), "isn't a leaf"),
        (asking("what: possible, goal: {pruned: B, best_move: B}"), "exactly one key"),
        (asking("what: count.fewest, goal: no_pruning"), "unknown key `goal`"),
        ("unknowns: [a, b], tree: [1, a], ask: count.fewest".into(), "no leaf is `b`"),
        ("unknowns: [A], tree: [1, A], ask: count.fewest".into(), "a node's name too"),
        ("unknowns: [min], tree: [1, 2], ask: count.fewest".into(), "expected a letter"),
        ("tree: [1, 2], ask: count.fewest".into(), "needs leaves that are letters or blank"),
        ("tree: [1, 2], whole_numbers: true, ask: value".into(), "no letters or blanks"),
        (blank("tree: [1, 2], names: numbers"), "can't be a number"),
        (blank("tree: [1, 2], hide: [names]"), "hides them"),
        (blank("id: q, random: {branching: [6, 6]}"), "past the limit of 32"),
    ] {
        let errors = refusal(&format!("questions: [{{{question}}}]"));
        assert!(errors.contains(words), "{question}\n{errors}");
    }
}
