//! Writes puzzles as CSV that a spreadsheet will not run and that imports back unchanged.

use std::borrow::Cow;

use crate::lists::clean::{self, needs_guard};

/// The CSV for puzzles given as category, text and clue. It has a column for clues if there is one.
pub fn to_csv(puzzles: &[[&str; 3]]) -> String {
    let width = if puzzles.iter().all(|[.., clue]| clue.is_empty()) { 2 } else { 3 };
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in [["category", "puzzle", "clue"]].iter().chain(puzzles) {
        let fields = row[..width].iter().map(|field| guarded(field));
        csv.write_record(fields).expect("rows of one width can always be written to memory");
    }
    let bytes = csv.into_inner().expect("memory can always be flushed");
    String::from_utf8(bytes).expect("quoting keeps UTF-8 whole")
}

fn guarded(field: &str) -> String {
    let field = diskette_shared::text::clean_line(field);
    let field = field.trim();
    // Text that only looks like markup is written so that importing it gives it back.
    let field: Cow<str> = if field.contains(['&', '<', '*']) && clean::words(field) != field {
        field.replace('&', "&#38;").replace('<', "&#60;").replace('*', "&#42;").into()
    } else {
        field.into()
    };
    let guard = |part: &str| if needs_guard(part) { format!("'{part}") } else { part.to_owned() };
    // Where semicolons part cells, a spreadsheet starts one after each, even in a quoted field.
    field.split(';').map(guard).collect::<Vec<_>>().join(";")
}
