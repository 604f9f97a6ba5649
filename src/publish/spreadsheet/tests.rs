use super::row::CellKind;
use super::testing::{xlsx, xlsx_row, zipped};
use super::{IdColumn, Table, header_row};
use proptest::prelude::*;

fn table(bytes: &[u8]) -> Table {
    Table::read("t", bytes, header_row).unwrap_or_else(|errors| panic!("{}", errors.render(false))).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Table::read("t", bytes, header_row).unwrap_err().render(false)
}

fn ids(text: &str) -> Vec<String> {
    let table = table(text.as_bytes());
    table.rows.iter().map(|row| IdColumn::find(&table).unwrap().read(row).unwrap()).collect()
}

fn ods(rows: &str) -> Vec<u8> {
    let header =
        "<table:table-row><table:table-cell><text:p>id</text:p></table:table-cell></table:table-row>";
    zipped(&[("content.xml", &format!(r#"<table:table table:name="One">{header}{rows}</table:table>"#))])
}

fn first_row(table: &Table) -> Vec<(&str, CellKind)> {
    table.rows[0].cells.iter().map(|cell| (cell.text(), cell.kind)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_a_csv_writer_saves_is_read_back(
        cells in prop::collection::vec(["[a-z\"\n,;\t é]{0,90}x", "[a-z\"\n,;\t é]{0,4}"], 1..5),
        delimiter in prop::sample::select(b",;\t".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["id", "note"]).unwrap();
        cells.iter().for_each(|row| writer.write_record(row).unwrap());
        let table = table(&writer.into_inner().unwrap());
        let read: Vec<_> = table.rows.iter().map(|row| [0, 1].map(|at| row.cells[at].saved.clone())).collect();
        prop_assert_eq!((read, table.delimiter), (cells, Some(delimiter)));
    }

    #[test]
    fn a_workbook_with_a_spoiled_byte_never_panics(at in any::<prop::sample::Index>(), byte in 32..127_u8) {
        let mut rows = (xlsx_row(&["id"]) + r#"<row r="2"><c r="A2" s="1"><v>45000.5</v></c></row>"#).into_bytes();
        *at.get_mut(&mut rows) = byte;
        let outcome = Table::read("t", &xlsx(&[str::from_utf8(&rows).unwrap()]), header_row);
        prop_assert!(outcome.is_ok() || outcome.is_err_and(|errors| errors.render(false).contains("hint")));
    }
}

#[test]
fn a_cell_of_a_text_file_is_placed_at_its_line_and_column() {
    let table = table("Title\n\nid;note;é\n1;\"a\nb\";c\n\n\n2;é;d".as_bytes());
    let places = [(0, 0), (0, 2), (1, 2), (1, 9)].map(|(row, at)| table.rows[row].place(at).to_string());
    assert_eq!(places, ["t:4:1", "t:5:4", "t:8:5", "t:8:5"]);
}

#[test]
fn a_quote_that_swallows_rows_is_refused_where_it_opens() {
    for text in ["id,name\n1,\"A\n2,B\n", "id,name\n1,\"A\n2,\"B\"\n3,C\n", "id,name\n1,\"A\n2,\"B, C\"\n"] {
        let refusal = refusal(text.as_bytes());
        assert!(refusal.contains("never closed") && refusal.contains("t:2:3"), "{refusal}");
    }
    assert_eq!(ids("id,name\n1,A \"B\n2,\"C\" D\n3,\"E\nF\""), ["1", "2", "3"]);
}

#[test]
fn an_id_is_found_under_any_heading_and_loses_its_guard() {
    assert_eq!(ids("variant,name\n\t007,A\n'-1,B\n'x,C\n"), ["007", "-1", "'x"]);
    assert_eq!(ids("Username,OrgDefinedId\n#a,#0071\n"), ["0071"]);
    assert_eq!(ids("ID number,Email address\n,a@b\n"), ["a@b"]);
    assert_eq!(ids("Email,teacher@b\nStudent no.,language\n1,id\n2,en\n"), ["1", "2"]);
    assert_eq!(ids("Student ID,Name\nid,name\n#1,A\n'-1,B\n"), ["#1", "'-1"]);
}

#[test]
fn excel_tells_numbers_dates_and_errors_from_text() {
    let cells = [
        "007",
        r#"<c s="2"><v>7</v></c>"#,
        "<c><v>0.30000000000000004</v></c>",
        "<c><v>1.2345678901234567E+17</v></c>",
        r#"<c s="1"><v>46088</v></c>"#,
        r#"<c t="e"><v>#NAME?</v></c>"#,
    ];
    let rows = xlsx_row(&["id"]) + &xlsx_row(&cells);
    let table = table(&xlsx(&[&xlsx_row(&["Notes"]), &rows, &rows]));
    use CellKind::{Date, Error, Number, Text};
    let expected = [
        ("007", Text),
        ("007", Number),
        ("0.3", Number),
        ("1.23456789012346E+17", Number),
        ("2026-03-07", Date),
        ("#NAME?", Error),
    ];
    assert_eq!(first_row(&table), expected);
    assert_eq!(table.rows[0].place(27).to_string(), "t, sheet Tab 2, cell AB2");
    assert_eq!(table.other_sheets, ["Tab 3"]);
}

#[test]
fn libreoffice_tells_numbers_dates_and_errors_from_text() {
    let table = table(&ods(r#"<table:table-row table:number-rows-repeated="2"/><table:table-row>
        <table:table-cell office:value-type="float" office:value="7"><text:p>007</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="2"/>
        <table:table-cell office:value-type="date"><text:p>7/3/26</text:p></table:table-cell>
        <table:table-cell calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>
        <table:table-cell><office:annotation><text:p>No</text:p></office:annotation><text:p>x &lt;<text:s/>7</text:p></table:table-cell>
        </table:table-row><table:table-row table:number-rows-repeated="1048570">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#));
    use CellKind::{Date, Error, Number, Text};
    let expected =
        [("007", Number), ("", Text), ("", Text), ("7/3/26", Date), ("#REF!", Error), ("x < 7", Text)];
    assert_eq!((first_row(&table), table.rows.len()), (expected.to_vec(), 1));
    assert_eq!(table.rows[0].place(3).to_string(), "t, cell D4");
}

#[test]
fn a_damaged_or_huge_workbook_is_refused_in_plain_words() {
    let whole = xlsx(&[&xlsx_row(&["id"])]);
    let repeated = r#"<table:table-row table:number-rows-repeated="999999999">
        <table:table-cell table:number-columns-repeated="9999"><text:p>x</text:p></table:table-cell></table:table-row>"#;
    for (bytes, expected) in [
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (zipped(&[("notes.txt", "")]), "isn't a workbook"),
        (b"\xd0\xcf\x11\xe0".to_vec(), "has a password"),
        (zipped(&[("content.xml", &" ".repeat(129 << 20))]), "unpacks to over the limit"),
        (ods(repeated), "2,000,000 cells"),
    ] {
        let refusal = refusal(&bytes);
        assert!(refusal.contains(expected), "{refusal}");
    }
}
