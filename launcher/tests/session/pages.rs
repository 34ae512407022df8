//! A snapshot of every page and box. `INSTA_UPDATE=always` rewrites them.

use diskette::{Effect, Environment, Import, Input, Interface, MemoryStorage, Start, Storage};
use insta::assert_snapshot;

use crate::{player::Player, spell};

/// The menu, over a game in progress, a finished one and a damaged one.
fn menu() -> Player {
    let storage = MemoryStorage::new();
    let plain = Environment::new(1).interface(Interface::Plain);
    for (slot, lines) in [("broken", ["x", "y"]), ("done", ["a", "."]), ("word", ["c", "a"])] {
        let start = Start::game("spell").seed(7).slot(slot);
        let mut player = Player::of(&spell::launcher(), start, storage.clone(), plain).unwrap();
        for line in lines {
            player.say(line);
        }
    }
    storage.remove("saves/spell/broken.json").unwrap();
    storage
        .write(
            "config.toml",
            b"ascii = true\n[[program]]\ntitle = 'Zork'\ncommand = ['frotz', 'my story']",
        )
        .unwrap();
    let environment = Environment::new(2).with_programs().with_file_effects();
    Player::of(&spell::launcher(), Start::menu(), storage, environment).unwrap()
}

#[test]
fn every_page_and_box() {
    for (name, keys) in [
        ("menu", ""),
        ("menu_on_a_program", "j"),
        ("remove_a_program", "j d"),
        ("add_a_program", "a"),
        ("new_game", "o"),
        ("new_game_refused", "o x enter"),
        ("help", "?"),
        ("records", "r"),
        ("settings", "t"),
        ("notice", "f4"),
        ("saves", "s"),
        ("rename", "s r"),
        ("rename_refused", "s r ctrl-u d o n e enter"),
        ("copy", "s c"),
        ("delete", "s d"),
        ("clear", "s x"),
        ("recover", "s j enter"),
        ("set_aside", "s j d"),
        ("waiting_for_a_file", "s i"),
        ("replay", "s w right"),
        ("seek", "s w g"),
        ("game", "enter t enter"),
        ("game_over", "enter . enter"),
        ("game_help", "enter f1"),
        ("pause", "enter ctrl-p"),
        ("keep_a_copy", "enter ctrl-p j j j j enter"),
        ("restore", "enter r e s t o r e enter"),
    ] {
        assert_snapshot!(name, menu().press(keys).text());
    }
}

#[test]
fn too_little_room() {
    let mut player = menu();
    player.area.width = 40;
    player.area.height = 4;
    assert_snapshot!(player.text());
}

#[test]
fn a_name_that_is_taken_brings_the_question_back() {
    let mut player = menu();
    player.press("enter ctrl-p j j j j enter").type_text("done").press("enter");
    player.expect("Keep a copy").expect("already a slot");
    player.press("2 enter").expect("Kept a copy named done2.");
}

#[test]
fn files_come_and_go_as_effects() {
    let mut player = menu();
    let [Effect::SaveFile(name, export)] = &player.press("s e").session.effects()[..] else {
        panic!("no file was offered");
    };
    assert_eq!(name, "spell-word.json");
    assert_eq!(player.press("i").session.effects(), [Effect::PickFile("Import a game".to_owned())]);
    player
        .send(Input::File(Import::new(name, export.clone())))
        .expect("Imported Spell as the slot word-2");
    player.press("i").send(Input::File(Import::new("cat.png", "?"))).expect("Cannot open cat.png");

    player.press("esc enter").session.effects();
    let effects = player.type_text("print").press("enter").session.effects();
    assert_eq!(effects, [Effect::SaveFile("word.txt".to_owned(), b"ca".into())]);
}

#[test]
fn a_program_is_run_by_the_driver() {
    let mut player = menu();
    let [Effect::Run(program)] = &player.press("2").session.effects()[..] else {
        panic!("nothing was run");
    };
    assert_eq!((program.command(), program.args()), ("frotz", &["my story".to_owned()][..]));
    player.send(Input::ProgramEnded(Err("It fell over.".to_owned()))).expect("It fell over.");
}
