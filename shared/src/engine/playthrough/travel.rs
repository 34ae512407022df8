//! Undo, redo and seeking: going to a checkpoint and playing the stored moves from there.

use std::sync::Arc;

use super::{Change, Played, Playthrough, Transcript, tidy};
use crate::{
    Refusal,
    engine::{Checkpoint, Entry},
    text,
};

const LOST: &str = "The list of moves is damaged or missing there, so the game stays as it is.";

/// A stretch of history to be undone or redone.
#[derive(Default)]
struct Trip {
    /// The number of moves that will stand at its end.
    target: u64,
    steps: u64,
    /// The move that starts the last step.
    command: String,
}

impl Playthrough {
    /// Takes back up to `steps` steps, and says what it did.
    pub fn undo(&mut self, steps: u64) -> Result<String, Refusal> {
        self.allow_travel()?;
        if self.save.moves == 0 {
            return Err("There is nothing to undo.".into());
        }
        let trip = self.trip_back(steps);
        if (trip.steps == steps || trip.target == 0)
            && let Ok(news) = self.go_back(&trip)
        {
            return Ok(news);
        }

        self.salvage_history();
        let trip = self.trip_back(steps);
        if trip.steps == steps || trip.target == 0 {
            return self.go_back(&trip);
        }
        let why = if trip.target == self.history.forgotten {
            "the game was loaded there, and a save alone holds no moves"
        } else {
            "the list of moves is damaged or missing before it"
        };
        let limit =
            format!("Undo goes no further back than move {}: {why}.", text::thousands(trip.target));
        if trip.target == self.save.moves {
            return Err(limit.into());
        }
        Ok(format!("{} {limit}", self.go_back(&trip)?))
    }

    fn trip_back(&mut self, steps: u64) -> Trip {
        let mut trip = Trip { target: self.save.moves, ..Trip::default() };
        while trip.steps < steps
            && let Some(entry) = self.history.get(trip.target)
        {
            trip.target -= 1;
            if !entry.same_step || trip.target == 0 {
                trip.steps += 1;
                trip.command.clone_from(&entry.command);
            }
        }
        trip
    }

    fn go_back(&mut self, trip: &Trip) -> Result<String, Refusal> {
        // The stored moves must end in this very game, and not in some other's.
        let (first, _) = self.history.checkpoint(trip.target + 1).ok_or(LOST)?;
        if !self.follows_from(self.history.range(first, self.save.moves)) {
            return Err(LOST.into());
        }
        let retold = self.seek(trip.target)?;
        self.transcript.rewind(trip.target, retold);
        Ok(self.travelled("Undone", trip))
    }

    /// Keeps only the history that can be proved, and mends what it can. Once is enough.
    fn salvage_history(&mut self) {
        if self.history.floor.is_some() {
            return;
        }
        let archive = self.history.archive.as_ref();
        let mut lines = archive.map(|archive| archive.all_lines()).unwrap_or_default();
        let mut run = self.salvage(lines.clone());
        // The moves in memory may not be stored yet, or may have been read from the wrong list.
        if run.first().is_none_or(|first| first.n > 1) {
            lines.extend(self.moves().cloned());
            run = std::cmp::max_by_key(run, self.salvage(lines), Vec::len);
        }
        self.history.rebuild(run, self.save.moves);
    }

    /// Plays again up to `steps` steps that were undone, and says what it did.
    pub fn redo(&mut self, steps: u64) -> Result<String, Refusal> {
        self.allow_travel()?;
        let mut trip = Trip { target: self.save.moves, ..Trip::default() };
        while let Some(entry) = self.history.get(trip.target + 1) {
            if !entry.same_step || trip.steps == 0 {
                if trip.steps == steps {
                    break;
                }
                trip.steps += 1;
                trip.command.clone_from(&entry.command);
            }
            trip.target += 1;
        }
        if trip.steps == 0 {
            return Err("There is nothing to redo.".into());
        }
        let from = self.save.moves;
        if !self.is_on_its_history() {
            return Err(LOST.into());
        }
        let retold = self.seek(trip.target)?;
        self.transcript.wind_on(from, &retold);
        Ok(self.travelled("Redone", &trip))
    }

    /// Whether the stored moves pass through this very game, so that those after it are its own.
    fn is_on_its_history(&mut self) -> bool {
        let present = self.save.moves;
        if let Some(next) = self.history.held(present + 1).and_then(|next| next.before.as_ref()) {
            let digest = self.digest_of(next);
            return next.save_version != self.save.save_version || digest == self.digest();
        }
        let checkpoint = self.history.checkpoint(present);
        checkpoint.is_some_and(|(first, _)| self.follows_from(self.history.range(first, present)))
    }

