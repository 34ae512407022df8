//! A puzzle: its text, its category and its place on the board.

mod board;
mod layout;
mod letters;
mod spelling;
#[cfg(test)]
mod tests;

use std::{hash::Hasher, sync::Arc};

use diskette_shared::text;
use serde::{Deserialize, Serialize};

pub use board::{Board, Tile, spell};
pub use layout::{COLUMNS, Layout, ROWS, SPANS};
pub use letters::{Letter, Letters};
pub use spelling::{essence, for_board, spells};

/// The category of a puzzle that was given none.
const NO_CATEGORY: &str = "Phrase";
/// Some lists have a whole clue for a category, so this is generous.
const LONGEST_CATEGORY: usize = 200;

/// A puzzle that fits the board. There is no way to make or load one that does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    text: String,
    category: Arc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Box<Layout>>,
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    category: String,
    layout: Option<Layout>,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = String;

    fn try_from(saved: Unchecked) -> Result<Self, String> {
        let puzzle = Self::new(category(&saved.category), &saved.text)?;
        match saved.layout {
            Some(layout) => puzzle.arranged(layout),
            None => Ok(puzzle),
        }
    }
}

/// A category made fit to show. Puzzles share it, since a big pack has few.
pub fn category(raw: &str) -> Arc<str> {
    let name: String = text::clean_line(raw).trim().chars().take(LONGEST_CATEGORY).collect();
    if name.is_empty() { NO_CATEGORY.into() } else { spelling::single_spaced(&name).into() }
}

impl Puzzle {
    /// A puzzle that is laid out automatically, or the reason why the text cannot be one.
    pub fn new(category: Arc<str>, text: &str) -> Result<Self, String> {
        let text = for_board(text);
        if !text.chars().any(|c| Letter::of(c).is_some()) {
            return Err("It has no letter that can be called.".to_owned());
        }
        layout::check_fit(&text)?;
        Ok(Self { text, category, layout: None })
    }

    /// The same puzzle with a layout of its own.
    pub fn arranged(&self, layout: Layout) -> Result<Self, String> {
        if !layout.shows(&self.text) {
            return Err("Its layout does not show its words on the board.".to_owned());
        }
        Ok(Self { layout: Some(Box::new(layout)), ..self.clone() })
    }

    /// The same puzzle, laid out automatically.
    pub fn unarranged(&self) -> Self {
        Self { layout: None, ..self.clone() }
    }

    /// The same puzzle with its layout worked out once and for all.
    pub fn settled(&self) -> Self {
        Self { layout: Some(Box::new(self.layout())), ..self.clone() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn category(&self) -> &Arc<str> {
        &self.category
    }

    /// The layout that someone chose for it, if anyone did.
    pub fn own_layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    pub fn layout(&self) -> Layout {
        self.own_layout().cloned().or_else(|| Layout::automatic(&self.text)).unwrap_or_default()
    }

    pub fn board(&self, uncovered: Letters) -> Board {
        match &self.layout {
            Some(layout) => Board::new(layout, uncovered),
            None => Board::new(&self.layout(), uncovered),
        }
    }

    pub fn occurrences(&self, letter: Letter) -> u32 {
        self.text.chars().filter(|&c| Letter::of(c) == Some(letter)).count() as u32
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.text)
    }
}

/// Stands for a text in the used marks, so that a mark follows its puzzle when a pack is reordered
/// and falls away when the text is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        format!("{:016x}", fingerprint.0)
    }
}
