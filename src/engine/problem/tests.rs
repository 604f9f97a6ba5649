use super::testing::{refusal, solve, try_solve};
use super::{Layer, Library, Scope, Solved};
use crate::base::diagnostic::{Outcome, SourceFile};
use crate::base::source::YamlFile;
use crate::engine::search::Detail;
use crate::engine::search::samples::{seeded, tree_files};
use crate::engine::tree::Number;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::sync::Arc;

fn json(solved: &Solved) -> String {
    serde_json::to_string(&solved.solution.as_json(Detail { summary: false, steps: true })).unwrap()
}

const GAMES: [&str; 3] = [
    "game: tic-tac-toe\nboard: [OXO, X.X, .O.]\nto_move: O\nnames: numbers\nexpect: {best_moves: [2]}\n",
    "game: connect-four\nrows: 2\ncolumns: 3\nin_a_row: 2\nboard:\n- ...\n- .X.\nheuristic: open-lines\ndepth: 2\nbeam: 2\n",
    "game: nim\nheaps: [1, 2]\ntake: [1, 2]\nlast_move: loses\norder: killer\nset: {C1: 1/3}\n",
];
const TREES: [&str; 2] = [
    "tree: [&a [4, -0.5], [2, 1e1, *a], {id: x, note: 'é', estimate: ۳, children: [5]}]\nset: {x1: inf}\n",
    "players: [max, chance]\ntree:\n  - - {value: 3, p: 0.1}\n    - value: 0\n      p: 9/10\n  - 1\nexpect: {nodes: {A: {exact: 0.3}}, cuts: []}\n",
];
const ROUNDS: [&str; 3] = [
    "game: tic-tac-toe\nboard: [X.O, .X., O..]\nheuristic: open-lines\ndeepen: true\ndepth: 3\norder: previous\n",
    "tree: [[3, 5], [2, 9], [4, 1]]\nalgorithm: sss\n",
    "tree: [[1, 0], [0, 1], [1, 1]]\nalgorithm: mcts\niterations: 12\nseed: 3\n",
];
const SCRAPS: &[&str] = &[
    "",
    "[",
    "]",
    "{",
    "}",
    ",",
    ": ",
    "- ",
    "\n",
    "\n  ",
    "\t",
    "\"",
    "'",
    "\\",
    "#",
    "&a ",
    "*a",
    "&",
    "!",
    "!!int ",
    "|",
    ">",
    "? ",
    "~",
    "---\n",
    "%",
    "0",
    "1",
    "-",
    ".",
    "/",
    "e99",
    "inf",
    "X",
    "O",
    "،",
    "۵",
    "歩",
    "\u{a0}",
    "\u{85}",
    "\u{2028}",
    "\u{feff}",
    "\0",
    "\u{301}",
    "chance",
    "[]",
    "{}",
    "\ndepth: 0\n",
    "\nbeam: 1\n",
    "9223372036854775807",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_problem_written_out_has_the_same_solution(
        yaml in prop_oneof![tree_files(), select([&GAMES[..], &TREES].concat()).prop_map(str::to_owned)],
    ) {
        let solved = solve(&yaml);
        assert_eq!(json(&solve(&solved.problem.to_tree_file().to_yaml())), json(&solved));
    }

    #[test]
    fn a_solution_for_one_use_is_the_same_solution(
        yaml in prop_oneof![tree_files(), select([&GAMES[..], &TREES, &ROUNDS].concat()).prop_map(str::to_owned)],
    ) {
        let solved = solve(&yaml);
        assert_eq!(json(&solved.for_one_use().unwrap()), json(&solved));
    }

    #[test]
    fn any_label_survives_being_written_out(label in r"a[\x00-\x20\x7f-\xa0\u2028\u2029\ufeff\uffff:,'\x22\\#é😀-]{0,6}z") {
        let escaped: String = label.chars().map(|c| format!("\\U{:08x}", u32::from(c))).collect();
        let written = solve(&format!("tree: [{{move: \"{escaped}\", value: 1}}]")).problem.to_tree_file().to_yaml();
        assert_eq!(solve(&written).solution.tree.move_label(1).unwrap().text, label);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_mangled_file_is_solved_or_refused_with_a_place_and_a_hint(
        yaml in select([&GAMES[..], &TREES].concat()),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(SCRAPS)), 1..4),
    ) {
        let mut text: Vec<char> = yaml.chars().collect();
        for (at, deleted, scrap) in edits {
            let at = at.index(text.len() - deleted);
            text.splice(at..at + deleted, scrap.chars());
        }
        match try_solve(&String::from_iter(text)) {
            Ok(solved) => assert!(solved.solution.counts.leaves > 0),
            Err(errors) => {
                assert!(errors.iter().all(|error| error.place.line_and_column().is_some() && !error.hint.is_empty()));
                assert!(errors.render(false).starts_with("error: "));
            }
        }
    }
}

