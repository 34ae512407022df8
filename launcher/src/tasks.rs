//! The one place where a game's requests are interpreted. A front end only asks and shows.

use diskette_saves::Export;
use diskette_shared::engine::{Playthrough, Task};

use crate::{
    card::Card,
    codes::Handout,
    context::Context,
    effect::Effect,
    environment::{Files, Paths},
    failure::Failure,
    open_slot::{OpenGame, OpenSlot},
    opener::{NewGame, Opener},
    slots,
    today::{self, Diaries},
};

/// What the front end is to do once a task has been performed.
pub enum Next {
    Say(String),
    /// [Put away](Context::put_away) the present game, and go on with this one.
    Switch(Box<OpenGame>),
    /// Put away the present game.
    Leave,
    ShowHelp,
    /// Show a result and a deal's code, or with `true` the code of the whole game.
    ShowHandout(Box<Handout>, bool),
    /// Show the card of a day whose games are all done.
    ShowDay(Card),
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
        Task::Share(whole) => {
            let (game, open) = playing.ok_or(none_open)?;
            let export = recording(context, game, open)?;
            Ok(Next::ShowHandout(Box::new(Handout::of(context, opener.game, export)?), whole))
        }
        Task::NextDaily => {
            let (game, open) = playing.ok_or(none_open)?;
            open.flush(game, context.now());
            next_daily(context, opener, game)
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

/// A game being played, with its moves from memory if they are all there.
fn recording(
    context: &Context,
    game: &mut Playthrough,
    open: &mut OpenSlot,
) -> Result<Export, Failure> {
    open.flush(game, context.now());
    let moves: Vec<_> = game.moves().cloned().collect();
    match open.slot() {
        Some(slot) if moves.len() as u64 != game.save.moves && !open.is_behind() => {
            slots::read(context, game.dyn_game(), &slot)
        }
        _ => Ok(Export { slot: String::new(), save: game.snapshot(), moves }),
    }
}

fn next_daily(
    context: &mut Context,
    opener: Opener,
    playing: &Playthrough,
) -> Result<Next, Failure> {
    let mut diaries = Diaries::read(context);
    let (day, next) = diaries.after(context, &playing.save);
    let Some(game) = next else {
        return Ok(Next::ShowDay(diaries.card(context, day).unwrap_or_default()));
    };
    if slots::is_daily(game, &playing.save, day, today::mode_of_the_day(context, game, day)) {
        return Err("This is the last of the day's games that is not done.".into());
    }
    let open = Opener { game, ..opener }.open_daily(context, day)?;
    Ok(Next::Switch(Box::new(open)))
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
