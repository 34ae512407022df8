//! Chateau Gaillard, after Tim Hartnell's text adventure of 1983.
//!
//! A walker drops into a deserted castle, and must find the way out before any of six attributes
//! runs down.
//!
//! ```
//! use diskette_chateau::Chateau;
//! use diskette_shared::Headless;
//!
//! let mut table = Headless::<Chateau>::new(1983)?;
//! assert!(table.play("climb down the ladder")?.contains("Ladder Foot"));
//! assert_eq!(table.choices(), ["east"]);
//! # Ok::<(), diskette_shared::Refusal>(())
//! ```
//!
//! A typed line passes through the modules in this order: `parser` finds its meaning, `commands`
//! settles what it refers to, `rules` does it, `words` tells it and `screen` shows it. `world` and
//! `castle` read the rooms and their plan from `data/`, and `state` is what a game saves.
//!
//! Imports run one way. Each of these modules uses only those before it: `sounds`, `world`,
//! `castle`, `state`, `parser`, `words`, `rules`, `commands`, `screen`, `game`.

mod castle;
mod commands;
#[cfg(test)]
mod data_tests;
mod game;
mod parser;
mod rules;
mod screen;
mod sounds;
mod state;
mod words;
mod world;

pub use state::Chateau;
