//! The small notes that the setup screen, the editor and a match leave for each other on the shelf.
//!
//! None is worth stopping a game for, so one that cannot be read counts as absent.

use diskette_shared::{Refusal, Shelf};
use serde::de::DeserializeOwned;

use crate::rules::Format;

const EDITOR_VISITS: &str = "editor-visits";
const TOTALS: &str = "last-totals";
const SPIN_AT_ONCE: &str = "spin-at-once";
const FORMAT: &str = "format-to-set-up";
const LADDER: &str = "ladder";

/// How often the editor has been opened. A match that sees this rise replaces its puzzle.
pub fn editor_visits(shelf: &mut Shelf) -> u32 {
    shelf.note(EDITOR_VISITS).ok().flatten().unwrap_or(0)
}

pub fn count_editor_visit(shelf: &mut Shelf) -> Result<(), Refusal> {
    let visits = editor_visits(shelf).saturating_add(1);
    shelf.set_note(EDITOR_VISITS, &visits)
}

/// The totals after the last puzzle played, for the setup screen.
pub fn totals(shelf: &mut Shelf) -> Option<String> {
    shelf.note(TOTALS).ok().flatten()
}

pub fn keep_totals(shelf: &mut Shelf, totals: &str) -> Result<(), Refusal> {
    shelf.set_note(TOTALS, &totals.to_owned())
}

/// Notes that the spin key itself started a match, so that the wheel turns without a second press.
pub fn ask_for_spin(shelf: &mut Shelf) -> Result<(), Refusal> {
    shelf.set_note(SPIN_AT_ONCE, &true)
}

/// Whether a spin was asked for. The answer is given once.
pub fn take_spin(shelf: &mut Shelf) -> Result<bool, Refusal> {
    Ok(take(shelf, SPIN_AT_ONCE)?.unwrap_or(false))
}

/// Notes which kind of match the setup screen is being opened from.
pub fn ask_for_format(shelf: &mut Shelf, format: Format) -> Result<(), Refusal> {
    shelf.set_note(FORMAT, &format)
}

/// The kind of match that was asked for. The answer is given once.
pub fn take_format(shelf: &mut Shelf) -> Format {
    take(shelf, FORMAT).ok().flatten().unwrap_or_default()
}

fn take<T: DeserializeOwned>(shelf: &mut Shelf, name: &str) -> Result<Option<T>, Refusal> {
    let note = shelf.note(name)?;
    if note.is_some() {
        shelf.remove_note(name)?;
    }
    Ok(note)
}

/// How many rivals of the ladder have been beaten.
pub fn beaten(shelf: &mut Shelf) -> u32 {
    shelf.note(LADDER).ok().flatten().unwrap_or(0)
}

/// Notes a win on this rung. Winning an old match again takes nobody down.
pub fn keep_beaten(shelf: &mut Shelf, rung: u32) -> Result<(), Refusal> {
    let highest = beaten(shelf).max(rung);
    shelf.set_note(LADDER, &highest)
}
