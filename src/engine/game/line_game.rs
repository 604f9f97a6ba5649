//! Tic-tac-toe and Connect Four: one game of lines, with or without gravity.

use super::board::{self, MAX_BOARD_SIDE};
use super::heuristic::Heuristic;
use super::picture::{Grid, LineScore, Picture};
use super::rules::{Game, Gesture, Identity, Move, win_for};
use super::symmetry::Symmetry;
use crate::base::source::Fields;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, Number, Player};
use std::sync::Arc;

/// The longest line allowed. The `lines` heuristic of a longer one wouldn't fit a number.
const MAX_LINE_LENGTH: usize = 15;

#[derive(Debug, Clone)]
struct Rules {
    in_a_row: usize,
    heuristic: Option<Heuristic>,
    lines: Vec<Vec<usize>>,
    lines_through: Vec<Vec<usize>>,
}

/// A position. A move touches only the lines through its cell, so the totals are kept up as moves are made.
#[derive(Debug, Clone)]
struct LineGame {
    rules: Arc<Rules>,
    grid: Grid,
    to_move: Player,
    /// The X and O marks on each line.
    marks: Vec<[u8; 2]>,
    full_lines: usize,
    empty_cells: usize,
    balance: i64,
    played: Vec<usize>,
}

pub fn read_tic_tac_toe(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    read(fields, [3, 3, 3], false)
}

pub fn read_connect_four(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    read(fields, [6, 7, 4], true)
}

fn read(fields: &mut Fields<'_>, usual: [usize; 3], discs: bool) -> Option<Box<dyn Game>> {
    let rows = board::read_side(fields, "rows", 1..=MAX_BOARD_SIDE, usual[0]);
    let columns = board::read_side(fields, "columns", 1..=MAX_BOARD_SIDE, usual[1]);
    let in_a_row = board::read_side(fields, "in_a_row", 1..=MAX_LINE_LENGTH, usual[2]);
    let heuristic =
        fields.optional("heuristic", |yaml| in_a_row.map(|n| Heuristic::read(yaml, n)).transpose()).flatten();
    let declared = fields.optional("to_move", |yaml| Ok((board::read_mark(yaml)?, yaml.place())));
    let written = fields.get("board").filter(|yaml| !yaml.is_null());
    let (rows, columns, in_a_row) = (rows?, columns?, in_a_row?);
    let (cells, place) = match written {
        Some(yaml) => (fields.errors.keep(board::read_cells(yaml, rows, columns))?, yaml.place()),
        None => (vec![None; rows * columns], fields.place().clone()),
    };
    let lines = all_lines(rows, columns, in_a_row);
    if lines.is_empty() {
        let message = format!("{in_a_row} in a row doesn't fit on a board of {rows} by {columns}");
        fields
            .errors
            .add(fields.place().find("in_a_row").error(message, "lower `in_a_row`, or enlarge the board"));
        return None;
    }
    let grid = Grid { discs, ..Grid::new(columns, cells) };
    let to_move = fields.errors.keep(board::side_to_move(&grid, &lines, declared, &place))?;
    let mut lines_through = vec![Vec::new(); rows * columns];
    for (index, line) in lines.iter().enumerate() {
        line.iter().for_each(|&cell| lines_through[cell].push(index));
    }
    let mut game = LineGame {
        marks: vec![[0, 0]; lines.len()],
        rules: Arc::new(Rules { in_a_row, heuristic, lines, lines_through }),
        grid: grid.clone(),
        to_move,
        full_lines: 0,
        empty_cells: rows * columns,
        balance: 0,
        played: Vec::new(),
    };
    for (cell, mark) in grid.cells.into_iter().enumerate() {
        mark.into_iter().for_each(|player| game.change(cell, player, 1));
    }
    Some(Box::new(game))
}

/// Lists the rows, then the columns, then the diagonals that fall to the right and to the left.
fn all_lines(rows: usize, columns: usize, length: usize) -> Vec<Vec<usize>> {
    let directions: &[(usize, isize)] =
        if length == 1 { &[(0, 1)] } else { &[(0, 1), (1, 0), (1, 1), (1, -1)] };
    let line = |start: usize, (down, across): (usize, isize)| -> Option<Vec<usize>> {
        let cell = |step: usize| {
            let row = start / columns + down * step;
            let column = (start % columns).checked_add_signed(across * step as isize)?;
            (row < rows && column < columns).then_some(row * columns + column)
        };
        (0..length).map(cell).collect()
    };
    directions
        .iter()
        .flat_map(|&direction| (0..rows * columns).filter_map(move |start| line(start, direction)))
        .collect()
}

impl LineGame {
    /// Puts a mark down (`by` 1) or takes it up (`by` -1).
    fn change(&mut self, cell: usize, player: Player, by: i8) {
        let side = usize::from(player == Player::Min);
        self.grid.cells[cell] = (by > 0).then_some(player);
        self.empty_cells = self.empty_cells.wrapping_add_signed(-isize::from(by));
        for &line in &self.rules.lines_through[cell] {
            let before = self.marks[line];
            self.marks[line][side] = before[side].wrapping_add_signed(by);
            let after = self.marks[line];
            if usize::from(before[side].max(after[side])) == self.rules.in_a_row {
                self.full_lines = self.full_lines.wrapping_add_signed(isize::from(by));
            }
            if let Some(heuristic) = &self.rules.heuristic {
                self.balance += heuristic.balance(after) - heuristic.balance(before);
            }
        }
    }

