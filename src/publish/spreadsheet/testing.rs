//! Small workbooks, for tests.

use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with these rows as each sheet's XML. Style 1 is a date, and style 2 is `000`.
pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |write: &dyn Fn(usize) -> String| (1..=sheets.len()).map(write).collect::<String>();
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let tabs = each(&|n| format!(r#"<sheet name="Tab {n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n| link(n, "worksheet", &format!("worksheets/{n}.xml")));
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;
    let root = link(1, "officeDocument", "xl/workbook.xml");
    let mut files = vec![
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{tabs}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles.to_owned()),
    ];
    files.extend(sheets.iter().zip(1..).map(|(rows, n)| {
        (format!("xl/worksheets/{n}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"))
    }));
    zipped(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

/// A row of [`xlsx`]. Each cell is text, unless it is given as XML.
pub fn xlsx_row(cells: &[&str]) -> String {
    let cell = |text: &&str| match text.starts_with("<c") {
        true => (*text).to_owned(),
        false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    format!("<row>{}</row>", cells.iter().map(cell).collect::<String>())
}
