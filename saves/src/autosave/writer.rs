//! One slot's queue.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use diskette_shared::engine::{Archive, Entry, Playthrough, Save};

use super::{Waker, worker::Worker};
use crate::{HeldSlot, Mark, Slot, StoredShelf, locked, move_list::MoveList};

/// The least time between two writes. A real-time game changes on every frame.
const PACE: Duration = Duration::from_millis(50);
const PACE_IN_REAL_TIME: Duration = Duration::from_millis(500);

/// One open slot's place in the [`Autosaver`](super::Autosaver).
#[derive(Clone)]
pub struct SlotWriter(Arc<Writer>);

/// The queue is only ever locked briefly, and the worker for as long as a write takes.
struct Writer {
    queue: Mutex<Queue>,
    worker: Mutex<Worker>,
    pace: Duration,
    waker: Arc<Waker>,
    /// The moves that were there at the opening, which can be read while the worker is busy.
    first_list: MoveList,
}

struct Queue {
    work: Work,
    slot: Slot,
    /// Whether all that has been written would survive a power cut.
    is_synced: bool,
    is_closed: bool,
    /// Why the last write failed.
    trouble: Option<String>,
    /// Something that the player has not been told yet.
    news: Option<String>,
}

impl Queue {
    fn has_pending(&self) -> bool {
        self.work.needs_writing() || !self.is_synced
    }

    fn is_done(&self) -> bool {
        self.is_closed && !self.has_pending() && self.news.is_none()
    }
}

#[derive(Default)]
pub(super) struct Work {
    pub save: Option<Save>,
    pub moves: Vec<Entry>,
    pub marks: Vec<Mark>,
    /// If it is not, it waits for work that is or for a flush, and only `idle` is written meanwhile.
    pub is_due: bool,
    pub idle: Vec<String>,
}

impl Work {
    fn is_empty(&self) -> bool {
        self.save.is_none() && self.marks.is_empty()
    }

    fn needs_writing(&self) -> bool {
        self.is_due || !self.idle.is_empty()
    }

    pub fn add(&mut self, newer: Self) {
        self.is_due |= newer.is_due;
        self.save = newer.save.or(self.save.take());
        if let Some(first) = newer.moves.first() {
            self.moves.truncate(self.moves.partition_point(|entry| entry.n < first.n));
        }
        self.moves.extend(newer.moves);
        self.marks.extend(newer.marks);
        self.idle.extend(newer.idle);
    }
}

impl SlotWriter {
    pub(super) fn new(
        game: &Playthrough,
        slot: Slot,
        held: Option<HeldSlot>,
        shelf: Arc<StoredShelf>,
        waker: Arc<Waker>,
    ) -> Self {
        let queue = Queue {
            work: Work::default(),
            slot: slot.clone(),
            is_synced: true,
            is_closed: false,
            trouble: None,
            news: None,
        };
        Self(Arc::new(Writer {
            queue: Mutex::new(queue),
            first_list: slot.move_list(game.save.history_bytes),
            worker: Mutex::new(Worker::new(game, slot, held, shelf)),
            pace: if game.info().is_real_time() { PACE_IN_REAL_TIME } else { PACE },
            waker,
        }))
    }

    pub(super) fn pace(&self) -> Duration {
        self.0.pace
    }

    pub(super) fn has_pending(&self) -> bool {
        locked(&self.0.queue).has_pending()
    }

    pub(super) fn is_done(&self) -> bool {
        locked(&self.0.queue).is_done()
    }

    pub(super) fn take_news(&self) -> Option<String> {
        locked(&self.0.queue).news.take()
    }

    /// Hands over the game as it stands, with the moves and marks that are new.
    pub fn submit(&self, save: Save, moves: Vec<Entry>, marks: Vec<Mark>) {
        self.add(Work { save: Some(save), moves, marks, is_due: true, idle: Vec::new() });
    }

    /// The same for a game in which only these `idle` commands have been played. They are noted, and
    /// the snapshot goes with the next that is submitted, or with a flush.
    pub fn submit_idle(&self, save: Save, moves: Vec<Entry>, idle: Vec<String>) {
        self.add(Work { save: Some(save), moves, idle, ..Work::default() });
    }

    fn add(&self, work: Work) {
        let mut queue = locked(&self.0.queue);
        if queue.is_closed {
            return;
        }
        let was_empty = !queue.work.needs_writing();
        queue.work.add(work);
        drop(queue);
        if was_empty {
            self.0.waker.wake();
        }
    }

    /// Writes and syncs all that has been handed over, or fails to.
    pub fn flush(&self) {
        self.write(true);
    }

    /// Adds the time played to the records, and lets go of the slot once all is written.
    pub fn close(&self) {
        locked(&self.0.queue).is_closed = true;
        self.flush();
    }

    /// Writes what is waiting, and says whether there is news.
    pub(super) fn write(&self, sync: bool) -> bool {
        let mut worker = locked(&self.0.worker);
        let mut queue = locked(&self.0.queue);
        let is_closed = queue.is_closed;
        let is_wanted = sync || is_closed || queue.work.is_due;
        let idle = std::mem::take(&mut queue.work.idle);
        let was_synced = queue.is_synced;
        let mut work = if is_wanted { std::mem::take(&mut queue.work) } else { Work::default() };
        let sync = sync || is_closed || work.is_empty();
        queue.is_synced = false;
        drop(queue);

        if !is_wanted && !idle.is_empty() {
            let is_noted = worker.write_idle(idle);
            let mut queue = locked(&self.0.queue);
            queue.work.is_due |= !is_noted;
            queue.is_synced = was_synced;
            return false;
        }
        if is_closed {
            worker.mark_time(&mut work);
        }
        let mut written = worker.write(&mut work);
        if sync {
            written = written.and_then(|()| worker.sync());
        }
        if is_closed && written.is_ok() {
            worker.let_go();
        }

        let mut queue = locked(&self.0.queue);
        work.is_due = !work.is_empty();
        work.add(std::mem::take(&mut queue.work));
        queue.work = work;
        queue.is_synced = sync && written.is_ok();
        let mut has_news = written.is_err() != queue.trouble.is_some();
        queue.trouble = written.err().map(|error| error.to_string());
        if worker.slot().name() != queue.slot.name() {
            has_news = true;
            queue.news = Some(format!(
                "Something else has put another game in the slot {}. Both are kept: this one goes on in the slot {}.",
                queue.slot.name(),
                worker.slot().name()
            ));
            queue.slot = worker.slot().clone();
        }
        has_news
    }

    /// Why the last write failed, if it did.
    pub fn trouble(&self) -> Option<String> {
        locked(&self.0.queue).trouble.clone()
    }

    /// The slot being written.
    pub fn slot(&self) -> Slot {
        locked(&self.0.queue).slot.clone()
    }
}

impl Archive for SlotWriter {
    fn load(&self, from: u64, flush: bool) -> Vec<Entry> {
        if flush {
            self.flush();
            return locked(&self.0.worker).list().read_back_to(from);
        }
        self.0.first_list.read_back_to(from)
    }

    fn all_lines(&self) -> Vec<Entry> {
        self.flush();
        let worker = locked(&self.0.worker);
        let mut lines = worker.list().remembered();
        lines.extend(worker.slot().all_lines());
        lines
    }
}
