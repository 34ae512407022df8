//! What the player sees and presses. None of it is saved.

pub mod actions;
mod annex;
mod book;
mod journal;
mod layout;
mod lobby;
mod motion;
mod note;
mod prose;
mod question;
mod scene;
mod sounds;
mod table;
mod zoom;

pub use lobby::Lobby;
pub use table::Table;
