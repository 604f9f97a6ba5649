use super::evaluate::{Truth, evaluate, judge};
use super::shown::Shown;
use super::variables::Variables;
use crate::base::diagnostic::Place;
use crate::engine::problem::testing::solve;
use crate::text::locale::for_tag;
use num_bigint::BigInt;
use num_traits::{Euclid, Signed, Zero};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn leaves(values: &[&str]) -> Variables {
    let with = |all: Variables, (name, value)| all.with(name, solve(&format!("tree: [{value}]")));
    ["a", "b", "c"].into_iter().zip(values).fold(Variables::default(), with)
}

fn printed(expression: &str, variables: &Variables) -> Result<String, String> {
    let shown = evaluate(expression, variables, &Place::named("test"));
    shown.map(|shown| shown.code(&for_tag("en"))).map_err(|error| error.render(false))
}

fn verdict(claim: &str, variables: &Variables) -> Option<Truth> {
    judge(claim, variables, &Place::named("test")).ok()
}

#[test]
fn a_sum_of_leaves_is_exact() {
    let trees = leaves(&["100000", "1234567/7654321"]);
    assert_eq!(printed("a.value + b.value", &trees).unwrap(), "765433334567/7654321");
}

#[test]
fn a_claim_is_judged_by_its_exact_value() {
    let trees = leaves(&["0.1", "0.2", "0.3"]);
    assert_eq!(verdict("a.value + b.value == c.value", &trees), Some(Truth::True));
    assert_eq!(verdict("'true'", &trees), Some(Truth::NeitherTrueNorFalse));
    assert_eq!(verdict("1 < 2 and 2 < 1", &trees), Some(Truth::False(None)));
    let Some(Truth::False(Some(sides))) = verdict("(1 if 1 <= 2 else 0) > 3", &trees) else { panic!() };
    assert_eq!(sides.sign, ">");
}

#[test]
fn the_language_is_teras_with_exact_numbers() {
    let trees = leaves(&["1, 7/3"]);
    for (expression, expected) in [
        ("[2 ** 100 / 2 ** 98, -2 ** 2, 2 ** 3 ** 2, -7 // 2, -7 % 2, 27 ** (2/3)]", "4, 4, 512, -4, 1, 9"),
        ("[2.675 | round(precision=2), (2 ** 0.5) | round(precision=2), 2 ** 0.5 < 1.5]", "2.68, 1.41, true"),
        ("(1.0001 ** 10000) | round(precision=3)", "2.718"),
        ("[a.nodes.A.beta_in + 1, 1 / a.nodes.A.alpha_in]", "inf, 0"),
        ("[a.value, 4 / 2, 0.1 + 0.2, 2 ** 70] | join(sep=' ')", "7/3 2.0 0.3 1180591620717411303424"),
        ("[x * 2 for x in [...range(end=3), 0.5, 1/2] | unique | sort if x][::-1]", "4, 2, 1"),
        ("[n.exact for n in a.nodes | values | sort(attribute='exact')] | first", "1"),
        ("[a.beam?.dropped | default(value='none'), a.nope or 3, a.nope is defined]", "none, 3, false"),
        ("[{'k': 1, ...{'k': 2} }['k'], 'B' not in a.nodes, '1.50' | float]", "2, false, 1.5"),
        ("'a b' | upper | split(pat=' ')", "A, B"),
    ] {
        assert_eq!(printed(expression, &trees).as_deref(), Ok(expected), "{expression}");
    }
}

fn assert_prints(cases: &[(&str, &str)]) {
    let trees = leaves(&["7/3"]);
    for (expression, expected) in cases {
        assert_eq!(printed(expression, &trees).as_deref(), Ok(*expected), "{expression}");
    }
}

