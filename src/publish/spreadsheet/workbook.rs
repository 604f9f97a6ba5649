//! What the readers of workbooks share.

use super::budget::Budget;
use super::row::{Cell, CellKind, Origin, Row};
use crate::base::diagnostic::Outcome;
use crate::base::source::normalize;
use std::sync::Arc;

/// One tab of a workbook, which is filled cell by cell.
pub struct Tab {
    pub title: String,
    name: Arc<str>,
    pub rows: Vec<Row>,
}

impl Tab {
    /// Messages name the tab unless it is the first.
    pub fn new(file_name: &str, title: &str, is_first: bool) -> Self {
        let name = if is_first { file_name.into() } else { format!("{file_name}, sheet {title}").into() };
        Self { title: title.to_owned(), name, rows: Vec::new() }
    }

    pub fn put(&mut self, row: usize, column: usize, cell: &Cell, budget: &mut Budget<'_>) -> Outcome<()> {
        budget.spend(0, cell.saved.len())?;
        if cell.text().is_empty() {
            return Ok(());
        }
        let is_open = |last: &Row| matches!(last.origin, Origin::Sheet { index, .. } if index == row);
        if !self.rows.last().is_some_and(is_open) {
            let origin = Origin::Sheet { name: Arc::clone(&self.name), index: row };
            self.rows.push(Row { cells: Vec::new(), origin });
        }
        let cells = &mut self.rows.last_mut().expect("a row was opened").cells;
        if column >= cells.len() {
            budget.spend((column - cells.len()).saturating_add(1), 0)?;
            cells.resize(column + 1, Cell::default());
        }
        cells[column] = Cell { saved: normalize(&cell.saved).into_owned(), kind: cell.kind };
        Ok(())
    }
}

/// Writes a number to the 15 digits that a spreadsheet keeps, so a longer one shows that it was rounded.
/// A format such as `000` pads it to `least_digits`, since the id that a person sees is then `007`.
pub fn number_cell(value: f64, least_digits: usize) -> Cell {
    const MAX_PADDING: usize = 80;
    let value: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    let saved = if value.abs() >= 1e15 {
        format!("{value:E}").replace('E', "E+")
    } else {
        format!("{value:0width$}", width = least_digits.min(MAX_PADDING))
    };
    Cell { saved, kind: CellKind::Number }
}
