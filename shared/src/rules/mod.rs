//! What a game's rules see: the trait, and what the launcher hands it.

pub mod dice;
pub mod game;
pub mod host;
pub mod info;
pub mod mode;
pub mod narration;
pub mod refusal;
pub mod setting;
pub mod setup;
pub mod share;
pub mod shelf;
pub mod sound;
pub mod status;
