//! Finished casts, kept on the shelf.
//!
//! Each is a note of its own, named `cast-NUMBER-FINGERPRINT`. So a damaged file costs one entry,
//! and a new entry is numbered and checked against the old ones without reading any of them.

use std::hash::Hasher;

use diskette_shared::{Refusal, Shelf, text};
use serde::{Deserialize, Serialize};

use super::Cast;

/// What a note holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The day on which the cast was first read to its end.
    pub date: String,
    pub cast: Cast,
}

/// A line in the journal's table of contents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub number: u32,
    note: String,
}

impl Entry {
    /// The record, checked as a save would be.
    pub fn read(&self, shelf: &mut Shelf) -> Result<Record, Refusal> {
        let Record { date, cast } =
            shelf.note(&self.note)?.ok_or("That cast has left the journal.")?;
        cast.check().map_err(|why| format!("The stored \"{}\" is damaged: {why}.", self.note))?;
        Ok(Record { date: text::fit(&text::clean_line(&date), 10), cast })
    }
}

/// Every entry, oldest first.
pub fn entries(shelf: &mut Shelf) -> Result<Vec<Entry>, Refusal> {
    let entry = |note: String| {
        let (number, _) = note.strip_prefix("cast-")?.split_once('-')?;
        Some(Entry { number: number.parse().ok()?, note })
    };
    let mut entries: Vec<_> = shelf.notes()?.into_iter().filter_map(entry).collect();
    entries.sort();
    Ok(entries)
}

/// The cast with this number.
pub fn find(shelf: &mut Shelf, number: usize) -> Result<Cast, Refusal> {
    let entries = entries(shelf)?;
    let entry = entries.iter().find(|entry| entry.number as usize == number).ok_or_else(|| {
        format!(
            "The journal has no cast {number}. It holds {}.",
            text::count(entries.len(), "cast")
        )
    })?;
    Ok(entry.read(shelf)?.cast)
}

/// Writes a cast down and returns its number. Undo does not put the shelf back, so a cast may be
/// finished many times; it keeps the entry that it has.
pub fn record(shelf: &mut Shelf, cast: &Cast) -> Result<u32, Refusal> {
    let (entries, fingerprint) = (entries(shelf)?, fingerprint(cast)?);
    if let Some(entry) = entries.iter().find(|entry| entry.note.ends_with(&fingerprint)) {
        return Ok(entry.number);
    }
    let number = entries.last().map_or(1, |last| last.number.saturating_add(1));
    let record = Record { date: shelf.today(), cast: cast.clone() };
    shelf.set_note(&format!("cast-{number:04}-{fingerprint}"), &record)?;
    Ok(number)
}

/// Sixteen hexadecimal digits that tell this cast from any other.
fn fingerprint(cast: &Cast) -> Result<String, Refusal> {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&serde_json::to_vec(cast).map_err(|why| why.to_string())?);
    Ok(format!("{:016x}", hasher.finish()))
}
