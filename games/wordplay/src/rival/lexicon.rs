//! The words that rivals know. They are ordinary English, and owe nothing to the packs.

use std::{borrow::Cow, collections::HashSet, sync::LazyLock};

use crate::puzzle::Letters;

/// The most letters in a word that a rival knows.
const LONGEST: usize = 14;

/// A plural made by rule may be no word at all, so it ranks this far behind its singular.
const BY_RULE: u32 = 20_000;

#[derive(Debug)]
pub struct Word {
    /// In lower case.
    pub spelling: Cow<'static, str>,
    pub letters: Letters,
    /// Its place among all words, from 0 for the commonest.
    rank: u32,
    /// How often it is met, by the rule of thumb that this falls off as one over its rank.
    pub weight: u64,
}

/// The words of each length, commonest first.
#[derive(Default)]
pub struct Lexicon([Vec<Word>; LONGEST + 1]);

pub static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| {
    let lines = include_str!("../../data/words.txt").lines().filter(|line| !line.starts_with('#'));
    // The board shows an apostrophe from the start, so each side of one is a word to itself.
    let stems = lines.flat_map(str::split_whitespace).filter_map(|word| word.split('\'').next());
    let mut known = HashSet::new();
    let listed: Vec<_> = stems.filter(|&stem| known.insert(stem)).collect();

    let mut lexicon = Lexicon::default();
    for (rank, &spelling) in (0..).zip(&listed) {
        lexicon.add(spelling.into(), rank);
    }
    for (rank, singular) in (BY_RULE..).zip(&listed) {
        let takes_s = singular.len() > 2 && !singular.ends_with(['s', 'x', 'h', 'y']);
        let plural = format!("{singular}s");
        if takes_s && !known.contains(plural.as_str()) {
            lexicon.add(plural.into(), rank);
        }
    }
    lexicon
});

/// What follows an apostrophe, and what follows one that comes after an N.
pub static ENDINGS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::steep("s re ll t ve m d"));
pub static ENDINGS_AFTER_N: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::steep("t s"));

/// Whether most of a text's longer words are English. Short ones are in every language.
pub fn reads_as_english(text: &str) -> bool {
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3);
    let is_known =
        |word: &&str| ENGLISH.words(word.len(), u32::MAX).iter().any(|it| it.spelling == *word);
    words().filter(is_known).count() * 3 >= words().count().max(1) * 2
}

impl Lexicon {
    /// A few words, of which the first is far the commonest.
    fn steep(words: &'static str) -> Self {
        let mut lexicon = Self::default();
        for (place, word) in (0..).zip(words.split(' ')) {
            lexicon.add(word.into(), place * 120);
        }
        lexicon
    }

    fn add(&mut self, spelling: Cow<'static, str>, rank: u32) {
        if let Some(words) = self.0.get_mut(spelling.len()) {
            let (letters, weight) = (Letters::of(&spelling), 1_000_000 / (u64::from(rank) + 30));
            words.push(Word { spelling, letters, rank, weight });
        }
    }

    /// The words of a length that are among the commonest `vocabulary`.
    pub fn words(&self, length: usize, vocabulary: u32) -> &[Word] {
        let words = self.0.get(length).map_or(&[][..], Vec::as_slice);
        &words[..words.partition_point(|word| word.rank < vocabulary)]
    }
}
