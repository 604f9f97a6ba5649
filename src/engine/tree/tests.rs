use super::{BadNumber, Number, Player};
use crate::engine::problem::testing::{refusal, solve};
use crate::engine::search::samples::{seeded, tree_files};
use proptest::prelude::*;

fn names(yaml: &str) -> String {
    let tree = &solve(yaml).solution.tree;
    assert!(tree.ids().all(|id| tree.find(&tree.name(id)) == Some(id)));
    tree.ids().map(|id| tree.name(id)).collect::<Vec<_>>().join(" ")
}

#[test]
fn numbers_are_read_exactly_in_every_documented_form() {
    let forms = "+1 1, -0.25 -0.25, 1e3 1000, 2.5E-1 0.25, .5 0.5, 2/6 1/3, -1/8 -0.125, 010 10, -0 0, 0e999 0, \
        inf inf, -.inf -inf, ∞ inf, −∞ -inf, −5 -5, ۱۲٫۵ 12.5, ٣/٤ 0.75, －１２ -12, \u{200e}-3 -3, \
        0.10000000000000000000000000000000000000000000 0.1, 9007199254740993 9007199254740993";
    for (typed, shown) in forms.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
        assert_eq!(solve(&format!("tree: [{typed}]")).solution.root_value().to_string(), shown);
    }
}

#[test]
fn what_is_not_exactly_a_number_is_refused() {
    let faults = |texts: &[&str], fault| {
        texts.iter().for_each(|text| assert_eq!(text.parse::<Number>(), Err(fault), "{text}"))
    };
    faults(
        &["", "-", ".", "1e", "--1", "1 000", "1_000", "0x10", ".nan", "1/2/3", "1 1/2", "5-", "1²", "inf/2"],
        BadNumber::Unreadable,
    );
    faults(
        &["1e19", "1e-19", "-9223372036854775808", "0.12345678901234567891", "1e99999999999999999999"],
        BadNumber::TooLarge,
    );
    faults(&["0,5"], BadNumber::Comma);
    faults(&["1/0", "0/0.0"], BadNumber::ZeroDenominator);
}

