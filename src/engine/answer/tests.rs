use super::{Entered, NodeNames, Vocabulary, Word, read};
use crate::base::diagnostic::Place;
use crate::base::source::Keyword;
use crate::engine::ask::{Ask, AskKind, Hidden, Situation};
use crate::engine::form::{Form, Interval, OptionList, mark};
use crate::engine::problem::testing::solve;
use crate::engine::search::Solution;
use crate::engine::search::samples::seeded;
use crate::engine::unknown::{Condition, Domain};
use proptest::prelude::*;
use std::sync::Arc;

/// A reads all its leaves, B skips B2 and B3, and C skips C3.
const THREE_BRANCHES: &str = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]";
const UNREADABLE: &str = "unreadable";

struct Asked {
    form: Form,
    solution: Arc<Solution>,
    prefers_labels: bool,
}

fn ask(yaml: &str, word: &str) -> Asked {
    let solution = solve(yaml).solution;
    let situation = Situation::new(Arc::clone(&solution), &Hidden::Nothing, &|_, _| unreachable!());
    let ask = Ask::new(AskKind::from_word(word).unwrap(), &Place::named("test"));
    Asked { form: situation.forms(&[ask]).unwrap().remove(0), solution, prefers_labels: false }
}

fn of_form(form: Form) -> Asked {
    Asked { form, ..ask(THREE_BRANCHES, "value") }
}

impl Asked {
    fn share(&self, entered: &Entered) -> String {
        let own = [
            ("یا", Word::Or),
            ("و", Word::And),
            ("かつ", Word::And),
            ("なし", Word::None),
            ("usant", Word::False),
        ];
        let vocabulary = Vocabulary::new(&own.map(|(text, word)| (text.to_owned(), word)), vec![',']);
        let tree = &self.solution.tree;
        let labels = tree.move_labels().iter().map(|label| label.text.replace("left", "venstre")).collect();
        let (root, prefers_labels) = ("ریشه".to_owned(), self.prefers_labels);
        match read(
            &self.form,
            entered,
            &NodeNames { tree, vocabulary: &vocabulary, root, labels, prefers_labels },
        ) {
            Ok(Some(response)) => mark(&self.form, &response).share.to_string(),
            Ok(None) => "blank".to_owned(),
            Err(_) => UNREADABLE.to_owned(),
        }
    }

    #[track_caller]
    fn gives(&self, share: &str, cells: &[&str]) -> &Self {
        for cell in cells {
            assert_eq!(self.share(&Entered::Text((*cell).to_owned())), share, "{cell}");
        }
        self
    }

    fn handed_in(&self, json: &str) -> String {
        self.share(&serde_json::from_str(json).unwrap())
    }
}

#[test]
fn a_number_may_be_in_any_script_and_after_a_name() {
    ask("tree: [1.5, 0]", "value")
        .gives("1", &["1.5", "1,5", "1½", "۱٫۵", "１．５", "3/2", " = 1.50 ", "root = 1.5", "value: 1,5"])
        .gives("0", &["1", "-1.5", "≤ 1.5", "1.5 or 2"])
        .gives("blank", &["", "  ", "-", "none"])
        .gives(UNREADABLE, &["one", "1.5?", "1,333", "3-Feb", "#NAME?", "1 5"]);
    ask("tree: [[2, 1]]\nwindow: [3, 9]", "returned")
        .gives("1", &["<=2", "≤ 2", "root ≤ 2", "=<۲"])
        .gives("0", &["2", "≥ 2", "≤ 2 or 2"]);
}

#[test]
fn names_may_be_in_any_case_and_have_any_separator() {
    ask(THREE_BRANCHES, "pruned_leaves")
        .gives(
            "1",
            &[
                "B2 B3 C3",
                "b2,b3;c3.",
                "B2-B3/C3",
                "B۲، B۳ و C۳",
                "Ｂ２、Ｂ３\nＣ３",
                "{B2, B3 and C3}",
                "B2B3C3",
            ],
        )
        .gives("2/3", &["B2 B3", "B2 B3 C3 A1"])
        .gives("0", &["none", "-", "なし", "A1"])
        .gives(UNREADABLE, &["B2 B4", "B2..C3", "B2 or B3", "B2?", "-5, 10, 7", "B23", "()"]);
}

#[test]
fn a_dash_that_may_stand_for_the_nodes_between_two_is_not_guessed_at() {
    ask(THREE_BRANCHES, "evaluated_leaves").gives(UNREADABLE, &["A1-A3 B1 C1 C2", "a1 – a3, B1", "A1〜A3"]);
    let wide = "tree: [[8, 3], [2, 9, 1, 4]]";
    ask(wide, "cuts").gives(UNREADABLE, &["B: B2-B4"]).gives("1", &["B: B2-B3-B4"]);
}

