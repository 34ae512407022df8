//! Work on saved games that are not being played: listing, copying, recovering, importing.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, RandomState},
    path::Path,
    sync::Arc,
};

use diskette_saves::{Error, Export, HeldSlot, Slot};
use diskette_shared::{
    Refusal,
    engine::{Cartridge, Entry, Playthrough, Save},
    text,
};
use serde_json::value::RawValue;

use crate::{
    disk::Disk,
    failure::{Failure, guard},
};

/// A slot as the lists show it.
#[derive(Clone)]
pub struct Listed {
    pub slot: Slot,
    /// The envelope without its state and its narration, or why the slot cannot be opened.
    pub head: Result<Save, String>,
}

impl Listed {
    pub fn is_unfinished(&self) -> bool {
        self.head.as_ref().is_ok_and(|save| !save.status.finished)
    }

    pub fn is_finished(&self) -> bool {
        self.head.as_ref().is_ok_and(|save| save.status.finished)
    }
}

/// A game's slots: unfinished ones, then unreadable ones, then finished ones, each latest first.
pub fn list(disk: &Disk, game: Cartridge) -> Result<Vec<Listed>, Failure> {
    list_trusting(disk, game, |_| false)
}

/// Like [`list`], but a save that is just as it was written is taken on trust. The menu then has no
/// need to load any game's world.
pub fn skim(disk: &Disk, game: Cartridge) -> Result<Vec<Listed>, Failure> {
    list_trusting(disk, game, |save| save.is_sealed_by(game.card))
}

fn list_trusting(
    disk: &Disk,
    game: Cartridge,
    trusted: impl Fn(&Save) -> bool,
) -> Result<Vec<Listed>, Failure> {
    let nothing: Arc<RawValue> = Box::<RawValue>::default().into();
    let listed = disk.home.slots(game.card.id)?.into_iter().map(|slot| {
        let save = slot
            .read()
            .map_err(Failure::from)
            .and_then(|save| if trusted(&save) { Ok(save) } else { vet(game, save, &slot.path()) });
        let head =
            save.map(|save| Save { state: Arc::clone(&nothing), narration: Vec::new(), ..save });
        Listed { head: head.map_err(|failure| failure.to_string()), slot }
    });
    let mut listed: Vec<_> = listed.collect();
    listed.sort_by_key(|one| {
        (
            one.is_finished(),
            one.head.is_err(),
            Reverse(one.head.as_ref().map_or(0, |save| save.saved_at)),
        )
    });
    Ok(listed)
}

/// Has the game open a save, and returns the save as it was if the game could.
pub fn vet(game: Cartridge, save: Save, path: &Path) -> Result<Save, Failure> {
    let opened = guard(game.card.title, || Ok(Playthrough::inspect(game, save.clone())?));
    opened.map(|_| save).map_err(|why| unreadable(path, &why))
}

pub fn unreadable(path: &Path, why: &dyn ToString) -> Failure {
    Error::Unreadable { path: path.to_owned(), why: why.to_string().trim_end_matches('.').into() }
        .into()
}

/// The good save from before an unreadable one, if there is one.
pub fn previous(game: Cartridge, slot: &Slot) -> Option<Save> {
    vet(game, slot.read_previous().ok()?, &slot.path()).ok()
}

/// Why a slot cannot be opened, and the command that brings back the save before it, if any will.
pub fn with_remedy(disk: &Disk, game: Cartridge, slot: &Slot, why: &str) -> String {
    let Some(save) = previous(game, slot) else { return why.to_owned() };
    let command =
        format!("{} saves recover {} {}", disk.name, game.card.id, shell_words::quote(slot.name()));
    format!("{why} The previous good save ({}) can be opened with: {command}", save.status.summary)
}

/// Copies the previous good save into a new slot, and returns that slot's name.
pub fn recover(disk: &Disk, game: Cartridge, slot: &Slot) -> Result<String, Failure> {
    let save = previous(game, slot).ok_or_else(|| {
        format!("There is no previous good save beside {}.", slot.path().display())
    })?;
    let name = format!("{}-recovered", slot.name());
    let held =
        disk.home.slot(game.card.id, &name).unwrap_or_else(|_| slot.clone()).claim_or_next()?;
    // Beside a save that still opens, this is one more way of taking a move back.
    let whole = slot.read().is_ok_and(|save| vet(game, save, &slot.path()).is_ok());
    let moves = slot.moves(&save);
    fill(&held, Save { saved_at: now(), ..if whole { branch(save)? } else { save } }, &moves)
}