fn refer(reference: &str) -> Outcome<Solved> {
    let file = "tree: [{estimate: 7, children: [3, 5]}, {estimate: 8, children: [2, 9]}]\ndepth: 1\nexpect: {value: 8}";
    let library = Library::from([("small".to_owned(), Ok(solve(file).problem))]);
    let yaml = YamlFile::parse(&SourceFile::new("lesson.md", reference))?;
    Scope { defaults: &Layer::default(), libraries: &[&library] }.read(yaml.root())?.solve()
}

#[test]
fn a_reference_overrides_a_file_s_settings_without_tripping_its_claims() {
    for (reference, value) in [
        ("small", 8),
        ("{tree: small, depth: null, expect: {value: 3}}", 3),
        ("{tree: small, depth: null, set: {B1: 4}}", 4),
        ("{tree: small, set: {B: 1}}", 7),
        ("{tree: small, players: [min, max]}", 7),
        ("[1, [2]]", 2),
    ] {
        assert_eq!(refer(reference).unwrap().solution.root_value(), Number::whole(value), "{reference}");
    }
    assert!(refer("smal").unwrap_err().render(false).contains("did you mean `small`?"));
}

#[test]
fn only_a_quick_search_is_run_again_for_one_use() {
    for (yaml, is_shared) in [("tree: [1, 2]", false), ("game: tic-tac-toe\nboard: [X.., .O., ...]", true)] {
        let solved = solve(yaml);
        assert_eq!(Arc::ptr_eq(&solved.for_one_use().unwrap().solution, &solved.solution), is_shared);
    }
}

#[test]
fn a_tree_is_searched_once_for_the_same_settings() {
    let solved = solve("tree: [1, 2]");
    assert!(Arc::ptr_eq(&solved.solution, &solved.problem.with(&Layer::default()).solve().unwrap().solution));
}

#[test]
fn a_claim_that_is_false_or_checks_nothing_is_an_error() {
    for (claim, words) in [
        ("value: 4", "`value` is expected to be 4, but is 3"),
        ("value: ", "found nothing"),
        ("best_move: null", "expected to be null, but is A"),
        ("evaluated_leaves: [A2, A1, B1]", "but is [A1, A2, B1]"),
        ("cuts: [{kind: beta}]", "`cuts[0].kind`"),
        ("cuts: []", "false claim"),
        ("count: {evaluted: 3}", "did you mean `evaluated`?"),
        ("vlaue: 3", "did you mean `value`?"),
        ("nodes: {Z: {exact: 1}}", "no node named `Z`"),
        ("nodes: {B2: {returned: 9}}", "never visits"),
        ("nodes: {B: 2}", "false claim"),
        ("beam: {true_value: 3}", "has no beam"),
    ] {
        let errors = refusal(&format!("tree: [[3, 5], [2, 9]]\nexpect:\n  {claim}"));
        assert!(errors.contains(words) && errors.contains("tree.yaml:3:"), "{errors}");
    }
}

#[test]
fn a_claim_written_like_an_ask_is_shown_how_to_nest() {
    assert!(refusal("{tree: [1, 2], expect: {count.evaluated: 2}}").contains("`count: {evaluated: …}`"));
}
