//! What a position looks like, with nothing of how it is drawn.

use crate::base::diagnostic::Text;
use crate::engine::tree::{Number, Player};

#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    Grid(Grid),
    Heaps(Heaps),
    Tiles(Tiles),
}

/// A cell's mark, if it has one. X is MAX's mark and O is MIN's.
pub type Cell = Option<Player>;

#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    pub columns: usize,
    /// The cells in reading order.
    pub cells: Vec<Cell>,
    /// Whether marks are discs that fall to the bottom.
    pub discs: bool,
    pub last_move: Option<usize>,
    /// The cell that the last move left, where marks move.
    pub vacated: Option<usize>,
    /// The cells of the line to mark, from one end to the other; usually the winning one.
    pub line: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Heaps {
    pub sizes: Vec<usize>,
    /// The heap that was last taken from, and how many were taken.
    pub last_move: Option<(usize, usize)>,
}

/// An author's own characters, each in a cell, with words below them.
#[derive(Debug, Clone)]
pub struct Tiles {
    /// The rows may differ in length. An empty cell is an empty text.
    pub rows: Vec<Vec<String>>,
    /// The lines below the rows.
    pub caption: Vec<String>,
    /// The text that the caption comes from, where it is one to translate.
    pub label: Option<Text>,
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        (&self.rows, &self.caption) == (&other.rows, &other.caption)
    }
}

/// One line's part in an estimate.
#[derive(Debug, Clone)]
pub struct LineScore {
    pub cells: Vec<usize>,
    pub x_points: Number,
    pub o_points: Number,
}

impl Grid {
    pub fn new(columns: usize, cells: Vec<Cell>) -> Self {
        Self { columns, cells, discs: false, last_move: None, vacated: None, line: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Writes the rows as a tree file's `board` has them.
    pub fn written_rows(&self) -> Vec<String> {
        let mark = |cell: &Cell| match cell {
            Some(Player::Max) => 'X',
            Some(_) => 'O',
            None => '.',
        };
        self.cells.chunks(self.columns).map(|row| row.iter().map(mark).collect()).collect()
    }
}

impl Picture {
    /// Describes the picture for a reader who can't see it.
    pub fn to_text(&self) -> String {
        match self {
            Self::Grid(grid) => grid.written_rows().join(" / "),
            Self::Heaps(heaps) => heaps.sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" + "),
            Self::Tiles(tiles) => {
                let cell = |cell: &String| if cell.is_empty() { ".".to_owned() } else { cell.clone() };
                let rows = tiles.rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
                let caption = (!tiles.caption.is_empty()).then(|| tiles.caption.join(" "));
                rows.chain(caption).collect::<Vec<_>>().join(" / ")
            }
        }
    }
}
