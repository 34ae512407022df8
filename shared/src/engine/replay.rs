//! Playing a recording again: unseen to check it, or on a stage to watch it.

use std::{collections::VecDeque, ops::RangeInclusive, time::Duration};

use super::{Checkpoint, DynGame, Entry, Playthrough, Save, Stage};
use crate::{Refusal, Remark, text};

/// Where a replay stopped agreeing with its recording.
#[derive(Debug, thiserror::Error)]
#[error("the replay parts from its recording at move {n} (\"{command}\"): {why}")]
pub struct Mismatch {
    pub n: u64,
    command: String,
    why: String,
}

impl Mismatch {
    fn at(entry: &Entry, why: &dyn ToString) -> Self {
        let command = text::fit(&text::clean_line(&entry.command), 60);
        Self { n: entry.n, command, why: why.to_string().trim_end_matches('.').to_owned() }
    }
}

const DIFFERS: &str = "the game comes out differently";

/// Plays `entries` from their first checkpoint, and checks each, and that they lead to `end`.
pub fn verify(end: &Playthrough, entries: &[Entry]) -> Result<(), Mismatch> {
    narrate(end, entries, |_, _, _| true)
}

/// Like [`verify`], and tells `listener` of the start and of each move: the command, the words and
/// the game. It stops early if the listener returns false.
pub fn narrate(
    end: &Playthrough,
    entries: &[Entry],
    mut listener: impl FnMut(Option<&str>, &[Remark], &Playthrough) -> bool,
) -> Result<(), Mismatch> {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return Ok(()) };
    let mut since =
        first.before.as_ref().ok_or_else(|| Mismatch::at(first, &"it has no starting point"))?;
    let mut game = end.at(first.n, since).map_err(|why| Mismatch::at(first, &why))?;
    let mut listening = listener(None, game.transcript(), &game);
    for entry in entries {
        if !listening {
            return Ok(());
        }
        if let Some(checkpoint) = &entry.before {
            // Each checkpoint must be the state so far, or seeking would show another game.
            let stored = end.at(entry.n, checkpoint).map_err(|why| Mismatch::at(entry, &why))?;
            if !same_game(&stored.save, &game.save, since) {
                return Err(Mismatch::at(entry, &"its checkpoint is not the game so far"));
            }
            game = stored;
            since = checkpoint;
        }
        let played =
            game.perform(&entry.command, entry).map_err(|why| Mismatch::at(entry, &why))?;
        if !game.finish_move(entry, since).map_err(|why| Mismatch::at(entry, &why))? {
            return Err(Mismatch::at(entry, &DIFFERS));
        }
        listening = listener(Some(&entry.command), played.said(), &game);
    }
    if same_game(&game.save, &end.save, since) {
        Ok(())
    } else {
        Err(Mismatch::at(last, &"it does not end in the saved game"))
    }
}

/// Whether two games that went on from this checkpoint agree. If its shape was an older one, they
/// may differ in fields that were not kept then, and only what the player sees is compared.
fn same_game(one: &Save, other: &Save, since: &Checkpoint) -> bool {
    let alike = if since.save_version == one.save_version {
        one.state.get() == other.state.get()
    } else {
        one.status.summary == other.status.summary && one.status.outcome == other.status.outcome
    };
    alike && one.dice == other.dice
}

/// A recording on a stage.
pub struct Replay {
    pub stage: Stage,
    span: RangeInclusive<u64>,
    /// What is left of the move being shown.
    pieces: VecDeque<(String, Duration)>,
}

impl Replay {
    /// Stands at the start of the recording. Nothing that it does reaches the player's shelf.
    pub fn new(
        dyn_game: DynGame,
        save: Save,
        entries: Vec<Entry>,
        stage: impl FnOnce(Playthrough) -> Stage,
    ) -> Result<Self, Refusal> {
        let span =
            entries.first().map_or(save.moves, |first| first.n.saturating_sub(1))..=save.moves;
        let playthrough = Playthrough::inspect(dyn_game, save)?;
        let mut replay =
            Self { stage: stage(playthrough.with_moves(entries)), span, pieces: VecDeque::new() };
        replay.seek(0)?;
        Ok(replay)
    }

    /// The numbers of the first and the last position.
    pub fn span(&self) -> RangeInclusive<u64> {
        self.span.clone()
    }

    /// How many moves have been shown whole.
    pub fn position(&self) -> u64 {
        self.stage.playthrough().map_or(0, |game| game.save.moves)
    }

    /// Whether a move has been shown only in part.
    pub fn is_mid_move(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// Jumps to just after move `n`, or as near as there is.
    pub fn seek(&mut self, n: u64) -> Result<(), Refusal> {
        let n = n.min(*self.span.end()).max(*self.span.start());
        if let Some(game) = self.stage.playthrough_mut()
            && self.span.start() < self.span.end()
        {
            game.jump(n)?;
        }
        self.pieces.clear();
        self.stage.reopen();
        Ok(())
    }

    /// Shows the next move, or the next piece of one, and says how long to dwell on it. At the end
    /// there is nothing to show.
    pub fn step(&mut self) -> Result<Option<Duration>, Mismatch> {
        let next = self.position() + 1;
        if next > *self.span.end() {
            return Ok(None);
        }
        let Some(game) = self.stage.playthrough_mut() else { return Ok(None) };
        let Some((entry, since)) = game.stored(next) else { return Ok(None) };
        if self.pieces.is_empty() {
            // The player went on from an upgraded save here, and so must the replay.
            if game
                .stored(next - 1)
                .is_some_and(|(_, earlier)| earlier.save_version != since.save_version)
            {
                game.jump(next - 1).map_err(|why| Mismatch::at(&entry, &why))?;
            }
            self.pieces = (game.dyn_game().unfold)(&entry.command).into();
        }
        let (piece, dwell) =
            self.pieces.pop_front().unwrap_or((entry.command.clone(), Duration::ZERO));
        let played = game.perform(&piece, &entry).map_err(|why| Mismatch::at(&entry, &why))?;
        let agrees = !self.pieces.is_empty() || game.finish_move(&entry, &since).unwrap_or(false);
        self.stage.show(&played);
        if agrees { Ok(Some(dwell)) } else { Err(Mismatch::at(&entry, &DIFFERS)) }
    }

    /// The game as it stood after the last whole move, with the moves that led there.
    pub fn branch(&mut self) -> Result<(Save, Vec<Entry>), Refusal> {
        self.seek(self.position())?;
        let game = self.stage.playthrough().ok_or("There is no game to take over.")?;
        Ok((game.snapshot(), game.moves().cloned().collect()))
    }
}
