//! Reads Excel's workbooks.

use super::archive::damaged;
use super::budget::Budget;
use super::row::{Cell, CellKind};
use super::workbook::{Tab, number_cell};
use crate::base::diagnostic::Outcome;
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use std::io::Cursor;

/// Reads the visible sheets. It goes cell by cell, since a whole range takes memory for its empty cells too.
pub fn read(name: &str, bytes: &[u8]) -> Outcome<Vec<Tab>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(name, error))?;
    let mut tabs = workbook.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible);
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(name));
    for tab in tabs {
        let mut sheet = Tab::new(name, &tab.name, sheets.is_empty());
        let mut reader = workbook.worksheet_cells_reader(&tab.name).map_err(|error| damaged(name, error))?;
        while let Some((found, style)) =
            reader.next_cell_with_style_id().map_err(|error| damaged(name, error))?
        {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let cell = cell(found.get_value().clone().into(), format.map_or("", |it| &it.format_code));
            let (row, column) = found.get_position();
            sheet.put(row as usize, column as usize, &cell, &mut budget)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn cell(data: Data, format: &str) -> Cell {
    let least_digits = if format.bytes().all(|byte| byte == b'0') { format.len() } else { 0 };
    let (saved, kind) = match data {
        // The number alone would be a hundredth of what its author sees.
        Data::Float(value) if format.contains('%') => {
            (number_cell(value * 100.0, 0).saved + "%", CellKind::Text)
        }
        Data::Int(value) => return number_cell(value as f64, least_digits),
        Data::Float(value) => return number_cell(value, least_digits),
        Data::Empty => return Cell::default(),
        Data::String(text) => (text, CellKind::Text),
        Data::Bool(truth) => (truth.to_string(), CellKind::Text),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let is_time = moment.is_duration() || moment.as_f64() < 1.0;
            let text =
                if is_time { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") };
            (text, CellKind::Date)
        }
        Data::DateTimeIso(text) | Data::DurationIso(text) => (text, CellKind::Date),
        Data::Error(error) => (error.to_string(), CellKind::Error),
    };
    Cell { saved, kind }
}
