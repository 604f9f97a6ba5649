use crate::engine::game::Picture;
use crate::engine::problem::testing::{refusal, solve, try_solve};
use crate::engine::search::samples::seeded;
use crate::engine::tree::{Number, ROOT};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashSet;

/// A game of lines played the slow and obvious way, on a board of `X`, `O` and `.`.
#[derive(Debug, Clone, Copy)]
struct Rules {
    game: &'static str,
    rows: i32,
    columns: i32,
    in_a_row: i32,
}

const TIC_TAC_TOE: Rules = Rules { game: "tic-tac-toe", rows: 3, columns: 3, in_a_row: 3 };
const CONNECT_FOUR: Rules = Rules { game: "connect-four", rows: 6, columns: 7, in_a_row: 4 };

fn other(side: char) -> char {
    if side == 'X' { 'O' } else { 'X' }
}

impl Rules {
    fn empty(self) -> Vec<char> {
        vec!['.'; (self.rows * self.columns) as usize]
    }

    fn lines(self, board: &[char]) -> Vec<String> {
        let mark = |row, column| {
            let is_inside = (0..self.rows).contains(&row) && (0..self.columns).contains(&column);
            is_inside.then(|| board[(row * self.columns + column) as usize])
        };
        let from = |cell: i32| {
            [(0, 1), (1, 0), (1, 1), (-1, 1)].into_iter().filter_map(move |(down, across)| {
                (0..self.in_a_row)
                    .map(|step| mark(cell / self.columns + step * down, cell % self.columns + step * across))
                    .collect()
            })
        };
        (0..self.rows * self.columns).flat_map(from).collect()
    }

    fn winner(self, board: &[char]) -> Option<char> {
        let lines = self.lines(board);
        ['X', 'O'].into_iter().find(|&side| lines.iter().any(|line| line.chars().all(|mark| mark == side)))
    }

    fn next(self, board: &[char], side: char) -> Vec<Vec<char>> {
        let columns = self.columns as usize;
        let free = |cell: &usize| board[*cell] == '.' && self.winner(board).is_none();
        let cells: Vec<usize> = match self.game {
            "tic-tac-toe" => (0..board.len()).filter(free).collect(),
            _ => (0..columns).filter_map(|top| (top..board.len()).step_by(columns).rfind(free)).collect(),
        };
        cells.into_iter().map(|cell| [&board[..cell], &[side], &board[cell + 1..]].concat()).collect()
    }

    fn score(self, board: &[char], heuristic: &str) -> Number {
        let points = |side: char| -> i64 {
            let open = self.lines(board).into_iter().filter(|line| !line.contains(other(side)));
            let worth = |line: String| 10_i64.pow(line.matches(side).count() as u32) / 10;
            if heuristic == "lines" { open.map(worth).sum() } else { open.count() as i64 }
        };
        match (heuristic, self.winner(board)) {
            ("open-lines", Some('X')) => Number::INFINITY,
            ("open-lines", Some(_)) => Number::NEG_INFINITY,
            _ => Number::whole(points('X') - points('O')),
        }
    }

    fn file(self, board: &[char], side: char) -> String {
        let Self { game, rows, columns, in_a_row } = self;
        let board: Vec<String> = board.chunks(columns as usize).map(String::from_iter).collect();
        format!(
            "game: {game}\nrows: {rows}\ncolumns: {columns}\nin_a_row: {in_a_row}\nboard: {board:?}\nto_move: {side}\n"
        )
    }
}

#[test]
fn a_position_is_accepted_exactly_when_play_can_reach_it() {
    let small_discs = Rules { rows: 4, columns: 2, in_a_row: 3, ..CONNECT_FOUR };
    let short_lines = Rules { rows: 2, columns: 3, in_a_row: 2, ..CONNECT_FOUR };
    for rules in [TIC_TAC_TOE, small_discs, short_lines] {
        let mut reachable = HashSet::new();
        let mut waiting = vec![(rules.empty(), 'X'), (rules.empty(), 'O')];
        while let Some((board, side)) = waiting.pop() {
            if reachable.insert((board.clone(), side)) {
                waiting.extend(rules.next(&board, side).into_iter().map(|next| (next, other(side))));
            }
        }
        let cells = rules.empty().len() as u32;
        for code in 0..3_usize.pow(cells) {
            let board: Vec<char> =
                (0..cells).map(|cell| ['.', 'X', 'O'][code / 3_usize.pow(cell) % 3]).collect();
            for side in ['X', 'O'] {
                let yaml = rules.file(&board, side) + "depth: 0\nheuristic: lines";
                assert_eq!(try_solve(&yaml).is_ok(), reachable.contains(&(board.clone(), side)), "{yaml}");
            }
        }
    }
}

