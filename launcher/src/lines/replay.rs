//! A replay told as a transcript, or checked unseen.

use diskette_saves::Export;
use diskette_shared::{
    engine::{DynGame, Playthrough, narrate, verify},
    text,
};

use super::prose;
use crate::failure::Failure;

/// Gives `print` each move and its answer, until it returns false.
pub fn tell(
    game: DynGame,
    export: Export,
    mut print: impl FnMut(&str) -> bool,
) -> Result<(), Failure> {
    let end = Playthrough::inspect(game, export.save)?;
    if export.moves.is_empty() {
        print(&prose(end.latest_words(), &end.recap()));
        return Ok(());
    }
    let told = narrate(&end, &export.moves, |command, said, game| {
        let command = command.map(|command| format!("\n> {}\n", text::clean_line(command)));
        print(&format!("{}{}", command.unwrap_or_default(), prose(said, &game.describe())))
    });
    told.map_err(|mismatch| format!("{}.", text::capital(&mismatch.to_string())).into())
}

/// Says that the export from the file at `path` replays as it was recorded, or fails.
pub fn check(game: DynGame, export: Export, path: &str) -> Result<String, Failure> {
    let Export { save, moves, .. } = export;
    if moves.is_empty() && save.moves > 0 {
        return Err(format!(
            "{path} holds a save without its moves, so there is nothing to check."
        )
        .into());
    }
    let end = Playthrough::inspect(game, save)?;
    verify(&end, &moves).map_err(|mismatch| format!("In {path}, {mismatch}."))?;
    let late = match moves.first() {
        Some(first) if first.n > 1 => format!(" (from move {})", first.n),
        _ => String::new(),
    };
    Ok(format!("The replay agrees with its recording: {}{late}.", text::count(moves.len(), "move")))
}
