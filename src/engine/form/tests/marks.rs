use crate::base::diagnostic::Place;
use crate::base::source::Keyword;
use crate::engine::ask::{Ask, AskKind, Hidden, Situation};
use crate::engine::form::shape::Response;
use crate::engine::form::{Choice, Form, Interval, Trap, Verdict, mark, read_typed};
use crate::engine::problem::testing::solve;
use crate::engine::search::samples::{seeded, tree_files};
use crate::engine::search::{CutKind, Solution};
use crate::engine::tree::Number;
use proptest::prelude::*;
use std::sync::Arc;

/// A reads all its leaves, B skips B2 and B3, and C skips C3.
const THREE_BRANCHES: &str = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]";

fn form(solution: &Arc<Solution>, kind: AskKind) -> Option<Form> {
    let situation = Situation::new(Arc::clone(solution), &Hidden::Nothing, &|_, _| unreachable!());
    situation.forms(&[Ask::new(kind, &Place::named("test"))]).ok()?.pop()
}

struct Asked(Form, Arc<Solution>);

fn ask(yaml: &str, word: &str) -> Asked {
    let solution = solve(yaml).solution;
    Asked(form(&solution, AskKind::from_word(word).unwrap()).unwrap(), solution)
}

impl Asked {
    fn share(&self, response: Response) -> String {
        mark(&self.0, &response).share.to_string()
    }

    fn picks(&self, names: &str) -> String {
        self.share(Response::Choices(
            names.split_whitespace().map(|it| Choice::Node(self.1.find(it).unwrap())).collect(),
        ))
    }

    /// `rows` is such as `A: 4; B: <=2`.
    fn table(&self, rows: &str) -> Response {
        let row = |row: &str| {
            let (name, cells) = row.split_once(':').unwrap();
            let cells = cells.split(", ").map(|cell| read_typed(cell, ',').unwrap().unwrap());
            (self.1.find(name.trim()).unwrap(), cells.collect())
        };
        Response::Table(rows.split(';').map(row).collect())
    }

    fn rows(&self, rows: &str) -> String {
        self.share(self.table(rows))
    }
}

#[test]
fn a_set_earns_its_right_picks_less_its_wrong_ones() {
    let pruned = ask(THREE_BRANCHES, "pruned_leaves");
    let picks = ["C3 B3 B2", "B2 B3", "B2 B2 B2", "B2 B3 C3 A1", "B2 A1 A2", ""];
    assert_eq!(picks.map(|it| pruned.picks(it)), ["1", "2/3", "1/3", "2/3", "0", "0"]);
}

#[test]
fn an_empty_set_is_all_or_nothing() {
    let pruned = ask("tree: [[1, 2], [3, 4]]", "pruned_leaves");
    assert_eq!([pruned.picks(""), pruned.picks("B2")], ["1", "0"]);
}

#[test]
fn the_leaves_read_score_as_the_pruned_ones_that_they_imply_in_any_order() {
    let read = ask(THREE_BRANCHES, "evaluated_leaves");
    let picks = ["C2 C1 B1 A3 A2 A1", "A1 A2 A3 B1 C1 C2 C3", "A1 A2 A3 B1 C1", "A1 A2 A3 B1 B2 B3 C1 C2 C3"];
    assert_eq!(picks.map(|it| read.picks(it)), ["1", "2/3", "2/3", "0"]);
    let mostly_pruned = ask("tree: [5, [1, 2, 3, 4, 5, 6]]", "evaluated_leaves");
    assert_eq!([mostly_pruned.picks(""), mostly_pruned.picks("B6")], ["0", "0"]);
}

#[test]
fn a_cut_is_its_node_with_its_skipped_children_whatever_its_kind() {
    let cuts = ask(THREE_BRANCHES, "cuts");
    let id = |name| cuts.1.find(name).unwrap();
    let cut = |node, skipped: &[&'static str]| Choice::Cut {
        node: id(node),
        skipped: skipped.iter().map(|it| id(it)).collect(),
        kind: CutKind::Beta,
    };
    let share = |given: &[Choice]| cuts.share(Response::Choices(given.to_vec()));
    assert_eq!(share(&[cut("C", &["C3"]), cut("B", &["B3", "B2"])]), "1");
    assert_eq!(share(&[cut("C", &["C3"])]), "0.5");
    assert_eq!(share(&[cut("C", &["C3"]), cut("B", &["B3"])]), "0");
}

