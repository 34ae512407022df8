//! A menu of terminal games, with autosave, undo, replays, records, themes and line modes for
//! every game that is plugged into it.
//!
//! Implement [`Game`], and hand the type to a [`Launcher`]:
//!
//! ```
//! # use diskette::{Game, Launcher};
//! fn run<MyGame: Game>() -> std::process::ExitCode {
//!     Launcher::new("my-disk", "My Disk").with::<MyGame>().run()
//! }
//! ```
//!
//! With `default-features = false` none of Diskette's own games is compiled in. All that a game
//! needs is re-exported here from [`diskette_shared`], whose front page has a whole example.

mod cli;
mod collection;
mod config;
mod disk;
mod failure;
mod full;
mod launcher;
mod lines;
mod programs;
mod sitting;
mod slots;
mod sound;
mod terminal;
mod theme;
mod words;

pub use diskette_shared::{
    Action, Canvas, Console, Dice, Event, Fact, Game, Headless, Host, Import, Info, Key, KeyCode,
    Keys, Limit, Moved, Note, Outcome, Paint, Palette, Refusal, Remark, Request, Role, Screen,
    Setting, Setup, Shelf, Sound, Status, Tone, Ui, kit, ratatui, serde_json, text, widgets,
};
pub use launcher::Launcher;
