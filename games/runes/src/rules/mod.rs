//! What is true of a casting, with no wording and no drawing.

mod cast;
mod casting;
pub mod journal;
mod rune;
mod spread;
mod stone;
mod wording;

pub use cast::{Cast, LONGEST_QUESTION};
pub use casting::{Casting, Stage};
pub use rune::{Aett, Meaning, Omen, Rune};
pub use spread::{Norn, Spread};
pub use stone::{Importance, Lie, Square, Stone};
pub use wording::{Subject, Wording};
