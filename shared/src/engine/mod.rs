//! The machinery between a game and a front end.
//!
//! | Type | Job |
//! |---|---|
//! | [`DynGame`] | a [`Game`](crate::Game) with its type erased, so that the rest is compiled once |
//! | [`Playthrough`] | one game being played: its moves, dice, transcript, undo and redo |
//! | [`Save`], [`Entry`] | a playthrough and a move as they are stored |
//! | [`Command`] | what a typed line or a game's request asks for |
//! | [`Stage`] | a screen and its game, driven by the caller's input and clock |
//! | [`Controls`] | routes keys and clicks, and draws the line of keys |
//! | [`Replay`] | a recording on a stage |
//! | [`ShelfStore`] | the files behind a [`Shelf`](crate::Shelf) |
//!
//! **Not part of the public API.** It is visible only because the launcher and the saves crate
//! live in other crates, which are released in step with this one. Anything here may change.

mod command;
mod controls;
pub(crate) mod dyn_game;
pub mod global_keys;
mod history;
pub(crate) mod key_line;
mod keymap;
mod look;
mod playthrough;
mod replay;
mod save;
mod shelf_store;
pub(crate) mod stage;

use std::hash::Hasher;

pub use command::{Command, SLASH_WORDS, Task};
pub use controls::{Chrome, Controls, Input, RoutedInput, SMALLEST};
pub use dyn_game::DynGame;
pub use history::{Archive, Checkpoint, Entry};
pub use keymap::Keymap;
pub use look::{Inks, Look};
pub use playthrough::{Played, Playthrough};
pub use replay::{Mismatch, Replay, narrate, verify};
pub use save::{FORMAT, Save};
pub use shelf_store::{MemoryShelf, ShelfCache, ShelfPart, ShelfStore, use_shelf};
pub use stage::{ScreenContext, ScreenEffect, Stage};

pub use crate::{
    rules::sound::Wave,
    screen::{fine_line::WINDOW, keys::KeyNeeds},
};

/// FNV-1a, which is the same on every machine and in every version.
pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// A file's bytes without the byte order mark that some editors put first.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// The words of a panic.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let words = owned.or_else(|| panic.downcast_ref::<&str>().copied());
    crate::text::clean_line(words.unwrap_or("it gave no reason"))
}
