//! Works out which column holds the puzzles and which their categories.

use std::collections::BTreeSet;

use diskette_shared::Refusal;
use unicode_normalization::UnicodeNormalization;

use super::clean;
use super::names::{self, Holds};
use super::rows::Row;

/// Where a table keeps what. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    Named(Roles),
    /// Every column holds puzzles, under its category's name.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles {
    pub puzzle: usize,
    pub category: Option<usize>,
    pub clue: Option<usize>,
}

impl Columns {
    /// Reads the value of `--set columns`.
    pub fn parse(value: &str) -> Option<Self> {
        if value == "all" {
            return Some(Self::All);
        }
        let (mut puzzle, mut category, mut clue) = (None, None, None);
        for (column, name) in value.split(',').enumerate() {
            match name.trim() {
                "puzzle" if puzzle.is_none() => puzzle = Some(column),
                "category" if category.is_none() => category = Some(column),
                "clue" | "hint" if clue.is_none() => clue = Some(column),
                "skip" | "-" | "" => {}
                _ => return None,
            }
        }
        Some(Self::Named(Roles { puzzle: puzzle?, category, clue }))
    }
}

impl Roles {
    pub const PUZZLES_ALONE: Self = Self { puzzle: 0, category: None, clue: None };

    /// Each column that is used, with its name in `--set columns`.
    pub fn named(self) -> impl Iterator<Item = (usize, &'static str)> {
        let all = [(Some(self.puzzle), "puzzle"), (self.category, "category"), (self.clue, "clue")];
        all.into_iter().filter_map(|(column, name)| Some((column?, name)))
    }

    /// The flag that asks for these columns.
    pub fn flag(self) -> String {
        let mut names = Vec::new();
        for (column, name) in self.named() {
            names.resize(names.len().max(column + 1), "skip");
            names[column] = name;
        }
        format!("--set columns={}", names.join(","))
    }
}

/// A column's filled cells.
#[derive(Debug)]
pub struct Profile<'a> {
    column: usize,
    cells: Vec<&'a str>,
    different: usize,
}

impl<'a> Profile<'a> {
    /// The columns that hold words, as opposed to dates, numbers, codes or nothing.
    pub fn of_each(rows: &'a [Row]) -> Vec<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // A column that few rows reach is made of stray commas.
        let reached = |&column: &usize| {
            rows.iter().filter(|row| column < row.cells.len()).count() * 2 > rows.len()
        };
        let of = |column| Self::new(column, rows.iter().map(move |row| row.cell(column)));
        (0..width).filter(reached).map(of).filter(Self::is_wordy).collect()
    }

    pub fn new(column: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        let folded = |cell: &&str| cell.nfc().flat_map(char::to_lowercase).take(200).collect();
        let different = cells.iter().map(folded).collect::<BTreeSet<String>>().len();
        Self { column, cells, different }
    }

    fn count(&self, quality: fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| quality(cell)).count()
    }

    pub fn is_wordy(&self) -> bool {
        self.count(is_wordy) * 2 > self.cells.len()
    }

    pub fn has_known_categories(&self) -> bool {
        self.count(names::is_category) * 3 >= self.cells.len()
    }

    pub fn repeats_often(&self) -> bool {
        self.cells.len() > 2 && self.different * 2 <= self.cells.len()
    }

    fn mean_length(&self) -> usize {
        self.cells.iter().map(|cell| cell.len()).sum::<usize>() / self.cells.len().max(1)
    }
}

fn is_wordy(cell: &str) -> bool {
    let count = |kind: fn(char) -> bool| cell.chars().take(200).filter(|&c| kind(c)).count();
    let (letters, digits) = (count(char::is_alphabetic), count(char::is_numeric));
    let is_code = digits > 0 && letters < 5 || letters < 2;
    let is_flag = ["yes", "no", "true", "false"].iter().any(|it| it.eq_ignore_ascii_case(cell));
    let is_blanked = count(|c| c == '_') >= letters;
    !(is_code || is_flag || is_blanked || cell.contains("://"))
}

