//! What has been said in a playthrough. It goes back and forth with undo and redo, so that it
//! never tells of something that has not happened.

use crate::{Remark, Tone};

/// How many remarks can be scrolled back through.
const SCROLLBACK: usize = 1000;
/// How much of a command is repeated, in characters.
const LONGEST_ECHO: usize = 200;

pub(super) struct Transcript {
    remarks: Vec<Remark>,
    /// For each remark, how many moves had been made once it was said.
    moves: Vec<u64>,
}

impl Transcript {
    pub fn of(remarks: Vec<Remark>, moves: u64) -> Self {
        Self { moves: vec![moves; remarks.len()], remarks }
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Adds a command and its answer. A command with no answer leaves no trace.
    pub fn add(&mut self, line: &str, said: &[Remark], moves: u64) {
        if !said.is_empty() {
            self.add_with_echo(line, said, moves);
        }
    }

    pub fn add_with_echo(&mut self, line: &str, said: &[Remark], moves: u64) {
        let echo: String = line.trim().chars().take(LONGEST_ECHO).collect();
        self.remarks.push(Remark::new(Tone::Command, &echo));
        self.remarks.extend_from_slice(said);
        self.moves.resize(self.remarks.len(), moves);
        if self.remarks.len() > 2 * SCROLLBACK {
            let old = self.remarks.len() - SCROLLBACK;
            self.remarks.drain(..old);
            self.moves.drain(..old);
        }
    }

    /// Forgets what was said after move `target`. If that is all of it, the words that were
    /// `retold` on the way there from a checkpoint take its place.
    pub fn rewind(&mut self, target: u64, retold: Self) {
        let kept = self.moves.partition_point(|&moves| moves <= target);
        self.remarks.truncate(kept);
        self.moves.truncate(kept);
        if kept == 0 {
            *self = retold;
        }
    }

    /// Adds what was `retold` of the moves after move `from`.
    pub fn wind_on(&mut self, from: u64, retold: &Self) {
        let known = retold.moves.partition_point(|&moves| moves <= from);
        let remarks = &retold.remarks[known..];
        let moves = &retold.moves[known..];
        // A checkpoint keeps an answer without its command.
        if remarks.first().is_some_and(|first| first.tone() != Tone::Command) {
            self.remarks.push(Remark::new(Tone::Command, "redo"));
            self.moves.push(moves[0]);
        }
        self.remarks.extend_from_slice(remarks);
        self.moves.extend_from_slice(moves);
    }
}