fn nim_is_won(heaps: &[usize], is_misere: bool) -> bool {
    let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap);
    if is_misere && heaps.iter().all(|&heap| heap <= 1) { xor == 0 } else { xor != 0 }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nim_follows_the_xor_rule_in_every_order(
        heaps in prop::collection::vec(0..=3_usize, 1..=3),
        last_move in select(&["wins", "loses"][..]),
        order in select(&["written", "reversed", "best", "worst", "killer", "history"][..]),
    ) {
        let solved = solve(&format!("game: nim\nheaps: {heaps:?}\nlast_move: {last_move}\norder: {order}"));
        assert_eq!(solved.solution.root_value(), Number::whole(if nim_is_won(&heaps, last_move == "loses") { 1 } else { -1 }));
    }

    /// Checks that where 1 or 2 may be taken, a heap counts as its remainder by 3.
    #[test]
    fn nim_with_limited_takes_follows_sprague_and_grundy(heaps in prop::collection::vec(0..=5_usize, 1..=2)) {
        let remainders: Vec<usize> = heaps.iter().map(|heap| heap % 3).collect();
        let value = solve(&format!("game: nim\nheaps: {heaps:?}\ntake: [2, 1]")).solution.root_value();
        assert_eq!(value == Number::ONE, nim_is_won(&remainders, false));
    }

    #[test]
    fn moves_and_estimates_match_a_plain_count_of_the_lines(
        rules in select(vec![TIC_TAC_TOE, CONNECT_FOUR, Rules { rows: 3, columns: 5, ..TIC_TAC_TOE }]),
        heuristic in select(&["lines", "open-lines"][..]),
        choices in prop::collection::vec(0..42_usize, 0..30),
    ) {
        let (mut board, mut side) = (rules.empty(), 'X');
        for choice in choices {
            let mut next = rules.next(&board, side);
            if !next.is_empty() {
                (board, side) = (next.swap_remove(choice % next.len()), other(side));
            }
        }
        let yaml = format!("{}heuristic: {heuristic}\n", rules.file(&board, side));
        let solved = solve(&format!("{yaml}depth: 1"));
        let (tree, next) = (&solved.solution.tree, rules.next(&board, side));
        assert_eq!(tree.ids().len(), next.len() + 1);
        for (id, board) in std::iter::once(board).chain(next).enumerate() {
            let position = solved.position(id).unwrap();
            assert_eq!(position.picture().to_text().replace(" / ", ""), String::from_iter(&board));
            assert_eq!(tree.estimate(id), Some(rules.score(&board, heuristic)));
            let mut terms = position.estimate_terms().into_iter();
            let sum = terms.try_fold(Number::ZERO, |sum, line| sum.plus(line.x_points)?.plus(-line.o_points));
            assert_eq!(sum, tree.estimate(id).filter(|estimate| estimate.is_finite()));
        }
        let values = ["written", "reversed", "best", "worst", "estimate", "killer", "history"]
            .map(|order| solve(&format!("{yaml}depth: 3\norder: {order}")).solution.root_value());
        assert_eq!(values, [solve(&format!("{yaml}depth: 3\nalgorithm: minimax")).solution.root_value(); 7]);
    }
}

#[test]
fn moves_are_labelled_as_documented() {
    let labels = |yaml: &str| {
        let tree = &solve(yaml).solution.tree;
        tree.children(ROOT).map(|id| tree.move_label(id).unwrap().text.clone()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels("game: nim\nheaps: [2, 0, 3]\ntake: [3, 1]"), "1:1 3:1 3:3");
    assert_eq!(labels("game: tic-tac-toe\nboard: [oxo, x.x, .0.]"), "5 7 9");
    assert_eq!(labels("game: connect-four\nrows: 2\ncolumns: 3\nin_a_row: 3\nboard: [.O., .X.]"), "1 3");
}

#[test]
fn a_picture_marks_the_last_move_and_the_winning_line() {
    let solved = solve("game: tic-tac-toe\nboard: [OXO, X.X, .O.]");
    let Picture::Grid(grid) = solved.position(1).unwrap().picture() else { panic!("not a grid") };
    assert_eq!((grid.last_move, grid.line), (Some(4), vec![3, 4, 5]));
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    let picture =
        |board: &str| solve(&format!("game: tic-tac-toe\nboard: {board}")).game().unwrap().picture();
    for board in [
        "[000, xx., x..]",
        "|\n  O O O\n  X X .\n  X . .",
        "\n- ○○○\n- ××・\n- ×--",
        "[[O, O, O], [X, X, .], [X, ., .]]",
    ] {
        assert_eq!(picture(board), picture("[OOO, XX., X..]"), "{board}");
    }
}

#[test]
fn a_bad_game_gets_a_message_that_names_the_cause() {
    for (keys, words) in [
        ("tic-tac-toe\nboard: [XXX, OOO, ...]", "both sides have won"),
        ("tic-tac-toe\nboard: [XX., ..., ...]", "out of balance"),
        ("tic-tac-toe\nboard: [XXX, OO., O..]", "after X had won"),
        ("tic-tac-toe\nboard: [X.., ..., ...]\nto_move: X", "it has more marks"),
        ("tic-tac-toe\nboard: [X.., .., ...]", "row 2 of the board has 2 cells"),
        ("tic-tac-toe\nboard: [X.., ...]", "has 2 rows"),
        ("tic-tac-toe\nboard: [X.., .Z., ...]", "`Z` isn't a mark"),
        ("tic-tac-toe\nboard: [X..، ...، ...]", "Persian or Japanese comma"),
        ("tic-tac-toe\ndepth: 2", "no heuristic"),
        ("tic-tac-toe\nin_a_row: 4", "doesn't fit"),
        ("tic-tac-toe\nheaps: [1]", "unknown key `heaps`"),
        ("connect-four\nrows: 2\ncolumns: 4\nboard: [X..., .O..]", "row 1, column 1 is floating"),
        ("connect-four", "`depth: 7` and a `heuristic`"),
        ("nim\nheaps: [30]", "start from a smaller position"),
        ("nim\nheaps: [300]\ntake: [1]", "200 moves"),
        ("nim\nheaps: [1]\nplayers: [min, max]", "takes no `players`"),
        ("tictactoe", "did you mean `tic-tac-toe`?"),
    ] {
        let errors = refusal(&format!("game: {keys}"));
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn a_mistyped_size_is_the_only_error() {
    let errors = try_solve("game: tic-tac-toe\nrows: four\nboard: [X.., ..., ..., ...]").unwrap_err();
    assert_eq!(errors.iter().count(), 1);
}
