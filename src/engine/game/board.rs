//! Reads a board from a tree file, and refuses one that no game can reach.

use super::picture::{Cell, Grid};
use crate::base::diagnostic::{Outcome, Place, Text};
use crate::base::source::{Fields, Yaml};
use crate::engine::tree::Player;
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub const MAX_BOARD_SIDE: usize = 20;

/// Reads one of a game's sizes. It returns `None` only after noting an error.
pub fn read_side(
    fields: &mut Fields<'_>,
    key: &'static str,
    allowed: RangeInclusive<usize>,
    usual: usize,
) -> Option<usize> {
    match fields.get(key).filter(|yaml| !yaml.is_null()) {
        Some(yaml) => fields.errors.keep(yaml.whole_number(allowed)),
        None => Some(usual),
    }
}

pub fn read_mark(yaml: Yaml<'_>) -> Outcome<Player> {
    let typed = yaml.as_str().unwrap_or_default().to_lowercase();
    match typed.as_str() {
        "x" | "max" => Ok(Player::Max),
        "o" | "0" | "min" => Ok(Player::Min),
        _ => yaml.mismatch("a side", "write `X` or `O`"),
    }
}

pub fn mark_name(player: Player) -> &'static str {
    if player == Player::Max { "X" } else { "O" }
}

/// Reads a row, which is one text or a list of marks.
fn read_row(yaml: Yaml<'_>) -> Outcome<Text> {
    Ok(Text { text: yaml.each(Yaml::str)?.concat(), place: yaml.place() })
}

/// Reads the rows, which may be a list or the lines of one text.
fn read_rows(yaml: Yaml<'_>) -> Outcome<Vec<Text>> {
    match yaml.as_str() {
        Some(text) => Ok(text
            .lines()
            .map(|line| Text { text: line.to_owned(), place: yaml.place().find(line) })
            .collect()),
        None => yaml.each(read_row),
    }
}

/// Returns how many rows are written, and how long the first is.
pub fn size(yaml: Yaml<'_>) -> Option<(usize, usize)> {
    let rows = read_rows(yaml).ok()?;
    Some((rows.len(), rows.first()?.text.chars().filter(|c| !c.is_whitespace()).count()))
}

pub fn read_cells(yaml: Yaml<'_>, rows: usize, columns: usize) -> Outcome<Vec<Cell>> {
    let written = read_rows(yaml)?;
    let mut cells = Vec::new();
    for (index, row) in written.iter().enumerate() {
        let marks = row.text.chars().filter(|c| !c.is_whitespace()).map(|c| match c {
            'X' | 'x' | '×' | 'Ｘ' | 'ｘ' => Ok(Some(Player::Max)),
            'O' | 'o' | '0' | '○' | '〇' | 'Ｏ' | 'ｏ' => Ok(Some(Player::Min)),
            '.' | '_' | '-' | '・' | '．' => Ok(None),
            '،' | '、' | '，' => row
                .place
                .fail("these rows are separated by a Persian or Japanese comma", "use the ASCII comma `,`"),
            other => {
                row.place.fail(format!("`{other}` isn't a mark"), "write `X`, `O`, or `.` for an empty cell")
            }
        });
        let marks = marks.collect::<Outcome<Vec<Cell>>>()?;
        if marks.len() != columns {
            return row.place.fail(
                format!(
                    "row {} of the board has {} cells, and the game has {columns} columns",
                    index + 1,
                    marks.len()
                ),
                "give every row the same length, with `.` for an empty cell; `columns` sets another width",
            );
        }
        cells.extend(marks);
    }
    if written.len() != rows {
        return yaml.place().fail(
            format!("the board has {} rows, and the game has {rows}", written.len()),
            "write every row, empty ones too; `rows` sets another height",
        );
    }
    Ok(cells)
}

