//! Galahad and the Holy Grail, after Douglas Crockford's game for the Atari 800: one knight's
//! quest through 96 rooms, in real time.
//!
//! Time passes only by moves, so the whole game can be played without a terminal or a clock:
//!
//! ```
//! use diskette_galahad::Galahad;
//! use diskette_shared::Headless;
//!
//! let mut table = Headless::<Galahad>::new(1)?;
//! table.play("east 30")?;
//! assert_eq!(table.observe()["ticks"], 30);
//! # Ok::<(), diskette_shared::Refusal>(())
//! ```

mod command;
mod creatures;
mod game;
mod guide;
mod info;
mod paths;
mod screen;
mod sounds;
#[cfg(test)]
mod tests;
mod tournament;
mod vows;
mod words;

// The examples paint the whole land and find winning routes with these.
#[doc(hidden)]
pub mod land;
#[doc(hidden)]
pub mod scenery;
#[doc(hidden)]
pub mod space;
#[doc(hidden)]
pub mod time;
#[doc(hidden)]
pub mod world;

pub use game::Galahad;
