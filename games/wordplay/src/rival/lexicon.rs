//! The words that rivals know. They are ordinary English, and owe nothing to the packs.

use std::sync::LazyLock;

use crate::puzzle::{COLUMNS, Letters};

/// What follows an apostrophe, commonest first.
const ENDINGS: &str = "s t re ll ve m d";

#[derive(Debug)]
pub struct Word {
    /// In lower case.
    pub spelling: &'static str,
    pub letters: Letters,
    /// Its place among all words, from 0 for the commonest.
    pub rank: u32,
}

impl Word {
    /// How often the word is met, by the rule of thumb that this falls off as one over its rank.
    pub fn weight(&self) -> u64 {
        1_000_000 / (u64::from(self.rank) + 30)
    }
}

/// The words of each length, commonest first.
pub struct Lexicon {
    by_length: [Vec<Word>; COLUMNS + 1],
    size: u32,
}

pub static ENGLISH: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::of(include_str!("../../data/words.txt")));
pub static AFTER_APOSTROPHE: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::of(ENDINGS));

impl Lexicon {
    fn of(list: &'static str) -> Self {
        let mut lexicon = Self { by_length: Default::default(), size: 0 };
        let lines = list.lines().filter(|line| !line.starts_with('#'));
        // The board shows an apostrophe from the start, so each side of one is a word to itself.
        let stems =
            lines.flat_map(str::split_whitespace).filter_map(|word| word.split('\'').next());
        for spelling in stems.filter(|stem| stem.bytes().all(|byte| byte.is_ascii_lowercase())) {
            if let Some(words) = lexicon.by_length.get_mut(spelling.len()) {
                words.push(Word { spelling, letters: Letters::of(spelling), rank: lexicon.size });
                lexicon.size += 1;
            }
        }
        lexicon
    }

    /// The words of a length that lie in the commonest `percent` of the list.
    pub fn words(&self, length: usize, percent: u32) -> &[Word] {
        let words = self.by_length.get(length).map_or(&[][..], Vec::as_slice);
        &words[..words.partition_point(|word| word.rank * 100 < self.size * percent)]
    }
}
