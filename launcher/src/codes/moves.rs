//! The moves of a whole game, as a code packs them.
//!
//! They are lines of text, deflated. The first is empty if the seed and the options deal the game,
//! and otherwise holds its first checkpoint. Each other is a move and, after a tab, any answers that
//! the shelf gave. So a whole game needs no pack.

use std::{sync::Arc, time::Duration};

use diskette_saves::Export;
use diskette_shared::{
    Refusal, Setup,
    engine::{Checkpoint, DynGame, MemoryShelf, Playthrough, Save},
    text,
};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const LARGEST_UNPACKED_MB: usize = 1;
const MOST_MOVES: usize = 30_000;
/// Every move is made before the first is shown, and in a real-time game one may last minutes.
const MOST_HOURS: u64 = 4;

#[derive(Serialize, Deserialize)]
pub struct Moves {
    ironman: bool,
    assisted: bool,
    /// The shape of the state that `digest` was made from, which is the game's at its end.
    save_version: u32,
    digest: u32,
    deflated: Vec<u8>,
}

impl Moves {
    /// `setup` is what the code says of the deal.
    pub fn pack(game: DynGame, setup: Setup, export: &Export) -> Result<Self, Refusal> {
        let first = export.moves.first().ok_or("No move has been made.")?;
        let start = first.before.as_ref().filter(|_| first.n == 1);
        let start = start.ok_or("Its list of moves is damaged or missing near the start.")?;
        let is_dealt_so = deal(game, setup).is_ok_and(|dealt| {
            dealt.save.state.get() == start.state.get() && dealt.save.dice == start.dice
        });
        let mut lines = String::new();
        if !is_dealt_so {
            lines = one_line(&serde_json::to_string(start).map_err(|why| why.to_string())?);
        }
        for entry in &export.moves {
            lines.push('\n');
            lines.push_str(&text::clean_line(&entry.command));
            if let Some(answers) = &entry.shelf {
                lines.push('\t');
                lines.push_str(&one_line(answers.get()));
            }
        }
        let end = Playthrough::inspect(game, export.save.clone())?;
        Ok(Self {
            ironman: end.save.ironman,
            assisted: end.save.assisted,
            save_version: end.save.save_version,
            digest: end.digest() as u32,
            deflated: compress_to_vec(lines.as_bytes(), 10),
        })
    }

    /// Makes every move again. Also says whether they end in the game that was packed.
    pub fn unpack(&self, game: DynGame, setup: Setup) -> Result<(Export, bool), Refusal> {
        let lines = self.inflate()?;
        let (start, moves) = lines.split_once('\n').ok_or("It holds no move.")?;
        let moves: Vec<_> =
            moves.split('\n').map(|line| line.split_once('\t').unwrap_or((line, ""))).collect();
        check_length(game, &moves)?;
        let mut playthrough = if start.is_empty() {
            deal(game, setup)?
        } else {
            let start: Checkpoint = serde_json::from_str(start).map_err(|_| DAMAGED)?;
            Playthrough::starting_from(game, setup, start)?
        };
        playthrough.check_moves();
        for (n, (command, answers)) in (1..).zip(moves) {
            let answers = match answers {
                "" => None,
                json => Some(RawValue::from_string(json.to_owned()).map_err(|_| DAMAGED)?.into()),
            };
            let made = playthrough.retell(command, answers);
            made.map_err(|why| format!("Move {n} cannot be made. {why}"))?;
        }
        let agrees = self.save_version != playthrough.save.save_version
            || self.digest == playthrough.digest() as u32;
        let save =
            Save { ironman: self.ironman, assisted: self.assisted, ..playthrough.snapshot() };
        let moves = playthrough.moves().cloned().collect();
        Ok((Export { slot: String::new(), save, moves }, agrees))
    }

    fn inflate(&self) -> Result<String, Refusal> {
        match decompress_to_vec_with_limit(&self.deflated, LARGEST_UNPACKED_MB << 20) {
            Ok(bytes) => Ok(String::from_utf8(bytes).map_err(|_| DAMAGED)?),
            Err(fault) if fault.status == TINFLStatus::HasMoreOutput => {
                Err(format!("It unpacks to more than the limit of {LARGEST_UNPACKED_MB} MB.")
                    .into())
            }
            Err(_) => Err(DAMAGED.into()),
        }
    }
}

pub const DAMAGED: &str = "What it holds is damaged.";

/// Deals with an empty shelf, so that the game is the same for whoever opens the code.
fn deal(game: DynGame, setup: Setup) -> Result<Playthrough, Refusal> {
    Playthrough::start(game, setup, Arc::new(MemoryShelf::default()))
}

/// In JSON, a raw line break or tab is only ever spacing.
fn one_line(json: &str) -> String {
    json.replace(['\n', '\r', '\t'], " ")
}

fn check_length(game: DynGame, moves: &[(&str, &str)]) -> Result<(), Refusal> {
    if moves.len() > MOST_MOVES {
        return Err(
            format!("It has more than the limit of {}.", text::count(MOST_MOVES, "move")).into()
        );
    }
    let mut time = Duration::ZERO;
    for (command, _) in moves.iter().filter(|_| game.info.is_real_time()) {
        time += game.time_to_watch(command);
        if time > Duration::from_secs(MOST_HOURS * 3600) {
            return Err(
                format!("Its game lasts longer than the limit of {MOST_HOURS} hours.").into()
            );
        }
    }
    Ok(())
}
