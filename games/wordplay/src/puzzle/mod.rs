//! A puzzle: its text, its category, its clue and its place on the board.

mod alphabet;
mod board;
mod layout;
mod letters;
mod spelling;
#[cfg(test)]
mod tests;

use std::{hash::Hasher, sync::Arc};

use diskette_shared::text;
use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use board::{Board, Tile, spell};
pub use layout::{COLUMNS, Layout, MOST_COLUMNS, ROWS, span};
pub use letters::{Letter, Letters};
pub use spelling::for_board;

/// The category of a puzzle that was given none.
const NO_CATEGORY: &str = "Phrase";
/// Some lists have a whole clue for a category, so this is generous.
const LONGEST_CATEGORY: usize = 200;
const LONGEST_CLUE: usize = 200;

/// A puzzle that fits the board. There is no way to make or load one that does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    text: String,
    category: Arc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Box<Layout>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Alphabet::is_english")]
    alphabet: Alphabet,
    /// How many boxes wide its board is.
    #[serde(skip)]
    columns: u8,
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    category: String,
    layout: Option<Layout>,
    #[serde(default)]
    clue: String,
    #[serde(default)]
    alphabet: Alphabet,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = String;

    fn try_from(saved: Unchecked) -> Result<Self, String> {
        let puzzle = Self::written_in(saved.alphabet, category(&saved.category), &saved.text)?;
        let puzzle = puzzle.with_clue(&saved.clue);
        match saved.layout {
            Some(layout) => puzzle.arranged(layout),
            None => Ok(puzzle),
        }
    }
}

/// A category made fit to show. Puzzles share it, since a big pack has few.
pub fn category(raw: &str) -> Arc<str> {
    tidy(raw, LONGEST_CATEGORY).unwrap_or_else(|| NO_CATEGORY.into())
}

/// One clean line of at most so many characters, unless nothing is left of it.
fn tidy(raw: &str, longest: usize) -> Option<Arc<str>> {
    let line: String = text::clean_line(raw).trim().chars().take(longest).collect();
    (!line.is_empty()).then(|| spelling::single_spaced(&line).into())
}

impl Puzzle {
    /// An English puzzle that is laid out automatically, or the reason why the text cannot be one.
    #[cfg(test)]
    pub fn new(category: Arc<str>, text: &str) -> Result<Self, String> {
        Self::written_in(Alphabet::ENGLISH, category, text)
    }

    /// The same in any alphabet. What the alphabet has no letter for shows from the start.
    pub fn written_in(alphabet: Alphabet, category: Arc<str>, text: &str) -> Result<Self, String> {
        let text = for_board(text);
        if !text.chars().any(|c| alphabet.letter(c).is_some()) {
            return Err("It has no letter that can be called.".to_owned());
        }
        let columns = layout::columns_for(&text)? as u8;
        Ok(Self { text, category, layout: None, clue: None, alphabet, columns })
    }

    /// The same puzzle with this clue, or with none if it is blank.
    pub fn with_clue(self, clue: &str) -> Self {
        Self { clue: tidy(clue, LONGEST_CLUE), ..self }
    }

    /// The same puzzle in another alphabet, if that can play it.
    pub fn respelled(&self, alphabet: Alphabet) -> Result<Self, String> {
        Self::written_in(alphabet, self.category.clone(), &self.text)?;
        Ok(Self { alphabet, ..self.clone() })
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

    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The layout that someone chose for it, if anyone did.
    pub fn own_layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    pub fn layout(&self) -> Layout {
        self.own_layout().cloned().or_else(|| Layout::automatic(&self.text)).unwrap_or_default()
    }

    /// The board with `uncovered` letters showing, beside everything that cannot be called.
    pub fn board(&self, uncovered: Letters) -> Board {
        self.board_showing(|letter| uncovered.has(letter))
    }

    /// The board on which `shows` is asked about each letter, in reading order.
    pub fn board_showing(&self, mut shows: impl FnMut(Letter) -> bool) -> Board {
        let hides = |c| self.alphabet.letter(c).is_some_and(|letter| !shows(letter));
        match &self.layout {
            Some(layout) => Board::new(layout, self.columns.into(), hides),
            None => Board::new(&self.layout(), self.columns.into(), hides),
        }
    }

    /// Its letters in reading order, each as often as it occurs.
    pub fn spelling(&self) -> impl Iterator<Item = Letter> {
        self.text.chars().filter_map(|c| self.alphabet.letter(c))
    }

    pub fn occurrences(&self, letter: Letter) -> u32 {
        self.spelling().filter(|&own| own == letter).count() as u32
    }

    pub fn is_solved_by(&self, typed: &str) -> bool {
        self.alphabet.spells(typed, &self.text)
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
