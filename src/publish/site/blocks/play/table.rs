//! Every position that a game can reach, with its value and where each move leads.
//!
//! Many lines of play meet in one position, so each is valued once, from its successors. Nim with
//! heaps 1, 3, 5 and 7 has a tree far past the limit, and only a few hundred positions.

use crate::base::diagnostic::{Outcome, Place};
use crate::engine::game::{Game, Gesture, Identity, MAX_GAME_LENGTH, Picture, Tiles};
use crate::engine::tree::{Datum, Number, Player};
use serde::Serialize;
use std::cmp::Ordering;
use std::collections::HashMap;

const MAX_MOVES: usize = 60_000;
/// A split's code is its heap, plus its smaller piece times this. No game has as many heaps.
const SPLIT_BASE: usize = 10_000;

/// The table that a page plays from. `play.js` describes the fields.
#[derive(Debug, Serialize)]
pub struct MoveTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heaps: Option<Vec<usize>>,
    pub gesture: &'static str,
    first: u8,
    pub start: usize,
    pub positions: Vec<Vec<i64>>,
    pictures: Vec<Datum>,
    movers: String,
    /// The value of the starting position.
    #[serde(skip)]
    pub value: Number,
    /// The distinct values, where they aren't just wins and draws. A position then has an index into these.
    #[serde(skip)]
    pub scores: Vec<Number>,
    /// Each position's picture, where the game has tiles.
    #[serde(skip)]
    pub tiles: Vec<Tiles>,
}

impl MoveTable {
    pub fn of(game: &dyn Game, place: &Place) -> Outcome<Self> {
        if game.result().is_some() {
            return place.fail(
                "this game is already over, so there is nothing to play",
                "start from an earlier position",
            );
        }
        let (cells, columns, heaps) = match game.picture() {
            Picture::Grid(grid) => (Some(grid.written_rows().concat()), Some(grid.columns), None),
            Picture::Heaps(heaps) => (None, None, Some(heaps.sizes)),
            Picture::Tiles(_) => (None, None, None),
        };
        let table = Self {
            cells,
            columns,
            heaps,
            gesture: "",
            first: u8::from(game.to_move() == Player::Min),
            start: 0,
            positions: Vec::new(),
            pictures: Vec::new(),
            movers: String::new(),
            value: Number::ZERO,
            scores: Vec::new(),
            tiles: Vec::new(),
        };
        let mut builder =
            Builder { game: game.copy(), place, known: HashMap::new(), table, endings: Vec::new(), moves: 0 };
        let start = builder.visit(0)?;
        let values: Vec<Number> = builder.endings.iter().map(|ending| ending.value).collect();
        Ok(Self { start, value: values[start], ..builder.table }.with_values(&values))
    }

    fn with_values(mut self, values: &[Number]) -> Self {
        if !values.iter().all(|value| matches!(value.as_whole(), Some(-1..=1))) {
            self.scores = values.to_vec();
            self.scores.sort_unstable();
            self.scores.dedup();
        }
        for (row, value) in self.positions.iter_mut().zip(values) {
            let index = self.scores.binary_search(value).ok().map(|index| index as i64);
            row[0] = index.or(value.as_whole()).unwrap_or_default();
        }
        self
    }

    /// Names a kind of gesture, and numbers this one, as `play-board.js` reads them.
    fn encode(&self, gesture: Gesture) -> (&'static str, usize) {
        match gesture {
            Gesture::Mark { cell } => ("mark", cell),
            Gesture::Drop { cell } => ("drop", cell),
            Gesture::Step { from, to } => ("step", to + from * self.cells.as_ref().map_or(0, String::len)),
            Gesture::Take { heap, amount } => {
                ("take", heap + amount * self.heaps.as_ref().map_or(0, Vec::len))
            }
            Gesture::Split { heap, piece } => ("split", heap + piece * SPLIT_BASE),
            Gesture::Label(index) => ("label", index),
        }
    }
}

/// How a game ends with best play, and after how many moves.
#[derive(Clone, Copy)]
struct Ending {
    value: Number,
    moves: i64,
}

impl Ending {
    /// Orders endings as MAX would. The side that gains hurries, and the other puts the end off.
    fn rank(self) -> (Number, i64) {
        match self.value.cmp(&Number::ZERO) {
            Ordering::Greater => (self.value, -self.moves),
            Ordering::Equal => (self.value, 0),
            Ordering::Less => (self.value, self.moves),
        }
    }
}

struct Builder<'a> {
    game: Box<dyn Game>,
    place: &'a Place,
    /// Each position's row.
    known: HashMap<Identity, usize>,
    table: MoveTable,
    endings: Vec<Ending>,
    moves: usize,
}

impl Builder<'_> {
    /// Returns the position's row. The row's value is filled in last, when all values are known.
    fn visit(&mut self, ply: usize) -> Outcome<usize> {
        let identity = self.game.identity(None);
        if let Some(&found) = self.known.get(&identity) {
            return Ok(found);
        }
        let (mut row, ending) = match self.game.result() {
            Some(value) => (vec![0, 0], Ending { value, moves: 0 }),
            None => self.expand(ply)?,
        };
        let contents = match self.game.picture() {
            Picture::Grid(grid) => {
                row.extend(grid.line.iter().map(|&cell| cell as i64));
                grid.written_rows().concat().into()
            }
            Picture::Heaps(heaps) => Datum::list(heaps.sizes),
            Picture::Tiles(tiles) => {
                let rows = Datum::list(tiles.rows.iter().cloned().map(Datum::list));
                self.table.tiles.push(tiles);
                rows
            }
        };
        let found = self.endings.len();
        self.endings.push(ending);
        self.table.positions.push(row);
        self.table.pictures.push(contents);
        self.table.movers.push(if self.game.to_move() == Player::Max { '0' } else { '1' });
        self.known.insert(identity, found);
        Ok(found)
    }

    fn expand(&mut self, ply: usize) -> Outcome<(Vec<i64>, Ending)> {
        let mut legal = Vec::new();
        self.game.legal_moves(&mut legal);
        self.moves += legal.len();
        if self.moves > MAX_MOVES || ply == MAX_GAME_LENGTH {
            let limit = if ply == MAX_GAME_LENGTH {
                "200 moves in one game"
            } else {
                "60,000 moves in its table of positions"
            };
            return self.place.fail(
                format!("this game is too large to play in a page: it is past the limit of {limit}"),
                "use a smaller board or smaller heaps, or start from a later position with `board`",
            );
        }
        let mut moves = Vec::new();
        for chosen in legal {
            let (gesture, code) = self.table.encode(self.game.gesture(chosen));
            self.table.gesture = gesture;
            self.game.play(chosen);
            moves.push((code, self.visit(ply + 1)?));
            self.game.undo();
        }
        let endings = moves.iter().map(|&(_, row)| self.endings[row]);
        let best = match self.game.to_move() {
            Player::Max => endings.max_by_key(|ending| ending.rank()),
            _ => endings.min_by_key(|ending| ending.rank()),
        };
        let best = best.expect("an unfinished game has a move");
        let (chosen, others): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|&(_, row)| self.endings[row].rank() == best.rank());
        let listed = chosen.iter().chain(&others).flat_map(|&(code, row)| [code, row]);
        let row = [0, chosen.len()].into_iter().chain(listed).map(|it| it as i64).collect();
        Ok((row, Ending { moves: best.moves + 1, ..best }))
    }
}
