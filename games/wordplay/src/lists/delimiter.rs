//! Tells a table from a list of phrases that happen to hold commas.

use std::cmp::Reverse;

use diskette_shared::Refusal;

use super::columns::{Columns, Profile, Roles};
use super::header::{self, MOST_TITLES};
use super::rows::{Row, rows};
use super::settings::{Delimiter, MARKS, Settings, mark_name};
use super::{SAMPLE, mend};

/// How surely a mark parts columns, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Every line has as many, but each could be punctuation.
    Doubtful,
    /// Most lines have one with no space after it, which prose does not.
    Unspaced,
    /// It sets off a column of categories.
    Categories,
    /// It parts known headings on this line; the higher up, the surer.
    Header(Reverse<usize>),
}

/// The delimiter of a list that is not JSON.
pub fn find(text: &str, settings: &Settings) -> Result<Delimiter, Refusal> {
    if let Some(mark) = declared(text) {
        return Ok(Delimiter::Mark(mark));
    }
    let weighed = MARKS.iter().filter_map(|&(mark, _)| Some((weigh(text, mark)?, mark)));
    let has_columns = settings.columns.is_some_and(|it| it != Columns::Named(Roles::PUZZLES_ALONE));
    match weighed.min_by_key(|&(evidence, _)| Reverse(evidence)) {
        None => Ok(Delimiter::None),
        Some((Evidence::Doubtful, mark)) if !has_columns => {
            let name = mark_name(mark);
            let ways = format!("--set delimiter={name} or --set delimiter=none");
            Err(format!("Each line has a {name}, which may part columns. Choose {ways}.").into())
        }
        Some((_, mark)) => Ok(Delimiter::Mark(mark)),
    }
}

/// The mark named by a first line such as `sep=;`, which spreadsheets write and obey.
fn declared(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        &[mark] if mark != b'"' => Some(mark),
        _ => None,
    }
}

fn weigh(text: &str, mark: u8) -> Option<Evidence> {
    let mut sample: Vec<Row> = rows(text, mark).take(SAMPLE).collect();
    // "Category: Phrase" is a label, not two headings.
    if let Some(place) = header::named(&sample).filter(|_| mark != b':') {
        let (header, below) = (&sample[place], &sample[place + 1..]);
        let split = below.iter().filter(|row| row.is_split()).count();
        if is_unspaced(header, mark) || split * 2 >= below.len() {
            return Some(Evidence::Header(Reverse(header.line)));
        }
    }
    sample.retain(|row| !header::is_comment(row));
    let titles = sample.iter().position(Row::is_split).filter(|&titles| titles <= MOST_TITLES)?;
    let split: Vec<Row> = sample.iter().filter(|row| row.is_split()).cloned().collect();
    // A row whose other cells are empty still has its delimiters.
    let marked = sample.iter().skip(titles).filter(|row| row.cells.len() > 1).count();
    if marked * 2 <= sample.len() - titles {
        return None;
    }
    let is_most = marked * 2 >= sample.len();
    let unspaced = split.iter().filter(|row| is_unspaced(row, mark)).count() * 2 > split.len();
    let columns = Profile::of_each(&split);
    let known = columns.iter().any(Profile::has_known_categories);
    let repeating = is_most && mark != b':' && columns.iter().any(Profile::repeats_often);
    let even = split.iter().all(|row| row.cells.len() == split[0].cells.len());
    let is_throughout = even && split.len() + titles == sample.len() && split.len() > titles * 3;
    if known && (unspaced || is_most) || repeating && (unspaced || even) {
        Some(Evidence::Categories)
    } else if mark == b':' {
        // Phrases have colons too, but not before dates or blanks, and seldom after a space.
        let is_odd = columns.len() < 2 || split.iter().all(|row| row.cells[0].ends_with(' '));
        (is_throughout && is_odd && !unspaced && split.len() > 1).then_some(Evidence::Doubtful)
    } else if unspaced && (is_most || split.len() > 1) {
        Some(Evidence::Unspaced)
    } else {
        is_throughout.then_some(Evidence::Doubtful)
    }
}

fn is_unspaced(row: &Row, mark: u8) -> bool {
    let is_prose = |pair: &[_]| mend::is_punctuation(pair, mark);
    !b",;:".contains(&mark) || !row.cells[..row.used()].windows(2).all(is_prose)
}
