//! A playthrough's tie to its slot and to the records, from being opened to being left.

use std::time::Duration;

use diskette_saves::{Mark, Slot, SlotWriter};
use diskette_shared::{
    Outcome,
    engine::{Entry, Playthrough},
};

use crate::time::Now;

/// A longer wait than this between moves is time away from the game, not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);
/// How long a game in which only time passes may go without a snapshot.
const LONGEST_IDLING: Duration = Duration::from_secs(30);

/// A game that is ready to be played.
pub struct OpenGame {
    pub playthrough: Playthrough,
    pub slot: OpenSlot,
}

/// Dropping it, even in a panic, writes all that was kept and lets go of the slot. What cannot be
/// written then stays with the autosaver, which keeps trying.
pub struct OpenSlot {
    /// There is none under `--no-save`.
    writer: Option<SlotWriter>,
    played: Duration,
    /// When `played` was last brought up to date.
    since: Duration,
    /// The move count at opening, until a move has been made.
    first_move: Option<u64>,
    /// Whether the game has stood won since it was opened.
    has_won: bool,
}

impl OpenSlot {
    pub fn new(playthrough: &Playthrough, writer: Option<SlotWriter>, now: Now) -> Self {
        Self {
            writer,
            played: Duration::from_secs(playthrough.save.seconds_played),
            since: now.elapsed(),
            first_move: Some(playthrough.save.moves),
            has_won: playthrough.save.status.outcome() == Some(Outcome::Won),
        }
    }

    /// Queues the game to be saved, if it has changed. Call it after the change has been shown, so
    /// that a state that cannot be shown is never the one that is saved.
    pub fn keep(&mut self, playthrough: &mut Playthrough, now: Now) {
        if let Some(moves) = playthrough.take_changes() {
            self.submit(playthrough, moves, now);
        }
    }

    /// Like [`keep`](Self::keep), for a screen, whose clock makes moves while the player does nothing.
    pub fn keep_unless_idle(&mut self, playthrough: &mut Playthrough, now: Now) {
        let can_wait = self.first_move.is_none() && now.elapsed() < self.since + LONGEST_IDLING;
        match (&self.writer, playthrough.idle_moves()) {
            (Some(writer), Some(idle)) if can_wait => {
                let moves = playthrough.take_changes().unwrap_or_default();
                playthrough.save.saved_at = now.millis();
                writer.submit_idle(playthrough.snapshot(), moves, idle);
            }
            _ => self.keep(playthrough, now),
        }
    }

    /// Saves the game with its time played and its latest words, and waits for the storage.
    pub fn flush(&mut self, playthrough: &mut Playthrough, now: Now) {
        let moves = playthrough.take_changes().unwrap_or_default();
        self.submit(playthrough, moves, now);
        if let Some(writer) = &self.writer {
            writer.flush();
        }
    }

    fn submit(&mut self, playthrough: &mut Playthrough, moves: Vec<Entry>, now: Now) {
        let Some(writer) = &self.writer else { return };
        self.played += now.elapsed().saturating_sub(self.since).min(LONGEST_THOUGHT);
        self.since = now.elapsed();
        let info = playthrough.info();
        let save = &mut playthrough.save;
        save.saved_at = now.millis();
        save.seconds_played = self.played.as_secs();
        let mut marks = Vec::new();
        if save.status.is_unrecorded() {
            save.seconds_played = 0;
        } else {
            if self.first_move.is_some_and(|first| save.moves > first) {
                self.first_move = None;
                marks.push(Mark::played(save, save.played_mode(info), now.today()));
            }
            let is_a_new_win = save.status.outcome() == Some(Outcome::Won) && !self.has_won;
            if is_a_new_win || (!save.recorded && save.status.outcome().is_some()) {
                marks.extend(Mark::outcome(save, save.played_mode(info)));
                save.recorded = true;
                self.has_won |= is_a_new_win;
            }
        }
        writer.submit(playthrough.snapshot(), moves, marks);
    }

    /// Leaves a pause or a suspension that has just ended out of the time played.
    pub fn discount(&mut self, away: Duration, now: Now) {
        self.since = (self.since + away).min(now.elapsed());
    }

    /// The slot being written. There is none under `--no-save`.
    pub fn slot(&self) -> Option<Slot> {
        self.writer.as_ref().map(SlotWriter::slot)
    }

    pub fn name(&self) -> Option<String> {
        self.slot().map(|slot| slot.name().to_owned())
    }

    pub fn is_saving(&self) -> bool {
        self.writer.is_some()
    }

    /// Whether the storage lacks something that it should have.
    pub fn is_behind(&self) -> bool {
        self.writer.as_ref().is_some_and(|writer| writer.trouble().is_some())
    }
}

impl Drop for OpenSlot {
    fn drop(&mut self) {
        if let Some(writer) = &self.writer {
            writer.close();
        }
    }
}