/// Checks that play can reach the position, and says whose turn it is. Either side may have begun.
pub fn side_to_move(
    grid: &Grid,
    lines: &[Vec<usize>],
    declared: Option<(Player, Place)>,
    place: &Place,
) -> Outcome<Player> {
    let impossible =
        |cause: String, hint: &str| place.fail(format!("this position can't arise: {cause}"), hint);
    let count = |player| grid.cells.iter().filter(|&&cell| cell == Some(player)).count();
    let (crosses, noughts) = (count(Player::Max), count(Player::Min));
    if crosses.abs_diff(noughts) > 1 {
        return impossible(
            format!("the marks are out of balance, with {crosses} X and {noughts} O"),
            "the sides take turns, so their counts differ by at most one",
        );
    }
    let is_floating =
        |&cell: &usize| grid.cells[cell].is_some() && grid.cells.get(cell + grid.columns) == Some(&None);
    if let Some(cell) = (0..grid.cells.len()).find(is_floating).filter(|_| grid.discs) {
        let (row, column) = (cell / grid.columns + 1, cell % grid.columns + 1);
        return impossible(
            format!("the disc in row {row}, column {column} is floating"),
            "discs fall to the bottom, and rows are written from the top",
        );
    }
    let wins = |player| {
        lines
            .iter()
            .filter(|line| line.iter().all(|&cell| grid.cells[cell] == Some(player)))
            .collect::<Vec<_>>()
    };
    let (winner, won) = match (wins(Player::Max), wins(Player::Min)) {
        (x, o) if !x.is_empty() && !o.is_empty() => {
            return impossible(
                "both sides have won".to_owned(),
                "the game ends at the first full line: break one of them",
            );
        }
        (x, o) if o.is_empty() => ((!x.is_empty()).then_some(Player::Max), x),
        (_, o) => (Some(Player::Min), o),
    };
    let behind = (crosses != noughts).then_some(if crosses < noughts { Player::Max } else { Player::Min });
    if let (Some((declared, place)), Some(behind)) = (&declared, behind)
        && *declared != behind
    {
        return place.fail(
            format!("{} can't be to move: it has more marks", mark_name(*declared)),
            format!("write `to_move: {}`, or leave it out", mark_name(behind)),
        );
    }
    let to_move = behind.or(declared.map(|(side, _)| side)).unwrap_or(Player::Max);
    let could_be_last = |cell: usize| won.iter().all(|line| line.contains(&cell));
    let is_on_top =
        |cell: usize| !grid.discs || cell < grid.columns || grid.cells[cell - grid.columns].is_none();
    if let Some(winner) = winner
        && (winner == to_move || !won[0].iter().any(|&cell| could_be_last(cell) && is_on_top(cell)))
    {
        return impossible(
            format!("play went on after {} had won", mark_name(winner)),
            "the winner's move is the last one: remove the later marks, and check `to_move`",
        );
    }
    if grid.discs && !Unstacker::new(grid).can_empty(to_move.opponent(), &could_be_last) {
        return impossible(
            "no order of turns stacks the discs like this".to_owned(),
            "the sides drop discs by turns: check the colours, and `to_move`",
        );
    }
    Ok(to_move)
}

/// A search that takes discs off the top by turns, to find an order in which they could have been dropped.
struct Unstacker<'a> {
    grid: &'a Grid,
    /// The row of each column's top disc; the row count where it is empty.
    tops: Vec<usize>,
    dead_ends: HashSet<Vec<usize>>,
}

impl<'a> Unstacker<'a> {
    /// The number of dead ends after which the position gets the benefit of the doubt.
    const PATIENCE: usize = 200_000;

    fn new(grid: &'a Grid) -> Self {
        let top = |column: usize| {
            (0..grid.rows()).take_while(|row| grid.cells[row * grid.columns + column].is_none()).count()
        };
        Self { grid, tops: (0..grid.columns).map(top).collect(), dead_ends: HashSet::new() }
    }

    fn can_empty(&mut self, last: Player, allowed: &dyn Fn(usize) -> bool) -> bool {
        if self.tops.iter().all(|&top| top == self.grid.rows()) || self.dead_ends.len() > Self::PATIENCE {
            return true;
        }
        if self.dead_ends.contains(&self.tops) {
            return false;
        }
        for column in 0..self.grid.columns {
            let cell = self.tops[column] * self.grid.columns + column;
            if self.grid.cells.get(cell) == Some(&Some(last)) && allowed(cell) {
                self.tops[column] += 1;
                if self.can_empty(last.opponent(), &|_| true) {
                    return true;
                }
                self.tops[column] -= 1;
            }
        }
        self.dead_ends.insert(self.tops.clone());
        false
    }
}
