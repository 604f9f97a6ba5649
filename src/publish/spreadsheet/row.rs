//! A row of cells, and where each stands in its file.

use crate::base::diagnostic::{Place, SourceFile};
use std::sync::Arc;

/// What a workbook says that a cell holds. In a text file, every cell is text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum CellKind {
    #[default]
    Text,
    Number,
    /// A date or a time, which is what a spreadsheet makes of a typed `7/3` or `1:2`.
    Date,
    /// A failed formula, such as `#NAME?`.
    Error,
}

#[derive(Debug, Clone, Default)]
pub struct Cell {
    /// The text as it was saved, for writing it back.
    pub saved: String,
    pub kind: CellKind,
}

impl Cell {
    /// The text without what a spreadsheet adds unseen: padding, direction marks, and the `="007"`
    /// that guards zeros.
    pub fn text(&self) -> &str {
        let text = self.saved.trim_matches(|c: char| {
            c.is_whitespace()
                || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
        });
        text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
    }
}

#[derive(Debug, Clone)]
pub struct Row {
    /// A row may have fewer cells than its header, or more.
    pub cells: Vec<Cell>,
    pub(super) origin: Origin,
}

#[derive(Debug, Clone)]
pub(super) enum Origin {
    /// Where each cell starts in a text file.
    Text { file: Arc<SourceFile>, starts: Vec<usize> },
    /// What messages call the sheet, and the row's index in it.
    Sheet { name: Arc<str>, index: usize },
}

impl Row {
    /// A cell's [text](Cell::text), which is empty past the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(Cell::text)
    }

    pub fn kind(&self, column: usize) -> CellKind {
        self.cells.get(column).map_or(CellKind::Text, |cell| cell.kind)
    }

    /// A cell's place: a line and a column in a text file, and a name such as `B3` in a workbook.
    pub fn place(&self, column: usize) -> Place {
        match &self.origin {
            Origin::Text { file, starts } => file.at(starts[column.min(starts.len() - 1)]),
            Origin::Sheet { name, index } => {
                Place::named(format!("{name}, cell {}{}", column_letters(column), index + 1))
            }
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }
}

fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
