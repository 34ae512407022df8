//! The machinery between a game and a front end: moves, history, and driving a screen.
//!
//! **Not part of the public API.** It is visible only because the launcher and the saves crate
//! live in other crates, which are released in step with this one. Anything here may change.

#![allow(missing_docs)]

mod card;
pub(crate) mod cartridge;
mod controls;
mod history;
pub mod house;
pub(crate) mod key_line;
mod look;
mod playthrough;
mod replay;
mod save;
mod stage;
mod store;
mod tune;
mod wish;

use std::hash::Hasher;

pub use card::{Card, Question};
pub use cartridge::Cartridge;
pub use controls::{Controls, Heard, Input, Keymap, SMALLEST, Sheet};
pub use history::{Archive, Checkpoint, Entry};
pub use look::{Inks, Look};
pub use playthrough::{Played, Playthrough};
pub use replay::{Parting, Replay, narrate, verify};
pub use save::{Better, FORMAT, Figure, Save, Standing};
pub use stage::{Circumstances, Stage};
pub use store::{Drawer, MemoryStore, Store, use_shelf};
pub use tune::{Tune, Voice, Wave};
pub use wish::Wish;

/// FNV-1a, which is the same on every machine and in every version.
pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

pub fn inks_of(palette: crate::Palette) -> Inks {
    palette.inks()
}

pub fn tune_of(sound: crate::Sound) -> Tune {
    sound.tune()
}

/// The words of a panic.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let words = owned.or_else(|| panic.downcast_ref::<&str>().copied());
    crate::text::clean_line(words.unwrap_or("it gave no reason"))
}
