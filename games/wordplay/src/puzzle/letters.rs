//! The letters that can be called, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

/// One of A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    /// The letter that uncovers a character, in either case and whatever its accent.
    pub fn of(c: char) -> Option<Self> {
        let plain = match c {
            _ if c.is_ascii() => c,
            // Unicode does not take these strokes for accents, but players do.
            'Ø' | 'ø' => 'O',
            'Ł' | 'ł' => 'L',
            'Đ' | 'đ' => 'D',
            _ => {
                let mut base = None;
                decompose_canonical(c, |part| base = base.or(Some(part)));
                base?
            }
        };
        plain.is_ascii_alphabetic().then(|| Self(plain.to_ascii_uppercase() as u8 - b'A'))
    }

    /// Its place in the alphabet, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn capital(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn is_vowel(self) -> bool {
        Letters::VOWELS.has(self)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.capital().fmt(out)
    }
}

/// A set of letters. It is saved as text, in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Letters(u32);

impl Letters {
    pub const ALL: Self = Self((1 << 26) - 1);
    pub const VOWELS: Self = Self(1 | 1 << 4 | 1 << 8 | 1 << 14 | 1 << 20);
    pub const CONSONANTS: Self = Self::ALL.without(Self::VOWELS);

    /// The letters that occur in a text.
    pub fn of(text: &str) -> Self {
        text.chars().filter_map(Letter::of).collect()
    }

    pub fn has(self, letter: Letter) -> bool {
        self.0 & 1 << letter.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }

    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// In alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Letter> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| Letter(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(first)
        })
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<String> for Letters {
    fn from(text: String) -> Self {
        Self::of(&text)
    }
}

impl From<Letters> for String {
    fn from(letters: Letters) -> Self {
        letters.iter().map(Letter::capital).collect()
    }
}
