//! Autosave: a thread that writes the newest snapshot, so that no key ever waits for the disk.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use diskette_shared::engine::{Archive, Entry, Save};

use crate::{DiskShelf, Error, HeldSlot, Home, Mark, Slot, move_list::MoveList};

/// How long to wait before trying a disk that has failed again.
const RETRY: Duration = Duration::from_secs(1);

/// The handle of one slot's writer. Clones share the thread, which runs until [`Scribe::close`].
#[derive(Clone)]
pub struct Scribe(Arc<Desk>);

struct Desk {
    tray: Mutex<Tray>,
    /// Rung when work arrives at an idle desk, and when a round of writing ends.
    bell: Condvar,
}

#[derive(Default)]
struct Tray {
    work: Work,
    slot: Option<Slot>,
    list: Option<MoveList>,
    /// The play time in the newest snapshot, and how much of that the records have.
    seconds: u64,
    seconds_marked: u64,
    id: String,
    /// How many flushes have been asked for, and how many a round of writing has answered.
    asked: u64,
    answered: u64,
    closing: bool,
    trouble: Option<String>,
}

#[derive(Default)]
struct Work {
    save: Option<Save>,
    moves: Vec<Entry>,
    marks: Vec<Mark>,
}

impl Work {
    fn is_empty(&self) -> bool {
        self.save.is_none() && self.moves.is_empty() && self.marks.is_empty()
    }

    fn add(&mut self, newer: Self) {
        self.save = newer.save.or(self.save.take());
        if let Some(first) = newer.moves.first() {
            self.moves.truncate(self.moves.partition_point(|entry| entry.n < first.n));
        }
        self.moves.extend(newer.moves);
        self.marks.extend(newer.marks);
    }
}

impl Scribe {
    /// Starts writing `save`'s playthrough to the slot `name`, at most once in each `pace`.
    ///
    /// If the slot could not be `held`, it is tried for again at each write. `alert` is called,
    /// from the writer's thread, whenever [`trouble`](Self::trouble) begins or ends.
    pub fn open(
        home: &Home,
        name: &str,
        held: Option<HeldSlot>,
        save: &Save,
        shelf: Arc<DiskShelf>,
        pace: Duration,
        alert: fn(),
    ) -> Self {
        let slot = home.slot(&save.game, name).ok();
        let tray = Tray {
            list: slot.as_ref().map(|slot| slot.move_list(save.history_bytes)),
            slot,
            seconds: save.seconds_played,
            seconds_marked: save.seconds_played,
            id: save.id.clone(),
            ..Tray::default()
        };
        let scribe = Self(Arc::new(Desk { tray: Mutex::new(tray), bell: Condvar::new() }));
        let pen =
            Pen { scribe: scribe.clone(), home: home.clone(), opened: save.clone(), held, shelf };
        thread::spawn(move || pen.run(pace, alert));
        scribe
    }

    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.0.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Hands over the game as it stands, with the moves and marks that are new.
    pub fn submit(&self, save: Save, moves: Vec<Entry>, marks: Vec<Mark>) {
        let mut tray = self.tray();
        let was_idle = tray.work.is_empty();
        tray.seconds = save.seconds_played;
        tray.work.add(Work { save: Some(save), moves, marks });
        drop(tray);
        if was_idle {
            self.0.bell.notify_all();
        }
    }

    /// Waits until everything handed over has been written, or has failed to be.
    pub fn flush(&self) {
        let mut tray = self.tray();
        if !tray.closing {
            tray.asked += 1;
        }
        let asked = tray.asked;
        self.0.bell.notify_all();
        drop(self.0.bell.wait_while(tray, |tray| tray.answered < asked));
    }

    /// Adds the time played to the records, writes what is left and lets go of the slot.
    pub fn close(&self) {
        let mut tray = self.tray();
        if !tray.closing {
            let (id, seconds) = (tray.id.clone(), tray.seconds.saturating_sub(tray.seconds_marked));
            tray.work.marks.extend((seconds > 0).then(|| Mark::time(id, seconds)));
            (tray.closing, tray.asked) = (true, tray.asked + 1);
        }
        drop(tray);
        self.flush();
    }