#[test]
fn a_name_matches_exactly_before_it_matches_in_another_case() {
    let tree = "tree: [{id: up, value: 1}, {id: Up, value: 5}, {id: 'far, far away', value: 0}, {id: none, value: 5}]";
    ask(tree, "best_move")
        .gives("1", &["Up", "none"])
        .gives("0", &["up", "Far, far away"])
        .gives(UNREADABLE, &["UP"]);
}

#[test]
fn a_pruned_branch_stands_for_its_leaves_and_a_read_one_for_nothing() {
    let tree = "tree: [5, [1, [2, 3]]]";
    ask(tree, "pruned_leaves").gives("1", &["B2", "B2.1 B2.2", "B2.1. B2.2."]).gives("0.5", &["B2.1"]);
    ask(tree, "evaluated_leaves").gives("1", &["B1 A"]).gives(UNREADABLE, &["A B B1"]);
}

#[test]
fn a_move_is_a_name_or_a_label_and_alternatives_must_all_be_right() {
    let tree = "tree: [{move: left, children: [{move: left, value: 4}, {move: right, value: 5}]}, \
                {move: right, children: [4, 6]}, {move: B, children: [1, 2]}]";
    ask(tree, "best_move")
        .gives("1", &["A", "b", "left", "Venstre", "A or B", "A یا right", "A (left)", "root → B"])
        .gives("0", &["C", "A or C", "A1", "-"]);
    Asked { prefers_labels: true, ..ask(tree, "best_move") }.gives("0", &["B"]).gives("1", &["A"]);
    ask(tree, "principal_variation")
        .gives("1", &["A A1", "left, left", "A (left) → A1 (left)", "root->a->a1", "left then venstre"])
        .gives("0", &["left right", "A", "A1 A"])
        .gives(UNREADABLE, &["left up"]);
}

