//! Gathers a list's puzzles as they are found, and makes a pack of them.

use std::collections::HashSet;

use diskette_shared::{Refusal, text::count};

use super::report::{self, Fault};
use super::settings::Settings;
use super::{SAMPLE, clean};
use crate::puzzle::{self, Alphabet, Puzzle};
use crate::rival::reads_as_english;

/// The most puzzles, good or bad, that one list may hold.
pub const MOST_ENTRIES: usize = 1_000_000;

const LONGEST_LABEL: usize = 200;

/// A field longer than this is refused without the work of cleaning it.
const LONGEST_FIELD: usize = 2_000;

pub const TITLE: &str = "is a title and was left out";
pub const COMMENT: &str = "is a comment or a repeated header, and was left out";

/// What came of reading a list.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The different puzzles, in the list's order.
    pub puzzles: Vec<Puzzle>,
    pub alphabet: Option<Alphabet>,
    pub refused: Vec<Fault>,
    /// The counts, how the list was understood, and what was left out, with no final line break.
    pub report: String,
}

pub fn check_count(entries: usize) -> Result<(), Refusal> {
    let too_many = "The list has more than 1,000,000 entries. Split it into smaller files.";
    if entries > MOST_ENTRIES { Err(too_many.into()) } else { Ok(()) }
}

/// A reading under way.
#[derive(Default)]
pub struct Tally {
    /// Where the text came from, as in "in UTF-8".
    pub source: String,
    /// Each line that may hold a puzzle, with its category, text and clue made clean.
    found: Vec<(usize, [String; 3])>,
    notes: Vec<String>,
    remarks: Vec<Fault>,
    refused: Vec<Fault>,
}

impl Tally {
    pub fn read_as(&mut self, form: &str) {
        self.note(format!("Read as {form}, {}.", self.source));
    }

    pub fn note(&mut self, sentence: String) {
        self.notes.push(sentence);
    }

    pub fn remark(&mut self, line: usize, text: &str, what: &str) -> Result<(), Refusal> {
        self.remarks.push(Fault { line, text: clean::excerpt(text), why: what.to_owned() });
        check_count(self.remarks.len())
    }

    pub fn refuse(&mut self, line: usize, text: &str, why: &str) -> Result<(), Refusal> {
        self.refused.push(Fault { line, text: clean::excerpt(text), why: why.to_owned() });
        check_count(self.found.len() + self.refused.len())
    }

    /// Takes a category, a puzzle and a clue as the list has them.
    pub fn offer(&mut self, line: usize, fields: [&str; 3]) -> Result<(), Refusal> {
        let [category, text, clue] = fields;
        if text.len().max(category.len()) > LONGEST_FIELD {
            return self.refuse(line, text, "It is far too long.");
        }
        if text.contains('\n') {
            self.remark(line, text, "runs on to the next line, and was joined with it")?;
        }
        let words = [category, text, &clean::excerpt(clue)].map(clean::words);
        if clue.chars().count() > LONGEST_LABEL {
            self.remark(line, text, "has a clue of over 200 characters, which was cut short")?;
        }
        if words[1].is_empty() {
            return self.refuse(line, text, "It is empty.");
        } else if words[..2].iter().any(|field| field.contains('\u{fffd}')) {
            return self.refuse(line, text, "It has a damaged character. Retype it.");
        } else if words[0].chars().count() > LONGEST_LABEL {
            return self.refuse(line, text, "Its category is longer than 200 characters.");
        }
        self.found.push((line, words));
        check_count(self.found.len() + self.refused.len())
    }

    /// The reading, unless nothing could be taken.
    pub fn finish(mut self, settings: &Settings) -> Result<Reading, Refusal> {
        let mut found = std::mem::take(&mut self.found);
        found.sort_by_key(|&(line, _)| line);
        let sample: Vec<_> = found.iter().take(SAMPLE).map(|(_, [_, text, _])| &**text).collect();
        let sample = sample.join(" ");
        let proposed = || Alphabet::likeliest(&sample).filter(|_| !reads_as_english(&sample));
        let alphabet = settings.alphabet.or_else(proposed);
        if let Some(alphabet) = alphabet {
            let other = if alphabet.is_english() { "NAME" } else { "english" };
            self.note(format!("The alphabet is {alphabet}. To change it: --set alphabet={other}."));
        }
        let usual = puzzle::category(settings.category.as_deref().unwrap_or_default());
        let mut category = usual.clone();
        let mut puzzles = Vec::new();
        let mut seen = HashSet::new();
        let (mut duplicates, mut without_category) = (0, 0);
        for (line, [name, text, clue]) in found {
            // Neighbours share their category, since a big pack has few.
            if *category != name {
                category = if name.is_empty() { usual.clone() } else { puzzle::category(&name) };
            }
            match Puzzle::written_in(alphabet.unwrap_or_default(), category.clone(), &text) {
                Ok(puzzle) if seen.insert(puzzle.text().to_owned()) => {
                    without_category += usize::from(name.is_empty());
                    puzzles.push(puzzle.with_clue(&clue));
                }
                Ok(_) => duplicates += 1,
                Err(why) => self.refuse(line, &text, &why)?,
            }
        }
        if without_category > 0 {
            let (puzzles, usual) = (count(without_category, "puzzle"), clean::quoted(&usual));
            let advice = "Choose another with --set category=NAME.";
            self.note(format!("{puzzles} had no category and went under {usual}. {advice}"));
        }
        self.refused.sort_by_key(|fault| fault.line);
        let report = report::of(&puzzles, duplicates, self.notes, &self.remarks, &self.refused)?;
        Ok(Reading { puzzles, alphabet, refused: self.refused, report })
    }
}
