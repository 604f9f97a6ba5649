//! Reads LibreOffice's workbooks.
//!
//! calamine would expand a repeated cell to gigabytes before it could be refused, and doesn't keep the
//! zeros that a number is shown with.

use super::archive::damaged;
use super::budget::Budget;
use super::row::{Cell, CellKind};
use super::workbook::{Tab, number_cell};
use crate::base::diagnostic::Outcome;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// Reads the sheets in a workbook's `content.xml`.
pub fn read(name: &str, content: &str) -> Outcome<Vec<Tab>> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut budget) = (Vec::new(), Budget::new(name));
    let (mut row, mut column, mut height) = (0_usize, 0_usize, 0);
    let mut filled = Vec::new();
    loop {
        match reader.read_event().map_err(|error| damaged(name, error))? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    sheets.push(Tab::new(name, &attribute(&tag, "table:name"), sheets.is_empty()));
                    row = 0;
                }
                "table:table-row" => (column, height) = (0, count(&tag, "table:number-rows-repeated")),
                "table:table-cell" | "table:covered-table-cell" => {
                    let shown = shown_text(&mut reader, &tag).map_err(|error| damaged(name, error))?;
                    let (cell, start) = (cell(&tag, shown), column);
                    column = column.saturating_add(count(&tag, "table:number-columns-repeated"));
                    filled.extend((!cell.text().is_empty()).then_some((start..column, cell)));
                }
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                let rows = row..row.saturating_add(height);
                row = rows.end;
                let Some(sheet) = sheets.last_mut().filter(|_| !filled.is_empty()) else { continue };
                for row in rows {
                    for (columns, cell) in &filled {
                        columns.clone().try_for_each(|column| sheet.put(row, column, cell, &mut budget))?;
                    }
                }
                filled.clear();
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

/// Reads to the end of a cell. Its comments are left out.
fn shown_text(reader: &mut Reader<&[u8]>, cell: &BytesStart<'_>) -> quick_xml::Result<String> {
    let mut text = String::new();
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.name().as_ref() {
                "office:annotation" => _ = reader.read_to_end(tag.name())?,
                "text:p" | "text:line-break" if !text.is_empty() => text.push('\n'),
                "text:s" => text.push(' '),
                "text:tab" => text.push('\t'),
                _ => {}
            },
            Event::Text(part) => text += &part.xml10_content(),
            Event::GeneralRef(entity) => text += &unescape(&format!("&{};", entity.xml10_content()))?,
            Event::End(tag) if tag.name() == cell.name() => return Ok(text),
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn cell(tag: &BytesStart<'_>, shown: String) -> Cell {
    if let Ok(value) = attribute(tag, "office:value").parse()
        && !shown.contains('%')
    {
        let is_padded = shown.starts_with('0') && shown.bytes().all(|byte| byte.is_ascii_digit());
        return number_cell(value, if is_padded { shown.len() } else { 0 });
    }
    let types = ["office:value-type", "calcext:value-type"].map(|key| attribute(tag, key));
    let (saved, kind) = match types.each_ref().map(String::as_str) {
        ["error", _] | [_, "error"] => (shown, CellKind::Error),
        ["date" | "time", _] => (shown, CellKind::Date),
        ["boolean", _] => (attribute(tag, "office:boolean-value"), CellKind::Text),
        _ => (shown, CellKind::Text),
    };
    Cell { saved, kind }
}

/// An attribute's value, which is empty where there is none.
fn attribute(tag: &BytesStart<'_>, key: &str) -> String {
    let found = tag.try_get_attribute(key).ok().flatten();
    found.and_then(|it| Some(unescape(&it.value).ok()?.into_owned())).unwrap_or_default()
}

fn count(tag: &BytesStart<'_>, key: &str) -> usize {
    attribute(tag, key).parse().unwrap_or(1).max(1)
}
