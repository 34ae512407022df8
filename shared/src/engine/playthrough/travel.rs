//! Undo, redo and seeking: going to a checkpoint and playing the stored moves from there.

use std::sync::Arc;

use serde_json::Value;

use super::{Played, Playthrough, Transcript, digest, tidy};
use crate::{
    Refusal,
    engine::{Checkpoint, Entry},
    text,
};

const LOST: &str = "The list of moves is damaged or missing there, so the game stays as it is.";

impl Playthrough {
    /// Takes back up to `steps` steps, and says what it did.
    pub fn undo(&mut self, steps: u64) -> Result<String, Refusal> {
        self.allow_travel()?;
        let (mut target, mut taken, mut command) = (self.save.moves, 0, String::new());
        while taken < steps
            && let Some(entry) = self.history.get(target)
        {
            target -= 1;
            if !entry.same_step || target == 0 {
                taken += 1;
                command.clone_from(&entry.command);
            }
        }
        if target == self.save.moves {
            return Err(if target == 0 { "There is nothing to undo." } else { LOST }.into());
        }
        if !self.stands_on_its_history() {
            return Err(LOST.into());
        }
        let retold = self.seek(target)?;
        self.transcript.rewind(target, retold);
        Ok(self.travelled("Undone", taken, &command))
    }

    /// Plays again up to `steps` steps that were undone, and says what it did.
    pub fn redo(&mut self, steps: u64) -> Result<String, Refusal> {
        self.allow_travel()?;
        let (mut target, mut taken, mut command) = (self.save.moves, 0, String::new());
        while let Some(entry) = self.history.get(target + 1) {
            if !entry.same_step || taken == 0 {
                if taken == steps {
                    break;
                }
                taken += 1;
                command.clone_from(&entry.command);
            }
            target += 1;
        }
        if taken == 0 {
            return Err("There is nothing to redo.".into());
        }
        let from = self.save.moves;
        let retold = self.seek(target)?;
        self.transcript.wind_on(from, &retold);
        Ok(self.travelled("Redone", taken, &command))
    }

    fn allow_travel(&self) -> Result<(), Refusal> {
        if self.save.ironman { Err("An ironman game has no undo.".into()) } else { Ok(()) }
    }

    /// Whether the stored moves end in this very state, and not in some other game's.
    fn stands_on_its_history(&mut self) -> bool {
        let Some((_, checkpoint)) = self.history.checkpoint(self.save.moves) else { return false };
        self.history.held(self.save.moves).is_some_and(|last| self.matches(last, &checkpoint))
    }

    /// Marks the game as assisted, and words the news.
    fn travelled(&mut self, done: &str, steps: u64, command: &str) -> String {
        (self.save.assisted, self.changed) = (true, true);
        if steps > 1 || self.card().real_time {
            format!("{done}: {}.", text::count(steps.max(1), "step"))
        } else {
            format!("{done}: {}.", text::fit(&text::clean_line(command), 40))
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
        let parted = || -> Refusal {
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
            return Err(parted());
        }
        for n in first..=target {
            let entry = self.history.held(n).ok_or(LOST)?;
            past.perform(&entry.command, entry.shelf.clone()).map_err(|_| parted())?;
            past.save.moves = n;
            if n == target && !past.settle(entry, &checkpoint)? {
                return Err(parted());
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
        Self::resume(self.cartridge, save, self.store())
    }

    /// Plays a stored move, or a piece of one, without adding it to the history.
    pub(in crate::engine) fn perform(
        &mut self,
        command: &str,
        shelf: Vec<Value>,
    ) -> Result<Played, Refusal> {
        let command = tidy(command)?;
        let (rules, mut host) = self.attempt(&command, Some(shelf))?;
        if host.no_move {
            return Err("it is not a move".into());
        }
        self.save.dice = host.take_positions();
        self.transcript.add(&command, &host.effects.said, self.save.moves + 1);
        let before = Some(std::mem::replace(&mut self.rules, rules));
        Ok(Played { command, before, effects: host.effects })
    }

    /// Brings the envelope up to date after `entry` was performed, and says whether the result is
    /// the one recorded.
    pub(in crate::engine) fn settle(
        &mut self,
        entry: &Entry,
        since: &Checkpoint,
    ) -> Result<bool, Refusal> {
        (self.save.state, self.save.status) = (self.rules.to_json()?, self.rules.standing());
        self.save.moves = entry.n;
        Ok(self.matches(entry, since))
    }

    /// A digest covers the state as it was written, so it says nothing once that shape has changed.
    pub(in crate::engine) fn matches(&self, entry: &Entry, since: &Checkpoint) -> bool {
        since.save_version != self.save.save_version
            || entry.digest == digest(self.save.seed, &self.save.dice, &self.save.state)
    }

    /// Stored move `n` and the checkpoint in force at it.
    pub(in crate::engine) fn stored(&mut self, n: u64) -> Option<(Entry, Arc<Checkpoint>)> {
        let (_, checkpoint) = self.history.checkpoint(n)?;
        Some((self.history.held(n)?.clone(), checkpoint))
    }
}
