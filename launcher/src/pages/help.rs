//! Help, with the keys that are in force.

use std::fmt::Write;

use diskette_shared::{Action, Info, Key, KeyCode, Keys, engine::global_keys};

use super::dialogs::Reader;
use crate::{
    config::{GLOBAL_KEYS, MENU_KEYS},
    context::Context,
    words,
};

const CTRL_C: Key = Key::new(KeyCode::Char('c')).with_ctrl();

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
    } else if context.environment.replace_keys.is_some_and(|replace| replace(CTRL_C) != CTRL_C) {
        ""
    } else {
        "Ctrl-C\tsave and exit\n"
    };
    key_list(context, "In every game", GLOBAL_KEYS, &global_keys::ALL) + fixed
}

/// The keys that a page offers now, as one section of `[keys]` binds them.
fn keys_now(context: &Context, heading: &str, section: &str, keys: &Keys) -> String {
    let rows = context.config.keymap(section).list(keys, context.config.ascii);
    let mut list = if rows.is_empty() { String::new() } else { format!("# {heading}\n") };
    for (names, label) in rows {
        _ = writeln!(list, "{names}\t{label}");
    }
    list
}

/// `keys` are those of the game's screen as it stands.
pub fn game(context: &Context, info: &'static Info, keys: &Keys) -> Reader {
    let how = if info.get_help().is_empty() { info.get_blurb() } else { info.get_help() };
    // What the game is about comes before the keys, and the rest of its help after them.
    let (opening, rest) = how.split_once("\n\n").unwrap_or((how, ""));
    let now = keys_now(context, "Keys that work now", info.id(), keys);
    // A game with no keys of its own is played by typing.
    let commands = if info.get_actions().is_empty() { info.get_commands() } else { "" };
    let all = key_list(context, "All keys", info.id(), info.get_actions());
    let credit = words::full_credit(info);
    let parts = [opening, &now, rest, commands, &all, &everywhere(context), &credit];
    Reader::new(info.title(), words::joined(&parts))
}

/// `keys` are those of the page in view.
pub fn launcher(context: &Context, page_name: &str, about: &str, keys: &Keys) -> Reader {
    let page = words::joined(&[
        &keys_now(context, page_name, MENU_KEYS, keys),
        about,
        &everywhere(context),
    ]);
    Reader::new(context.catalogue.title, page)
}