/// A save that goes its own way from here. It counts as assisted, since it is a second chance.
pub fn branch(save: Save) -> Result<Save, Refusal> {
    if save.ironman {
        return Err("An ironman game cannot be copied or taken over.".into());
    }
    Ok(Save { id: fresh_id(), assisted: true, ..save })
}

/// Copies a game to a slot that does not exist yet. The copy is dated just before its original, so
/// that "continue" still means the original.
pub fn copy(disk: &Disk, save: Save, moves: &[Entry], name: &str) -> Result<String, Failure> {
    let save = Save { saved_at: save.saved_at.saturating_sub(1), ..branch(save)? };
    fill(&disk.home.slot(&save.game, name)?.claim()?, save, moves)
}

fn fill(held: &HeldSlot, save: Save, moves: &[Entry]) -> Result<String, Failure> {
    held.fill(save, moves)?;
    Ok(held.slot().name().to_owned())
}

/// Deletes a slot, and says what became of it. One that cannot be read is only set aside.
pub fn delete(game: Cartridge, slot: &Slot) -> Result<String, Failure> {
    if slot.read().is_ok_and(|save| vet(game, save, &slot.path()).is_ok()) {
        slot.delete()?;
        return Ok(format!("Deleted {}.", slot.name()));
    }
    Ok(format!(
        "{} could not be read, so it is kept as {}.",
        slot.name(),
        slot.set_aside()?.display()
    ))
}

/// Deletes a game's finished slots, and returns how many there were.
pub fn clear_finished(disk: &Disk, game: Cartridge) -> Result<usize, Failure> {
    let mut cleared = 0;
    for listed in list(disk, game)?.iter().filter(|listed| listed.is_finished()) {
        match listed.slot.delete() {
            // Someone is looking at that ending, and may yet undo it.
            Err(Error::InUse(_)) => {}
            deleted => cleared += deleted.map(|()| 1)?,
        }
    }
    Ok(cleared)
}

/// Reads an exported game, and has its game check it.
pub fn read_export(disk: &Disk, path: &Path) -> Result<(Cartridge, Export), Failure> {
    let export = Export::read(path)?;
    let game = disk.games.iter().copied().find(|game| game.card.id == export.save.game);
    let game = game.ok_or_else(|| {
        unreadable(path, &format!("its game, \"{}\", is not on this menu", export.save.game))
    })?;
    Ok((game, Export { save: vet(game, export.save, path)?, ..export }))
}

/// Puts an exported game into a slot of its old name or the next free one, and says which.
pub fn import(disk: &Disk, path: &Path) -> Result<String, Failure> {
    let (game, Export { slot, save, moves }) = read_export(disk, path)?;
    let name = if Slot::check_name(&slot).is_ok() { &slot } else { "imported" };
    let held = disk.home.slot(game.card.id, name)?.claim_or_next()?;
    // A file can be imported again after every mistake, so what is won from here is assisted.
    let assisted = save.assisted || save.status.outcome.is_none();
    let recorded = save.recorded || save.status.outcome.is_some();
    let name = fill(&held, Save { assisted, recorded, saved_at: now(), ..save }, &moves)?;
    Ok(format!("Imported {} as the slot {name}.", game.card.title))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    jiff::Timestamp::now().as_millisecond().max(0) as u64
}

/// The standard library keys its hash tables from the system's own randomness.
pub fn random() -> u64 {
    RandomState::new().hash_one(now())
}

pub fn fresh_id() -> String {
    format!("{:016x}", random())
}

/// Writes a slot and its moves to a file, and says so.
pub fn export(game: Cartridge, slot: &Slot, path: &Path) -> Result<String, Failure> {
    let mut export = Export::of(slot)?;
    export.save = vet(game, export.save, &slot.path())?;
    export.write(path)?;
    let (listed, made) = (export.moves.len() as u64, export.save.moves);
    let moves = if listed == made {
        text::count(made, "move")
    } else {
        format!("the last {listed} of its {made} moves")
    };
    Ok(format!("Exported {} to {}, with {moves}.", slot.name(), path.display()))
}

/// A warning, if any of a recording was made under rules other than today's.
pub fn other_rules(game: Cartridge, export: &Export) -> Option<String> {
    let editions =
        export.moves.iter().filter_map(|entry| Some(entry.before.as_ref()?.rules_version));
    let today = game.card.rules_version;
    let other = editions.chain([export.save.rules_version]).find(|&edition| edition != today)?;
    Some(format!(
        "This game was recorded under other rules (version {other}; these are version {today}), so it may replay differently."
    ))
}
