use crate::publish::exercise::testing::{key, sheet};
use std::collections::HashMap;

fn exam(ask: &str) -> String {
    format!(
        "variants: 60\nquestions:\n- {{tree: [1, 2], ask: value}}\n- {{id: q, random: {{branching: [3, 2, 2]}}, ask: [{ask}]}}"
    )
}

fn answers(yaml: &str, ask: &str) -> Vec<serde_json::Value> {
    key(yaml)["variants"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["questions"][1]["answers"][ask].clone())
        .collect()
}

#[test]
fn the_best_guess_at_a_number_is_its_commonest_answer_and_fixed_questions_are_left_out() {
    let yaml = exam("{what: count.evaluated, points: 3}");
    let mut tally = HashMap::new();
    answers(&yaml, "count.evaluated").iter().for_each(|it| *tally.entry(it.as_i64()).or_insert(0) += 1);
    let guess = sheet(&yaml).best_fixed_guess().unwrap();
    assert_eq!(guess.possible, 3.0);
    assert!((guess.earned - 3.0 * f64::from(*tally.values().max().unwrap()) / 60.0).abs() < 1e-9);
    assert!(sheet("questions: [{tree: [1, 2], ask: value}]").best_fixed_guess().is_none());
}

#[test]
fn the_best_guess_at_a_set_earns_what_the_best_of_all_subsets_does() {
    let yaml = exam("pruned_leaves");
    let leaves: Vec<String> = ["A", "B", "C"]
        .iter()
        .flat_map(|top| ["1.1", "1.2", "2.1", "2.2"].map(|rest| format!("{top}{rest}")))
        .collect();
    let as_bits = |answer: &serde_json::Value| -> u32 {
        answer
            .as_array()
            .unwrap()
            .iter()
            .map(|name| 1 << leaves.iter().position(|it| name == it).unwrap())
            .sum()
    };
    let keys: Vec<u32> = answers(&yaml, "pruned_leaves").iter().map(as_bits).collect();
    let share = |given: u32, key: u32| match key {
        0 => f64::from(given == 0),
        _ => {
            f64::from((given & key).count_ones().saturating_sub((given & !key).count_ones()))
                / f64::from(key.count_ones())
        }
    };
    let best =
        (0..1 << 12).map(|given| keys.iter().map(|&key| share(given, key)).sum::<f64>()).fold(0.0, f64::max);
    assert!((sheet(&yaml).best_fixed_guess().unwrap().earned - best / 60.0).abs() < 1e-9);
}
