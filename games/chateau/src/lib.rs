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
//! `castle` read the rooms and their plan from `data/`.

mod castle;
mod commands;
mod game;
mod parser;
mod rules;
mod screen;
mod sounds;
mod words;
mod world;

pub use rules::Chateau;
