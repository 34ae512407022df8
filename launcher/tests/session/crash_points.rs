//! One script, failed at each of its storage operations in turn: with an error, and with a power cut.

use std::{collections::BTreeMap, sync::Arc};

use diskette::{Effect, Environment, Import, Input, Interface, MemoryStorage, Start, Storage};
use diskette_saves::{Export, Home};
use diskette_shared::engine::{DynGame, Playthrough, verify};

use crate::{
    failing_storage::{FailingStorage, Fate, Fault},
    player::Player,
    spell::{self, Spell},
};

const SETTINGS: &[u8] = b"# Mine.\nmouse = false\n";

/// What the player has been told.
#[derive(Debug, Default)]
struct Promises {
    /// For each game: the word that was last reported as saved, and all that it has been since.
    words: BTreeMap<&'static str, Vec<String>>,
    deleted: Option<String>,
    theme_is_stored: bool,
}

impl Promises {
    fn saved(&mut self, game: &'static str, word: &str) {
        self.words.insert(game, vec![word.to_owned()]);
    }

    fn moved(&mut self, game: &'static str, word: &str) {
        if let Some(words) = self.words.get_mut(game) {
            words.push(word.to_owned());
        }
    }
}

fn open(
    start: Start,
    storage: impl Storage + 'static,
    interface: Interface,
    entropy: u64,
) -> Option<Player> {
    let environment = Environment::new(entropy).interface(interface).with_file_effects();
    Player::of(&spell::launcher(), start, storage, environment).ok()
}

/// Plays, undoes, copies and starts again. No two games ever spell the same word.
fn play(storage: &FailingStorage, promises: &mut Promises) -> Option<()> {
    let mut player =
        open(Start::game("spell").slot("first"), storage.clone(), Interface::Plain, 1)?;
    let mut copy = None;
    for (line, word) in [
        ("a", "a"),
        ("b", "ab"),
        ("c", "abc"),
        ("/undo 2", "a"),
        ("d", "ad"),
        ("e", "ade"),
        ("f", "adef"),
    ] {
        assert!(!player.say(line).contains("damaged"));
        promises.moved("first", word);
        player.wait(30);
        if matches!(line, "a" | "c" | "e") && player.session.flush(player.now).is_ok() {
            promises.saved("first", word);
        }
        if line == "c" {
            copy = Some(player.say("/save copy"));
        }
    }
    if copy?.contains("Kept a copy") {
        promises.saved("copy", "abc");
    }
    if player.say("/new").contains("The page is blank") {
        player.say("n");
        if player.say("/quit").contains("Saved") {
            promises.saved("first", "adef");
            promises.saved("second", "n");
        }
    }
    Some(())
}

fn play_on(storage: &FailingStorage, promises: &mut Promises) -> Option<()> {
    let mut player =
        open(Start::game("spell").slot("first"), storage.clone(), Interface::Plain, 2)?;
    if !player.say("/undo").contains("Undone: f") {
        return None;
    }
    promises.moved("first", "ade");
    player.say(".");
    promises.moved("first", "ade.");
    if player.say("/quit").contains("Saved") {
        promises.saved("first", "ade.");
    }
    Some(())
}

/// The page of saves, with the game that spells this word chosen.
fn choose(storage: &FailingStorage, word: &str) -> Option<Player> {
    let mut player = open(Start::menu(), storage.clone(), Interface::Screen, 3)?;
    player.press("s");
    for _ in 0..5 {
        if player.text().contains(&format!("\"{word}\"; ")) {
            return Some(player);
        }
        player.press("j");
    }
    None
}

fn script(storage: &FailingStorage, export: &[u8]) -> Promises {
    let mut promises = Promises::default();
    play(storage, &mut promises);
    play_on(storage, &mut promises);
    if let Some(mut player) = choose(storage, "abc") {
        player.press("r ctrl-u").type_text("renamed").press("enter");
    }
    if let Some(mut player) = choose(storage, "n") {
        player.press("i").send(Input::File(Import::new("x.json", export)));
        if player.text().contains("Imported") {
            promises.saved("imported", "xyz");
        }
    }
    if let Some(mut player) = choose(storage, "n") {
        promises.words.remove("second");
        if player.press("d y").text().contains("Deleted") {
            promises.deleted = Some("n".to_owned());
        }
    }
    if let Some(mut player) = open(Start::menu(), storage.clone(), Interface::Screen, 4) {
        promises.theme_is_stored = !player.press("t right enter").text().contains("this run only");
    }
    promises
}

