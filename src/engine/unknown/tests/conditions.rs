use crate::engine::form::{Form, Response, mark};
use crate::engine::unknown::{Condition, Domain};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    names: Vec<String>,
    is_whole: bool,
    given: String,
    answer: String,
    right: Vec<String>,
    wrong: Vec<String>,
    unreadable: Vec<String>,
}

#[test]
fn typed_conditions_are_read_and_marked_as_the_shared_table_says() {
    let cases: Vec<Case> =
        serde_json::from_str(include_str!("../../../../tests/marking/conditions.json")).unwrap();
    for Case { names, is_whole, given, answer, right, wrong, unreadable } in cases {
        let read = |text: &String| Condition::parse(text, &names).expect(text);
        let domain = Domain { names: names.clone(), is_whole, given: read(&given) };
        let form = Form::Condition { domain, right: read(&answer) };
        for typed in right.iter().chain(&wrong) {
            assert_eq!(
                mark(&form, &Response::Condition(read(typed))).is_full(),
                right.contains(typed),
                "{typed}"
            );
        }
        unreadable.iter().for_each(|typed| assert!(Condition::parse(typed, &names).is_err(), "{typed}"));
    }
}

#[test]
fn a_condition_is_shortened_to_what_a_person_would_write() {
    let names = ["a", "b", "c"].map(String::from);
    for (long, is_whole, short) in [
        ("a > 3 and b > 2 or a <= 3 and b > 2", false, "b > 2"),
        ("a < b and b < 1 or a < b and c > 5", false, "a < b and (b < 1 or c > 5)"),
        ("min(a, b) > 3 and a < b", false, "a > 3 and a < b"),
        ("max(2, min(b, 9)) < 7", false, "b < 7"),
        ("4 <= a and a <= 4", false, "a = 4"),
        ("3 < a and a < 5", true, "a = 4"),
        ("3 < a and a < 5", false, "a > 3 and a < 5"),
        ("a <= 3 or a >= 5", true, "a != 4"),
        ("b < a or a < b", false, "a != b"),
        ("3 < min(a, b, c)", false, "min(a, b, c) > 3"),
        ("3 < a < b < 5", true, "never"),
        ("a < b or b <= c or c < a", false, "always"),
    ] {
        let domain = Domain { names: names.to_vec(), is_whole, given: Condition::ALWAYS };
        let shortened = domain.shorten(&Condition::parse(long, &names).unwrap()).unwrap();
        assert_eq!(shortened.to_text(&names), short, "{long}");
    }
}

#[test]
fn a_condition_that_is_too_long_or_too_deep_is_refused() {
    let names = ["a".to_owned()];
    for text in ["(".repeat(500), "min(".repeat(400), "a < 1 and ".repeat(100_000)] {
        assert!(Condition::parse(&text, &names).is_err());
    }
}
