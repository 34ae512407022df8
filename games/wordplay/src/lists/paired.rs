//! Lines that carry their own category, as `Red kite - Bird` and `Red kite (Bird)` do.

use diskette_shared::Refusal;

use super::clean;
use super::columns::{Columns, Profile, Roles};
use super::names::{self, Holds};
use super::settings::{Delimiter, Settings};

const DASHES: [char; 3] = ['-', '–', '—'];

/// Which of a line's two parts is the category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Last,
}

impl Side {
    /// The side that a flag names, or else the one that most of the `entries` point to.
    pub fn find(entries: &[&str], settings: &Settings) -> Result<Option<Self>, Refusal> {
        let paired: Vec<_> = entries.iter().copied().filter(|line| is_paired(line)).collect();
        match settings.columns {
            Some(Columns::Named(Roles::PUZZLES_ALONE)) => return Ok(None),
            Some(Columns::Named(Roles { puzzle, category: Some(category), clue: None }))
                if puzzle + category == 1 && !paired.is_empty() =>
            {
                return Ok(Some(if category == 0 { Self::First } else { Self::Last }));
            }
            Some(_) => return Err("It has just one column. Use --set columns=puzzle.".into()),
            None => {}
        }
        if settings.delimiter == Some(Delimiter::None) || paired.len() * 2 <= entries.len() {
            return Ok(None);
        }
        let only = |test: &dyn Fn(Self) -> bool| match (test(Self::First), test(Self::Last)) {
            (true, false) => Some(Self::First),
            (false, true) => Some(Self::Last),
            _ => None,
        };
        let side = only(&|side| side.is_header(paired[0]))
            .or_else(|| only(&|side| side.categories(&paired).0))
            .or_else(|| only(&|side| side.categories(&paired).1));
        if side.is_some() || paired.len() == 1 {
            return Ok(side);
        }
        let ways =
            "--set columns=puzzle,category, --set columns=category,puzzle or --set delimiter=none";
        let line = clean::quoted(paired[0]);
        Err(format!("{line} may hold a category as well as a puzzle. Say which: {ways}.").into())
    }

    /// A line's category and its puzzle, if it has both.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        // A hyphen with no spaces round it belongs to a word.
        let mut dashes = line.match_indices(DASHES).filter_map(|(at, _)| {
            let first = Some(&line[..at]).filter(|first| first.ends_with(char::is_whitespace))?;
            let last = line[at..].trim_start_matches(DASHES);
            last.starts_with(char::is_whitespace).then_some((first, last))
        });
        let at_dash = if self == Self::First { dashes.next() } else { dashes.next_back() };
        let bracketed = || {
            let parts = line.strip_suffix(')')?.rsplit_once('(');
            parts.filter(|(first, _)| first.ends_with(char::is_whitespace))
        };
        let (first, last) = at_dash.or_else(bracketed)?;
        let (first, last) = (first.trim(), last.trim());
        Some(if self == Self::First { (first, last) } else { (last, first) })
    }

    /// Whether a line only names its two parts.
    pub fn is_header(self, line: &str) -> bool {
        self.split(line).is_some_and(|(category, puzzle)| {
            names::heading(category) == Some((Holds::Categories, 0))
                && names::heads(puzzle, Holds::Puzzles)
        })
    }

    /// Whether this side of the lines has known categories, and whether it repeats often.
    fn categories(self, lines: &[&str]) -> (bool, bool) {
        let side = Profile::new(0, lines.iter().filter_map(|line| Some(self.split(line)?.0)));
        (side.is_wordy() && side.has_known_categories(), side.is_wordy() && side.repeats_often())
    }
}

/// Whether a line has two parts.
pub fn is_paired(line: &str) -> bool {
    Side::Last.split(line).is_some()
}
