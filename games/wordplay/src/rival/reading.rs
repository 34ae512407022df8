//! What a rival makes of the board: which words could stand where, and so which letters are likely.

use diskette_shared::Dice;

use super::lexicon::{ENDINGS, ENDINGS_AFTER_N, ENGLISH, Word};
use crate::{
    puzzle::{Alphabet, Letter, Letters, Tile},
    rules::Sight,
};

/// Chances are counted in thousandths.
pub const CERTAIN: u64 = 1000;

/// The weight, for each blank, of the chance that a word is one that the rival does not know.
const UNKNOWN_WORD: u64 = 8;

/// A run of letters with something still hidden in it.
struct Gap {
    blanks: u64,
    /// The known words that could stand there, commonest first.
    fits: Vec<&'static Word>,
    /// Their weight together with that of all unknown words.
    weight: u64,
}

impl Gap {
    fn new(tiles: &[Tile], words: &'static [Word], called: Letters) -> Self {
        let pattern: Vec<_> = tiles.iter().map(|&tile| shown_letter(tile)).collect();
        let shown: Letters = pattern.iter().flatten().copied().collect();
        let fit = |word: &&Word| {
            word.letters.among(called) == shown.among(called)
                && word.spelling.chars().filter_map(Letter::of).zip(&pattern).all(
                    // A letter that has been called cannot be under a blank.
                    |(letter, seen)| seen.map_or(!called.has(letter), |seen| seen == letter),
                )
        };
        let fits: Vec<_> = words.iter().filter(fit).collect();
        let blanks = pattern.iter().filter(|seen| seen.is_none()).count() as u64;
        let weight = fits.iter().map(|word| word.weight).sum::<u64>() + UNKNOWN_WORD * blanks;
        Self { blanks, fits, weight }
    }
}

fn shown_letter(tile: Tile) -> Option<Letter> {
    if let Tile::Shown(c) = tile { Letter::of(c) } else { None }
}

fn is_letter(tile: Tile, alphabet: Alphabet) -> bool {
    match tile {
        Tile::Empty => false,
        Tile::Hidden => true,
        Tile::Shown(c) => alphabet.letter(c).is_some(),
    }
}

/// How much of the puzzle's letters is showing.
pub fn percent_shown(sight: &Sight) -> u64 {
    let tiles = || sight.board.tiles.as_flattened().iter();
    let letters = tiles().filter(|&&tile| is_letter(tile, sight.alphabet)).count() as u64;
    let blanks = tiles().filter(|&&tile| tile == Tile::Hidden).count() as u64;
    100 - 100 * blanks / letters.max(1)
}

pub struct Reading<'a> {
    sight: &'a Sight,
    /// The whole board in runs of letters and single other tiles, with a gap for each unfinished run.
    runs: Vec<(&'a [Tile], Option<Gap>)>,
}

impl<'a> Reading<'a> {
    /// Reads the board knowing only the commonest `vocabulary` words, and none but English.
    pub fn of(sight: &'a Sight, vocabulary: u32) -> Self {
        let vocabulary = if sight.alphabet.is_english() { vocabulary } else { 0 };
        let is_letter = |tile| is_letter(tile, sight.alphabet);
        let mut runs: Vec<(&[Tile], _)> = Vec::new();
        for word in sight.board.words() {
            for run in word.chunk_by(|&a, &b| is_letter(a) && is_letter(b)) {
                let lexicon = match runs[..] {
                    _ if run.len() > 2 => &ENGLISH,
                    [.., ([.., Tile::Shown('N')], _), ([Tile::Shown('\'')], _)] => &ENDINGS_AFTER_N,
                    [.., ([Tile::Shown('\'')], _)] => &ENDINGS,
                    _ => &ENGLISH,
                };
                let words = lexicon.words(run.len(), vocabulary);
                let unfinished = run.contains(&Tile::Hidden);
                runs.push((run, unfinished.then(|| Gap::new(run, words, sight.table.called))));
            }
            runs.push((&[Tile::Empty], None));
        }
        Self { sight, runs }
    }

    fn gaps(&self) -> impl Iterator<Item = &Gap> {
        self.runs.iter().filter_map(|(_, gap)| gap.as_ref())
    }

    /// The chance that the commonest fitting words are all right.
    pub fn confidence(&self) -> u64 {
        self.gaps().fold(CERTAIN, |chance, gap| {
            chance * gap.fits.first().map_or(0, |word| word.weight) / gap.weight
        })
    }

    /// The one of `letters` most likely to be hidden somewhere, and that chance.
    pub fn likeliest(&self, letters: Letters) -> Option<(Letter, u64)> {
        let alphabet = self.sight.alphabet;
        if !alphabet.is_english() {
            let commonest = letters.iter().max_by_key(|&letter| alphabet.frequency(letter));
            return commonest.map(|letter| (letter, CERTAIN));
        }
        // Finer than thousandths, so that near-certain letters can still be told apart.
        let mut absent = [CERTAIN * CERTAIN; 26];
        let used: Vec<_> = letters.iter().map(|l| (l, alphabet.frequency(l))).collect();
        for gap in self.gaps() {
            let mut weights = [0; 26];
            for word in &gap.fits {
                word.letters.among(letters).iter().for_each(|l| weights[l.index()] += word.weight);
            }
            for &(letter, frequency) in &used {
                let in_unknown = (frequency * gap.blanks * 2).min(CERTAIN * 3 / 4);
                let present =
                    weights[letter.index()] * CERTAIN + UNKNOWN_WORD * gap.blanks * in_unknown;
                let absent = &mut absent[letter.index()];
                *absent = *absent * (CERTAIN - present / gap.weight) / CERTAIN;
            }
        }
        // A category such as Things promises a plural.
        if let Some(s) = Letter::of('S').filter(|_| self.sight.category.ends_with('s')) {
            absent[s.index()] /= 2;
        }
        let best = letters.iter().min_by_key(|letter| absent[letter.index()])?;
        Some((best, CERTAIN - absent[best.index()] / CERTAIN))
    }

    /// The board filled in with the commonest fitting words, if every gap has one.
    pub fn best_answer(&self) -> Option<String> {
        self.filled(|gap, _| gap.fits.first().map(|word| word.spelling.to_string()))
    }

    /// A stab at a board on which only vowels are hidden: any fitting word, or failing that any
    /// vowels.
    pub fn wild_answer(&self, dice: &mut Dice) -> Option<String> {
        let alphabet = self.sight.alphabet;
        let vowels: Vec<_> = alphabet.vowels().without(self.sight.table.called).iter().collect();
        self.filled(|gap, tiles| {
            let possible = gap.fits.iter().filter(|word| {
                word.letters
                    .among(alphabet.consonants())
                    .without(self.sight.table.called)
                    .is_empty()
            });
            if let Some(word) = dice.pick(&possible.collect::<Vec<_>>()) {
                return Some(word.spelling.to_string());
            }
            let letter = |&tile| match tile {
                Tile::Shown(c) => alphabet.letter(c),
                _ => dice.pick(&vowels).copied(),
            };
            tiles.iter().map(letter).map(|letter| letter.map(Letter::capital)).collect()
        })
    }

    fn filled(&self, mut fill: impl FnMut(&Gap, &[Tile]) -> Option<String>) -> Option<String> {
        let run = |(tiles, gap): &(&[Tile], Option<Gap>)| match gap {
            Some(gap) => fill(gap, tiles),
            None => Some(crate::puzzle::spell(tiles)),
        };
        let answer: String = self.runs.iter().map(run).collect::<Option<_>>()?;
        Some(answer.trim_end().to_uppercase())
    }
}
