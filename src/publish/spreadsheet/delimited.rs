//! Splits text with commas, semicolons or tabs into rows.

use super::budget::Budget;
use super::row::{Cell, CellKind, Origin, Row};
use crate::base::diagnostic::{Outcome, SourceFile};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::sync::Arc;

/// Yields the rows that aren't blank. It stands on `csv_core`, since `csv` doesn't tell where a cell starts.
pub struct Rows<'a> {
    file: &'a Arc<SourceFile>,
    reader: Reader,
    offset: usize,
    budget: Budget<'a>,
    /// Where the first quote stands that swallowed the end of its line by mistake.
    pub open_quote: Option<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(file: &'a Arc<SourceFile>, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { file, reader, offset: 0, budget: Budget::new(&file.name), open_quote: None }
    }

    /// Reads a cell, and tells whether it is its row's last.
    fn cell(&mut self) -> Option<(Cell, bool)> {
        let (start, mut bytes, mut buffer) = (self.offset, Vec::new(), [0; 64]);
        loop {
            let rest = &self.file.text.as_bytes()[self.offset..];
            let (result, read, written) = self.reader.read_field(rest, &mut buffer);
            self.offset += read;
            bytes.extend_from_slice(&buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    let end = self.offset - usize::from(!rest.is_empty());
                    if bytes.contains(&b'\n') && !is_well_quoted(&self.file.text[start..end]) {
                        self.open_quote.get_or_insert(start);
                    }
                    let saved = String::from_utf8_lossy(&bytes).into_owned();
                    return Some((Cell { saved, kind: CellKind::Text }, record_end));
                }
            }
        }
    }

    fn row(&mut self) -> Outcome<Option<Row>> {
        self.offset = self.file.text.len() - self.file.text[self.offset..].trim_start_matches('\n').len();
        let (mut cells, mut starts) = (Vec::new(), Vec::new());
        // Blank rows are free, since Excel may save a million of them. So each row has a limit of its own.
        let mut width = Budget::new(&self.file.name);
        loop {
            starts.push(self.offset);
            let Some((cell, is_last)) = self.cell() else { return Ok(None) };
            width.spend(1, 0)?;
            cells.push(cell);
            if is_last {
                return Ok(Some(Row { cells, origin: Origin::Text { file: Arc::clone(self.file), starts } }));
            }
        }
    }
}

impl Iterator for Rows<'_> {
    type Item = Outcome<Row>;

    fn next(&mut self) -> Option<Outcome<Row>> {
        let mut rows = std::iter::from_fn(|| self.row().transpose());
        let row = rows.find(|row| !row.as_ref().is_ok_and(Row::is_blank))?;
        Some(row.and_then(|row| self.budget.spend(row.cells.len(), 0).map(|()| row)))
    }
}

/// Whether a cell ends in its closing quote, and doubles every quote within.
fn is_well_quoted(typed: &str) -> bool {
    let inner = typed.trim_end_matches(' ').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.is_some_and(|inner| !inner.replace("\"\"", "").contains('"'))
}
