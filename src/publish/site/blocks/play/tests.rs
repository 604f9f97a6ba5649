use super::table::MoveTable;
use crate::base::diagnostic::{Outcome, SourceFile};
use crate::engine::problem::{Layer, Problem, testing::solve};
use crate::engine::tree::Number;

fn table(yaml: &str) -> Outcome<MoveTable> {
    let problem = Problem::read_file(&SourceFile::new("game.yaml", yaml), &Layer::default())?;
    MoveTable::of(problem.setup().unwrap().game.as_ref(), &problem.definition.place)
}

#[test]
fn tic_tac_toe_has_its_published_5478_positions_and_is_a_draw() {
    let table = table("game: tic-tac-toe").unwrap();
    assert_eq!(
        (table.positions.len(), table.positions.iter().filter(|row| row[1] == 0).count()),
        (5478, 958)
    );
    assert_eq!(table.value, Number::ZERO);
}

#[test]
fn nim_is_lost_exactly_where_the_heaps_xor_to_zero() {
    for heaps in [[1, 3, 5, 7], [1, 3, 5, 6], [2, 2, 0, 0], [3, 4, 5, 0], [1, 2, 3, 0]] {
        let is_lost = heaps.iter().fold(0, |sum, size| sum ^ size) == 0;
        let value = table(&format!("game: nim\nheaps: {heaps:?}")).unwrap().value;
        assert_eq!(value, Number::whole(if is_lost { -1 } else { 1 }), "{heaps:?}");
    }
}

#[test]
fn the_value_is_that_of_a_search_of_the_whole_tree() {
    for game in [
        "game: tic-tac-toe\nboard: [O.O, X.., .X.]",
        "game: tic-tac-toe\nboard: [OXO, X.X, .O.]\nto_move: O",
        "game: connect-four\nrows: 3\ncolumns: 3\nin_a_row: 3",
        "game: nim\nheaps: [5, 4]\ntake: [1, 3]\nlast_move: loses",
        "game: hexapawn\ncolumns: 4",
        "game: grundy\nheaps: [9, 4]",
        // `c` is worth 5 if `a` came before it, and 1/2 if it didn't.
        "game: graph\nstart: s\nrepeat: 5\nstates: {s: {player: min, moves: {1: a, 2: c}}, \
         a: {player: min, moves: {1: c, 2: z}}, c: {player: max, moves: {1: a}}, z: {value: 1/2}}",
    ] {
        assert_eq!(table(game).unwrap().value, solve(game).solution.root_value(), "{game}");
    }
}

#[test]
fn the_computer_takes_a_win_at_once() {
    let table = table("game: tic-tac-toe\nboard: [XX., O.., ..O]").unwrap();
    assert_eq!(table.positions[table.start][..3], [1, 1, 2]);
}

#[test]
fn a_game_that_is_too_large_too_long_or_over_is_refused() {
    for (game, words) in [
        ("game: connect-four", "60,000 moves"),
        ("game: nim\nheaps: [1000]\ntake: [1]", "200 moves"),
        ("game: nim\nheaps: [0]", "already over"),
    ] {
        assert!(table(game).unwrap_err().render(false).contains(words), "{game}");
    }
}
