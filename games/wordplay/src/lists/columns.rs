//! Works out which column holds the puzzles and which their categories.

use std::collections::BTreeSet;

use diskette_shared::{Refusal, text};
use unicode_normalization::UnicodeNormalization;

use super::clean;
use super::names::{self, Holds};
use super::rows::Row;

/// Where a table keeps what. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    Pair {
        puzzle: usize,
        category: Option<usize>,
    },
    /// Every column holds puzzles, under its category's name.
    All,
}

/// How many of a column's filled cells have each telling quality.
#[derive(Debug, Default)]
pub struct Profile {
    column: usize,
    filled: usize,
    different: usize,
    wordy: usize,
    known_categories: usize,
    in_capitals: usize,
    length: usize,
}

impl Profile {
    /// The columns that hold words, as opposed to dates, numbers, codes or nothing.
    pub fn of_each(rows: &[Row]) -> Vec<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // A column that few rows reach is made of stray commas.
        let reached = |&column: &usize| {
            rows.iter().filter(|row| column < row.cells.len()).count() * 2 > rows.len()
        };
        let profiles = (0..width).filter(reached).map(|column| Self::of(column, rows));
        profiles.filter(|profile| profile.wordy * 2 > profile.filled).collect()
    }

    fn of(column: usize, rows: &[Row]) -> Self {
        let mut profile = Self { column, ..Self::default() };
        let mut seen = BTreeSet::new();
        for cell in rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()) {
            profile.filled += 1;
            profile.different += usize::from(
                seen.insert(cell.nfc().flat_map(char::to_lowercase).take(200).collect::<String>()),
            );
            profile.wordy += usize::from(is_wordy(cell));
            profile.known_categories += usize::from(names::is_category(cell));
            profile.in_capitals += usize::from(names::in_capitals(cell));
            profile.length += cell.len();
        }
        profile
    }

    pub fn has_known_categories(&self) -> bool {
        self.known_categories * 3 >= self.filled
    }

    pub fn repeats_often(&self) -> bool {
        self.filled > 2 && self.different * 2 <= self.filled
    }

    fn mean_length(&self) -> usize {
        self.length / self.filled.max(1)
    }
}

fn is_wordy(cell: &str) -> bool {
    let count = |kind: fn(char) -> bool| cell.chars().take(200).filter(|&c| kind(c)).count();
    let (letters, digits) = (count(char::is_alphabetic), count(char::is_numeric));
    let is_code = digits > 0 && letters < 5 || letters < 2;
    let is_flag = ["yes", "no", "true", "false"].iter().any(|it| it.eq_ignore_ascii_case(cell));
    !(is_code || is_flag || cell.contains("://"))
}

/// Chooses by the header as far as it goes, and then by what the columns hold.
pub fn choose(header: Option<&Row>, rows: &[Row]) -> Result<Columns, Refusal> {
    let name = |column| header.map_or("", |header| header.cell(column));
    let headed = |holds| {
        let columns = 0..header.map_or(0, |header| header.cells.len());
        let ranked = columns.filter_map(|column| Some((names::heading(name(column))?, column)));
        let ranked = ranked.filter(|&((held, _), _)| held == holds);
        ranked.min_by_key(|&((_, rank), _)| rank).map(|(_, column)| column)
    };
    let (puzzle, category) = (headed(Holds::Puzzles), headed(Holds::Categories));
    if let (Some(puzzle), Some(_)) = (puzzle, category) {
        return Ok(Columns::Pair { puzzle, category });
    }

    let profiles = Profile::of_each(rows);
    let mut open: Vec<&Profile> = profiles.iter().collect();
    open.retain(|it| ![puzzle, category].contains(&Some(it.column)));
    open.retain(|it| !names::heads(name(it.column), Holds::SomethingElse));
    let category = category.or_else(|| only(&open, Profile::has_known_categories));
    open.retain(|it| Some(it.column) != category);

    let unsure = |what| unsure(what, &profiles, header.or(rows.first()));
    let Some(puzzle) = puzzle.or_else(|| puzzle_among(&open)) else {
        return match category {
            // The one column of words is all there is, unless it repeats as only categories do.
            Some(puzzle)
                if open.is_empty()
                    && header.is_none()
                    && !profiles.iter().any(Profile::repeats_often) =>
            {
                Ok(Columns::Pair { puzzle, category: None })
            }
            _ => Err(unsure("puzzles")),
        };
    };
    open.retain(|it| it.column != puzzle);
    let category = match (category, open.as_slice()) {
        (Some(_), _) | (None, []) => category,
        (None, [last]) => Some(last.column),
        (None, _) => Some(
            only(&open, |it| it.known_categories > 0)
                .or_else(|| only(&open, |it| it.different < it.filled))
                .ok_or_else(|| unsure("categories"))?,
        ),
    };
    Ok(Columns::Pair { puzzle, category })
}

/// Puzzles differ from row to row, are short enough for a board, and are often in capitals.
/// Length alone tells nothing: a clue may be longer than its puzzle.
fn puzzle_among(open: &[&Profile]) -> Option<usize> {
    const TOO_LONG_FOR_A_BOARD: usize = 60;
    let most = open.iter().map(|it| it.different).max()?;
    let mut varied = open.to_vec();
    varied.retain(|it| it.different * 4 > most * 3);
    let longest = varied.iter().map(|it| it.mean_length()).max()?;
    only(&varied, |_| true)
        .or_else(|| only(&varied, |it| it.mean_length() < TOO_LONG_FOR_A_BOARD))
        .or_else(|| {
            only(&varied, |it| it.different == most)
                .filter(|&column| only(&varied, |it| it.mean_length() == longest) == Some(column))
        })
        .or_else(|| {
            // A short column in capitals could as well be the categories.
            let capitals = only(&varied, |it| it.in_capitals * 4 > it.filled * 3)?;
            only(&varied, |it| it.column == capitals && it.mean_length() * 4 >= longest * 3)
        })
}

/// The column that passes a test, if just one does.
fn only(profiles: &[&Profile], test: impl Fn(&Profile) -> bool) -> Option<usize> {
    let mut passing = profiles.iter().filter(|profile| test(profile));
    passing.next().filter(|_| passing.next().is_none()).map(|profile| profile.column)
}

fn unsure(what: &str, profiles: &[Profile], first: Option<&Row>) -> Refusal {
    let described = profiles.iter().take(6).map(|profile| {
        let cell = first.map_or("", |row| row.cell(profile.column));
        format!("column {} starts with {}", profile.column + 1, clean::quoted(cell))
    });
    let described: Vec<_> = described.collect();
    let seen =
        if described.is_empty() { "none holds words".into() } else { text::list(&described) };
    format!(
        "It is not clear which column holds the {what}: {seen}. Name the columns in order, as in \
         --set columns=category,puzzle or --set columns=skip,puzzle,category."
    )
    .into()
}

/// Whether the first row names a category over each column of puzzles.
pub fn are_all_categories(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    first.is_split()
        && first.filled().all(names::is_category)
        && Profile::of_each(rest).iter().all(|column| column.known_categories == 0)
        && !rest.is_empty()
}