/// Chooses by the header as far as it goes, and then by what the columns hold.
pub fn choose(header: Option<&Row>, rows: &[Row]) -> Result<Columns, Refusal> {
    let name = |column| header.map_or("", |header| header.cell(column));
    let columns = || 0..header.map_or(0, |header| header.cells.len());
    let headed = |holds| {
        let ranked = columns().filter_map(|column| Some((names::heading(name(column))?, column)));
        let ranked = ranked.filter(|&((held, _), _)| held == holds);
        ranked.min_by_key(|&((_, rank), _)| rank).map(|(_, column)| column)
    };
    let (puzzle, category) = (headed(Holds::Puzzles), headed(Holds::Categories));
    let clue = columns().find(|&it| Some(it) != category && names::heads_clues(name(it)));
    if let (Some(puzzle), Some(_)) = (puzzle, category) {
        return Ok(Columns::Named(Roles { puzzle, category, clue }));
    }

    let profiles = Profile::of_each(rows);
    let mut open: Vec<&Profile> = profiles.iter().collect();
    open.retain(|it| ![puzzle, category, clue].contains(&Some(it.column)));
    open.retain(|it| !names::heads(name(it.column), Holds::SomethingElse));
    let category = category.or_else(|| only(&open, Profile::has_known_categories));
    open.retain(|it| Some(it.column) != category);

    let unsure = |what| unsure(what, &profiles, header.or(rows.first()));
    let Some(puzzle) = puzzle.or_else(|| puzzle_among(&open)) else {
        // The one column of words is all there is, unless it repeats as only categories do.
        let is_alone = open.is_empty() && !profiles.iter().any(Profile::repeats_often);
        return match (category, header, rows) {
            (Some(puzzle), None, _) if is_alone => {
                Ok(Columns::Named(Roles { puzzle, ..Roles::PUZZLES_ALONE }))
            }
            (_, None, [_]) if profiles.len() > 2 => Ok(Columns::All),
            _ => Err(unsure("puzzles")),
        };
    };
    open.retain(|it| it.column != puzzle);
    let category = match (category, open.as_slice()) {
        (Some(_), _) | (None, []) => category,
        (None, [last]) => Some(last.column),
        (None, _) => Some(
            only(&open, |it| it.count(names::is_category) > 0)
                .or_else(|| only(&open, |it| it.different < it.cells.len()))
                .ok_or_else(|| unsure("categories"))?,
        ),
    };
    Ok(Columns::Named(Roles { puzzle, category, clue }))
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
            let capitals =
                only(&varied, |it| it.count(names::in_capitals) * 4 > it.cells.len() * 3)?;
            only(&varied, |it| it.column == capitals && it.mean_length() * 4 >= longest * 3)
        })
}

/// The column that passes a test, if just one does.
fn only<'a>(profiles: &[&Profile<'a>], test: impl Fn(&Profile<'a>) -> bool) -> Option<usize> {
    let mut passing = profiles.iter().filter(|profile| test(profile));
    passing.next().filter(|_| passing.next().is_none()).map(|profile| profile.column)
}

/// Offers each of the first few columns of words as the puzzles, with another as their categories.
fn unsure(what: &str, profiles: &[Profile], first: Option<&Row>) -> Refusal {
    let mut ways = vec![format!("It is not clear which column holds the {what}.")];
    let columns = || profiles.iter().take(3).map(|profile| profile.column);
    let top = |column| clean::quoted(first.map_or("", |row| row.cell(column)));
    for puzzle in columns() {
        let others = columns().filter(|&it| it != puzzle).map(Some);
        for category in others.chain((profiles.len() == 1).then_some(None)) {
            let flag = Roles { puzzle, category, clue: None }.flag();
            let under = category.map(|it| format!(" under {}", top(it))).unwrap_or_default();
            ways.push(format!("{flag} takes {}{under}.", top(puzzle)));
        }
    }
    ways.extend(profiles.is_empty().then(|| "None holds words.".to_owned()));
    ways.join("\n").into()
}

/// Whether the first row names a category over each column of puzzles.
pub fn are_all_categories(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    first.is_split()
        && first.filled().all(names::is_category)
        && Profile::of_each(rest).iter().all(|column| column.count(names::is_category) == 0)
        && !rest.is_empty()
}
