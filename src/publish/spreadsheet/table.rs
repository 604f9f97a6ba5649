//! Reads a table, however it was saved.

use super::delimited::Rows;
use super::row::Row;
use super::workbook::Tab;
use super::{archive, ods, xlsx};
use crate::base::diagnostic::{Outcome, Place, excerpt};
use crate::base::source::decode;

/// The last row that may be the header, which bounds the work of trying a wrong delimiter.
const LAST_HEADER_ROW: usize = 1000;

/// A header and the rows under it. Blank rows and repeats of the header are left out.
#[derive(Debug)]
pub struct Table {
    pub header: Row,
    pub rows: Vec<Row>,
    /// A workbook has none.
    pub delimiter: Option<u8>,
    /// Whether the file wasn't Unicode, and so was read as Windows-1252.
    pub is_legacy: bool,
    /// The titles of a workbook's later sheets that have such a header too. They aren't read.
    pub other_sheets: Vec<String>,
}

impl Table {
    /// Reads CSV, its kin or a workbook, by what the bytes are and not by the file's `name`. `find_header`
    /// picks the header among the first rows, and the result is `None` where it never does.
    pub fn read(
        name: &str,
        bytes: &[u8],
        find_header: impl Fn(&[Row]) -> Option<usize>,
    ) -> Outcome<Option<Self>> {
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Place::named(name).fail(
                "this workbook has a password, or is in Excel's old .xls format",
                "save it as .xlsx without a password, or as CSV UTF-8",
            );
        }
        if archive::is_zip(bytes) {
            Ok(Self::from_sheets(tabs(name, bytes)?, find_header))
        } else {
            Self::from_text(name, bytes, find_header)
        }
    }

    fn from_sheets(sheets: Vec<Tab>, find_header: impl Fn(&[Row]) -> Option<usize>) -> Option<Self> {
        let mut headed = sheets.into_iter().filter_map(|sheet| {
            Some((find_header(&sheet.rows[..sheet.rows.len().min(LAST_HEADER_ROW)])?, sheet))
        });
        let (header, sheet) = headed.next()?;
        let other_sheets = headed.map(|(_, sheet)| sheet.title).collect();
        Some(Self { other_sheets, ..Self::under(header, sheet.rows) })
    }

    fn from_text(
        name: &str,
        bytes: &[u8],
        find_header: impl Fn(&[Row]) -> Option<usize>,
    ) -> Outcome<Option<Self>> {
        let unicode = decode(name, bytes, None);
        let is_legacy = unicode.is_err();
        let file = unicode.or_else(|_| decode(name, bytes, Some(encoding_rs::WINDOWS_1252)))?;
        let headed = [b'\t', b';', b','].into_iter().filter_map(|delimiter| {
            let first: Vec<Row> =
                Rows::new(&file, delimiter).take(LAST_HEADER_ROW).map_while(Result::ok).collect();
            find_header(&first).map(|header| (first[header].cells.len(), delimiter, header))
        });
        let Some((_, delimiter, header)) = headed.max_by_key(|&(width, ..)| width) else { return Ok(None) };
        let mut reader = Rows::new(&file, delimiter);
        let rows = reader.by_ref().collect::<Outcome<Vec<Row>>>()?;
        if let Some(offset) = reader.open_quote {
            return file.at(offset).fail(
                "this quote is never closed, so the rows below it would be lost",
                "add the closing `\"`, or remove this one",
            );
        }
        Ok(Some(Self { delimiter: Some(delimiter), is_legacy, ..Self::under(header, rows) }))
    }

    fn under(header: usize, mut rows: Vec<Row>) -> Self {
        let header = rows.drain(..=header).next_back().expect("the header is one of the rows");
        // Lists that were joined repeat the header, and one copied from a page may end in a fence.
        rows.retain(|row| {
            row.texts().ne(header.texts()) && row.texts().any(|text| !text.is_empty() && text != "```")
        });
        Self { header, rows, delimiter: None, is_legacy: false, other_sheets: Vec::new() }
    }

    /// Refuses a row that has spilled past the header, since its cells are then in the wrong columns.
    pub fn check_width(&self, row: &Row) -> Outcome<()> {
        let mut beyond = self.header.cells.len()..row.cells.len();
        match beyond.find(|&column| !row.text(column).is_empty()).zip(self.delimiter) {
            Some((column, _)) => row
                .place(column)
                .fail("this row has more cells than the header", "put a cell that holds a comma in quotes"),
            None => Ok(()),
        }
    }

    /// Refuses a garbled name. Windows-1252 reads any bytes, so another code page shows only in those.
    pub fn check_legible(&self, row: &Row, column: usize) -> Outcome<()> {
        let text = row.text(column);
        if self.is_legacy && is_garbled(text) {
            return row.place(column).fail(
                format!("this file is in an older encoding, in which a name reads as `{}`", excerpt(text)),
                "save the sheet as CSV UTF-8",
            );
        }
        Ok(())
    }
}

fn tabs(name: &str, bytes: &[u8]) -> Outcome<Vec<Tab>> {
    match archive::open(name, bytes)?.by_name("content.xml") {
        Ok(content) => {
            ods::read(name, &std::io::read_to_string(content).map_err(|error| archive::damaged(name, error))?)
        }
        Err(_) => xlsx::read(name, bytes),
    }
}

/// Whether text read as Windows-1252 has what no Western name has: a symbol, a run of four accented
/// letters, or an ordinal sign within a word, which is where Windows-1250 keeps Romanian's ş.
fn is_garbled(text: &str) -> bool {
    let is_symbol = |c: char| !c.is_ascii() && !c.is_alphabetic() && !"\u{a0}\u{ad}‘’´“”«»–—·".contains(c);
    let is_inner_ordinal =
        |(at, sign): (usize, &str)| text[at + sign.len()..].starts_with(char::is_lowercase);
    text.contains(is_symbol)
        || text.split(|c: char| c.is_ascii()).any(|run| run.chars().count() >= 4)
        || text.match_indices(['ª', 'º']).any(is_inner_ordinal)
}
