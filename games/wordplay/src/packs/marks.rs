//! Which puzzles of a pack have been played. They are kept apart from the pack, so that playing
//! never alters a file, and cost one short entry for each puzzle played, however big the pack.

use std::collections::BTreeSet;

use diskette_shared::{Refusal, Shelf};
use serde::{Deserialize, Serialize};

use super::{IndexedPack, Listing, Pack, indexed::Position, library::Source};
use crate::puzzle::{Fingerprint, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    used: BTreeSet<Fingerprint>,
    /// The puzzle played last. It outlives the clearing of the marks, so that it is not drawn next.
    last: Option<Fingerprint>,
}

/// How many puzzles a pack holds, and how many of them are unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub puzzles: u32,
    pub unused: u32,
}

fn note(listing: &Listing) -> String {
    match &listing.source {
        Source::Stock(_) => format!("used-stock-{}", listing.name),
        // The note's name must stay within the limit that the file's own name may have reached.
        Source::File(file) if file.len() > 80 => {
            format!("used-long-{}", String::from(Fingerprint::of(file)))
        }
        Source::File(file) => format!("used-file-{file}"),
    }
}

impl Marks {
    pub fn of(listing: &Listing, shelf: &mut Shelf) -> Result<Self, Refusal> {
        Ok(shelf.note(&note(listing))?.unwrap_or_default())
    }

    pub fn keep(&self, listing: &Listing, shelf: &mut Shelf) -> Result<(), Refusal> {
        shelf.set_note(&note(listing), self)
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        !self.used.is_empty() && self.used.contains(&puzzle.fingerprint())
    }

    pub fn last(&self) -> Option<Fingerprint> {
        self.last
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        self.last = Some(puzzle.fingerprint());
        self.used.extend(self.last);
    }

    /// Drops the marks of puzzles that are not in the pack.
    pub fn prune(&mut self, pack: &Pack) {
        let marked = pack.puzzles.iter().filter(|puzzle| self.has(puzzle));
        self.used = marked.map(Puzzle::fingerprint).collect();
    }

    /// Clears the marks if every puzzle has one, and says whether it did.
    pub fn renew(&mut self, pack: &IndexedPack) -> bool {
        let used_up = self.tally(pack).unused == 0;
        if used_up {
            self.used.clear();
        }
        used_up
    }

    /// Where the marked puzzles stand.
    pub fn positions(&self, pack: &IndexedPack) -> impl Iterator<Item = Position> {
        self.used.iter().flat_map(|&fingerprint| pack.positions(fingerprint))
    }

    pub fn tally(&self, pack: &IndexedPack) -> Tally {
        let puzzles = pack.puzzles().len() as u32;
        Tally { puzzles, unused: puzzles - self.positions(pack).count() as u32 }
    }
}
