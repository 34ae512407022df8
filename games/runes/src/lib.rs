//! Rune-Caster: stones are drawn from a bag, thrown on a cloth and read. After the Amstrad CPC
//! type-in in *Computer Gamer* 17 (1986).
//!
//! ```
//! use diskette_runes::RuneCaster;
//! use diskette_shared::{Headless, Outcome, Setup};
//!
//! let mut table = Headless::<RuneCaster>::start(Setup::new(7).set("stones", "1"))?;
//! table.play("ask Will the ice hold?")?;
//! table.play("throw")?;
//! println!("{}", table.play("next")?);
//! assert_eq!(table.status().outcome(), Some(Outcome::Ended));
//! # Ok::<(), diskette_shared::Refusal>(())
//! ```
//!
//! # Reading the source
//!
//! This is the smallest of Diskette's games, and the one to read before writing your own. Start
//! with `game.rs`.
//!
//! | Where | What |
//! |---|---|
//! | `data/` | the runes, every sentence of the reading, the help and the pixel art |
//! | `rules/` | stones, casts, how far a casting has got, and the journal on the shelf |
//! | `words/` | a cast told as prose, and the choosing of its words, for the screen, the line modes and the text export alike |
//! | `picture/` | turning a stone, and drawing it in blocks, braille, ASCII or SVG; the cloth, the bag and the title |
//! | `screen/` | keys, animation and layout; none of it is saved |
//! | `game.rs` | the [`Game`](diskette_shared::Game) itself, with its label, parser and exports beside it |

mod command;
mod export;
mod game;
mod info;
mod picture;
mod rules;
mod screen;
mod words;

pub use game::RuneCaster;
