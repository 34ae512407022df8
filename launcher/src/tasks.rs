//! The one place where a game's requests are interpreted. A front end only asks and shows.

use diskette_shared::engine::{Playthrough, Task};

use crate::{
    context::Context,
    effect::Effect,
    environment::{Files, Paths},
    failure::Failure,
    open_slot::{OpenGame, OpenSlot},
    opener::{NewGame, Opener},
    slots,
};

/// What the front end is to do once a task has been performed.
pub enum Next {
    Say(String),
    /// [Put away](Context::put_away) the present game, and go on with this one.
    Switch(Box<OpenGame>),
    /// Put away the present game.
    Leave,
    ShowHelp,
    /// Find a name for a copy, or find out which copy is meant, and perform the task again.
    NameTheCopy,
    ChooseACopy,
    /// Find a path for a file with this name and these contents, and write it.
    PlaceFile(&'static dyn Paths, String, Vec<u8>),
}

/// Performs a task for the game being played, of which a lobby has none.
pub fn perform(
    context: &mut Context,
    opener: Opener,
    playing: Option<(&mut Playthrough, &mut OpenSlot)>,
    task: Task,
) -> Result<Next, Failure> {
    let none_open = "No game is being played.";
    match task {
        Task::Leave => Ok(Next::Leave),
        Task::Help => Ok(Next::ShowHelp),
        Task::WriteFile(name, contents) => write_file(context, name, contents),
        Task::NewGame(options) => {
            let mut new = playing.map(|(game, _)| NewGame::like(&game.save)).unwrap_or_default();
            new.options = options.unwrap_or(new.options);
            Ok(Next::Switch(Box::new(opener.start(context, &new)?)))
        }
        Task::Copy(name) => {
            let (game, open) = playing.ok_or(none_open)?;
            if name.is_empty() {
                return Ok(Next::NameTheCopy);
            }
            open.flush(game, context.now());
            let slot = open.slot().ok_or("Nothing is written under --no-save.")?;
            if open.is_behind() {
                return Err("No copy can be kept until the game itself can be saved.".into());
            }
            slots::copy(context, opener.game, &slot, &name)?;
            Ok(Next::Say(format!("Kept a copy named {name}.")))
        }
        Task::Restore(name) => {
            let (game, open) = playing.ok_or(none_open)?;
            if game.save.ironman {
                return Err("An ironman game cannot be restored.".into());
            }
            open.flush(game, context.now());
            if name.is_empty() {
                return Ok(Next::ChooseACopy);
            }
            Ok(Next::Switch(Box::new(opener.restore(context, &name)?)))
        }
    }
}

/// Gives the player a file, in whatever way is allowed.
pub fn write_file(context: &mut Context, name: String, contents: Vec<u8>) -> Result<Next, Failure> {
    match context.environment.files() {
        Files::NotAtAll => Err("Files cannot be written here.".into()),
        Files::ByPath(paths) => Ok(Next::PlaceFile(paths, name, contents)),
        Files::ByEffects => {
            let said = format!("Here is {name}.");
            context.effects.push(Effect::SaveFile(name, contents));
            Ok(Next::Say(said))
        }
    }
}
