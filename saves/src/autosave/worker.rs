//! Writing one game to its slot, without ever writing over another.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use diskette_shared::engine::{DynGame, Entry, Playthrough, Save, panic_message};

use super::writer::Work;
use crate::{Error, HeldSlot, Mark, Slot, StoredShelf, move_list::MoveList};

/// Enough of a snapshot to tell it from any other.
#[derive(Clone, PartialEq, Eq)]
struct Stamp {
    id: String,
    saved_at: u64,
    moves: u64,
    history_bytes: u64,
}

impl Stamp {
    fn of(save: &Save) -> Self {
        let Save { saved_at, moves, history_bytes, .. } = *save;
        Self { id: save.id.clone(), saved_at, moves, history_bytes }
    }
}

pub(super) struct Worker {
    game: DynGame,
    shelf: Arc<StoredShelf>,
    slot: Slot,
    held: Option<HeldSlot>,
    list: MoveList,
    /// The snapshot that we last saw in the slot, and the one that we last tried to put there.
    seen: Stamp,
    attempted: Stamp,
    /// Whether the slot may have a file of idle moves.
    may_have_idled: bool,
    /// The play time in the newest snapshot, and how much of it the records have.
    seconds: u64,
    seconds_marked: u64,
}

impl Worker {
    pub fn new(
        game: &Playthrough,
        slot: Slot,
        held: Option<HeldSlot>,
        shelf: Arc<StoredShelf>,
    ) -> Self {
        let mut list = slot.move_list(game.save.history_bytes);
        // If this fails, the first write fails too, and is reported.
        drop(list.open(held.is_some()));
        Self {
            game: game.dyn_game(),
            shelf,
            slot,
            held,
            list,
            seen: Stamp::of(&game.save),
            attempted: Stamp::of(&game.save),
            may_have_idled: true,
            seconds: game.save.seconds_played,
            seconds_marked: game.save.seconds_played,
        }
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn list(&self) -> &MoveList {
        &self.list
    }

    /// Adds to `work` a mark for the time played that the records do not have yet.
    pub fn mark_time(&mut self, work: &mut Work) {
        let seconds = work.save.as_ref().map_or(self.seconds, |save| save.seconds_played);
        if seconds > self.seconds_marked {
            work.marks.push(Mark::time(self.seen.id.clone(), seconds - self.seconds_marked));
            self.seconds_marked = seconds;
        }
    }

    /// Writes what it can, and leaves in `work` what it could not.
    pub fn write(&mut self, work: &mut Work) -> Result<(), Error> {
        // Neither the records nor the shelf may stand in the way of the game itself.
        let marked = self.shelf.home().add_marks(self.game.id(), &work.marks);
        if marked.is_ok() {
            work.marks.clear();
        }
        let noted = self.shelf.notes.write_unsaved();
        if let Some(save) = &mut work.save {
            self.seconds = save.seconds_played;
            self.check(save)?;
            while !self.save(save, &mut work.moves)? {
                self.move_to_a_new_slot(&mut work.moves)?;
            }
            work.save = None;
        }
        marked.and(noted)
    }

    /// Notes idle moves that follow the last snapshot, and says whether that worked.
    pub fn write_idle(&mut self, commands: Vec<String>) -> bool {
        self.may_have_idled = true;
        let commands = self.game.merge_all(commands);
        let held = self.held.as_ref();
        held.is_some_and(|held| held.add_idle_moves(self.seen.saved_at, commands).is_ok())
    }

    pub fn sync(&self) -> Result<(), Error> {
        self.held.as_ref().map_or(Ok(()), HeldSlot::sync_folder)
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// A state that the game would not load must never replace one that it would.
    fn check(&self, save: &Save) -> Result<(), Error> {
        match catch_unwind(AssertUnwindSafe(|| self.game.check(save))) {
            Ok(checked) => checked.map_err(|why| Error::Unsound(why.to_string())),
            Err(panic) => Err(Error::Unsound(panic_message(panic.as_ref()))),
        }
    }

    /// Writes the moves and then the snapshot. Returns false if the slot is someone else's now.
    fn save(&mut self, save: &mut Save, moves: &mut Vec<Entry>) -> Result<bool, Error> {
        let held = match self.held.take() {
            Some(held) => Ok(held),
            None if self.slot.exists()? => self.slot.hold(),
            None => self.slot.claim(),
        };
        let mut held = match held {
            Err(Error::InUse(_) | Error::Taken(_)) => return Ok(false),
            held => held?,
        };
        let saved = self.slot.clone().change(|| self.save_in(&mut held, save, moves));
        self.held = Some(held);
        saved
    }

    fn save_in(
        &mut self,
        held: &mut HeldSlot,
        save: &mut Save,
        moves: &mut Vec<Entry>,
    ) -> Result<bool, Error> {
        if !self.snapshot_is_ours()? {
            return Ok(false);
        }
        // The move list must not stand in the way of the game either.
        let listed = self.list.append(moves);
        if listed.is_ok() {
            moves.clear();
        }
        save.history_bytes = self.list.length();
        held.draft(save)?;
        // Syncing takes time, in which another game may have arrived.
        if !self.snapshot_is_ours()? {
            held.discard_draft();
            return Ok(false);
        }
        self.attempted = Stamp::of(save);
        held.commit()?;
        self.seen = Stamp::of(save);
        if self.may_have_idled {
            // They name the snapshot that they follow, so leaving them does no harm.
            self.may_have_idled = held.forget_idle_moves().is_err();
        }
        listed.map(|()| true)
    }

    /// Whether writing the snapshot would destroy nothing but our own older one.
    fn snapshot_is_ours(&mut self) -> Result<bool, Error> {
        let found = match self.slot.read_if_there() {
            Ok(Some(found)) => Stamp::of(&found),
            Ok(None) => return Ok(true),
            Err(Error::Unreadable { .. } | Error::TooLarge { .. }) => return Ok(false),
            Err(error) => return Err(error),
        };
        if found == self.attempted {
            self.seen = found;
            return Ok(true);
        }
        Ok(found == self.seen)
    }

    /// Leaves the slot to the other game, and takes along the moves that we remember.
    fn move_to_a_new_slot(&mut self, moves: &mut Vec<Entry>) -> Result<(), Error> {
        let held = self.slot.claim_or_next()?;
        let mut all = Work { moves: self.list.remembered(), ..Work::default() };
        all.add(Work { moves: std::mem::take(moves), ..Work::default() });
        *moves = all.moves;
        self.slot = held.slot().clone();
        self.list = self.slot.move_list(0);
        self.held = Some(held);
        Ok(())
    }
}
