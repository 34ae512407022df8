//! The long texts: help with the keys in force, and the records.

use std::fmt::Write;

use diskette_shared::{
    Action,
    engine::{Card, Keymap, house},
};

use super::{
    actions::{
        ADD, CLEAR, COPY, DAILY, DELETE, DOWN, EXPORT, FASTER, FIRST, HOLD, IMPORT, LAST, LEFT,
        NEW, OPTIONS, QUIT, RECORDS, RENAME, REWIND, RIGHT, SAVES, SEEK, SELECT, SETTINGS, SKIP,
        SLOWER, TAKE_OVER, UP, WATCH,
    },
    app::App,
    dialogs,
};
use crate::{disk::Disk, failure::Failure, sitting::today, words};

fn key_list(app: &App, heading: &str, keymap: &Keymap, actions: &[Action]) -> String {
    let mut list = if actions.is_empty() { String::new() } else { format!("# {heading}\n") };
    for &action in actions {
        _ = writeln!(list, "{}\t{}", keymap.names(action, app.disk.config.ascii), action.label());
    }
    list
}

fn everywhere(app: &App) -> String {
    key_list(app, "In every game", &app.controls().house, &house::ALL)
        + "Ctrl-C\tsave and exit to the shell\nCtrl-Z\tsuspend\n"
}

fn joined(parts: &[&str]) -> String {
    parts
        .iter()
        .map(|part| part.trim())
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub fn game(app: &mut App, card: &Card) -> Result<(), Failure> {
    let keys = key_list(app, "Keys", &app.disk.config.keymap(card.id), card.actions);
    let credit = card
        .credit
        .map(|_| format!("After the original by {}.", words::credit(card)))
        .unwrap_or_default();
    let how = if card.help.is_empty() { card.blurb } else { card.help };
    // A game with no keys of its own is played by typing.
    let commands = if card.actions.is_empty() { card.commands } else { "" };
    dialogs::read(app, card.title, &joined(&[how, commands, &keys, &everywhere(app), &credit]))
}

pub fn launcher(app: &mut App) -> Result<(), Failure> {
    let keymap = &app.controls().keymap;
    let page = joined(&[
        "Every move is saved as you make it, so leave whenever you like. A new game never replaces an old one.",
        &(key_list(
            app,
            "On the menu",
            keymap,
            &[SELECT, NEW, OPTIONS, DAILY, SAVES, RECORDS, SETTINGS, ADD, QUIT, UP, DOWN],
        ) + "1-9\tplay that entry"),
        &everywhere(app),
        &key_list(
            app,
            "Among the saves",
            keymap,
            &[WATCH, RENAME, COPY, DELETE, EXPORT, IMPORT, CLEAR],
        ),
        &key_list(
            app,
            "In a replay",
            keymap,
            &[HOLD, LEFT, RIGHT, FASTER, SLOWER, REWIND, SKIP, FIRST, LAST, SEEK, TAKE_OVER],
        ),
    ]);
    dialogs::read(app, app.disk.title, &page)
}

pub fn records_page(disk: &Disk) -> Result<String, Failure> {
    let pages = disk
        .games
        .iter()
        .map(|game| Ok(words::record(game.card, &disk.home.record(game.card.id, today())?)));
    Ok(pages.collect::<Result<Vec<_>, Failure>>()?.join("\n"))
}
