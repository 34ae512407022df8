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

/// The rune with this title, face up in a corner of the cloth.
#[cfg(test)]
pub fn test_stone(title: &str, angle: u16) -> Stone {
    let (rune, square) = (Rune::find(title).unwrap(), Square { row: 1, column: 1 });
    Stone { rune, square, angle, face_up: true }
}
