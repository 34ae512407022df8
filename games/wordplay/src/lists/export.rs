//! Writes puzzles as CSV that a spreadsheet will not run and that imports back unchanged.

use std::borrow::Cow;

use super::clean;

/// The CSV for puzzles given as category and text, under the header `category,puzzle`.
pub fn to_csv<'a>(puzzles: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let rows = puzzles.map(|(category, text)| [guarded(category), guarded(text)]);
    for row in [["category".into(), "puzzle".into()]].into_iter().chain(rows) {
        csv.write_record(row).expect("rows of two fields can always be written to memory");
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
    if needs_guard(&field) { format!("'{field}") } else { field.into_owned() }
}

/// A spreadsheet runs a cell that starts with one of these marks, unless an apostrophe comes first.
/// A cell that looks guarded already is guarded again, so that just one apostrophe is ours.
fn needs_guard(field: &str) -> bool {
    field.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// A cell without the apostrophe that kept a spreadsheet from running it.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