fn numbers() -> impl Strategy<Value = Number> {
    let denominators =
        prop_oneof![1..1000_i128, (0..63_u32).prop_map(|n| 1 << n), (0..28_u32).prop_map(|n| 5_i128.pow(n))];
    let numerators = prop_oneof![-1000..1000_i64, -i64::MAX..=i64::MAX];
    (numerators, denominators).prop_map(|(above, below)| Number::fraction(above.into(), below).unwrap())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_number_reads_back_from_how_it_prints(number in numbers()) {
        assert_eq!(number.to_string().parse(), Ok(number));
    }

    #[test]
    fn arithmetic_is_that_of_fractions(a in -99..99_i128, b in 1..99_i128, c in -99..99_i128, d in 1..99_i128) {
        let (x, y) = (Number::fraction(a, b).unwrap(), Number::fraction(c, d).unwrap());
        assert_eq!(x.plus(y), Number::fraction(a * d + c * b, b * d));
        assert_eq!(x.times(y), Number::fraction(a * c, b * d));
        assert_eq!(x.cmp(&y), (a * d).cmp(&(c * b)));
        assert!(Number::NEG_INFINITY < x && x < Number::INFINITY);
    }

    #[test]
    fn whatever_reads_as_a_number_is_the_one_a_float_parser_sees(text in "[-+]{0,2}[0-9]{0,20}[.e]?[0-9]{0,20}([e.]-?[0-9]{0,3})?") {
        match (text.parse::<Number>(), text.parse::<f64>()) {
            (Ok(exact), Ok(float)) => assert!((exact.approximate() - float).abs() <= float.abs() * 1e-15),
            (Err(BadNumber::TooLarge), Ok(_)) | (Err(BadNumber::Unreadable), Err(_)) => {}
            both => panic!("{both:?}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_node_is_found_by_its_name(yaml in tree_files(), naming in "paths|numbers|letters") {
        assert!(!names(&format!("{yaml}names: {naming}")).is_empty());
    }
}

#[test]
fn names_go_by_written_order_and_paths_build_on_ids() {
    let tree = "tree: [[1, [2, 3]], {id: left, children: [[4]]}, {id: n2, children: [5]}]\norder: reversed\n";
    assert_eq!(names(tree), "root A left n2 A1 A2 left1 n2.1 A2.1 A2.2 left1.1");
    assert_eq!(names(&format!("{tree}names: numbers")), "1 2 left n2 5 6 7 8 9 10 11");
    assert_eq!(names(&format!("{tree}names: letters")), "A B left n2 E F G H I J K");
    let solved = solve(tree);
    for name in ["", "D", "A0", "A01", "A.1", "A21", "A2.3", "B", "B1", "n21", "root1", "A2..1", "A+1"] {
        assert_eq!(solved.solution.tree.find(name), None, "{name}");
    }
    assert!(names(&format!("tree: {:?}", [0; 53])).ends_with("AY AZ BA"));
}

#[test]
fn a_node_s_own_player_moves_the_pattern_on_from_there() {
    use Player::{Chance, Max, Min};
    let players = |own: &str, pattern: &str| {
        let tree = &solve(&format!("tree: [{{player: {own}, children: [[[1]]]}}]\nplayers: [{pattern}]"))
            .solution
            .tree;
        [0, 1, 2, 3].map(|id| tree.player(id))
    };
    assert_eq!(players("MAX", "max, min"), [Max, Max, Min, Max]);
    assert_eq!(players("chance", "max, min"), [Max, Chance, Min, Max]);
    assert_eq!(players("min", "max, chance, min, chance"), [Max, Min, Chance, Max]);
    assert_eq!(players("min", "max, min, min"), [Max, Min, Min, Max]);
}

#[test]
fn a_decimal_comma_in_a_spaced_list_is_not_read_as_two_leaves() {
    for list in [
        "[0,5, 1,5]",
        "[2, -1,25]",
        "[[1, 2], 0,5]",
        "[۰,۵, ۲]",
        "[\n 0,5,\n 1,5\n ]",
        "[1,000]",
        "[2, 1,250,000]",
    ] {
        assert!(refusal(&format!("tree: {list}")).contains("could be one number"), "{list}");
    }
    for (list, leaves) in
        [("[0,5,1,5]", 4), ("[[3,5], [2,9]]", 4), ("[1,2,3, 4,5,6]", 6), ("[0.5,1, 2,-3]", 4), ("[1,0]", 2)]
    {
        assert_eq!(solve(&format!("tree: {list}")).solution.counts.leaves, leaves, "{list}");
    }
}

#[test]
fn a_tree_may_have_sixty_levels_below_its_root() {
    let nested = |levels| format!("tree: {}1{}", "{children: [".repeat(levels), "]}".repeat(levels));
    assert_eq!(solve(&nested(60)).solution.counts.nodes, 61);
    assert!(refusal(&nested(61)).contains("limit of 60 levels"));
}

#[test]
fn a_bad_node_is_reported_at_its_place() {
    for (tree, column, words) in [
        ("[1, []]", 11, "is empty"),
        ("[1, {value: 1, children: [2]}]", 11, "both `value` and `children`"),
        ("[1, {move: a}]", 11, "neither"),
        ("[1, {valeu: 2}]", 12, "did you mean `value`?"),
        ("[1, {id: A, value: 2}]", 16, "two nodes are named `A`"),
        ("[1, {value: 2, p: 1}]", 11, "isn't the child of a chance node"),
        ("[{value: 2, p: 1}, 3]\nplayers: chance", 26, "has no `p`"),
        ("[{value: 2, p: 0.33}, {value: 3, p: 2/3}]\nplayers: chance", 7, "sum to 299/300"),
        ("[{value: 2, p: 1.5}]\nplayers: chance", 22, "a probability"),
        ("[۱۲, ۳۴, null]", 16, "found nothing"),
    ] {
        let errors = refusal(&format!("tree: {tree}"));
        assert!(errors.contains(&format!("tree.yaml:1:{column}\n")) && errors.contains(words), "{errors}");
    }
}
