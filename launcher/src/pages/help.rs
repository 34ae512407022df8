//! Help, with the keys that are in force.

use std::fmt::Write;

use diskette_shared::{Action, Info, engine::global_keys};

use super::dialogs::Reader;
use crate::{
    actions::{
        ADD, CLEAR, COPY, DAILY, DELETE, DOWN, EXPORT, FASTER, FIRST, HOLD, IMPORT, LAST, LEFT,
        NEW, OPTIONS, QUIT, RECORDS, RENAME, REWIND, RIGHT, SAVES, SEEK, SELECT, SETTINGS, SKIP,
        SLOWER, TAKE_OVER, UP, WATCH,
    },
    config::{GLOBAL_KEYS, MENU_KEYS},
    context::Context,
    words,
};

/// The keys of these actions, as one section of `[keys]` binds them.
fn key_list(context: &Context, heading: &str, section: &str, actions: &[Action]) -> String {
    let keymap = context.config.keymap(section);
    let mut list = if actions.is_empty() { String::new() } else { format!("# {heading}\n") };
    for &action in actions {
        _ = writeln!(list, "{}\t{}", keymap.names(action, context.config.ascii), action.label());
    }
    list
}

fn everywhere(context: &Context) -> String {
    let fixed = if context.environment.paths().is_some() {
        "Ctrl-C\tsave and exit to the shell\nCtrl-Z\tsuspend\n"
    } else {
        "Ctrl-C\tsave and exit\n"
    };
    key_list(context, "In every game", GLOBAL_KEYS, &global_keys::ALL) + fixed
}

pub fn game(context: &Context, info: &'static Info) -> Reader {
    let how = if info.get_help().is_empty() { info.get_blurb() } else { info.get_help() };
    // A game with no keys of its own is played by typing.
    let commands = if info.get_actions().is_empty() { info.get_commands() } else { "" };
    let keys = key_list(context, "Keys", info.id(), info.get_actions());
    let credit = match info.get_credit() {
        Some(_) => format!("After the original by {}.", words::credit(info)),
        None => String::new(),
    };
    Reader::new(info.title(), words::joined(&[how, commands, &keys, &everywhere(context), &credit]))
}

pub fn launcher(context: &Context) -> Reader {
    let list = |heading, actions: &[Action]| {
        key_list(context, heading, MENU_KEYS, &context.allowed(actions))
    };
    let menu = [SELECT, NEW, OPTIONS, DAILY, SAVES, RECORDS, SETTINGS, ADD, QUIT, UP, DOWN];
    let replay = [HOLD, LEFT, RIGHT, FASTER, SLOWER, REWIND, SKIP, FIRST, LAST, SEEK, TAKE_OVER];
    let page = words::joined(&[
        "Every move is saved as you make it, so leave whenever you like. A new game never replaces an old one.",
        &(list("On the menu", &menu) + "1-9\tplay that entry"),
        &everywhere(context),
        &list("Among the saves", &[WATCH, RENAME, COPY, DELETE, EXPORT, IMPORT, CLEAR]),
        &list("In a replay", &replay),
    ]);
    Reader::new(context.catalogue.title, page)
}
