//! A replay told as a transcript.

use diskette_saves::Export;
use diskette_shared::{
    engine::{Cartridge, Playthrough, narrate},
    text,
};

use super::prose;
use crate::{cli::say, failure::Failure};

pub fn replay(game: Cartridge, export: Export) -> Result<(), Failure> {
    let end = Playthrough::inspect(game, export.save)?;
    if export.moves.is_empty() {
        return say(&prose(end.latest_words(), &end.recap()));
    }
    let mut printed = Ok(());
    let told = narrate(&end, &export.moves, |command, said, game| {
        let command = command
            .map(|command| format!("\n> {}\n", text::clean_line(command)))
            .unwrap_or_default();
        printed = say(&format!("{command}{}", prose(said, &game.describe())));
        printed.is_ok()
    });
    printed.and(told.map_err(|parting| format!("{}.", text::capital(&parting.to_string())).into()))
}
