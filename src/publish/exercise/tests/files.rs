use crate::base::diagnostic::Diagnostics;
use crate::publish::exercise::Published;
use crate::publish::exercise::testing::{refusal, sheet};

const EXAM: &str = "\
title: Midterm
seed: 1
variants: 2
questions:
  - {id: a, text: Search., tree: [[3, 5], [2, 9]], ask: [{what: value, points: 2}]}
  - {id: b, random: {branching: [2, 2]}, parts: [{order: reversed, ask: [cuts]}]}
  - {id: c, text: Why?, answer: Because.}
";

fn fingerprint(yaml: &str) -> String {
    sheet(yaml).exercise.fingerprint
}

/// If this fails, every sealed exam has stopped building. Undo the change.
#[test]
fn a_fingerprint_stays_the_same_for_ever() {
    assert_eq!(fingerprint(EXAM), "47a9cc25");
}

#[test]
fn the_fingerprint_follows_problems_answers_and_points_alone() {
    let deciding = [
        ("seed: 1", "seed: 2"),
        ("seed: 1", "seed: 1\nid: other"),
        ("9]]", "8]]"),
        ("9]]", "9]], cut_on_equal: false"),
        ("points: 2", "points: 3"),
        ("[2, 2]", "[2, 3]"),
        ("reversed", "best"),
        ("[cuts]", "[bounds]"),
        ("Because", "Since"),
    ];
    for (old, new) in deciding {
        assert_ne!(fingerprint(&EXAM.replace(old, new)), fingerprint(EXAM), "{new}");
    }
    for (old, new) in [
        ("Midterm", "Test"),
        ("variants: 2", "variants: 3"),
        ("Search.", "Solve."),
        ("9]]", "9.0]], fail: soft"),
    ] {
        assert_eq!(fingerprint(&EXAM.replace(old, new)), fingerprint(EXAM), "{new}");
    }
}

#[test]
fn a_faulty_question_is_refused_with_its_reason() {
    for (question, expected) in [
        ("tree: [1, 2], ask: [valeu]", "did you mean `value`?"),
        ("tree: [1, 2], ask: [value, value]", "two answers would be filed under `value`"),
        ("tree: [1, 2], ask: [{what: value, points: -1}]", "points from 0 to 1000"),
        ("tree: [1, 2], ask: [value], points: 2", "each item has its own points"),
        ("tree: [1, 2]", "asks for nothing"),
        ("ask: [value]", "no tree to ask about"),
        ("answer: Yes.", "needs a `text`"),
        ("random: {branching: [2]}, ask: [value]", "needs an `id`"),
        ("tree: [1, 2], players: [chance], ask: [best_move]", "no best move"),
        ("tree: [1, 2], unknown: A, ask: [value]", "no single answer"),
        ("tree: [1, 2], ask: [{what: x_prunes, node: B}]", "needs a leaf to be x"),
        ("tree: [[1], 2], unknown: A, ask: [{what: x_prunes, node: B}]", "isn't a leaf"),
        ("tree: [[1], 2], unknown: B, ask: [{what: x_best_move, node: A1}]", "isn't a child of the root"),
        ("tree: [1, 2], beam: 1, unknown: A, ask: [{what: x_prunes, node: B}]", "can't go with a `beam`"),
        ("tree: [{move: a, value: 1}, {move: a, value: 2}], hide: [names], ask: [best_move]", "hides them"),
        ("tree: [1, 2], parts: [{id: a, ask: [value]}, {id: a, ask: [cuts]}]", "`1.a` is repeated"),
    ] {
        let refusal = refusal(&format!("questions:\n  - {{{question}}}"));
        assert!(refusal.contains(expected) && refusal.contains("exam.yaml:2:"), "{refusal}");
    }
}

#[test]
fn unfair_questions_are_warned_of() {
    let warnings = |question: &str| {
        let mut warnings = Diagnostics::default();
        sheet(&format!("seed: long-and-secret-enough\nvariants: 30\nquestions: [{{id: q, {question}}}]"))
            .check_fairness(&Published::default(), &mut warnings);
        warnings.render(false)
    };
    assert_eq!(
        warnings("random: {branching: [3, 3, 3]}, ask: [value, best_move, count.evaluated, cuts]"),
        ""
    );
    assert!(
        warnings("random: {branching: [2], values: {min: 1, max: 4}}, ask: [value]")
            .contains("get the same tree")
    );
    let labelled = "tree: [{move: a, value: 1}, {move: b, value: 2}], order: killer, ask: [cuts]";
    assert_eq!(warnings(labelled), "");
    assert!(warnings(&format!("{labelled}, hide: [moves]")).contains("matches moves by label"));
    assert!(warnings("tree: [1, 2], order: history, ask: [cuts]").contains("matches moves by label"));
    let fixed_count =
        warnings("random: {branching: [3, 3], require: {evaluated: 7}}, ask: [count.evaluated]");
    assert!(fixed_count.contains("30 of 30 variants share the answer 7"), "{fixed_count}");
}