    /// Returns the cell that a move marks.
    fn landing(&self, chosen: Move) -> usize {
        let mut cell = chosen;
        while self.grid.discs && self.grid.cells.get(cell + self.grid.columns) == Some(&None) {
            cell += self.grid.columns;
        }
        cell
    }

    fn is_full(&self, marks: u8) -> bool {
        usize::from(marks) == self.rules.in_a_row
    }

    fn move_count(&self) -> usize {
        if self.grid.discs { self.grid.columns } else { self.grid.cells.len() }
    }
}

impl Game for LineGame {
    fn tree_rules(&self) -> Vec<Phrase> {
        let moves = if self.grid.discs { "exam_rule_moves_columns" } else { "exam_rule_moves_cells" };
        let scoring = self.rules.heuristic.as_ref().map_or(Phrase::new("exam_rule_wins"), Heuristic::rule);
        vec![Phrase::new(moves), scoring]
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![Phrase::new("play_rule_line").with("n", self.rules.in_a_row)]
    }

    fn side_name(&self, player: Player) -> Term {
        board::mark_name(player).into()
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Some(if self.grid.discs { Symmetry::Mirror } else { Symmetry::Turns })
    }

    fn identity(&self, symmetry: Option<Symmetry>) -> Identity {
        self.grid.identity(self.to_move, symmetry)
    }

    fn move_labels(&self) -> Vec<String> {
        (1..=self.move_count()).map(|number| number.to_string()).collect()
    }

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        // A column is open while its top cell is, and the top row's cells are numbered as the columns.
        moves.extend((0..self.move_count()).filter(|&cell| self.grid.cells[cell].is_none()));
    }

    fn gesture(&self, chosen: Move) -> Gesture {
        let cell = self.landing(chosen);
        if self.grid.discs { Gesture::Drop { cell } } else { Gesture::Mark { cell } }
    }

    fn play(&mut self, chosen: Move) {
        let cell = self.landing(chosen);
        self.change(cell, self.to_move, 1);
        self.played.push(cell);
        self.to_move = self.to_move.opponent();
    }

    fn undo(&mut self) {
        if let Some(cell) = self.played.pop() {
            self.to_move = self.to_move.opponent();
            self.change(cell, self.to_move, -1);
        }
    }

    fn result(&self) -> Option<Number> {
        if self.full_lines > 0 {
            return Some(win_for(self.to_move.opponent()));
        }
        (self.empty_cells == 0).then_some(Number::ZERO)
    }

    fn estimate(&self) -> Option<Number> {
        let heuristic = self.rules.heuristic.as_ref()?;
        Some(match heuristic.has_infinite_win && self.full_lines > 0 {
            true if self.to_move == Player::Min => Number::INFINITY,
            true => Number::NEG_INFINITY,
            false => heuristic.total(self.balance),
        })
    }

    fn estimate_key(&self) -> Option<&'static str> {
        Some("a `heuristic`")
    }

    fn estimate_terms(&self) -> Vec<LineScore> {
        let Some(heuristic) = &self.rules.heuristic else { return Vec::new() };
        (self.rules.lines.iter().zip(&self.marks))
            .map(|(cells, &[x, o])| LineScore {
                cells: cells.clone(),
                x_points: heuristic.points(x, o),
                o_points: heuristic.points(o, x),
            })
            .collect()
    }

    fn rescored(&self, fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
        let heuristic = fields.optional("heuristic", |yaml| Heuristic::read(yaml, self.rules.in_a_row))?;
        let balance = self.marks.iter().map(|&marks| heuristic.balance(marks)).sum();
        let rules = Arc::new(Rules { heuristic: Some(heuristic), ..Rules::clone(&self.rules) });
        Some(Box::new(Self { rules, balance, ..self.clone() }))
    }

    fn picture(&self) -> Picture {
        let won = self.marks.iter().position(|&[x, o]| self.is_full(x.max(o)));
        let line = won.map(|index| self.rules.lines[index].clone()).unwrap_or_default();
        Picture::Grid(Grid { last_move: self.played.last().copied(), line, ..self.grid.clone() })
    }

    fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        let mut keys = vec![
            ("game", if self.grid.discs { "connect-four" } else { "tic-tac-toe" }.into()),
            ("rows", self.grid.rows().into()),
            ("columns", self.grid.columns.into()),
            ("in_a_row", self.rules.in_a_row.into()),
            ("board", Datum::list(self.grid.written_rows())),
            ("to_move", board::mark_name(self.to_move).into()),
        ];
        keys.extend(self.rules.heuristic.as_ref().map(|heuristic| ("heuristic", heuristic.written.clone())));
        keys
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
