//! What a player at the table sees.

use std::sync::Arc;

use super::{Phase, Segment, Table, VOWEL_PRICE};
use crate::puzzle::{Alphabet, Board, Letter, Letters};

/// Rivals, the screen and the line modes all work from this, so none of them can give away the
/// answer or the pack that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub table: Table,
    pub board: Board,
    pub category: Arc<str>,
    pub alphabet: Alphabet,
    /// Once a host has shown it.
    pub clue: Option<String>,
    /// The host announces it when either kind of letter runs out, in a round with the wheel.
    pub consonants_left: bool,
    pub vowels_left: bool,
}

impl Sight {
    /// The letters that the player in control may call or buy now.
    pub fn callable(&self) -> Letters {
        let (called, alphabet) = (self.table.called, self.alphabet);
        let affords_vowel = self.vowels_left && self.table.player().bank >= VOWEL_PRICE;
        match (self.table.phase, &self.table.segment) {
            (Phase::Call { .. }, _) => alphabet.consonants().without(called),
            (Phase::Choose, _) if affords_vowel => alphabet.vowels().without(called),
            (Phase::Pick, Segment::Bonus(bonus)) => bonus.pickable(alphabet),
            (Phase::Pick, Segment::Solo(solo)) => solo.callable(called, alphabet),
            _ => Letters::default(),
        }
    }

    /// The same in alphabetical order.
    pub fn on_offer(&self) -> impl Iterator<Item = Letter> + use<> {
        self.alphabet.sorted(self.callable())
    }

    /// The letters that have been called, in alphabetical order.
    pub fn called(&self) -> Vec<String> {
        self.spell(self.table.called)
    }

    /// Some letters as capitals, in alphabetical order.
    pub fn spell(&self, letters: Letters) -> Vec<String> {
        self.alphabet.sorted(letters).map(|letter| letter.to_string()).collect()
    }
}
