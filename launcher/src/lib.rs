//! A menu of terminal games, with autosave, undo, replays, records, themes and line modes for
//! every game that is plugged into it.
//!
//! Implement [`Game`], and hand the type to a [`Launcher`]. That can take the whole process:
//!
//! ```standalone_crate
//! fn main() -> std::process::ExitCode {
//!     diskette::Launcher::new("my-disk", "My Disk").run()
//! }
//! ```
//!
//! Or it can open a [`Session`], which owns nothing: any program feeds it input and time, and has
//! it draw into part of a ratatui buffer.
//!
//! With `default-features = false` none of Diskette's own games is compiled in. All that a game
//! needs is re-exported here from [`diskette_shared`], whose front page has a whole example.

// Only `native` may touch a file, a clock, a thread, the environment or a mutable static.
// `clippy.toml` has the lists.
#![deny(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]
#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "some serves only `native`"))]

// Each module imports only from the groups above its own.

mod actions;
mod catalogue;
mod failure;
mod synth;
mod theme;
mod time;

mod program;

mod config;
mod effect;
mod environment;
mod input;
mod open_slot;
mod words;

mod card;
mod context;
mod driver;

mod slots;

mod listing;

mod standings;
mod today;

mod opener;

mod codes;

mod start;
mod tasks;

mod lines;
mod pages;

mod session;

#[cfg(not(target_family = "wasm"))]
mod native;

mod launcher;

mod collection;

#[cfg(not(target_family = "wasm"))]
pub use diskette_saves::FileStorage;
pub use diskette_saves::{Lock, MemoryStorage, Storage};
pub use diskette_shared::{
    Action, Canvas, Console, Dice, Event, Fact, FineLine, Game, Headless, HighScore, HighScores,
    Host, Import, Info, Key, KeyCode, Keys, Keystroke, Limit, Mode, Moved, Note, Outcome, Paint,
    Palette, Refusal, Remark, Request, Role, Screen, Setting, Setup, Share, Shelf, Sound, Status,
    Stroke, Tag, Tone, Ui, colour, kit, layout, ratatui, serde_json, text, widgets,
};
pub use driver::{FinePicture, Offer, Playing};
pub use effect::Effect;
pub use environment::{Environment, Interface};
pub use failure::Failure;
pub use input::Input;
pub use launcher::Launcher;
#[cfg(not(target_family = "wasm"))]
pub use native::{Clock, Speaker};
pub use program::Program;
pub use session::Session;
pub use start::Start;
pub use synth::Synth;
pub use theme::Colours;
pub use time::Now;
