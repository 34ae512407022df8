//! How a puzzle is written on the board, and which typed answers count as the same.

use diskette_shared::text;
use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, Letter, letters::unaccented};

/// Typed after a plain letter, it makes the next of the alphabet's marked forms: `n~` is Ñ.
const MARK: char = '~';

/// A text as the board shows it: in capitals, with plain punctuation and single spaces, and with
/// one character to a box.
pub fn for_board(raw: &str) -> String {
    if raw.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return single_spaced(&raw.to_ascii_uppercase());
    }
    let plain = text::clean_line(raw).to_uppercase().replace('…', "...");
    let plain = plain.nfc().map(|c| match c {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' => '\'',
        '“' | '”' | '„' | '‟' | '″' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    });
    // A mark with no width of its own would take a box and show nothing in it.
    let visible = plain.filter(|c| text::width(c.encode_utf8(&mut [0; 4])) > 0);
    single_spaced(&visible.collect::<String>().nfc().collect::<String>())
}

pub fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

impl Alphabet {
    /// The letters and digits of a text, without the accents that make no letter of their own.
    pub fn essence(self, text: &str) -> String {
        let spelled_out = for_board(text).replace('Æ', "AE").replace('Œ', "OE");
        let mut essence = String::new();
        for c in spelled_out.chars() {
            let ligature = self.spellings().iter().find(|(one, _)| *one == c);
            if let (Some((_, two)), None) = (ligature, self.own(c)) {
                essence.push_str(two);
            } else if c.is_alphanumeric() {
                essence.push(self.letter(c).map_or(c, Letter::capital));
            } else if c == MARK
                && let Some(marked) = essence.chars().last().and_then(|last| self.marked(last))
            {
                essence.pop();
                essence.push(marked);
            }
        }
        essence
    }

    /// The letter that follows this one in the alphabet, if it is the same with another mark.
    fn marked(self, capital: char) -> Option<char> {
        let mut capitals = self.sorted(self.letters()).map(Letter::capital);
        capitals.find(|&known| known == capital)?;
        capitals.next().filter(|&next| unaccented(next) == unaccented(capital))
    }

    /// The essence with two letters wherever they may be typed for one.
    fn spelled_out(self, text: &str) -> String {
        let spell = |text: String, &(one, two): &(char, &str)| text.replace(one, two);
        self.spellings().iter().fold(self.essence(text), spell)
    }

    /// Whether `typed` spells `answer`. An ampersand on either side may stand for AND.
    pub fn spells(self, typed: &str, answer: &str) -> bool {
        [self.spelled_out(typed), self.spelled_out(&typed.replace('&', "AND"))].iter().any(
            |typed| {
                // What may be left to match, for each way of reading the ampersands so far.
                let mut rests = vec![typed.as_str()];
                for (place, part) in
                    answer.split('&').map(|part| self.spelled_out(part)).enumerate()
                {
                    if place > 0 {
                        let after_and: Vec<_> =
                            rests.iter().filter_map(|rest| rest.strip_prefix("AND")).collect();
                        rests.extend(after_and);
                        rests.sort_unstable();
                        rests.dedup();
                    }
                    rests = rests.iter().filter_map(|rest| rest.strip_prefix(&part)).collect();
                }
                rests.contains(&"")
            },
        )
    }

    /// The one letter that a player has typed: as it is, with [`MARK`], or spelled out.
    pub fn typed_letter(self, typed: &str) -> Option<Letter> {
        let typed = for_board(typed);
        let mut characters = typed.chars();
        let first = characters.next()?;
        if characters.as_str().is_empty() {
            return self.letter(first);
        }
        let is_one = |c: char| c.is_alphabetic() || c == MARK;
        let is_it = |letter: &Letter| {
            !letter.capital().is_ascii() && self.spells(&typed, &letter.to_string())
        };
        self.sorted(self.letters()).find(is_it).filter(|_| typed.chars().all(is_one))
    }
}