#[test]
fn safe_text_is_not_escaped_again() {
    assert_prints(&[
        ("'a&b' | safe | escape", "a&b"),
        ("'a&b' | escape | escape", "a&amp;b"),
        ("['a&b' | escape] | first | trim | escape", "a&amp;b"),
        ("[('a&b' | safe)[1] | escape, ('a&b' | safe)[1:] | escape]", "&, &b"),
        ("(('a&b' | safe) ~ '') | escape", "a&amp;b"),
        ("'a&b' | safe | str | escape", "a&amp;b"),
        ("'a&b' | safe == 'a&b'", "true"),
    ]);
}

#[test]
fn records_behave_as_in_tera() {
    assert_prints(&[
        ("a is iterable", "true"),
        ("{'x': 1, 'y': 2, 'x': 3} | str", r#"{"x": 3, "y": 2}"#),
        ("{'w': 0, 'x': 1, ...{'x': 2, 'y': 3}, 'z': 4} | str", r#"{"z": 4, "x": 2, "y": 3, "w": 0}"#),
    ]);
}

#[test]
fn roots_of_fractions_stay_exact() {
    assert_prints(&[
        ("[(6 ** 0.5) ** 2, (8 ** 0.5) / (2 ** 0.5), 2 ** 0.5 <= 2 ** 0.5]", "6, 2, true"),
        ("[(-(2 ** (1/3))) ** 3, (-(2 ** 0.5)) ** -2, -(3 ** 0.5) * 12 ** 0.5]", "-2, 0.5, -6"),
        ("2 ** 0.5 * 2 ** (1/3) * 2 ** (1/6)", "2"),
        ("[2 ** 0.5 + 2 ** 0.5 == 8 ** 0.5, 2 ** 0.5 - 2 ** 0.5, (2 ** 0.5 + 0) ** 2]", "true, 0, 2"),
        ("[8 ** 0.5 // -(2 ** 0.5), 8 ** 0.5 % 2 ** 0.5, (-(2 ** 0.5)) | abs == 4 ** 0.25]", "-2, 0, true"),
        ("[2 ** 0.5 == 1.4142135623730951, -(2 ** 0.5) > -((2 + 1 / 10 ** 40) ** 0.5)]", "false, true"),
    ]);
}

#[test]
fn digits_are_true_and_say_when_they_go_on() {
    assert_prints(&[
        ("a.value | str", "2.3333333333333333…"),
        ("a.value | str | truncate(length=4, end='')", "2.33"),
        ("a.value | str | float", "7/3"),
        ("[(-2/3) | str, (-1/8) | str, (4/2) | str, 3 | str]", "-0.6666666666666666…, -0.125, 2.0, 3"),
        ("[(2 ** 0.5) | str, '' ~ -(2 ** 0.5)]", "1.41421356237309…, -1.41421356237309…"),
        ("(1/3) | round(precision=20)", "0.33333333333333333333"),
        ("(-2/3) | round(precision=20) ~ ''", "-0.66666666666666666667"),
    ]);
    let long =
        evaluate("(-1/3) | round(precision=20)", &Variables::default(), &Place::named("test")).unwrap();
    assert_eq!(long.prose(&for_tag("de"), &str::to_owned), "−0,33333333333333333333");
    assert!(long.is_compound_number());
}

#[test]
fn a_claim_is_vacuous_only_where_both_sides_are_missing() {
    let trees = leaves(&["1", "2"]);
    for claim in ["a.valeu == b.valeu", "1 < 2 and a.valeu <= b.valeu", "[1, a.valeu] == [1, b.valeu]"] {
        assert!(matches!(verdict(claim, &trees), Some(Truth::Vacuous(_))), "{claim}");
    }
    let leaves_have_no_player = "[n for n in a.nodes | values if n.player == 'max'] | length == 1";
    assert_eq!(verdict(leaves_have_no_player, &trees), Some(Truth::True));
}

#[test]
fn what_has_no_exact_value_or_no_end_is_refused() {
    let trees = leaves(&["1, 2"]);
    let doubled = (0..18).fold("[1]".to_owned(), |inner, _| format!("[[x, x, x, x] for x in {inner}]"));
    for (expression, words) in [
        ("2 ** 0.5", "round it"),
        ("(1 + 2 ** 0.5) - 2 ** 0.5 == 1", "too close"),
        ("((1 + 2 ** 0.5) - 2 ** 0.5) | str", "too close"),
        ("(2 + 1 / 10 ** 40) ** 0.5 / 2 ** 0.5", "round it"),
        ("1 / (2 ** 0.5 * (1 + 1 / 10 ** 40) - 2 ** 0.5)", "too close"),
        ("0 ** -1", "divides by zero"),
        ("a.nodes.A.beta_in * 0", "no value"),
        ("9 ** 9 ** 9", "too large"),
        ("(a.nodes.A | bound) ~ '!'", "braces of its own"),
        ("a.nodes.A.1 == 1", "dotted name"),
        (&"(".repeat(10_000), "too complex"),
        (&"1 + ".repeat(10_000), "too complex"),
        (&format!("1{}", " | particle".repeat(60)), "too much work"),
        (&format!("'aaaa'{}", " | replace(from='a', to='aaaaaaaaaaaaaaaa')".repeat(20)), "too much work"),
        (&doubled, "too much work"),
    ] {
        assert!(printed(expression, &trees).unwrap_err().contains(words), "{expression}");
    }
    assert_eq!(printed(&format!("{}1", "1 + ".repeat(250)), &trees).unwrap(), "251");
}

/// A random expression, with its numerator and positive denominator unless it divides by zero.
fn random_arithmetic(random: &mut ChaCha8Rng, depth: u32) -> (String, Option<(BigInt, BigInt)>) {
    if depth == 0 {
        let whole = random.next_u32() >> (random.next_u32() % 32);
        let hundredths = random.next_u32() % 2 * (random.next_u32() % 100);
        let text = if hundredths == 0 { whole.to_string() } else { format!("{whole}.{hundredths:02}") };
        return (text, Some((BigInt::from(whole) * 100 + hundredths, 100.into())));
    }
    let [(left, x), (right, y)] = [0, 1].map(|_| {
        let depth = random.next_u32() % depth;
        random_arithmetic(random, depth)
    });
    let sign = ["+", "-", "*", "/", "//", "%"][random.next_u32() as usize % 6];
    let value = x.zip(y).and_then(|((a, b), (c, d))| {
        let (a, c, common) = (a * &d, c * &b, b * d);
        Some(match sign {
            "+" => (a + c, common),
            "-" => (a - c, common),
            "*" => (a * c, &common * &common),
            _ if c.is_zero() => return None,
            "/" => (a * c.signum(), c.abs()),
            "//" => (a.div_euclid(&c), 1.into()),
            _ => (a.rem_euclid(&c), common),
        })
    });
    (format!("({left} {sign} {right})"), value)
}

#[test]
fn random_arithmetic_agrees_with_integer_arithmetic() {
    let (mut random, none) = (ChaCha8Rng::seed_from_u64(1), Variables::default());
    let mut prints = 0;
    for _ in 0..1000 {
        let [(left, x), (right, y)] = [3, 2].map(|depth| random_arithmetic(&mut random, depth));
        let Some(((a, b), (c, d))) = x.zip(y) else {
            assert_eq!(verdict(&format!("{left} < {right}"), &none), None);
            continue;
        };
        let is_less = &a * d < c * &b;
        let claim = format!("{left} == {a} / {b} and ({left} < {right}) == {is_less}");
        assert_eq!(verdict(&claim, &none), Some(Truth::True), "{claim}");
        if let Ok(Shown::Number(number)) = evaluate(&left, &none, &Place::named("test")) {
            let (above, below) = number.parts().unwrap();
            assert_eq!(a * below, b * above, "{left}");
            prints += 1;
        }
    }
    assert!(prints > 500);
}
