//! The puzzles taken from a list, and the account of everything else in it.

use std::{collections::HashSet, fmt};

use diskette_shared::Refusal;
use diskette_shared::text::{count, thousands};

use super::clean;

/// The most puzzles, good or bad, that one list may hold.
pub const MOST_ENTRIES: usize = 1_000_000;

const LONGEST_CATEGORY: usize = 200;

/// A field longer than this is refused without the work of cleaning it.
const LONGEST_FIELD: usize = 2_000;

const DEFAULT_CATEGORY: &str = "Phrase";

/// A puzzle from a list: clean, in capitals, and known to fit the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The category, in the list's own case. It is never empty.
    pub category: String,
    /// The answer.
    pub text: String,
}

/// A line that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub text: String,
    pub why: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Line {} refused, {}: {}", self.line, clean::quoted(&self.text), self.why)
    }
}

/// The first line of a report.
pub fn counts(taken: usize, duplicates: usize, refused: usize) -> String {
    let (taken, duplicates) = (count(taken, "puzzle"), count(duplicates, "duplicate"));
    format!("{taken} taken, {duplicates}, {} refused.", thousands(refused as u64))
}

/// What came of reading a list.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The different puzzles, in the list's order.
    pub puzzles: Vec<Listed>,
    duplicates: usize,
    /// How the list was understood, a sentence each.
    notes: Vec<String>,
    pub refused: Vec<Fault>,
}

impl Reading {
    /// The counts, how the list was understood, and each refused line. It has no final line break.
    pub fn report(&self) -> String {
        let counts = counts(self.puzzles.len(), self.duplicates, self.refused.len());
        format!("{counts}\n{}", self.account())
    }

    fn account(&self) -> String {
        let lines = self.notes.iter().cloned().chain(self.refused.iter().map(Fault::to_string));
        lines.collect::<Vec<_>>().join("\n")
    }
}

pub fn too_many() -> Refusal {
    let most = thousands(MOST_ENTRIES as u64);
    format!("The list has more than {most} entries. Split it into smaller files.").into()
}

/// A reading under way.
pub struct Tally<'a> {
    reading: Reading,
    encoding: &'static str,
    given_category: Option<&'a str>,
    fits: &'a dyn Fn(&str) -> Result<(), String>,
    seen: HashSet<String>,
    entries: usize,
    without_category: usize,
    /// The first comment or repeated header, and how many there were.
    passed_over: Option<(String, usize)>,
}

impl<'a> Tally<'a> {
    pub fn new(
        encoding: &'static str,
        given_category: Option<&'a str>,
        fits: &'a dyn Fn(&str) -> Result<(), String>,
    ) -> Self {
        let (reading, seen) = Default::default();
        let (entries, without_category, passed_over) = (0, 0, None);
        Self {
            reading,
            encoding,
            given_category,
            fits,
            seen,
            entries,
            without_category,
            passed_over,
        }
    }

    pub fn read_as(&mut self, form: &str) {
        self.note(format!("Read as {form}, in {}.", self.encoding));
    }

    pub fn note(&mut self, sentence: String) {
        self.reading.notes.push(sentence);
    }

    pub fn title(&mut self, line: usize, text: &str) {
        self.note(format!("Line {line}, {}, is a title and was left out.", clean::quoted(text)));
    }

    /// Counts a comment or a repeated header.
    pub fn pass_over(&mut self, line: usize, text: &str) -> Result<(), Refusal> {
        let first = || (format!("line {line}, {}", clean::quoted(text)), 0);
        self.passed_over.get_or_insert_with(first).1 += 1;
        self.count_entry()
    }

    pub fn refuse(&mut self, line: usize, text: &str, why: &str) -> Result<(), Refusal> {
        let why = diskette_shared::text::clean_line(why);
        self.reading.refused.push(Fault { line, text: clean::excerpt(text), why });
        self.count_entry()
    }

    /// Takes a puzzle as the list has it, unless it is a duplicate or unfit.
    pub fn offer(&mut self, line: usize, category: &str, text: &str) -> Result<(), Refusal> {
        if text.len().max(category.len()) > LONGEST_FIELD {
            return self.refuse(line, text, "It is far too long.");
        }
        let (category, cleaned) = (clean::words(category), clean::capitals(&clean::words(text)));
        if self.seen.contains(&cleaned) {
            self.reading.duplicates += 1;
        } else if let Err(why) = self.check(&category, &cleaned) {
            return self.refuse(line, text, &why);
        } else {
            self.without_category += usize::from(category.is_empty());
            let category =
                if category.is_empty() { self.default_category().into() } else { category };
            self.seen.insert(cleaned.clone());
            self.reading.puzzles.push(Listed { category, text: cleaned });
        }
        self.count_entry()
    }

    fn check(&self, category: &str, text: &str) -> Result<(), String> {
        if text.is_empty() {
            Err("It is empty.".into())
        } else if text.contains('\u{fffd}') || category.contains('\u{fffd}') {
            Err("It has a damaged character. Retype it, or try --set encoding.".into())
        } else if category.chars().count() > LONGEST_CATEGORY {
            Err(format!("Its category is longer than {LONGEST_CATEGORY} characters."))
        } else {
            (self.fits)(text)
        }
    }

    fn default_category(&self) -> &'a str {
        self.given_category.unwrap_or(DEFAULT_CATEGORY)
    }

    fn count_entry(&mut self) -> Result<(), Refusal> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES { Err(too_many()) } else { Ok(()) }
    }

    /// The reading, unless nothing could be taken.
    pub fn finish(mut self) -> Result<Reading, Refusal> {
        if let Some((first, lines)) = self.passed_over.take() {
            let lines = count(lines, "line");
            self.note(format!("Left out as comments or repeated headers: {lines}, from {first}."));
        }
        if self.without_category > 0 {
            let puzzles = count(self.without_category, "puzzle");
            let category = clean::quoted(self.default_category());
            let advice = if self.given_category.is_none() {
                " Choose another with --set category=NAME."
            } else {
                ""
            };
            self.note(format!("{puzzles} had no category and went under {category}.{advice}"));
        }
        if self.reading.puzzles.is_empty() {
            let account = self.reading.account();
            return Err(format!("The list has no puzzles that can be used.\n{account}").into());
        }
        Ok(self.reading)
    }
}
