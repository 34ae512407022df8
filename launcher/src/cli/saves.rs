//! `saves` and `replay`.

use std::path::Path;

use diskette_saves::{Export, Slot};
use diskette_shared::{
    engine::{Cartridge, Playthrough, verify},
    text,
};
use serde_json::json;

use super::{
    Front,
    args::{SavesCommand, Which},
    say, say_columns, say_json,
};
use crate::{
    disk::Disk,
    failure::{Failure, guard, warn},
    full, lines, slots, words,
};

pub fn run(disk: &Disk, json: bool, command: Option<SavesCommand>) -> Result<(), Failure> {
    let find = |which: &Which| -> Result<(Cartridge, Slot), Failure> {
        let game = disk.game(&which.game)?;
        Ok((game, disk.home.slot(game.card.id, &which.slot)?))
    };
    match command {
        None => list(disk, json),
        Some(SavesCommand::Import { file }) => say(&slots::import(disk, &file)?),
        Some(SavesCommand::Delete(which)) => {
            find(&which).and_then(|(game, slot)| say(&slots::delete(game, &slot)?))
        }
        Some(SavesCommand::Recover(which)) => {
            let (game, slot) = find(&which)?;
            say(&format!(
                "The previous good save is now the slot {}.",
                slots::recover(disk, game, &slot)?
            ))
        }
        Some(SavesCommand::Export { which, file, replace }) => {
            let (game, slot) = find(&which)?;
            let other_file =
                std::fs::metadata(&file).is_ok_and(|found| found.is_file() && found.len() > 0);
            if other_file && !replace && Export::read(&file).is_err() {
                let file = file.display();
                return Err(format!("{file} exists, and is not an exported game. Name another file, or add --replace.").into());
            }
            say(&slots::export(game, &slot, &file)?)
        }
        Some(SavesCommand::Clear { game }) => {
            let games = game.map_or_else(
                || Ok(disk.games.clone()),
                |name| disk.game(&name).map(|game| vec![game]),
            )?;
            let cleared: Result<usize, _> =
                games.into_iter().map(|game| slots::clear_finished(disk, game)).sum();
            say(&format!("Deleted {}.", text::count(cleared?, "finished game")))
        }
    }
}

fn list(disk: &Disk, json: bool) -> Result<(), Failure> {
    let mut saves = Vec::new();
    for &game in &disk.games {
        for listed in slots::list(disk, game)? {
            match listed.head {
                Ok(save) => saves.push((listed.slot, save)),
                Err(why) => warn(disk.name, &slots::with_remedy(disk, game, &listed.slot, &why)),
            }
        }
    }
    if json {
        let objects = saves.iter().map(|(slot, save)| {
            json!({
                "game": save.game, "slot": slot.name(), "summary": save.status.summary, "moves": save.moves,
                "outcome": save.status.outcome, "finished": save.status.finished, "seed": save.seed.to_string(),
                "ironman": save.ironman, "assisted": save.assisted, "daily": save.daily,
            })
        });
        return say_json(&objects.collect());
    }
    for (heading, finished) in [("In progress:", false), ("Finished:", true)] {
        let rows = saves.iter().filter(|(_, save)| save.status.finished == finished).map(
            |(slot, save)| {
                let outcome = save
                    .status
                    .outcome
                    .map(|outcome| format!("{}: ", words::outcome(outcome)))
                    .unwrap_or_default();
                let (moves, when) = (text::count(save.moves, "move"), words::ago(save.saved_at));
                (
                    format!("  {} {}", save.game, slot.name()),
                    format!(
                        "{outcome}{} ({moves}, {when}{})",
                        save.status.summary,
                        words::marks(save)
                    ),
                )
            },
        );
        let rows: Vec<_> = rows.collect();
        if !rows.is_empty() {
            say(heading).and_then(|()| say_columns(&rows))?;
        }
    }
    if saves.is_empty() { say("There are no saved games.") } else { Ok(()) }
}

pub fn replay(disk: Disk, mut front: Front, file: &Path, check: bool) -> Result<(), Failure> {
    let (game, export) = slots::read_export(&disk, file)?;
    front.notices.extend(slots::other_rules(game, &export));
    if front.on_screen && !check {
        return full::run(disk, &front.notices, |app| full::watch(app, game, export));
    }
    front.warn(&disk);
    guard(game.card.title, || {
        if !check {
            return lines::replay(game, export);
        }
        let Export { save, moves, .. } = export;
        if moves.is_empty() && save.moves > 0 {
            return Err(format!(
                "{} holds a save without its moves, so there is nothing to check.",
                file.display()
            )
            .into());
        }
        let end = Playthrough::inspect(game, save)?;
        verify(&end, &moves).map_err(|parting| format!("In {}, {parting}.", file.display()))?;
        let late = moves
            .first()
            .filter(|first| first.n > 1)
            .map(|first| format!(" (from move {})", first.n));
        say(&format!(
            "The replay agrees with its recording: {}{}.",
            text::count(moves.len(), "move"),
            late.unwrap_or_default()
        ))
    })
}
