//! Changing a slot's files, in an order that leaves a whole game wherever it is cut short.
//!
//! One step decides each change: the snapshot's file being renamed or removed. What that step
//! relies on is synced before it, and what it makes needless is marked before it and swept up after.

use std::collections::BTreeSet;

use diskette_shared::engine::{Entry, Save};

use super::{
    DRAFT, LOCK, LONGEST_NAME, MOVES, PENDING, PREVIOUS, SNAPSHOT, Shortlist, Slot, shortlist,
};
use crate::{Error, Lock, storage::StoragePath};

/// A slot that no other session can write.
pub struct HeldSlot {
    slot: Slot,
    /// Whether it has been claimed, and has no snapshot yet.
    is_new: bool,
    _lock: Lock,
}

/// Sweeps up after whatever was cut short in a game's folder.
pub(crate) fn tidy(folder: &StoragePath) {
    if Shortlist::of(folder).is_some() {
        return;
    }
    for name in untidy(&folder.list().ok().flatten().unwrap_or_default()) {
        drop(Slot::new(folder.clone(), name).hold().and_then(HeldSlot::let_go));
    }
}

/// The names of the slots that have left something to sweep up among these files.
pub(super) fn untidy(files: &[String]) -> BTreeSet<&str> {
    let has_snapshot = |name| files.binary_search(&format!("{name}.{SNAPSHOT}")).is_ok();
    let names =
        files.iter().filter_map(|file| match file.trim_start_matches('.').rsplit_once('.')? {
            (name, DRAFT | PENDING) => Some(name),
            (name, LOCK) if !has_snapshot(name) => Some(name),
            _ => None,
        });
    names.collect()
}

impl Slot {
    /// Locks the slot against other sessions.
    pub fn hold(&self) -> Result<HeldSlot, Error> {
        let lock = self.change(|| self.file(LOCK).lock(false))?;
        let lock = lock.ok_or_else(|| Error::InUse(self.name.clone()))?;
        Ok(HeldSlot { slot: self.clone(), is_new: false, _lock: lock })
    }

    /// Locks a slot that has a snapshot.
    fn hold_whole(&self) -> Result<HeldSlot, Error> {
        if self.file(SNAPSHOT).exists()? { self.hold() } else { Err(self.why_no_snapshot()) }
    }

    /// Locks the slot, which must not exist yet.
    pub fn claim(&self) -> Result<HeldSlot, Error> {
        let must_be_free = || {
            if self.exists()? { Err(Error::Taken(self.name.clone())) } else { Ok(()) }
        };
        must_be_free()?;
        Self::check_name(&self.name)?;
        let held = self.hold()?;
        // Another session may have made it between the look and the lock.
        must_be_free()?;
        self.change(|| {
            held.sweep()?;
            if self.file(MOVES).exists()? {
                held.set_aside(&[MOVES])?;
            }
            held.mark()
        })?;
        Ok(HeldSlot { is_new: true, ..held })
    }

    /// Claims this name or, if it is taken, the first free one like it.
    pub fn claim_or_next(&self) -> Result<HeldSlot, Error> {
        let end = (0..=LONGEST_NAME - 10).rfind(|&end| self.name.is_char_boundary(end));
        let (stem, mut number) = match self.name.strip_prefix("game-").map(str::parse::<u32>) {
            Some(Ok(number)) => ("game", u64::from(number)),
            _ => (&self.name[..end.unwrap_or(0)], 1),
        };
        let mut slot = self.clone();
        loop {
            // A move list alone may be the first file of a game that is still arriving.
            if !slot.file(MOVES).exists()? && slot.name.len() <= LONGEST_NAME {
                match slot.claim() {
                    Err(Error::Taken(_) | Error::InUse(_)) => {}
                    claimed => return claimed,
                }
            }
            number += 1;
            slot.name = format!("{stem}-{number}");
        }
    }

    /// Gives the slot another name.
    pub fn rename(&self, name: &str) -> Result<(), Error> {
        Self::check_name(name)?;
        let old = self.hold_whole()?;
        let new = Self::new(self.folder.clone(), name).claim()?;
        shortlist::updating_across(&self.folder, &[name], || {
            old.mark()?;
            self.folder.sync_folder()?;
            for ending in [MOVES, PREVIOUS] {
                self.file(ending).copy_if_there(&new.slot.file(ending))?;
            }
            self.folder.sync_folder()?;
            self.file(SNAPSHOT).rename(&new.slot.file(SNAPSHOT))?;
            self.folder.sync_folder()?;
            new.let_go()?;
            old.let_go()
        })
    }

