//! The alphabets that a pack may name: which letters can be called, and which of them are vowels.

use std::{fmt, sync::LazyLock};

use diskette_shared::text;
use serde::{Deserialize, Serialize};

use super::{
    Letter, Letters, for_board,
    letters::{ALPHABETS_FILE, unaccented},
};

/// One of the alphabets in `data/alphabets.txt`. It is saved by its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Alphabet(u8);

#[derive(Default)]
struct Entry {
    id: &'static str,
    /// The letters in order, each with how many of a thousand are that one.
    counted: Vec<(Letter, u64)>,
    letters: Letters,
    vowels: Letters,
    accents: &'static str,
    spelled: Vec<(char, &'static str)>,
    given: &'static str,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries: Vec<Entry> = Vec::new();
    for line in ALPHABETS_FILE.lines() {
        if let Some(id) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            entries.push(Entry { id, ..Entry::default() });
        } else if let (Some(entry), Some((key, value))) = (entries.last_mut(), line.split_once(' '))
        {
            entry.read(key, value);
        }
    }
    entries
});

impl Entry {
    fn read(&mut self, key: &str, value: &'static str) {
        let letters = || value.chars().filter_map(Letter::exactly).collect();
        let items = value.split(' ').filter_map(|item| {
            let mut rest = item.chars();
            Some((rest.next()?, rest.as_str()))
        });
        match key {
            "letters" => {
                let counted = |(c, count): (char, &str)| Letter::exactly(c).zip(count.parse().ok());
                self.counted = items.filter_map(counted).collect();
                self.letters = letters();
            }
            "vowels" => self.vowels = letters(),
            "accents" => self.accents = value,
            "spelled" => self.spelled = items.map(|(c, rest)| (c, &rest[1..])).collect(),
            "given" => self.given = value,
            _ => {}
        }
    }
}

impl Alphabet {
    /// The alphabet of a pack that names none.
    pub const ENGLISH: Self = Self(0);

    /// Every alphabet, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ENTRIES.len() as u8).map(Self)
    }

    /// The alphabet with this id, in any letter case, or a refusal that lists the ids.
    pub fn named(id: &str) -> Result<Self, String> {
        Self::all().find(|known| known.id().eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
            let ids: Vec<_> = Self::all().map(Self::id).collect();
            let id = text::fit(&text::clean_line(id.trim()), 24);
            format!("There is no alphabet called \"{id}\". There are {}.", text::list(&ids))
        })
    }

    /// The alphabet that a text seems to be in, unless that is English or none of ours.
    pub fn likeliest(text: &str) -> Option<Self> {
        let letters: Vec<char> = for_board(text).chars().filter(|c| c.is_alphabetic()).collect();
        let foreign = || letters.iter().filter(|c| !c.is_ascii());
        let writes_most = |alphabet: &Self| {
            foreign().filter(|&&c| alphabet.writes(c)).count() * 10 > foreign().count() * 9
        };
        // The logarithm of the chance of these letters. One that it does not write is very rare.
        let likelihood = |alphabet: &Self| {
            let letter = |c| alphabet.letter(c).filter(|_| alphabet.writes(c));
            let in_a_thousand = |&c| letter(c).map_or(0.05, |it| alphabet.frequency(it) as f64);
            letters.iter().map(in_a_thousand).map(libm::log).sum::<f64>() as i64
        };
        let candidates = Self::all().filter(writes_most).chain([Self::ENGLISH]);
        candidates.max_by_key(likelihood).filter(|alphabet| !alphabet.is_english())
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0)]
    }

    /// Its name in a pack, such as `spanish`. [`Display`](fmt::Display) gives it a capital.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde hands over a reference")]
    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    /// Whether the language writes every letter of a text. English does not cover CAFÉ, though it
    /// can play it.
    pub fn covers(self, text: &str) -> bool {
        for_board(text).chars().filter(|c| c.is_alphabetic()).all(|c| self.writes(c))
    }

    fn writes(self, c: char) -> bool {
        self.own(c).is_some() || self.entry().accents.contains(c) || self.spelling(c).is_some()
    }

    /// The letter that uncovers a character, in either case. An accent counts only where it makes
    /// a letter of its own.
    pub fn letter(self, c: char) -> Option<Letter> {
        if self.is_english() {
            return Letter::of(c);
        }
        let capital = c.to_uppercase().next()?;
        let plain = || self.spelling(capital).map_or(Some(capital), |two| two.chars().next());
        self.own(capital).or_else(|| self.own(unaccented(plain()?)))
    }

    /// The letter that is written as exactly this capital.
    pub fn own(self, capital: char) -> Option<Letter> {
        Letter::exactly(capital).filter(|&letter| self.letters().has(letter))
    }

    /// The letters that occur in a text.
    pub fn letters_of(self, text: &str) -> Letters {
        text.chars().filter_map(|c| self.letter(c)).collect()
    }

    pub fn letters(self) -> Letters {
        self.entry().letters
    }

    pub fn vowels(self) -> Letters {
        self.entry().vowels
    }

    pub fn consonants(self) -> Letters {
        self.letters().without(self.vowels())
    }

    /// The letters that a bonus round starts with.
    pub fn given(self) -> Letters {
        self.letters_of(self.given_in_order())
    }

    /// The same as they are read out, with the vowel last.
    pub fn given_in_order(self) -> &'static str {
        self.entry().given
    }

    /// Some of its letters, in its own order.
    pub fn sorted(self, letters: Letters) -> impl Iterator<Item = Letter> {
        let all = self.entry().counted.iter().map(|&(letter, _)| letter);
        all.filter(move |&letter| letters.has(letter))
    }

    /// How many of a thousand letters of the language are this one.
    pub fn frequency(self, letter: Letter) -> u64 {
        let counted = self.entry().counted.iter().find(|(known, _)| *known == letter);
        counted.map_or(0, |&(_, count)| count)
    }

    /// Whether it has A to Z.
    pub fn is_latin(self) -> bool {
        self.own('A').is_some()
    }

    /// The letters that it adds to A to Z, which an English keyboard lacks.
    pub fn additions(self) -> Vec<Letter> {
        let is_added = |letter: &Letter| self.is_latin() && !letter.capital().is_ascii();
        self.sorted(self.letters()).filter(is_added).collect()
    }

    /// The characters for which two letters may be typed, as OE for Ö.
    pub fn spellings(self) -> &'static [(char, &'static str)] {
        &self.entry().spelled
    }

    fn spelling(self, c: char) -> Option<&'static str> {
        self.spellings().iter().find(|(known, _)| *known == c).map(|&(_, two)| two)
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&text::capital(self.id()))
    }
}

impl TryFrom<String> for Alphabet {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::named(&id)
    }
}

impl From<Alphabet> for &'static str {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.id()
    }
}
