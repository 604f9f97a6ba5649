//! Results that are published, or that a theorem gives.

use crate::engine::problem::testing::{refusal, solve};
use crate::engine::tree::{Number, ROOT};

const MERGED: &str = "merge: true\nalgorithm: minimax";

fn first_moves(yaml: &str) -> String {
    let tree = &solve(yaml).solution.tree;
    tree.children(ROOT).map(|id| tree.move_label(id).unwrap().text.clone()).collect::<Vec<_>>().join(" ")
}

#[test]
fn tic_tac_toe_has_5478_positions_and_765_up_to_symmetry() {
    for (symmetry, positions) in [(false, 5478), (true, 765)] {
        let solution = solve(&format!("game: tic-tac-toe\nsymmetry: {symmetry}\n{MERGED}")).solution;
        assert_eq!((solution.tree.position_count(), solution.root_value()), (Some(positions), Number::ZERO));
    }
}

#[test]
fn tic_tac_toe_has_26830_games_up_to_symmetry() {
    assert_eq!(solve("game: tic-tac-toe\nsymmetry: true").solution.counts.leaves, 26_830);
}

#[test]
fn symmetry_keeps_the_first_of_each_kind_of_move() {
    for (game, moves) in [
        ("tic-tac-toe\ndepth: 1\nheuristic: lines", "1 2 5"),
        ("tic-tac-toe\ndepth: 1\nheuristic: lines\ncolumns: 4", "1 2 5 6"),
        ("connect-four\ndepth: 1\nheuristic: lines", "1 2 3 4"),
        ("hexapawn", "7:4 8:5"),
        ("nim\nheaps: [2, 1, 2]", "1:1 1:2 2:1"),
        ("grundy\nheaps: [5, 3, 5]", "1:1 1:2 2:1"),
    ] {
        assert_eq!(first_moves(&format!("game: {game}\nsymmetry: true")), moves, "{game}");
    }
}

#[test]
fn classic_nim_is_lost_for_the_first_player() {
    assert_eq!(
        solve(&format!("game: nim\nheaps: [1, 3, 5, 7]\n{MERGED}")).solution.root_value(),
        -Number::ONE
    );
    assert!(refusal("game: nim\nheaps: [1, 3, 5, 7]").contains("try `merge: true`"));
}

#[test]
fn grundy_s_game_follows_its_sprague_grundy_values() {
    // OEIS A002188, from a heap of 0.
    const VALUES: [u8; 21] = [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0];
    for (one, other) in (1..=20).flat_map(|one| (1..=6).map(move |other| (one, other))) {
        let value = solve(&format!("game: grundy\nheaps: [{other}, {one}]\n{MERGED}")).solution.root_value();
        assert_eq!(value == Number::ONE, VALUES[one] != VALUES[other], "{one} and {other}");
    }
}

#[test]
fn hexapawn_on_three_rows_is_won_by_the_published_side() {
    // The first player wins with 1, 4, 5, 7 or 8 columns, and the second with 2, 3 or 6.
    for (columns, value) in [(1, 1), (2, -1), (3, -1), (4, 1), (5, 1), (6, -1)] {
        let solved = solve(&format!("game: hexapawn\ncolumns: {columns}\n{MERGED}"));
        assert_eq!(solved.solution.root_value(), Number::whole(value), "{columns}");
    }
}

#[test]
fn a_pawn_steps_ahead_and_captures_diagonally() {
    assert_eq!(first_moves("game: hexapawn\nboard: [O.O, .X., X.X]"), "5:1 5:2 5:3 7:4 9:6");
    assert_eq!(first_moves("game: hexapawn\nboard: [OOO, X.., .XX]\nto_move: O"), "2:4 2:5 3:6");
}

#[test]
fn line_weights_score_each_line_that_one_side_has_alone() {
    // X has the top row with two marks and the first column with one. O has two lines with one.
    let estimate = |weights: &str| {
        solve(&format!(
            "game: tic-tac-toe\nboard: [XX., .O., ...]\ndepth: 0\nheuristic: {{lines: {weights}}}"
        ))
    };
    for (weights, value) in [("[1, 3, 100]", "2"), ("[1/3, 0.5, inf]", "1/6"), ("[-2, 0, 0]", "2")] {
        assert_eq!(estimate(weights).solution.root_value().to_string(), value, "{weights}");
    }
}

#[test]
fn a_bad_setup_gets_a_message_that_names_the_cause() {
    for (keys, words) in [
        ("tic-tac-toe\nheuristic: {lines: [1, 3]}", "has 2 weights, and a line holds 3"),
        ("tic-tac-toe\nheuristic: {lines: [inf, 3, 4]}", "only a full line"),
        ("tic-tac-toe\nheuristic: {lines: [1, 3, 1e17]}", "too large"),
        ("tic-tac-toe\nheuristic: [1, 3, 9]", "`{lines: [1, 3, 100]}`"),
        ("nim\nheaps: 3\nmerge: true", "needs `algorithm: minimax`"),
        ("nim\nheaps: 3\nmerge: true\nalgorithm: minimax\nset: {C: 2}", "can't go with `set`"),
        ("tic-tac-toe\nheuristic: lines\nmerge: true\nalgorithm: minimax\nbeam: 2", "can't go with `beam`"),
        ("grundy\nheaps: [0]", "from 1 to 100"),
        ("grundy\nheaps: [7]\ndepth: 1", "this game has none"),
        ("hexapawn\nboard: [XXX, ..., OOO]", "X starts on the bottom row"),
        ("hexapawn\nboard: [OOO, ...., XXX]", "row 2 of the board has 4 cells"),
        ("hexapawn\nrows: 1", "from 2 to 20"),
    ] {
        let errors = refusal(&format!("game: {keys}"));
        assert!(errors.contains(words) && errors.contains("tree.yaml:"), "{errors}");
    }
}
