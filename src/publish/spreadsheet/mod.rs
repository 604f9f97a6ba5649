//! Tables that people keep in a spreadsheet: rosters, answers and gradebooks.
//!
//! - `row` is a row of cells, and `budget` limits how many a file may have.
//! - `delimited` splits CSV and its kin into rows. `xlsx` and `ods` do so for the `workbook`s that `archive` opens.
//! - `table` picks among them, and finds the header.
//! - `ids` finds the column that tells students apart, and reads it.
//! - `write` goes the other way.

mod archive;
mod budget;
mod delimited;
mod ids;
mod ods;
mod row;
mod table;
mod workbook;
mod write;
mod xlsx;

pub use ids::{IdColumn, column_headed, header_row};
pub use row::{CellKind, Row};
pub use table::Table;
pub use write::{guarded, unguarded, write_csv, write_delimited, write_xlsx};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
