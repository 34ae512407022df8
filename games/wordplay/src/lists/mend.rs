//! Puts together what a comma or a line break without quotation marks has broken apart.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::rows::Row;

/// The number that occurs most, and of equals the least.
pub fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    for number in numbers {
        *counts.entry(number).or_insert(0_usize) += 1;
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(number, _)| number)
}

/// Whether the mark between two cells reads as punctuation: `READY, GO` or `1,000`.
pub fn is_punctuation(pair: &[Cow<str>], mark: u8) -> bool {
    let [before, after] = pair else { return false };
    let in_number = mark == b',' && is_one_number(before, after);
    in_number || b",;:".contains(&mark) && after.starts_with(' ') && !after.trim().is_empty()
}

fn is_one_number(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit())
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// How many cells a row should have, in a table without a header.
pub fn width(rows: &[Row], mark: u8) -> usize {
    let split = || rows.iter().filter(|row| row.is_split());
    let joined = commonest(split().map(|row| row.cells.len() - breaks(row, mark).len()));
    if joined > 1 && rows.iter().any(|row| row.cells.len() == joined) {
        joined
    } else {
        commonest(split().map(|row| row.cells.len()))
    }
}

/// Joins `next` to `row`, if it is the rest of it: an aside in brackets, then the missing cells.
pub fn rejoin<'a>(row: &mut Row<'a>, next: &Row<'a>, width: usize) -> bool {
    let aside = next.cell(0);
    let is_aside = aside.starts_with(['(', '[']) && aside.ends_with([')', ']']);
    let fits = next.line == row.line + 1 && row.cells.len() + next.cells.len() == width + 1;
    let is_rest = is_aside && fits && aside.contains(char::is_alphabetic);
    if is_rest && let Some(last) = row.cells.last_mut() {
        last.to_mut().extend(["\n", aside]);
        row.cells.extend_from_slice(&next.cells[1..]);
    }
    is_rest
}

/// The cells that may belong to the cell before them.
fn breaks(row: &Row, mark: u8) -> Vec<usize> {
    let pairs = row.cells.windows(2).enumerate();
    pairs.filter(|(_, pair)| is_punctuation(pair, mark)).map(|(first, _)| first + 1).collect()
}

/// Mends what is plainly broken, leaving at least `fewest` cells: a sum of money, and the bracketed
/// aside that scraped lists have after a `<br`. A spreadsheet may have saved the pieces again with
/// another delimiter, so the mark between them does not matter.
pub fn debris(row: &mut Row, fewest: usize) {
    let mut column = 0;
    while column + 1 < row.cells.len() && row.cells.len() > fewest {
        let (cell, next) = (row.cell(column), row.cell(column + 1));
        let figures = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
        if figures.ends_with(['$', '£', '€']) && is_one_number(cell, next) {
            let sum = format!("{cell},{next}");
            row.cells.splice(column..column + 2, [sum.into()]);
            continue;
        }
        let aside = cell.split_once("<br").or_else(|| cell.split_once("<BR"));
        let runs_on = aside.is_some_and(|(_, aside)| {
            aside.contains('(') && !aside.contains(')')
                || !aside.contains('(') && next.trim_start_matches("<i>").starts_with('(')
        });
        let mut later = column + 1..row.cells.len();
        if runs_on && let Some(last) = later.find(|&later| row.cell(later).contains(')')) {
            row.cells.drain(column + 1..=last);
        }
        column += 1;
    }
}

/// Brings a row down to `width` cells, if there is just one way to. Says whether it now fits.
pub fn narrow(row: &mut Row, width: usize, mark: u8) -> bool {
    if row.cells.len() <= width {
        return true;
    }
    let breaks = breaks(row, mark);
    let filled = row.used();
    if [row.cells.len(), filled].contains(&(width + breaks.len())) {
        breaks.into_iter().rev().for_each(|column| join(row, column, mark));
        return true;
    }
    filled <= width
}

/// Makes one cell of all but the first, or all but the last, if every mark in them is punctuation.
pub fn gather(row: &mut Row, keep_first: bool, mark: u8) -> bool {
    let inner = if keep_first { 2..row.cells.len() } else { 1..row.cells.len() - 1 };
    let breaks = breaks(row, mark);
    let is_prose = inner.clone().all(|column| breaks.contains(&column));
    if is_prose {
        inner.rev().for_each(|column| join(row, column, mark));
    }
    is_prose
}

fn join(row: &mut Row, column: usize, mark: u8) {
    let tail = row.cells.remove(column);
    let head = row.cells[column - 1].to_mut();
    head.push(char::from(mark));
    head.push_str(&tail);
}
