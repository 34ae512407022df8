//! The letters that can be called, and sets of them.

use std::{fmt, sync::LazyLock};

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

pub(super) const ALPHABETS_FILE: &str = include_str!("../../data/alphabets.txt");

/// Every letter of every alphabet, once each, starting with A to Z.
static CAPITALS: LazyLock<Vec<char>> = LazyLock::new(|| {
    let lists = ALPHABETS_FILE.lines().filter_map(|line| line.strip_prefix("letters "));
    let mut capitals = Vec::new();
    for c in lists.flat_map(str::chars) {
        if c.is_alphabetic() && !capitals.contains(&c) {
            capitals.push(c);
        }
    }
    capitals
});

/// A character without its accents.
pub fn unaccented(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        // Unicode does not take these strokes for accents, but players do.
        'Ø' | 'ø' => 'O',
        'Ł' | 'ł' => 'L',
        'Đ' | 'đ' => 'D',
        _ => {
            let mut base = None;
            decompose_canonical(c, |part| base = base.or(Some(part)));
            base.unwrap_or(c)
        }
    }
}

/// A letter of some [`Alphabet`](super::Alphabet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    /// The one of A to Z that uncovers a character in English, in either case and whatever its
    /// accent.
    pub fn of(c: char) -> Option<Self> {
        let plain = unaccented(c);
        plain.is_ascii_alphabetic().then(|| Self(plain.to_ascii_uppercase() as u8 - b'A'))
    }

    /// The letter that is written as this capital.
    pub fn exactly(capital: char) -> Option<Self> {
        CAPITALS.iter().position(|&known| known == capital).map(|place| Self(place as u8))
    }

    /// The letter with this [`index`](Self::index).
    pub fn at(index: usize) -> Option<Self> {
        (index < CAPITALS.len()).then_some(Self(index as u8))
    }

    /// Its place among all letters, where A to Z are 0 to 25.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn capital(self) -> char {
        CAPITALS[self.index()]
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.capital().fmt(out)
    }
}

/// A set of letters. It is saved as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Letters(u128);

impl Letters {
    /// A set that has any letter. It is for asking, and cannot be listed.
    pub const ALL: Self = Self(u128::MAX);

    /// The letters that occur in an English text.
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

    /// In the order of [`Letter::index`], which is alphabetical only for English.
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
        text.chars().filter_map(Letter::exactly).collect()
    }
}

impl From<Letters> for String {
    fn from(letters: Letters) -> Self {
        letters.iter().map(Letter::capital).collect()
    }
}
