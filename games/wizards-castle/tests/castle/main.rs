//! Wizard's Castle as a launcher, a bot and a player meet it. The rules' own tests, which need
//! loaded dice, are beside the rules.

mod bot;
mod modes;
mod protocol;
mod saves;
mod screen;
mod transcripts;

use diskette_shared::{
    Game, Headless, Setup,
    kit::{self, Failure, Kit},
};
use diskette_wizards_castle::WizardsCastle;
use serde_json::Value;

type Table = Headless<WizardsCastle>;

fn quick(seed: u64) -> Table {
    Table::start(Setup::new(seed).set("hero", "quick")).expect("the option exists")
}

/// A quick game whose saved state has been edited, to set a scene.
fn staged(edit: impl FnOnce(&mut Value)) -> Table {
    restaged(quick(1), edit)
}

/// A quick game in the small or the deep castle.
fn quick_in(castle: &str, seed: u64) -> Table {
    Table::start(Setup::new(seed).set("hero", "quick").set("castle", castle)).expect("it exists")
}

fn restaged(mut table: Table, edit: impl FnOnce(&mut Value)) -> Table {
    let restage = |game: &mut WizardsCastle| {
        let mut state = serde_json::to_value(&*game).expect("a game can be saved");
        edit(&mut state);
        *game = serde_json::from_value(state).expect("the edit makes sense");
    };
    table.arrange(restage).expect("a game can be saved");
    table
}

/// Puts a room, written as a save writes it, just south of the entrance.
fn put_south(state: &mut Value, code: char) {
    if let Value::String(level) = &mut state["castle"]["rooms"][0] {
        level.replace_range(12..13, &code.to_string());
    }
}

#[test]
fn passes_the_kit() {
    kit::check::<WizardsCastle>();
}

#[test]
fn passes_the_kit_with_a_quick_hero() -> Result<(), Failure> {
    Kit::<WizardsCastle>::new().set("hero", "quick").run()
}

#[test]
fn passes_the_kit_with_the_map_revealed() -> Result<(), Failure> {
    Kit::<WizardsCastle>::new().set("hero", "quick").set("reveal", "on").seeds(2).run()
}

#[test]
fn passes_the_thorough_kit_in_every_mode() -> Result<(), Failure> {
    for mode in WizardsCastle::INFO.get_modes() {
        Kit::<WizardsCastle>::new().mode(mode).seeds(2).run_thoroughly()?;
    }
    Ok(())
}