    /// Why the last write failed, if it did.
    pub fn trouble(&self) -> Option<String> {
        self.tray().trouble.clone()
    }

    /// The slot being written. There is none without a home.
    pub fn slot(&self) -> Option<Slot> {
        self.tray().slot.clone()
    }
}

impl Archive for Scribe {
    fn load(&self, from: u64, settle: bool) -> Vec<Entry> {
        if settle {
            self.flush();
        }
        let list = self.tray().list.clone();
        list.map(|list| list.read_back_to(from)).unwrap_or_default()
    }
}

/// The writer's own side.
struct Pen {
    scribe: Scribe,
    home: Home,
    /// The game as it stood when the scribe began.
    opened: Save,
    held: Option<HeldSlot>,
    shelf: Arc<DiskShelf>,
}

impl Pen {
    fn run(mut self, pace: Duration, alert: fn()) {
        let scribe = self.scribe.clone();
        let bell = &scribe.0.bell;
        let unhurried = |tray: &mut Tray| tray.asked == tray.answered;
        loop {
            let waited =
                bell.wait_while(scribe.tray(), |tray| tray.work.is_empty() && unhurried(tray));
            let mut tray = waited.unwrap_or_else(PoisonError::into_inner);
            let (mut work, asked, closing) =
                (std::mem::take(&mut tray.work), tray.asked, tray.closing);
            drop(tray);

            let trouble = self.write(&mut work).err().map(|error| error.to_string());
            if closing && let Some(held) = self.held.take() {
                held.sync_folder();
            }

            let mut tray = scribe.tray();
            work.add(std::mem::take(&mut tray.work));
            let rest = if trouble.is_some() { RETRY } else { pace };
            let news = trouble.is_some() != tray.trouble.is_some();
            (tray.work, tray.trouble, tray.answered) = (work, trouble, asked);
            bell.notify_all();
            if closing {
                return;
            }
            if news {
                alert();
            }
            drop(bell.wait_timeout_while(tray, rest, unhurried));
        }
    }

    /// Writes what it can, and leaves in `work` what it could not.
    fn write(&mut self, work: &mut Work) -> Result<(), Error> {
        if work.is_empty() {
            return Ok(());
        }
        let held = match self.held.take() {
            Some(held) => held,
            None => self.hold_late()?,
        };
        let list = self.scribe.tray().list.clone().ok_or(Error::NoHome)?;
        // Neither the move list nor the records may stand in the way of the game itself.
        let listed = list.append(&work.moves).map(|()| work.moves.clear());
        let marked =
            self.home.add_marks(&self.opened.game, &work.marks).map(|()| work.marks.clear());
        let saved = work.save.as_mut().map_or(Ok(()), |save| {
            save.history_bytes = list.length();
            held.write(save)
        });
        self.held = Some(held);
        self.shelf.retry();
        saved.and(listed).and(marked).map(|()| work.save = None)
    }

    /// Takes the lock that could not be had at the start. If another copy has used the slot since,
    /// both games are kept: this one moves to a new slot.
    fn hold_late(&self) -> Result<HeldSlot, Error> {
        let slot = self.scribe.slot().ok_or(Error::NoHome)?;
        let ours = |save: Save| save.id == self.opened.id && save.saved_at == self.opened.saved_at;
        match slot.hold() {
            Ok(held) if !slot.exists() || slot.read().is_ok_and(ours) => Ok(held),
            Ok(_) | Err(Error::InUse(_)) => {
                let held = slot.claim_or_next()?;
                let mut tray = self.scribe.tray();
                (tray.slot, tray.list) =
                    (Some(held.slot().clone()), Some(held.slot().move_list(0)));
                Ok(held)
            }
            Err(error) => Err(error),
        }
    }
}
