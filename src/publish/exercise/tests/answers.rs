use crate::publish::exercise::key_csv::key_csv;
use crate::publish::exercise::testing::{entry, sheet};
use serde_json::json;

const THREE_BRANCHES: &str = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]";

#[test]
fn every_ask_has_its_worked_answer() {
    let entry = entry(&format!(
        "{THREE_BRANCHES}, ask: [value, best_move, best_moves, principal_variation, evaluated_leaves, \
         pruned_leaves, count.evaluated, cuts, node_values, bounds, windows_in, windows_out]"
    ));
    let exact = json!({"returned": 4, "bound": "exact", "window_bound": "exact"});
    let at_most = |number: i32| json!({"returned": number, "bound": "upper", "window_bound": "upper"});
    let (open, after_a) = (json!({"alpha": "-inf", "beta": "inf"}), json!({"alpha": 4, "beta": "inf"}));
    let expected = json!({
        "value": 4, "best_move": "A", "best_moves": ["A"], "principal_variation": ["A", "A1"],
        "evaluated_leaves": ["A1", "A2", "A3", "B1", "C1", "C2"], "pruned_leaves": ["B2", "B3", "C3"],
        "count.evaluated": 6,
        "cuts": [{"node": "B", "skipped": ["B2", "B3"], "kind": "alpha"}, {"node": "C", "skipped": ["C3"], "kind": "alpha"}],
        "node_values": {"root": 4, "A": 4, "B": -5, "C": 3},
        "bounds": {"root": exact, "A": exact, "B": at_most(2), "C": at_most(3)},
        "windows_in": {"root": open, "A": open, "B": after_a, "C": after_a},
        "windows_out": {"root": after_a, "A": {"alpha": "-inf", "beta": 4}, "B": {"alpha": 4, "beta": 2}, "C": {"alpha": 4, "beta": 3}},
    });
    assert_eq!(entry["answers"], expected);
}

#[test]
fn mistakes_hold_only_the_answers_that_a_slip_spoils() {
    let entry = entry(&format!("{THREE_BRANCHES}, ask: [value, best_move, count.evaluated, node_values]"));
    let mistakes = &entry["mistakes"];
    assert_eq!(mistakes["swapped-players"]["value"], 7);
    assert_eq!(mistakes["swapped-players"]["best_move"], "C");
    assert_eq!(mistakes["wrong-direction"], json!({"count.evaluated": 8}));
    assert_eq!(mistakes["bound-as-value"], json!({"node_values": {"root": 4, "A": 4, "B": 2, "C": 3}}));
    assert_eq!(mistakes.as_object().unwrap().len(), 3);
}

#[test]
fn a_tie_shows_the_other_equality_rule_and_a_false_best_move() {
    let mistakes = &entry("tree: [[4, 5], [4, 1]], ask: [pruned_leaves, best_moves]")["mistakes"];
    assert_eq!(mistakes["other-equality-rule"], json!({"pruned_leaves": []}));
    assert_eq!(mistakes["bound-as-value"], json!({"best_moves": ["A", "B"]}));
}

#[test]
fn looking_only_at_the_parent_misses_a_deep_cut() {
    let entry = entry("tree: [5, [[[3, 9], 7]]], ask: [pruned_leaves]");
    assert_eq!(entry["answers"]["pruned_leaves"], json!(["B1.1.2"]));
    assert_eq!(entry["mistakes"]["no-deep-cuts"], json!({"pruned_leaves": []}));
}

#[test]
fn a_move_that_ties_is_right_and_no_mistake() {
    let entry = entry("tree: [[4, 5], [6, 4]], ask: [best_move]");
    assert_eq!(entry["any_of"], json!({"best_move": ["A", "B"]}));
    assert_eq!(entry["mistakes"], json!({}));
}

#[test]
fn a_spreadsheet_is_kept_from_reading_a_fraction_as_a_date() {
    let sheet = sheet(
        "questions: [{tree: [1, 2, 4], players: [chance], ask: [value]}, {tree: [-3], ask: [value, cuts]}]",
    );
    let csv = String::from_utf8(key_csv(&sheet)).unwrap();
    assert!(csv.starts_with("\u{feff}variant,name,language,fingerprint,1.value,"), "{csv}");
    assert!(csv.ends_with(",\"\t7/3\",-3,none\r\n"), "{csv}");
}
