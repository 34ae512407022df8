//! Making a whole game again from nothing but its start and its moves, as a code holds them.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::{Manner, Playthrough};
use crate::{
    Refusal, Setup, Status,
    engine::{Checkpoint, DynGame, Save},
};

impl Playthrough {
    /// Stands before the first move of a game that began as `start`, with an empty shelf.
    pub fn starting_from(
        dyn_game: DynGame,
        setup: Setup,
        start: Checkpoint,
    ) -> Result<Self, Refusal> {
        let setup = setup.checked(dyn_game.info)?;
        // Opening the save fills in its status.
        let save =
            Save::at_the_start(dyn_game.info, setup.seed(), setup.given, Status::new(""), start);
        Self::inspect(dyn_game, save.vetted()?)
    }

    /// Makes a move for which the shelf gives the answers that it once gave.
    pub fn retell(&mut self, command: &str, shelf: Option<Arc<RawValue>>) -> Result<(), Refusal> {
        match self.play_in(Manner::Retold(shelf), command)?.before {
            Some(_) => Ok(()),
            None => Err("It is not a move.".into()),
        }
    }
}
