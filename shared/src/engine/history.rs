//! The list of moves, of which the recent part is kept in memory.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Remark;

/// With an archive behind it, memory holds at most twice this many moves.
const KEPT: usize = 4096;

/// One move: a line of the move list.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// From 1. A line takes the place of all earlier lines with this number or a higher one.
    pub n: u64,
    #[serde(rename = "move")]
    pub command: String,
    /// Whether undo takes this move back together with the one before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub same_step: bool,
    /// The list of what the shelf answered, left unread until the move is played again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shelf: Option<Arc<RawValue>>,
    /// Of the seed, the dice and the state after the move.
    #[serde(with = "super::save::as_text")]
    pub digest: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before: Option<Arc<Checkpoint>>,
}

/// The whole game as it stood before a move. Its versions hold until the next checkpoint.
#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub save_version: u32,
    pub rules_version: u32,
    pub dice: BTreeMap<String, u64>,
    pub narration: Vec<Remark>,
    pub state: Arc<RawValue>,
}

/// The moves that are not in memory.
pub trait Archive: Send {
    /// An unbroken run of moves up to the last one that was stored when the game was opened. It
    /// starts at or before move `from`, unless the list is damaged there. With `flush`, the moves
    /// made since are stored first, and the run takes them in.
    fn load(&self, from: u64, flush: bool) -> Vec<Entry>;

    /// Every stored line that can be read and may be this game's, in the order written.
    fn all_lines(&self) -> Vec<Entry>;
}

#[derive(Default)]
pub(super) struct History {
    /// An unbroken run. Those past the present move have been undone and can be redone.
    window: VecDeque<Entry>,
    pub archive: Option<Box<dyn Archive>>,
    /// Whether moves made since the slot was opened have left the window.
    trimmed: bool,
    /// Once the history has been salvaged, the first move that can be trusted.
    pub floor: Option<u64>,
    /// How many moves from the start were left out on purpose.
    pub forgotten: u64,
    /// The number of the first move that has changed since [`History::take_unsaved`].
    unsaved: Option<u64>,
}

impl History {
    pub fn holding(entries: Vec<Entry>) -> Self {
        Self {
            unsaved: entries.first().map(|entry| entry.n),
            window: entries.into(),
            ..Self::default()
        }
    }

    pub fn window(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.window.iter()
    }

    /// Moves `first` to `last`, as far as they are in memory.
    pub fn range(&self, first: u64, last: u64) -> impl Iterator<Item = &Entry> {
        (first..=last).map_while(|n| self.held(n))
    }

    /// Puts `run`, which leads to move `present`, in place of the moves up to there. If that mends
    /// anything, it is all stored again.
    pub fn rebuild(&mut self, mut run: Vec<Entry>, present: u64) {
        let floor = run.first().map_or(present + 1, |first| first.n);
        self.get(floor);
        let is_held = |entry: &Entry| {
            self.held(entry.n)
                .is_some_and(|held| held.digest == entry.digest && held.command == entry.command)
        };
        if !run.iter().all(is_held) {
            self.unsaved = Some(floor);
        }
        run.extend(self.range(present + 1, u64::MAX).cloned());
        self.window = run.into();
        self.floor = Some(floor);
    }

    fn index(&self, n: u64) -> Option<usize> {
        usize::try_from(n.checked_sub(self.window.front()?.n)?).ok()
    }

    /// Move `n`, if it is in memory.
    pub fn held(&self, n: u64) -> Option<&Entry> {
        self.window.get(self.index(n)?)
    }

    /// Move `n`, from the archive if need be.
    pub fn get(&mut self, n: u64) -> Option<&Entry> {
        let first = self.window.front().map(|entry| entry.n);
        if let Some(archive) = &self.archive
            && n >= self.floor.unwrap_or(1)
            && first.is_none_or(|first| n < first)
        {
            // Reaching twice as far each time keeps a very long undo linear.
            let from = n.saturating_sub(self.window.len().max(64) as u64);
            let mut earlier = archive.load(from, self.trimmed);
            earlier.retain(|entry| first.is_none_or(|first| entry.n < first));
            if first.is_none_or(|first| earlier.last().is_some_and(|last| last.n + 1 == first)) {
                for entry in earlier.into_iter().rev() {
                    self.window.push_front(entry);
                }
            }
        }
        self.held(n)
    }

    /// The last checkpoint that stands at or before the start of move `n`, with its move's number.
    pub fn checkpoint(&mut self, n: u64) -> Option<(u64, Arc<Checkpoint>)> {
        for n in (1..=n).rev() {
            if let Some(checkpoint) = &self.get(n)?.before {
                return Some((n, Arc::clone(checkpoint)));
            }
        }
        None
    }

    /// Adds a move, in place of any with its number or a higher one.
    pub fn put(&mut self, entry: Entry) {
        let keep = self.index(entry.n).filter(|&index| index <= self.window.len());
        self.window.truncate(keep.unwrap_or(0));
        self.unsaved = Some(self.unsaved.map_or(entry.n, |first| first.min(entry.n)));
        self.window.push_back(entry);
    }

    /// The moves that the move list on disk does not have yet.
    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        let Some(first) = self.unsaved.take() else { return Vec::new() };
        let first = self.index(first).unwrap_or(0).min(self.window.len());
        let unsaved = self.window.range(first..).cloned().collect();
        if self.archive.is_some() && first > 2 * KEPT {
            self.window.drain(..first - KEPT);
            self.trimmed = true;
        }
        unsaved
    }
}