#[test]
fn a_cut_is_a_node_with_its_skipped_children_however_that_is_written() {
    let cuts = ask(THREE_BRANCHES, "cuts");
    cuts.gives(
        "1",
        &[
            "B (alpha): B2 B3 | C (alpha): C3",
            "c: c3; b (β): b3, b2",
            "B B2 B3, C C3",
            "B2 B3 C3",
            "B-B2, B-B3, C-C3",
        ],
    )
    .gives("0.5", &["C: C3"])
    .gives("0", &["none", "B: B3 | C: C3", "B: C2"])
    .gives(UNREADABLE, &["B C", "B (alpha)", "B: | C: C3"]);
    assert_eq!([r#"["B2", "B3", "C3"]"#, "[]"].map(|it| cuts.handed_in(it)), ["1", "0"]);
    ask("tree: [5, [1, [2, 3]]]", "cuts")
        .gives("1", &["B: B2", "B: B2 (B2.1, B2.2)"])
        .gives(UNREADABLE, &["B2"]);
}

#[test]
fn a_table_s_rows_are_found_by_their_names() {
    let bounds = ask(THREE_BRANCHES, "bounds");
    bounds
        .gives(
            "1",
            &[
                "root: 4 | A: 4 | B: ≤ 2 | C: ≤ 3",
                "a=4, b<=2, c ≤ 3, ریشه = ۴",
                "A 4\nB <2\nC: <=3,0; root 4",
            ],
        )
        .gives("0.75", &["root: 4 | A: 4 | B: ≤ 2 | C: -", "root: 4 | A: 4 | B: ≤ 2 or 2 | C: ≤ 3"])
        .gives("0", &["none"])
        .gives(UNREADABLE, &["4 4 2 3", "A: 4 | A: 5", "A: 4 | D: 1", "A - 4", "A-4", "A: four", "A1: 4"]);
    assert_eq!(bounds.handed_in(r#"{"root": ["4"], "B": ["≤ ۲"], "C": [""]}"#), "0.5");
    ask("tree: [[-4, 9], [2.5, 3]]\nnames: numbers", "node_values")
        .gives("1", &["1 = 2.5 | 2 = −4 | 3 = 2.5", "1:2,5,2:-4,3:2,5"]);
}

#[test]
fn a_row_of_several_boxes_may_have_brackets_labels_and_decimal_commas() {
    let windows = ask("tree: [2.5, [1, 2]]", "windows_in");
    windows
        .gives(
            "1",
            &[
                "root: (−∞, ∞) | B: (2.5, ∞)",
                "root [-inf,inf] B [2,5; inf)",
                "root: α=-inf, β=inf; B: alpha = 2,5, β = +∞",
            ],
        )
        .gives("0.5", &["root: (-inf, inf) | B: (2.5, -)"])
        .gives(UNREADABLE, &["B: (2,5,inf)", "B: β = inf, α = 2.5", "B: 2.5"]);
    assert_eq!(windows.handed_in(r#"{"root": ["-inf", "inf"], "B": ["2 1/2", "∞"]}"#), "1");
    let payoffs = "{tree: [{value: [1, 2, 3]}, {value: [0, 5, 5]}], algorithm: max-n, players: [P, Q, R]}";
    ask(payoffs, "value")
        .gives("1", &["(1, 2, 3)", "1 2 3", "root: 1,2,3"])
        .gives("0", &["0/5/5"])
        .gives(UNREADABLE, &["1, 2"]);
}

#[test]
fn ranges_are_inequalities_or_intervals() {
    let range = |from: &str, to: &str, ends: &str| Interval {
        from: from.parse().unwrap(),
        to: to.parse().unwrap(),
        from_included: ends.starts_with('['),
        to_included: ends.ends_with(']'),
    };
    let of = |right: &[Interval]| of_form(Form::Ranges { pieces: Vec::new(), right: right.to_vec() });
    of(&[range("-inf", "7", "(]")])
        .gives(
            "1",
            &["x<=7", "7 ≥ X", "(-inf, 7]", "x ∈ ]-∞; 7]", "-∞ < x ≤ 7", "≤ 7", "x < 7 or x = 7", "⟨←, 7]"],
        )
        .gives("0", &["x<7", "(-inf, 7)", "every x", "none", "7"])
        .gives(UNREADABLE, &["x is small", "(7, -inf)", "y < 7"]);
    let apart = of(&[range("-inf", "2.5", "()"), range("5", "8", "[)")]);
    apart.gives("1", &["x < 2,5 یا 5 ≤ x < 8", "x<2.5, 5<=x<8", "(-inf,2.5) U [5,8)", "(-∞; 2,5), [5; 8)"]);
    assert_eq!(apart.handed_in(r#"["5 ≤ x < 8", "x < 2.5"]"#), "1");
    of(&[range("2", "5", "()")]).gives("1", &["x > 2, x < 5", "x>2 and x<5"]);
    of(&[range("-inf", "inf", "()")]).gives("1", &["every x", "ℝ", "-inf < x < inf", "(-∞, ∞)"]);
    of(&[]).gives("1", &["none", "-", "∅"]).gives("blank", &[""]);
}

#[test]
fn a_condition_may_have_the_student_s_own_words_and_decimal_commas() {
    let names = vec!["a".to_owned(), "b".to_owned()];
    let right = Condition::parse("a > 2.5 and b < max(1, a)", &names).unwrap();
    of_form(Form::Condition { domain: Domain { names, is_whole: false, given: Condition::ALWAYS }, right })
        .gives("1", &["a>2.5かつb<a", "a > ۲٫۵ و b < max(1,a)", "a > 2,5, b < a"])
        .gives("0", &["a > 2.5 یا b < a", "never"])
        .gives(UNREADABLE, &["a is large"]);
}

#[test]
fn truths_and_options_are_words_and_letters() {
    of_form(Form::Truth(false))
        .gives("1", &["FALSE", "f", "No.", "usant"])
        .gives("0", &["true"])
        .gives(UNREADABLE, &["maybe"]);
    let options =
        OptionList { texts: Arc::new([]), order: vec![2, 0, 1], right: vec![1, 2], takes_several: true };
    of_form(Form::Options(options))
        .gives("1", &["A C", "ca", "(a) and (c)"])
        .gives("0", &["none", "B"])
        .gives(UNREADABLE, &["D", "1, 3", "A?"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_with_a_digit_is_never_taken_for_a_blank(text in "([ABCx123,.:;=<>()|/ -]|\\[|\\]|root|or|inf|≤|۲|و|½|∞){0,14}") {
        let ranges = of_form(Form::Ranges { pieces: Vec::new(), right: Vec::new() });
        let asks = ["value", "best_move", "principal_variation", "pruned_leaves", "cuts", "bounds", "windows_in"];
        for asked in asks.map(|word| ask(THREE_BRANCHES, word)).into_iter().chain([ranges]) {
            let share = asked.share(&Entered::Text(text.clone()));
            assert!(share != "blank" || !text.contains(char::is_numeric) || text.starts_with(char::is_alphabetic));
        }
    }
}
