//! A replay told as a transcript, or checked unseen.

use diskette_saves::Export;
use diskette_shared::{
    engine::{DynGame, Playthrough, narrate, verify},
    text,
};

use super::{Answer, prose};
use crate::{context::Context, environment::Interface, failure::Failure, words};

/// How the moves of a replay are written out.
#[derive(Clone, Copy)]
pub struct Style {
    json: bool,
    ascii: bool,
}

impl Style {
    pub fn of(context: &Context) -> Self {
        Self { json: context.environment.interface == Interface::Json, ascii: context.config.ascii }
    }

    fn write(
        self,
        command: Option<&str>,
        said: &str,
        game: &Playthrough,
    ) -> Result<String, Failure> {
        let said = words::printable(said, self.ascii);
        if self.json {
            return Answer { command, ..Answer::of(game, &said)? }.line(self.ascii);
        }
        let command = command.map(|command| format!("\n> {}\n", text::clean_line(command)));
        Ok(words::printable(&command.unwrap_or_default(), self.ascii) + &said)
    }
}

/// Gives `print` each move and its answer, until it returns false.
pub fn tell(
    game: DynGame,
    export: Export,
    style: Style,
    mut print: impl FnMut(String) -> bool,
) -> Result<(), Failure> {
    let end = Playthrough::inspect(game, export.save)?;
    if export.moves.is_empty() {
        print(style.write(None, &prose(end.latest_words(), &end.recap()), &end)?);
        return Ok(());
    }
    let mut written = Ok(true);
    let told = narrate(&end, &export.moves, |command, said, game| {
        written = style.write(command, &prose(said, &game.describe()), game).map(&mut print);
        written == Ok(true)
    });
    told.map_err(|mismatch| format!("{}.", text::capital(&mismatch.to_string())))?;
    written.map(drop)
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
