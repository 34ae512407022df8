//! Listing a game's slots: all of them, a few at a time, or just the first few of thousands.

use std::{cmp::Reverse, sync::Arc};

use diskette_saves::{Error, FolderScan, Slot};
use diskette_shared::engine::{DynGame, Save};
use serde_json::value::RawValue;

use crate::{context::Context, failure::Failure, slots};

/// A save dated further ahead than this many milliseconds was written by a wrong clock.
const CLOCK_SLACK: u64 = 2000;
const SLOTS_AT_A_TIME: usize = 32;
/// As many as the saves page has rows.
pub const SHORTLISTED: usize = 32;

/// A slot as the lists show it.
#[derive(Clone)]
pub struct Listed {
    pub slot: Slot,
    /// The envelope without its state and its narration, or why the slot cannot be opened.
    pub head: Result<Save, String>,
}

/// Which saves the game itself is asked to check as they are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    /// Every one, unless the folder is crowded.
    All,
    /// Not one that is just as it was written, so that the menu has no need to load any game's world.
    Altered,
}

impl Listed {
    fn read(context: &Context, game: DynGame, slot: Slot, check: Check) -> Self {
        let head = slot.read().map_err(Failure::from).and_then(|save| {
            if check == Check::All || !save.is_sealed_by(game.info) {
                slots::vet(context, game, &save, &slot.path())?;
            }
            Ok(Save { state: Arc::from(Box::<RawValue>::default()), narration: Vec::new(), ..save })
        });
        Self { slot, head: head.map_err(|failure| failure.to_string()) }
    }

    /// The envelope, if the game can be gone on with.
    pub fn unfinished(&self) -> Option<&Save> {
        self.head.as_ref().ok().filter(|save| !save.status.is_finished())
    }

    pub fn is_finished(&self) -> bool {
        self.head.as_ref().is_ok_and(|save| save.status.is_finished())
    }
}

/// Reads all of a game's slots, a few at a time.
pub struct Lister {
    game: DynGame,
    check: Check,
    scan: FolderScan,
    listed: Vec<Listed>,
}

impl Lister {
    pub fn begin(context: &Context, game: DynGame, check: Check) -> Result<Self, Failure> {
        let scan = context.home.scan(game.id())?;
        let check = if scan.is_crowded() { Check::Altered } else { check };
        Ok(Self { game, check, scan, listed: Vec::new() })
    }

    pub fn is_done(&self) -> bool {
        self.listed.len() == self.scan.slots.len()
    }

    pub fn read_more(&mut self, context: &Context) {
        for slot in self.scan.slots[self.listed.len()..].iter().take(SLOTS_AT_A_TIME) {
            self.listed.push(Listed::read(context, self.game, slot.clone(), self.check));
        }
    }

    /// Reads the rest, and returns them all in the order of [`sort`]. With `may_write`, a crowded
    /// folder gets a shortlist.
    pub fn finish(mut self, context: &Context, may_write: bool) -> Vec<Listed> {
        while !self.is_done() {
            self.read_more(context);
        }
        sort(context, &mut self.listed);
        if may_write {
            self.keep_shortlist();
        }
        self.listed
    }

    fn keep_shortlist(&self) {
        let (first, others) = self.listed.split_at(self.listed.len().min(SHORTLISTED));
        let damaged = others.iter().filter(|one| one.head.is_err()).take(SHORTLISTED);
        let names = first.iter().chain(damaged).map(|one| one.slot.name().to_owned());
        let latest_other = others.iter().find_map(Listed::unfinished).map(|save| save.saved_at);
        self.scan.keep(names.collect(), latest_other);
    }
}

/// A game's slots, in the order of [`sort`].
pub fn all(context: &Context, game: DynGame, check: Check) -> Result<Vec<Listed>, Failure> {
    Ok(Lister::begin(context, game, check)?.finish(context, false))
}

/// The same for a page that only tells of them, to which a folder that cannot be read is empty.
pub fn all_quickly(context: &Context, game: DynGame) -> Vec<Listed> {
    all(context, game, Check::Altered).unwrap_or_default()
}

/// The first few slots of a crowded folder, if the latest unfinished game is known to be among them.
pub fn shortlisted(context: &Context, game: DynGame) -> Option<Vec<Listed>> {
    let (slots, shortlist) = context.home.shortlist(game.id())?;
    let read = |slot| Listed::read(context, game, slot, Check::Altered);
    let mut listed: Vec<_> = slots.into_iter().map(read).collect();
    sort(context, &mut listed);
    let latest = listed.iter().find_map(Listed::unfinished).map(|save| save.saved_at);
    if latest >= shortlist.latest_other { Some(listed) } else { None }
}

/// Enough of a game's slots to find the one to continue.
pub fn latest(context: &Context, game: DynGame, may_write: bool) -> Result<Vec<Listed>, Failure> {
    match shortlisted(context, game) {
        Some(listed) => Ok(listed),
        None => Ok(Lister::begin(context, game, Check::All)?.finish(context, may_write)),
    }
}

/// Puts unfinished games first, then unreadable ones, then finished ones, each latest first. A date
/// in the future says nothing, and comes after those that do.
fn sort(context: &Context, listed: &mut [Listed]) {
    let latest = context.now().millis() + CLOCK_SLACK;
    listed.sort_by_cached_key(|one| {
        let saved_at = one.head.as_ref().map_or(0, |save| save.saved_at);
        // Of two games saved in the same instant, the higher number is the newer one.
        let name = one.slot.name();
        let recency = (saved_at, name.len(), name.to_owned());
        (one.is_finished(), one.head.is_err(), saved_at > latest, Reverse(recency))
    });
}

/// Deletes a game's finished slots, and returns how many there were.
pub fn clear_finished(context: &Context, game: DynGame) -> Result<usize, Failure> {
    let mut cleared = 0;
    for listed in all(context, game, Check::All)?.iter().filter(|listed| listed.is_finished()) {
        match listed.slot.delete() {
            Ok(()) => cleared += 1,
            // Someone is looking at that ending, and may yet undo it.
            Err(Error::InUse(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(cleared)
}
