//! What is true of a casting, with no wording and no drawing.

mod cast;
mod casting;
pub mod journal;
mod rune;
mod stone;

pub use cast::{Cast, LONGEST_QUESTION, Relation};
pub use casting::{Casting, Stage};
pub use rune::{Aett, Meaning, Omen, Rune};
pub use stone::{Importance, Lie, Square, Stone};
