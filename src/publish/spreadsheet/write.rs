//! Writes tables so that a spreadsheet shows each cell as it is.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Guards a cell's text. An apostrophe keeps a formula from running. A tab, which doesn't show, keeps `007`
/// from losing its zeros and `7/3` from becoming a date.
pub fn guarded(text: &str) -> String {
    let looks_numeric = text.chars().all(|c| c.is_ascii_digit() || " .,/:+-eE".contains(c));
    let is_plain_number =
        text.len() < 12 && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let mut cell = String::from(match text.chars().next() {
        Some(first) if FORMULA_SIGNS.contains(&first) => "'",
        Some('0'..='9') if looks_numeric && !is_plain_number => "\t",
        _ => "",
    });
    for c in text.chars() {
        // Where Excel expects semicolons, it ignores our quotes, and starts a cell after each of these.
        if FORMULA_SIGNS.contains(&c) && cell.trim_end_matches('"').ends_with([';', '\n', '\r']) {
            cell.push(' ');
        }
        cell.push(c);
    }
    cell
}

/// Takes the apostrophe off a [`guarded`] cell.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(text)
}

/// Without the byte-order mark, Excel reads a legacy code page.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    write_delimited(rows, b',', true)
}

/// LibreOffice splits at commas, semicolons and tabs alike, so a cell with any of them is quoted.
pub fn write_delimited(
    rows: impl IntoIterator<Item = Vec<String>>,
    delimiter: u8,
    has_byte_order_mark: bool,
) -> Vec<u8> {
    let quoted = |cell: String| match cell.contains([',', ';', '\t', '"', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    let line = |row: Vec<String>| {
        Vec::from_iter(row.into_iter().map(quoted)).join(&char::from(delimiter).to_string()) + "\r\n"
    };
    let mark = if has_byte_order_mark { "\u{feff}" } else { "" };
    std::iter::once(mark.to_owned()).chain(rows.into_iter().map(line)).collect::<String>().into_bytes()
}

/// Writes a header and its rows with every column formatted as text, so that nothing typed there becomes a date.
pub fn write_xlsx(rows: &[Vec<String>]) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, text) = (Workbook::new(), Format::new().set_num_format("@"));
    let (sheet, heading) = (workbook.add_worksheet(), text.clone().set_bold());
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            sheet.write_string_with_format(row, column, cell, if row == 0 { &heading } else { &text })?;
        }
    }
    sheet.set_freeze_panes(1, 2)?.autofit();
    workbook.save_to_buffer()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_with_any_delimiter_that_a_spreadsheet_may_assume_is_quoted() {
        let row = ["007", "7/3", "a;b", "=1", "12", "say \"no\""].map(guarded).into();
        let expected = "\u{feff}\"\t007\",\"\t7/3\",\"a;b\",'=1,12,\"say \"\"no\"\"\"\r\n";
        assert_eq!(String::from_utf8(write_csv([row])).unwrap(), expected);
    }
}
