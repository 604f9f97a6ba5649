//! A limit on a table's size in memory. A small workbook can repeat one long text a million times.

use crate::base::diagnostic::{Outcome, Place};

const MAX_CELLS: usize = 2_000_000;
const MAX_TEXT_BYTES: usize = 64 << 20;

/// What has been read of one file so far.
pub struct Budget<'a> {
    file_name: &'a str,
    cells: usize,
    bytes: usize,
}

impl<'a> Budget<'a> {
    pub fn new(file_name: &'a str) -> Self {
        Self { file_name, cells: 0, bytes: 0 }
    }

    pub fn spend(&mut self, cells: usize, bytes: usize) -> Outcome<()> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > MAX_CELLS || self.bytes > MAX_TEXT_BYTES {
            return Place::named(self.file_name).fail(
                "this table is over the limit of 2,000,000 cells and 64 MiB of text",
                "copy the rows and columns that are needed into a new file",
            );
        }
        Ok(())
    }
}
