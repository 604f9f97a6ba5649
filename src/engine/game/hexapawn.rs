//! Hexapawn: chess pawns alone. X starts on the bottom row and moves up.

use super::board::{self, MAX_BOARD_SIDE};
use super::picture::{Cell, Grid, Picture};
use super::rules::{Game, Gesture, Identity, Move, win_for};
use super::symmetry::Symmetry;
use crate::base::diagnostic::{Outcome, Place};
use crate::base::source::Fields;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, Number, Player};
use std::sync::Arc;

const USUAL_SIDE: usize = 3;

#[derive(Debug, Clone)]
struct Hexapawn {
    grid: Grid,
    to_move: Player,
    /// Every step to a neighbouring row, by its two cells, in written order.
    steps: Arc<[(usize, usize)]>,
    /// Each move, and the pawn that it took.
    played: Vec<(Move, Cell)>,
}

pub fn read(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    let written = fields.get("board").filter(|yaml| !yaml.is_null());
    let (rows, columns) = written.and_then(board::size).unwrap_or((USUAL_SIDE, USUAL_SIDE));
    let rows = board::read_side(fields, "rows", 2..=MAX_BOARD_SIDE, rows.clamp(2, MAX_BOARD_SIDE));
    let columns = board::read_side(fields, "columns", 1..=MAX_BOARD_SIDE, columns.clamp(1, MAX_BOARD_SIDE));
    let to_move = fields.optional("to_move", board::read_mark).unwrap_or(Player::Max);
    let (rows, columns) = (rows?, columns?);
    let cells = match written {
        Some(yaml) => fields.errors.keep(board::read_cells(yaml, rows, columns))?,
        None => [
            vec![Some(Player::Min); columns],
            vec![None; (rows - 2) * columns],
            vec![Some(Player::Max); columns],
        ]
        .concat(),
    };
    let is_step = |&(from, to): &(usize, usize)| {
        (from / columns).abs_diff(to / columns) == 1 && (from % columns).abs_diff(to % columns) <= 1
    };
    let pairs = (0..cells.len()).flat_map(|from| (0..rows * columns).map(move |to| (from, to)));
    let steps = pairs.filter(is_step).collect();
    let game = Hexapawn { grid: Grid::new(columns, cells), to_move, steps, played: Vec::new() };
    fields.errors.keep(written.map_or(Ok(()), |yaml| game.check(&yaml.place())))?;
    Some(Box::new(game))
}

impl Hexapawn {
    /// Refuses a position in which play went on after a win.
    fn check(&self, place: &Place) -> Outcome<()> {
        if self.arrived(self.to_move) == 0 && self.arrived(self.to_move.opponent()) <= 1 {
            return Ok(());
        }
        place.fail(
            "this position can't arise: play went on after a pawn had reached the far row",
            "X starts on the bottom row and O on the top one; check `to_move` too",
        )
    }

    /// Counts a side's pawns on the far row.
    fn arrived(&self, player: Player) -> usize {
        let mut rows = self.grid.cells.chunks(self.grid.columns);
        let far_row = if player == Player::Max { rows.next() } else { rows.next_back() };
        far_row.unwrap_or_default().iter().filter(|&&cell| cell == Some(player)).count()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let Grid { cells, columns, .. } = &self.grid;
        let pawns = (0..cells.len()).filter(|&cell| cells[cell] == Some(self.to_move));
        let steps_from = |cell| {
            let before = |cell| self.steps.partition_point(|&(from, _)| from < cell);
            before(cell)..before(cell + 1)
        };
        pawns.flat_map(steps_from).filter(move |&step| {
            let (from, to) = self.steps[step];
            let needed = (from.abs_diff(to) != *columns).then_some(self.to_move.opponent());
            (to < from) == (self.to_move == Player::Max) && cells[to] == needed
        })
    }
}

impl Game for Hexapawn {
    fn tree_rules(&self) -> Vec<Phrase> {
        ["exam_rule_moves_pawns", "exam_rule_wins"].map(Phrase::new).into()
    }

    fn rules(&self) -> Vec<Phrase> {
        ["play_rule_pawns", "play_rule_far_row", "play_rule_stuck_loses"].map(Phrase::new).into()
    }

    fn side_name(&self, player: Player) -> Term {
        board::mark_name(player).into()
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Some(Symmetry::Mirror)
    }

    fn identity(&self, symmetry: Option<Symmetry>) -> Identity {
        self.grid.identity(self.to_move, symmetry)
    }

    fn move_labels(&self) -> Vec<String> {
        self.steps.iter().map(|(from, to)| format!("{}:{}", from + 1, to + 1)).collect()
    }

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.extend(self.moves());
    }

    fn gesture(&self, chosen: Move) -> Gesture {
        let (from, to) = self.steps[chosen];
        Gesture::Step { from, to }
    }

    fn play(&mut self, chosen: Move) {
        let (from, to) = self.steps[chosen];
        self.played.push((chosen, self.grid.cells[to]));
        self.grid.cells[to] = self.grid.cells[from].take();
        self.to_move = self.to_move.opponent();
    }

    fn undo(&mut self) {
        if let Some((last, taken)) = self.played.pop() {
            let (from, to) = self.steps[last];
            self.grid.cells[from] = std::mem::replace(&mut self.grid.cells[to], taken);
            self.to_move = self.to_move.opponent();
        }
    }

    fn result(&self) -> Option<Number> {
        let last = self.to_move.opponent();
        (self.arrived(last) > 0 || self.moves().next().is_none()).then(|| win_for(last))
    }

    fn picture(&self) -> Picture {
        let (vacated, last_move) = self.played.last().map(|&(last, _)| self.steps[last]).unzip();
        Picture::Grid(Grid { vacated, last_move, ..self.grid.clone() })
    }

    fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        vec![
            ("game", "hexapawn".into()),
            ("board", Datum::list(self.grid.written_rows())),
            ("to_move", board::mark_name(self.to_move).into()),
        ]
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