    fn allow_travel(&self) -> Result<(), Refusal> {
        if self.save.ironman { Err("An ironman game has no undo.".into()) } else { Ok(()) }
    }

    /// Marks the game as assisted, and words the news.
    fn travelled(&mut self, done: &str, trip: &Trip) -> String {
        self.save.assisted = true;
        self.changed = Change::Real;
        if trip.steps != 1 || self.info().real_time {
            format!("{done}: {}.", text::count(trip.steps.max(1), "step"))
        } else {
            format!("{done}: {}.", text::fit(&text::clean_line(&trip.command), 40))
        }
    }

    /// Goes to just after move `target` as a viewer would, with only the words that led there.
    pub(in crate::engine) fn jump(&mut self, target: u64) -> Result<(), Refusal> {
        self.seek(target).map(|retold| self.transcript = retold)
    }

    /// Goes to the state after move `target`, or changes nothing. Returns what was said on the way.
    fn seek(&mut self, target: u64) -> Result<Transcript, Refusal> {
        let checkpoint =
            self.history.checkpoint(target + 1).or_else(|| self.history.checkpoint(target));
        let (first, checkpoint) = checkpoint.ok_or(LOST)?;
        let mut past = self.at(first, &checkpoint).map_err(|_| LOST)?;
        let differs = || -> Refusal {
            if checkpoint.rules_version == self.save.rules_version {
                return LOST.into();
            }
            "Those moves were made under other rules, so the game stays as it is.".into()
        };
        // With both the shape and the rules changed, nothing could tell a false past from a true one.
        if first <= target
            && checkpoint.rules_version != self.save.rules_version
            && checkpoint.save_version != self.save.save_version
        {
            return Err(differs());
        }
        for n in first..=target {
            let entry = self.history.held(n).ok_or(LOST)?;
            past.perform(&entry.command, entry).map_err(|_| differs())?;
            past.save.moves = n;
            if n == target && !past.finish_move(entry, &checkpoint)? {
                return Err(differs());
            }
        }
        self.rules = past.rules;
        self.save = past.save;
        // What follows may be made under newer rules than that checkpoint's, so it gets its own.
        self.until_checkpoint = 0;
        Ok(past.transcript)
    }

    /// Another playthrough, standing at the checkpoint before move `n`.
    pub(in crate::engine) fn at(&self, n: u64, checkpoint: &Checkpoint) -> Result<Self, Refusal> {
        let mut save = self.save.clone();
        save.moves = n.saturating_sub(1);
        save.save_version = checkpoint.save_version;
        save.dice.clone_from(&checkpoint.dice);
        save.narration.clone_from(&checkpoint.narration);
        save.state = Arc::clone(&checkpoint.state);
        Self::resume(self.dyn_game, save, self.store())
    }

    /// Plays `command`, which is `entry`'s or a piece of it, without adding it to the history.
    pub(in crate::engine) fn perform(
        &mut self,
        command: &str,
        entry: &Entry,
    ) -> Result<Played, Refusal> {
        let command = tidy(command)?;
        let mut host = self.host();
        host.answer_from(entry.shelf.as_deref());
        let rules = self.attempt(&command, &mut host)?;
        if host.no_move {
            return Err("it is not a move".into());
        }
        self.save.dice = host.take_positions();
        self.transcript.add(&command, &host.output.said, self.save.moves + 1);
        let before = Some(std::mem::replace(&mut self.rules, rules));
        Ok(Played::new(command, before, host.output))
    }

    /// Brings the envelope up to date after `entry` was performed, and says whether the result is
    /// the one recorded.
    pub(in crate::engine) fn finish_move(
        &mut self,
        entry: &Entry,
        since: &Checkpoint,
    ) -> Result<bool, Refusal> {
        self.save.state = self.rules.to_json()?;
        self.save.status = self.rules.status();
        self.save.moves = entry.n;
        // A digest covers the state as it was written, so it says nothing once that shape has changed.
        Ok(since.save_version != self.save.save_version || entry.digest == self.digest())
    }

    /// Stored move `n` and the checkpoint in force at it.
    pub(in crate::engine) fn stored(&mut self, n: u64) -> Option<(Entry, Arc<Checkpoint>)> {
        let (_, checkpoint) = self.history.checkpoint(n)?;
        Some((self.history.held(n)?.clone(), checkpoint))
    }
}