#[test]
fn alternatives_are_right_only_if_all_are_and_a_line_only_in_order() {
    let tied = "tree: [[4, 5], [6, 4], [1, 2]]";
    assert_eq!(["B", "A B", "A C", ""].map(|it| ask(tied, "best_move").picks(it)), ["1", "1", "0", "0"]);
    assert_eq!(["A A1", "A1 A", "A"].map(|it| ask(tied, "principal_variation").picks(it)), ["1", "0", "0"]);
}

#[test]
fn a_table_earns_its_share_of_the_nodes_that_either_side_fills() {
    let windows = ask("tree: [5, [1, [2, 3]]]", "windows_in");
    assert_eq!(windows.rows("root: -inf, inf; B: 5, inf"), "1");
    assert_eq!(windows.rows("root: -inf, inf; B: 5, 1"), "0.5");
    assert_eq!(windows.rows("root: -inf, inf"), "0.5");
    assert_eq!(windows.rows("root: -inf, inf; B: 5, inf; B2: 5, 1"), "2/3");
}

#[test]
fn a_value_that_follows_from_the_students_own_is_right_unless_those_are_all_equal() {
    let values = ask(THREE_BRANCHES, "node_values");
    assert_eq!(values.rows("A: 9; B: -5; C: 3; root: 9"), "0.75");
    assert_eq!(values.rows("A: 9; B: -5; C: 3; root: 3"), "0.5");
    assert_eq!(values.rows("A: 9; B: 9; C: 9; root: 9"), "0");
    let dice = ask("tree: [[1, 2], [4, 3], [6, 7]]\nplayers: [chance, max]", "node_values");
    assert_eq!(dice.rows("A: 1; B: 4; C: 6; root: 3.67"), "0.5");
}

#[test]
fn a_mark_says_what_is_wrong_at_each_node() {
    let bounds = ask(THREE_BRANCHES, "bounds");
    let reasons = mark(&bounds.0, &bounds.table("root: <=4; A: 5; B: 2; C: >=3")).reasons;
    let verdicts: Vec<Verdict> = reasons.into_iter().map(|(_, verdict)| verdict).collect();
    assert_eq!(
        verdicts,
        [Verdict::WrongSign, Verdict::Wrong, Verdict::Trapped(Trap::BoundAsValue), Verdict::WrongSign]
    );
}

#[test]
fn ranges_are_right_however_they_are_split_up() {
    let range = |from: &str, to: &str, ends: &str| Interval {
        from: from.parse().unwrap(),
        to: to.parse().unwrap(),
        from_included: ends.starts_with('['),
        to_included: ends.ends_with(']'),
    };
    let form = Form::Ranges { pieces: Vec::new(), right: vec![range("-inf", "7/3", "(]")] };
    let is_right = |given: &[Interval]| mark(&form, &Response::Ranges(given.to_vec())).is_full();
    assert!(is_right(&[range("0", "2.33", "[]"), range("-inf", "0", "()"), range("1", "2", "()")]));
    assert!(!is_right(&[range("0", "7/3", "(]"), range("-inf", "0", "()")]));
    assert!(!is_right(&[range("-inf", "7/3", "()")]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_ask_s_key_earns_full_marks_and_spoiling_a_set_never_raises_its_score(yaml in tree_files()) {
        let solution = solve(&yaml).solution;
        for form in AskKind::ALL.iter().filter_map(|&kind| form(&solution, kind)) {
            assert!(mark(&form, &form.key()).is_full(), "{form:?}");
            let Form::SomeOf(choices) = &form else { continue };
            let (mut given, mut last) = (choices.right.clone(), Number::ONE);
            for &node in &choices.offered {
                match given.iter().position(|choice| choices.is_right(choice) && choice.node() == node) {
                    Some(index) => drop(given.remove(index)),
                    None => given.push(Choice::Node(node)),
                }
                let share = mark(&form, &Response::Choices(given.clone())).share;
                assert!(share < Number::ONE && (Number::ZERO..=last).contains(&share), "{form:?} {given:?}");
                last = share;
            }
        }
    }
}