    /// Deletes the slot's files.
    pub fn delete(&self) -> Result<(), Error> {
        let held = self.hold_whole()?;
        self.change(|| {
            held.mark()?;
            self.folder.sync_folder()?;
            self.file(SNAPSHOT).remove()?;
            self.folder.sync_folder()?;
            held.let_go()
        })
    }

    /// Takes a slot that cannot be read off the list, but keeps its files under other names, since
    /// a person or a later version may yet make sense of them. Returns the first of those.
    pub fn set_aside(&self) -> Result<String, Error> {
        if !self.exists()? {
            return Err(self.why_no_snapshot());
        }
        let held = self.hold()?;
        let kept = held.set_aside(&[SNAPSHOT, PREVIOUS, MOVES])?;
        held.let_go()?;
        Ok(kept)
    }
}

impl HeldSlot {
    /// The slot that is held.
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Fills a newly claimed slot with a whole game.
    pub fn fill(mut self, mut save: Save, moves: &[Entry]) -> Result<(), Error> {
        let mut list = self.slot.move_list(0);
        self.slot.clone().change(|| {
            list.append(moves)?;
            save.history_bytes = list.length();
            self.draft(&save)?;
            self.commit()
        })
    }

    /// Writes the next snapshot beside the present one.
    pub(crate) fn draft(&self, save: &Save) -> Result<(), Error> {
        let draft = self.slot.file(DRAFT);
        let drafted = draft.write(save.to_json()?.as_bytes()).and_then(|()| draft.sync());
        if drafted.is_err() {
            self.discard_draft();
        }
        drafted
    }

    pub(crate) fn discard_draft(&self) {
        drop(self.slot.file(DRAFT).remove());
    }

    /// Makes the draft the snapshot, and keeps the old one as the previous. Until the folder is
    /// synced, a power cut may bring the old one back.
    pub(crate) fn commit(&mut self) -> Result<(), Error> {
        let snapshot = self.slot.file(SNAPSHOT);
        // Failing to keep a spare is no reason not to save.
        drop(snapshot.copy_if_there(&self.slot.file(PREVIOUS)));
        self.slot.file(DRAFT).rename(&snapshot)?;
        if self.is_new {
            self.sync_folder()?;
            self.slot.file(PENDING).remove()?;
            self.is_new = false;
        }
        Ok(())
    }

    pub(crate) fn sync_folder(&self) -> Result<(), Error> {
        self.slot.folder.sync_folder()
    }

    fn mark(&self) -> Result<(), Error> {
        self.slot.file(PENDING).write(&[])
    }

    /// Removes a draft, and all that is left of a slot that was being made or removed.
    fn sweep(&self) -> Result<(), Error> {
        let slot = &self.slot;
        if slot.file(PENDING).exists()? {
            if !slot.file(SNAPSHOT).exists()? {
                slot.file(MOVES).remove()?;
                slot.file(PREVIOUS).remove()?;
                self.sync_folder()?;
            }
            slot.file(PENDING).remove()?;
        }
        slot.file(DRAFT).remove()
    }

    /// Sweeps, and takes the lock's file away too if there is no slot left.
    fn let_go(self) -> Result<(), Error> {
        self.sweep()?;
        if self.slot.exists()? {
            return Ok(());
        }
        self.forget_idle_moves()?;
        self.slot.file(LOCK).remove()
    }

    /// Renames these files to end in `.unread-N`, and returns where the first of them went.
    fn set_aside(&self, endings: &[&str]) -> Result<String, Error> {
        let files = self.slot.folder.list()?.unwrap_or_default();
        let is_used = |suffix: &String| {
            files.iter().any(|file| {
                file.starts_with(&format!("{}.", self.slot.name)) && file.ends_with(suffix)
            })
        };
        let mut suffixes = (1..=files.len() + 1).map(|number| format!(".unread-{number}"));
        let suffix = suffixes.find(|suffix| !is_used(suffix)).unwrap_or_default();
        let mut first = None;
        for ending in endings {
            let file = self.slot.file(ending);
            if file.exists()? {
                let kept = self.slot.file(&format!("{ending}{suffix}"));
                file.rename(&kept)?;
                first.get_or_insert(kept.to_string());
            }
        }
        Ok(first.unwrap_or_default())
    }
}
