//! Workbooks, made here with the least that their formats allow.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{assert_refused, reading, taken, taken_with};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, part) in parts {
        zip.start_file(*name, options.compression_level(Some(1))).unwrap();
        zip.write_all(part.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is its attributes and its rows. `shared` is shared string 0.
fn xlsx(sheets: &[(&str, &str)], shared: &str) -> Vec<u8> {
    let (mut listed, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, (attributes, rows)) in sheets.iter().enumerate() {
        write!(listed, r#"<sheet {attributes} r:id="r{id}"/>"#).unwrap();
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
        write!(links, r#"<Relationship Id="r{id}" Type="{kind}" Target="worksheets/{id}.xml"/>"#)
            .unwrap();
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), sheet));
    }
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument";
    for (name, part) in [
        (
            "_rels/.rels",
            format!(
                r#"<Relationships><Relationship Id="r" Type="{kind}" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        ("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>")),
    ] {
        parts.push((name.to_owned(), part));
    }
    zipped(&parts.iter().map(|(name, part)| (&**name, &**part)).collect::<Vec<_>>())
}

fn cell(place: &str, text: &str) -> String {
    format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(r#"<d><table:table table:name="List">{rows}</table:table></d>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<m/>"),
        ("content.xml", &content),
    ])
}

fn ods_row(times: u32, cells: &[(u32, &str)]) -> String {
    let mut row = format!(r#"<table:table-row table:number-rows-repeated="{times}">"#);
    for (times, text) in cells {
        write!(row, r#"<table:table-cell table:number-columns-repeated="{times}""#).unwrap();
        let value =
            format!(r#" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
        row += if text.is_empty() { "/>" } else { &value };
    }
    row + "</table:table-row>"
}

const LIST: [[&str; 2]; 4] = [
    ["Category", "Puzzle"],
    ["Food, hot", "Crème brûlée"],
    ["Year", "1986"],
    ["Phrase", "\"Hi\"\nthere"],
];

#[test]
fn a_sheet_reads_as_its_table_does_and_its_rows_keep_their_numbers() {
    let (mut in_xlsx, mut in_ods) = (String::new(), ods_row(2, &[(1024, "")]));
    for (row, [left, right]) in (3..).zip(LIST) {
        in_xlsx += &(cell(&format!("B{row}"), left) + &cell(&format!("D{row}"), right));
        in_ods += &ods_row(1, &[(1, ""), (1, left), (1, ""), (1, right), (1020, "")]);
    }
    in_ods += &ods_row(1_048_000, &[(1024, "")]);
    for book in [xlsx(&[(r#"name="List""#, &in_xlsx)], ""), ods(&in_ods)] {
        assert_eq!(taken(&book), ["Food, hot/CRÈME BRÛLÉE", "Phrase/\"HI\" THERE"]);
        let report = reading(&book, &[]).report;
        assert!(
            report.contains("from the sheet \"List\"") && report.contains("Line 5 refused"),
            "{report}"
        );
    }
}

#[test]
fn of_several_sheets_in_use_one_must_be_chosen() {
    let (oak, cod) =
        (cell("C1", "Well, well") + &cell("C2", "Oak") + &cell("C3", "Ash"), cell("A1", "Cod"));
    let unused = [
        (r#"name="Blank""#, ""),
        (r#"name="Old" state="hidden""#, &*cod),
        (r#"name="Trees""#, &*oak),
    ];
    assert_eq!(taken(xlsx(&unused, "")), ["Phrase/WELL, WELL", "Phrase/OAK", "Phrase/ASH"]);
    let book = xlsx(&[&unused[..], &[(r#"name="Fish""#, &*cod)]].concat(), "");
    for flags in [&[][..], &[("sheet", "3")], &[("sheet", "0")]] {
        assert_refused(&book, flags, "--set sheet=1 for \"Trees\", --set sheet=2 for \"Fish\"");
    }
    assert_eq!(taken_with(&book, &[("sheet", "2")]), ["Phrase/COD"]);
    assert_refused(xlsx(&unused[..1], ""), &[], "empty");
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit_is_refused() {
    let word = "w".repeat(30_000);
    let copies = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(2000);
    let spaces = format!("a{}", r#"<text:s text:c="30000"/>"#.repeat(2000));
    for book in [
        zipped(&[("xl/workbook.xml", &" ".repeat(33 << 20))]),
        xlsx(&[(r#"name="A""#, &copies)], &word),
        ods(&ods_row(1_000_000, &[(90, "Oak")])),
        ods(&ods_row(1, &[(16_000, &word)])),
        ods(&ods_row(1, &[(1, &spaces)])),
        ods(&(ods_row(1, &[(90, ""), (1, "Oak")])
            + &ods_row(1_000_000, &[])
            + &ods_row(1, &[(1, "Ash")]))),
    ] {
        assert_refused(&book, &[], "larger than 32 MB once unpacked");
    }
}

#[test]
fn a_zip_that_is_no_workbook_or_is_cut_short_is_refused() {
    let book = ods(&ods_row(1, &[(1, "Oak")]));
    assert_refused(&book[..book.len() / 2], &[], "The workbook cannot be read");
    assert_refused(zipped(&[("word/document.xml", "<w/>")]), &[], "The workbook cannot be read");
}
