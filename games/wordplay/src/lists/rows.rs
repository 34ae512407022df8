//! Splits text into rows of cells.
//!
//! The `csv` crate is too trusting for typed lists: one stray quotation mark swallows the lines
//! after it, and `"HELLO," SHE SAID` loses its marks. Here a cell counts as quoted only if its
//! closing mark is where a cell can end; well-formed CSV reads the same either way.

use std::borrow::Cow;

use super::clean;

/// Cells past this many in a row are dropped, so that a file of commas takes little memory. A list
/// that is all on one line keeps every cell.
pub const MOST_CELLS: usize = 256;

/// One row of a table, with the line that it starts on.
#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
    /// Its category if it names none: that of the JSON list that it was in.
    pub group: String,
}

impl Row<'_> {
    /// A cell without its padding; empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// How many cells there are up to the last that holds something.
    pub fn used(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether more than one cell holds something.
    pub fn is_split(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// The row for a message.
    pub fn text(&self) -> String {
        self.filled().take(8).collect::<Vec<_>>().join(", ")
    }
}

/// Whether text is empty or only a ruled line.
pub fn is_rule(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || "-=_*~:+|\u{1a}".contains(c))
}

/// The rows that hold something, split at an ASCII mark.
pub fn rows(text: &str, mark: u8) -> impl Iterator<Item = Row<'_>> {
    let mark = char::from(mark);
    let most = if text.trim().contains('\n') { MOST_CELLS } else { usize::MAX };
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        let content = rest.trim_start_matches('\n');
        line += rest.len() - content.len();
        rest = Some(content).filter(|content| !content.is_empty())?;
        let mut row = Row { line, ..Row::default() };
        loop {
            let (cell, after) = quoted_cell(rest, mark).unwrap_or_else(|| bare_cell(rest, mark));
            line += cell.matches('\n').count();
            if row.cells.len() < most {
                row.cells.push(cell);
            }
            rest = after.strip_prefix(mark).unwrap_or(after);
            if !after.starts_with(mark) {
                return Some(row);
            }
        }
    })
    .filter(|row| !row.filled().all(is_rule))
}

/// The quoted cell that the text starts with, if it does, and the text after it.
pub fn quoted_cell(text: &str, mark: char) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, after) = (&inside[..end], inside[end + 1..].trim_start_matches(' '));
    let cell = if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() };
    (after.is_empty() || after.starts_with([mark, '\n'])).then_some((cell, after))
}

fn bare_cell(text: &str, mark: char) -> (Cow<'_, str>, &str) {
    let mut ends = text.match_indices([mark, '\n']);
    let end = ends.find(|&(end, found)| found != ";" || !ends_in_entity(&text[..end]));
    let (cell, after) = text.split_at(end.map_or(text.len(), |(end, _)| end));
    (cell.into(), after)
}

/// Whether a semicolon after this text would belong to something like `&amp;`.
pub fn ends_in_entity(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
    let name = &text[before.len()..];
    (before.ends_with('&') || before.ends_with("&amp;")) && clean::entity(name).is_some()
}
