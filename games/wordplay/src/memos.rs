//! The small notes that the setup screen, the editor and a match leave for each other on the shelf.
//!
//! None is worth stopping a game for, so one that cannot be read counts as absent.

use diskette_shared::{Refusal, Shelf};

const EDITOR_VISITS: &str = "editor-visits";
const TOTALS: &str = "last-totals";
const SPIN_AT_ONCE: &str = "spin-at-once";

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
    let asked = shelf.note(SPIN_AT_ONCE)?.unwrap_or(false);
    if asked {
        shelf.remove_note(SPIN_AT_ONCE)?;
    }
    Ok(asked)
}
