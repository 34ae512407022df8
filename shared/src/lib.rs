//! Everything a Diskette game needs, and nothing that touches a terminal, a clock or a disk.
//!
//! A game is a type that implements [`Game`]. Its state changes only by a **move**, a short line
//! of text. From that one rule the launcher gives it a menu entry, autosave, undo, replays,
//! records and two line modes.
//!
//! ```
//! use diskette_shared::{Console, Game, Headless, Host, Info, Refusal, Setup, Status};
//!
//! #[derive(Clone, serde::Serialize, serde::Deserialize)]
//! struct Climb {
//!     height: u32,
//! }
//!
//! impl Game for Climb {
//!     const INFO: Info = Info::new("climb", "The Climb");
//!     type Screen = Console;
//!
//!     fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
//!         host.say("A tower stands before you.");
//!         Ok(Self { height: 0 })
//!     }
//!
//!     fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
//!         if command != "climb" {
//!             return Err("Try: climb".into());
//!         }
//!         self.height += host.dice("grip").roll(6);
//!         host.say(format!("You are {} metres up.", self.height));
//!         Ok(())
//!     }
//!
//!     fn status(&self) -> Status {
//!         Status::new(format!("{} metres up", self.height))
//!     }
//! }
//!
//! let mut table = Headless::<Climb>::new(7)?;
//! table.play("climb")?;
//! assert!(table.game().height > 0);
//! table.undo()?;
//! assert_eq!(table.game().height, 0);
//! # Ok::<(), Refusal>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | write the rules | [`Game`], [`Info`], [`Host`], [`Dice`], [`Status`], [`Shelf`], [`Mode`], [`Share`] |
//! | draw a screen | [`Screen`], [`Keys`], [`Ui`], [`Canvas`], [`widgets`], [`text`], [`layout`], [`colour`] |
//! | test it | [`Headless`], [`kit`] |

pub mod colour;
#[doc(hidden)]
pub mod engine;
mod headless;
pub mod kit;
pub mod layout;
mod rules;
mod screen;
pub mod text;
pub mod widgets;

/// The drawing library, at the version whose types appear in this crate.
pub use ratatui;
/// The JSON library, at the version whose types appear in this crate.
pub use serde_json;

pub use headless::{Headless, Limit};
pub use rules::{
    dice::Dice,
    game::Game,
    host::{Host, Request},
    info::Info,
    mode::Mode,
    narration::{Remark, Tone},
    refusal::Refusal,
    setting::Setting,
    setup::Setup,
    share::Share,
    shelf::{Import, Shelf},
    sound::{Note, Sound},
    status::{Fact, Outcome, Status},
};
pub use screen::{
    Moved, Screen,
    canvas::Canvas,
    event::Event,
    fine_line::FineLine,
    high_scores::{HighScore, HighScores},
    key::{Key, KeyCode},
    keys::{Action, Keys},
    keystroke::{Keystroke, Stroke},
    palette::{Paint, Palette, Role},
    tag::Tag,
    ui::Ui,
};
pub use widgets::console::Console;