/// Exports every slot from the page of saves.
fn exports(storage: &MemoryStorage) -> Vec<Vec<u8>> {
    let mut player = open(Start::menu(), storage.clone(), Interface::Screen, 5).unwrap();
    player.press("s");
    for _ in slot_names(storage) {
        player.press("e j");
    }
    let files = player.session.effects().into_iter().filter_map(|effect| match effect {
        Effect::SaveFile(_, contents) => Some(contents),
        _ => None,
    });
    files.collect()
}

fn slot_names(storage: &MemoryStorage) -> Vec<String> {
    let slots = Home::new(Arc::new(storage.clone()), false, None).slots("spell").unwrap();
    slots.iter().map(|slot| slot.name().to_owned()).collect()
}

/// Says what is wrong with a storage, if anything is.
fn check(storage: &MemoryStorage, promises: &Promises) -> Result<(), String> {
    let names = slot_names(storage);
    let exports = exports(storage);
    if exports.len() != names.len() {
        return Err(format!("only {} of {names:?} can be exported", exports.len()));
    }
    let mut words = Vec::new();
    for export in exports {
        // This is what `replay --check` does.
        let Export { slot, save, moves } = Export::parse(&export).map_err(|why| why.to_string())?;
        if moves.len() as u64 != save.moves {
            return Err(format!("{slot} lists {} of its {} moves", moves.len(), save.moves));
        }
        words.push(save.status.summary().trim_matches('"').to_owned());
        let end =
            Playthrough::inspect(DynGame::of::<Spell>(), save).map_err(|why| why.to_string())?;
        verify(&end, &moves).map_err(|why| why.to_string())?;
    }
    for name in &names {
        open(Start::game("spell").slot(name), storage.clone(), Interface::Plain, 6)
            .ok_or(format!("{name} will not open"))?;
    }
    let is_lost = |owed: &Vec<String>| !owed.iter().any(|word| words.contains(word));
    if promises.words.values().any(is_lost)
        || words.iter().any(|word| Some(word) == promises.deleted.as_ref())
    {
        return Err(format!("the slots spell {words:?} after {promises:?}"));
    }
    let settings = storage.read("config.toml", 0..u64::MAX).unwrap_or_default();
    let changed = [SETTINGS, b"theme = \"terminal\"\n"].concat();
    if settings != changed && (promises.theme_is_stored || settings != SETTINGS) {
        return Err(format!("the settings are {:?}", String::from_utf8_lossy(&settings)));
    }
    Ok(())
}

/// Fails the script at every operation, and returns how many those are.
fn try_every_point(skipped_sync: Option<&'static str>) -> Result<usize, String> {
    let elsewhere = MemoryStorage::new();
    let mut player = open(Start::game("spell"), elsewhere.clone(), Interface::Plain, 7).unwrap();
    for line in ["x", "y", "z", "/quit"] {
        player.say(line);
    }
    let export = exports(&elsewhere).remove(0);
    let fresh = || {
        let storage = FailingStorage::default();
        storage.replace("config.toml", SETTINGS).unwrap();
        storage
    };

    let sound = fresh();
    let first = sound.operations();
    let promises = script(&sound, &export);
    assert!(
        promises.words.len() == 3 && promises.deleted.is_some() && promises.theme_is_stored,
        "{promises:?}"
    );
    assert_eq!(slot_names(&sound.restart(Fate::Lost)), ["first", "game-2", "renamed"]);

    for at in first..sound.operations() {
        let after_a_cut = [
            Fate::Kept,
            Fate::Lost,
            Fate::OnlyNames,
            Fate::Torn(at as u64),
            Fate::Torn(!at as u64),
        ];
        for (fault, fates) in
            [(Fault::Error(at), &after_a_cut[..2]), (Fault::PowerCut(at), &after_a_cut)]
        {
            let mut storage = fresh();
            storage.fault = Some(fault);
            storage.skipped_sync = skipped_sync;
            let promises = script(&storage, &export);
            for &fate in fates {
                check(&storage.restart(fate), &promises)
                    .map_err(|why| format!("{fault:?}, {fate:?}: {why}"))?;
            }
        }
    }
    Ok(sound.operations() - first)
}

#[test]
fn nothing_reported_as_saved_is_lost_at_any_point() {
    println!("{} crash points", try_every_point(None).unwrap());
}

#[test]
fn taking_out_any_one_kind_of_sync_is_caught() {
    for path in [".moves", ".draft", "saves/spell"] {
        assert!(try_every_point(Some(path)).is_err(), "{path}");
    }
}
