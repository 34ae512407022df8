//! Work on saved games that are not being played: copying, recovering, importing.

use diskette_saves::{Error, Export, HeldSlot, Slot};
use diskette_shared::{
    Mode,
    engine::{DynGame, Entry, Playthrough, Save},
    text,
};
use jiff::civil::Date;

use crate::{context::Context, failure::Failure};

/// Whether a save is a day's game in a mode. One that other options keep out of the records is not.
pub fn is_daily(game: DynGame, save: &Save, day: Date, mode: Mode) -> bool {
    let is_asked_for = save.mode.as_deref().unwrap_or(Mode::CLASSIC) == mode.id();
    let is_plain = is_asked_for && save.options.len() == mode.options().len();
    save.game == game.id()
        && save.daily == Some(day.to_string())
        && save.played_mode(game.info) == mode
        && (is_plain || !save.status.is_unrecorded())
}

/// Has the game open a save from the file at `path`, to see whether it can.
pub fn vet(context: &Context, game: DynGame, save: &Save, path: &str) -> Result<(), Failure> {
    inspect(context, game, save, path).map(drop)
}

fn inspect(
    context: &Context,
    game: DynGame,
    save: &Save,
    path: &str,
) -> Result<Playthrough, Failure> {
    let opened =
        context.guard().run(game.title(), || Ok(Playthrough::inspect(game, save.clone())?));
    opened.map_err(|why| unreadable(path, &why))
}

pub fn unreadable(path: &str, why: &dyn ToString) -> Failure {
    let why = why.to_string().trim_end_matches('.').into();
    Error::Unreadable { path: path.to_owned(), why }.into()
}

/// A slot's game, with as much of its history as can be shown to be its own.
pub fn read(context: &Context, game: DynGame, slot: &Slot) -> Result<Export, Failure> {
    with_history(context, game, slot, slot.read()?)
}

fn with_history(
    context: &Context,
    game: DynGame,
    slot: &Slot,
    save: Save,
) -> Result<Export, Failure> {
    let end = inspect(context, game, &save, &slot.path())?;
    let moves = context.guard().catch(game.title(), || slot.history(&end))?;
    Ok(Export { slot: slot.name().to_owned(), save, moves })
}

fn is_sound(context: &Context, game: DynGame, slot: &Slot) -> bool {
    slot.read().is_ok_and(|save| vet(context, game, &save, "").is_ok())
}

/// The good save from before an unreadable one, if there is one.
pub fn previous(context: &Context, game: DynGame, slot: &Slot) -> Option<Save> {
    let save = slot.read_previous()?;
    vet(context, game, &save, "").ok()?;
    Some(save)
}

/// Why a slot cannot be opened, and the command that brings back the save before it, if any will.
pub fn with_remedy(context: &Context, game: DynGame, slot: &Slot, why: &str) -> String {
    let Some(save) = previous(context, game, slot) else { return why.to_owned() };
    let name = shell_words::quote(slot.name());
    let command = format!("{} saves recover {} {name}", context.catalogue.name, game.id());
    format!(
        "{why} The previous good save ({}) can be opened with: {command}",
        save.status.summary()
    )
}

/// Copies the previous good save into a new slot, and returns that slot's name.
pub fn recover(context: &mut Context, game: DynGame, slot: &Slot) -> Result<String, Failure> {
    let save = previous(context, game, slot);
    let save =
        save.ok_or_else(|| format!("There is no previous good save beside {}.", slot.path()))?;
    let Export { mut save, moves, .. } = with_history(context, game, slot, save)?;
    if is_sound(context, game, slot) {
        // Beside a save that still opens, this is one more way of taking a move back.
        save = branch(context, save)?;
    }
    save.saved_at = context.now().millis();
    context.home.check_room(game.id())?;
    let named = context.home.slot(game.id(), &format!("{}-recovered", slot.name()));
    fill(named.as_ref().unwrap_or(slot).claim_or_next()?, save, &moves)
}

