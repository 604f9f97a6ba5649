use crate::engine::form::{Form, Response, mark};
use crate::publish::exercise::testing::{entry, key, refusal, sheet};
use serde_json::json;

/// Writes a choice whose options have these `right`s.
fn choice(keys: &str, rights: &[&str]) -> String {
    let options: Vec<String> =
        rights.iter().zip(1..).map(|(right, n)| format!("{{text: O{n}, right: {right}}}")).collect();
    format!("{{what: choice, text: Q, options: [{}], {keys}}}", options.join(", "))
}

#[test]
fn a_literal_needs_no_tree() {
    for (what, is, answer) in [
        ("number", "7/3", json!("7/3")),
        ("number", "-inf", json!("-inf")),
        ("number", "0.1 + 0.2", json!(0.3)),
        ("true_false", "No", json!(false)),
        ("true_false", "'{{ 2 > 1 }}'", json!(true)),
    ] {
        assert_eq!(
            entry(&format!("ask: [{{what: {what}, text: Q, is: {is}}}]"))["answers"][what],
            answer,
            "{is}"
        );
    }
}

#[test]
fn an_expression_is_right_for_every_variant() {
    let asks = format!(
        "count.pruned, value, {{what: number, text: Q, is: 2 * t.value}}, {}",
        choice("", &["t.count.pruned > 0", "t.count.pruned == 0"])
    );
    let key = key(&format!(
        "{{variants: 30, questions: [{{id: q, random: {{branching: [2, 3]}}, ask: [{asks}]}}]}}"
    ));
    for variant in key["variants"].as_array().unwrap() {
        let answers = &variant["questions"][0]["answers"];
        assert_eq!(answers["number"], 2 * answers["value"].as_i64().unwrap());
        assert_eq!(answers["choice"], json!([if answers["count.pruned"] == 0 { 2 } else { 1 }]));
    }
}

#[test]
fn a_slip_changes_an_expression_s_answer_too() {
    let entry = entry("tree: [[4, 9], [2, 7]], ask: [{what: number, text: Q, is: t.value + 1}]");
    assert_eq!(entry["mistakes"], json!({"swapped-players": {"number": 8}}));
}

#[test]
fn the_right_option_is_as_often_in_each_place() {
    let places = |keys| {
        let ask = choice(keys, &["true", "false", "false", "false"]);
        let sheet = sheet(&format!("{{variants: 400, questions: [{{ask: [{ask}]}}]}}"));
        let mut counts = [0; 4];
        for variant in &sheet.variants {
            let Form::Options(options) = &variant.questions[0].parts[0].forms[0] else { unreachable!() };
            counts[options.right_positions()[0]] += 1;
        }
        counts
    };
    assert!(places("").iter().all(|count| (70..=130).contains(count)), "{:?}", places(""));
    assert_eq!(places("shuffle: false"), [400, 0, 0, 0]);
}

#[test]
fn an_order_of_options_is_a_promise_and_the_fingerprint_covers_its_seed() {
    let key = |head: &str, keys| {
        key(&format!(
            "{{{head}, questions: [{{id: q, ask: [{}]}}]}}",
            choice(keys, &["yes", "no", "no", "no", "no"])
        ))
    };
    for head in ["seed: 1, variants: 1", "seed: 1, variants: 9"] {
        assert_eq!(
            key(head, "")["variants"][0]["questions"][0]["option_order"],
            json!({"choice": [1, 3, 2, 5, 4]})
        );
    }
    assert_ne!(key("seed: 1", "")["fingerprint"], key("seed: 1", "shuffle: no")["fingerprint"]);
    assert_ne!(key("seed: 1", "shuffle: no")["fingerprint"], key("seed: 2", "shuffle: no")["fingerprint"]);
}

#[test]
fn several_options_are_scored_as_a_set_and_one_as_all_or_nothing() {
    let share = |keys: &str, rights: &[&str], given: &[usize]| {
        let sheet =
            sheet(&format!("questions: [{{ask: [{}]}}]", choice(&format!("shuffle: no, {keys}"), rights)));
        mark(&sheet.variants[0].questions[0].parts[0].forms[0], &Response::Options(given.to_vec()))
            .share
            .to_string()
    };
    let several = |given| share("several: yes", &["yes", "no", "yes", "no"], given);
    assert_eq!(
        [&[2, 0][..], &[0], &[0, 1, 2], &[0, 1, 2, 3], &[]].map(several),
        ["1", "0.5", "0.5", "0", "0"]
    );
    assert_eq!([&[][..], &[1]].map(|given| share("several: yes", &["no", "no"], given)), ["1", "0"]);
    assert_eq!([&[1][..], &[0], &[0, 1]].map(|given| share("", &["no", "yes"], given)), ["1", "0", "0"]);
}

#[test]
fn an_answer_that_may_be_wrong_is_refused() {
    let ask =
        |what: &str, is: &str| format!("tree: [[4, 9], [2, 7]], ask: [{{what: {what}, text: Q, is: {is}}}]");
    let choosing = |rights: &[&str]| format!("tree: [1, 2], ask: [{}]", choice("", rights));
    for (question, words) in [
        (ask("number", "t.value > 1"), "isn't a number"),
        (ask("number", "t.best_move"), "isn't a number"),
        (ask("true_false", "t.value"), "isn't true or false"),
        (ask("true_false", "t.count.prunde == 3"), "did you mean `pruned`"),
        (ask("true_false", "not t.nodes.B2.vistied"), "has no `vistied`"),
        (ask("true_false", "t.nodes.B2.returned == 7"), "B2"),
        (format!("unknown: B1, {}", ask("number", "t.value")), "no leaf is unknown"),
        ("ask: [{what: number, text: Q, is: t.value}]".into(), "no tree named `t`"),
        ("ask: [{what: number, is: 1}]".into(), "`text` is missing"),
        ("ask: [true_false]".into(), "`is` is missing"),
        (choosing(&["yes", "t.value == 2"]), "2 of these options are right"),
        (choosing(&["no", "no"]), "0 of these options are right"),
        (choosing(&["yes"]), "from 2 to 26"),
        (choosing(&["yes", "no"]).replace("O2", "O1"), "two options have this text"),
    ] {
        let errors = refusal(&format!("questions: [{{{question}}}]"));
        assert!(errors.contains(words), "{question}\n{errors}");
    }
}
