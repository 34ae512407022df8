//! Finished casts, kept on the shelf.
//!
//! Each is a file of its own, named `cast-NUMBER-FINGERPRINT`. So a damaged file costs one entry,
//! and a new entry is numbered and checked against the old ones without reading any of them.
//! A long journal keeps the names as the shelf's index, so that a cast need not even list them.

use std::hash::Hasher;

use diskette_shared::{Refusal, Shelf, text};
use serde::{Deserialize, Serialize};

use super::Cast;

/// The most characters in a note of what came to pass.
pub const LONGEST_NOTE: usize = 300;
/// How far back the journal remembers what was heard: so many casts or, if that comes sooner, about
/// as many stones as there are tellings.
const REMEMBERED_CASTS: usize = 60;
const REMEMBERED_STONES: usize = 270;
/// From this many entries on, their names are kept as the index.
const LONG: usize = 200;
/// It separates the names in the index. No name can hold it.
const SEPARATOR: char = '/';

/// What an entry holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The day on which the cast was first read to its end.
    pub date: String,
    pub cast: Cast,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

/// What came to pass, as the caster wrote it down afterwards.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub date: String,
    pub text: String,
}

/// A line in the journal's table of contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub number: u32,
    name: String,
}

impl Entry {
    fn named(name: &str) -> Option<Self> {
        let (number, _) = name.strip_prefix("cast-")?.split_once('-')?;
        Some(Self { number: number.parse().ok()?, name: name.to_owned() })
    }

    /// The record, checked as a save would be.
    pub fn read(&self, shelf: &mut Shelf) -> Result<Record, Refusal> {
        let Record { date, cast, note } =
            shelf.note(&self.name)?.ok_or("That cast has left the journal.")?;
        cast.check().map_err(|why| format!("The stored \"{}\" is damaged: {why}.", self.name))?;
        let clean_date = |date: &str| text::fit(&text::clean_line(date), 10);
        let note = note.map(|note| Note {
            date: clean_date(&note.date),
            text: text::clean_line(&note.text).chars().take(LONGEST_NOTE).collect(),
        });
        Ok(Record { date: clean_date(&date), cast, note })
    }

    /// Writes what came to pass, in place of any earlier note. With no words, it rubs the note out.
    pub fn annotate(&self, shelf: &mut Shelf, words: &str) -> Result<(), Refusal> {
        let text = text::clean_line(words).trim().to_owned();
        if text.chars().count() > LONGEST_NOTE {
            return Err(format!("A note has at most {LONGEST_NOTE} characters.").into());
        }
        let mut record = self.read(shelf)?;
        record.note = if text.is_empty() { None } else { Some(Note { date: shelf.today(), text }) };
        shelf.set_note(&self.name, &record)
    }
}

/// The names of all the entries, oldest first. One string is much quicker to read than thousands.
struct Contents {
    names: String,
    is_long: bool,
}

impl Contents {
    fn read(shelf: &mut Shelf) -> Result<Self, Refusal> {
        if let Some(names) = shelf.index() {
            return Ok(Self { names, is_long: true });
        }
        let mut entries: Vec<_> =
            shelf.notes()?.iter().filter_map(|name| Entry::named(name)).collect();
        entries.sort();
        let names: Vec<_> = entries.into_iter().map(|entry| entry.name).collect();
        let contents =
            Self { names: names.join(&SEPARATOR.to_string()), is_long: names.len() >= LONG };
        contents.keep(shelf)?;
        Ok(contents)
    }

    fn keep(&self, shelf: &mut Shelf) -> Result<(), Refusal> {
        if self.is_long { shelf.set_index(&self.names) } else { Ok(()) }
    }

    fn newest_first(&self) -> impl Iterator<Item = Entry> {
        self.names.rsplit(SEPARATOR).filter_map(Entry::named)
    }

    fn with_fingerprint(&self, fingerprint: &str) -> Option<Entry> {
        // It is nearly always new, and this is the quickest way to learn that.
        if !self.names.contains(fingerprint) {
            return None;
        }
        self.names.split(SEPARATOR).find(|name| name.ends_with(fingerprint)).and_then(Entry::named)
    }
}

/// Every entry, oldest first.
pub fn entries(shelf: &mut Shelf) -> Result<Vec<Entry>, Refusal> {
    Ok(Contents::read(shelf)?.names.split(SEPARATOR).filter_map(Entry::named).collect())
}

pub fn is_empty(shelf: &mut Shelf) -> Result<bool, Refusal> {
    Ok(Contents::read(shelf)?.names.is_empty())
}

/// The entry with this number.
pub fn find(shelf: &mut Shelf, number: usize) -> Result<Entry, Refusal> {
    let entries = entries(shelf)?;
    let holds = text::count(entries.len(), "cast");
    let entry = entries.into_iter().find(|entry| entry.number as usize == number);
    entry.ok_or_else(|| format!("The journal has no cast {number}. It holds {holds}.").into())
}

/// The latest casts that can be read, oldest first.
pub fn recent(shelf: &mut Shelf) -> Result<Vec<Cast>, Refusal> {
    let mut casts = Vec::new();
    let mut stones = 0;
    for entry in Contents::read(shelf)?.newest_first().take(REMEMBERED_CASTS) {
        if let Ok(Record { cast, .. }) = entry.read(shelf) {
            stones += cast.stones.len();
            casts.push(cast);
        }
        if stones >= REMEMBERED_STONES {
            break;
        }
    }
    casts.reverse();
    Ok(casts)
}

/// Writes a cast down and returns its number. Undo does not put the shelf back, so a cast may be
/// finished many times; it keeps the entry that it has.
pub fn record(shelf: &mut Shelf, cast: &Cast) -> Result<u32, Refusal> {
    let mut contents = Contents::read(shelf)?;
    let fingerprint = fingerprint(cast)?;
    if let Some(entry) = contents.with_fingerprint(&fingerprint) {
        return Ok(entry.number);
    }
    let number = contents.newest_first().next().map_or(1, |last| last.number.saturating_add(1));
    let record = Record { date: shelf.today(), cast: cast.clone(), note: None };
    let name = format!("cast-{number:04}-{fingerprint}");
    shelf.set_note(&name, &record)?;
    contents.names.push(SEPARATOR);
    contents.names.push_str(&name);
    contents.keep(shelf)?;
    Ok(number)
}

/// Sixteen hexadecimal digits that tell this cast from any other.
fn fingerprint(cast: &Cast) -> Result<String, Refusal> {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&serde_json::to_vec(cast).map_err(|why| why.to_string())?);
    Ok(format!("{:016x}", hasher.finish()))
}