/// A save that goes its own way from here. It counts as assisted, since it is a second chance.
pub fn branch(context: &mut Context, save: Save) -> Result<Save, Failure> {
    if save.ironman {
        return Err("An ironman game cannot be copied or taken over.".into());
    }
    Ok(Save { id: context.fresh_id(), assisted: true, ..save })
}

/// Copies a game to a slot that does not exist yet. The copy is dated just before its original, so
/// that "continue" still means the original.
pub fn copy(context: &mut Context, game: DynGame, from: &Slot, name: &str) -> Result<(), Failure> {
    let Export { save, moves, .. } = read(context, game, from)?;
    let save = Save { saved_at: save.saved_at.saturating_sub(1), ..branch(context, save)? };
    context.home.check_room(game.id())?;
    fill(context.home.slot(game.id(), name)?.claim()?, save, &moves).map(drop)
}

fn fill(held: HeldSlot, save: Save, moves: &[Entry]) -> Result<String, Failure> {
    let name = held.slot().name().to_owned();
    held.fill(save, moves)?;
    Ok(name)
}

/// Deletes a slot, and says what became of it. One that cannot be read is only set aside.
pub fn delete(context: &Context, game: DynGame, slot: &Slot) -> Result<String, Failure> {
    let name = slot.name();
    if is_sound(context, game, slot) {
        slot.delete()?;
        return Ok(format!("Deleted {name}."));
    }
    Ok(format!("{name} could not be read, so it is kept as {}.", slot.set_aside()?))
}

/// Reads an exported game from the file at `path`, and has its game check it.
pub fn parse_export(
    context: &Context,
    path: &str,
    bytes: &[u8],
) -> Result<(DynGame, Export), Failure> {
    let export = Export::parse(bytes).map_err(|why| unreadable(path, &why))?;
    let id = &export.save.game;
    let game = context.catalogue.games.iter().find(|game| game.id() == id);
    let game = *game
        .ok_or_else(|| unreadable(path, &format!("its game, \"{id}\", is not on this menu")))?;
    vet(context, game, &export.save, path)?;
    Ok((game, export))
}

/// Puts an exported game into a slot of its old name or the next free one, and says which.
pub fn import(context: &Context, path: &str, bytes: &[u8]) -> Result<String, Failure> {
    let (game, Export { slot, mut save, moves }) = parse_export(context, path, bytes)?;
    // A file can be imported again after every mistake, so what is won from here is assisted.
    save.assisted |= save.status.outcome().is_none();
    save.recorded |= save.status.outcome().is_some();
    save.saved_at = context.now().millis();
    context.home.check_room(game.id())?;
    let name = if Slot::check_name(&slot).is_ok() { &slot } else { "imported" };
    let name = fill(context.home.slot(game.id(), name)?.claim_or_next()?, save, &moves)?;
    Ok(format!("Imported {} as the slot {name}.", game.title()))
}

/// A slot as the text of an export, and what to say once that has been written to a path.
pub fn export(
    context: &Context,
    game: DynGame,
    slot: &Slot,
) -> Result<(String, impl Fn(&str) -> String + use<>), Failure> {
    let mut export = read(context, game, slot)?;
    let sound = export.moves.len() as u64;
    let json = export.fit_to_json()?;
    let listed = export.moves.len() as u64;
    let made = export.save.moves;
    let moves = if listed == made {
        text::count(made, "move")
    } else {
        let why =
            if listed < sound { "do not fit" } else { "are missing, damaged or another game's" };
        format!("the last {listed} of its {made} moves; the others {why}")
    };
    let name = export.slot;
    Ok((json, move |path: &str| format!("Exported {name} to {path}, with {moves}.")))
}

/// A warning, if any of a recording was made under rules other than today's.
pub fn other_rules(game: DynGame, export: &Export) -> Option<String> {
    let editions =
        export.moves.iter().filter_map(|entry| Some(entry.before.as_ref()?.rules_version));
    let today = game.info.get_rules_version();
    let other = editions.chain([export.save.rules_version]).find(|&edition| edition != today)?;
    Some(format!(
        "This game was recorded under other rules (version {other}; these are version {today}), so it may replay differently."
    ))
}
