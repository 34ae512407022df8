//! Packs of puzzles: their files, their used marks, and how a match draws from them.

mod daily;
mod deck;
mod export;
mod format;
mod indexed;
mod library;
mod marks;
mod transfer;

pub use daily::daily_puzzle;
pub use deck::{Deck, Drawn, gone};
#[cfg(test)]
pub use export::to_csv;
pub use format::Pack;
pub use indexed::IndexedPack;
pub use library::{Listing, MAIN, Place, catalogue, find, playable, stem};
pub use marks::{Marks, Tally};
pub use transfer::{Arrival, as_list, describe, export, import, list};
