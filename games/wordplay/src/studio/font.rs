//! Letters of five pixels by seven, with their accents, for a screen that has the room.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::widgets::Sheet;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

pub const WIDTH: u16 = 5;
const HEIGHT: usize = 7;
/// The rows of pixels with one above a letter and two below, where accents go.
pub const FULL_HEIGHT: u16 = HEIGHT as u16 + 3;
/// Unicode's class of the accents that stand above their letter.
const ABOVE: u8 = 230;

/// A character's picture: a row of bits for each row of pixels, the leftmost lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph([u8; FULL_HEIGHT as usize]);

/// Each character's rows. An accent is in the top two, or in the bottom two.
static PICTURES: LazyLock<BTreeMap<char, [u8; HEIGHT]>> = LazyLock::new(|| {
    let mut pictures = BTreeMap::new();
    for (names, art) in Sheet::new(include_str!("../../data/font.txt")).pictures() {
        let mut rows = [0; HEIGHT];
        for (x, y, _) in art.pixels() {
            rows[y as usize] |= 1 << x;
        }
        pictures.extend(names.chars().filter(|&c| c != '◌').map(|c| (c, rows)));
    }
    pictures
});

impl Glyph {
    /// The picture of exactly this character. There is none unless its accent can be drawn too.
    pub fn of(c: char) -> Option<Self> {
        let mut parts = Vec::new();
        decompose_canonical(c, |part| parts.push(part));
        let picture = |part: char| PICTURES.get(&part).copied();
        let mut rows = Self::default().0;
        match parts[..] {
            [' '] => {}
            [plain] => rows[1..=HEIGHT].copy_from_slice(&picture(plain)?),
            [plain, accent] if canonical_combining_class(accent) == ABOVE => {
                // The letter loses two rows to make room, and stays on its line.
                let letter = picture(plain)?;
                rows[..2].copy_from_slice(&picture(accent)?[..2]);
                rows[3..=HEIGHT].copy_from_slice(&[0, 2, 3, 4, 6].map(|row| letter[row]));
            }
            [plain, accent] => {
                rows[1..=HEIGHT].copy_from_slice(&picture(plain)?);
                rows[HEIGHT + 1..].copy_from_slice(&picture(accent)?[HEIGHT - 2..]);
            }
            _ => return None,
        }
        Some(Self(rows))
    }

    /// A digit of three pixels by five, or a comma of one, with its width.
    pub fn narrow(c: char) -> Option<(Self, u16)> {
        match c.to_digit(10) {
            Some(digit) => Some((Self::of(char::from_u32(u32::from('₀') + digit)?)?, 3)),
            None => Some((Self::of('‚').filter(|_| c == ',')?, 1)),
        }
    }

    pub fn is_inked(self, x: u16, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.0.get(y));
        row.is_some_and(|bits| bits >> x & 1 == 1)
    }

    /// The half block for a pixel and the one below it.
    pub fn cell(self, x: u16, y: i32) -> &'static str {
        match (self.is_inked(x, y), self.is_inked(x, y + 1)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => " ",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Glyph;
    use crate::puzzle::{Alphabet, Letter};

    #[test]
    fn no_two_characters_of_a_language_are_drawn_alike() {
        for alphabet in Alphabet::all() {
            let is_written = |c: &char| c.is_uppercase() && alphabet.covers(&c.to_string());
            // This range has no second code for any letter of theirs.
            let written: Vec<_> = ('A'..'\u{460}').filter(is_written).collect();
            assert!(alphabet.letters().iter().map(Letter::capital).all(|c| written.contains(&c)));
            let mut drawn = Vec::new();
            for c in written {
                let glyph = Glyph::of(c).unwrap_or_else(|| panic!("{c} has no picture"));
                assert!(!drawn.contains(&glyph), "{c} looks like another letter");
                drawn.push(glyph);
            }
        }
    }

    #[test]
    fn a_letter_whose_marks_cannot_be_drawn_has_no_picture() {
        assert_eq!(['Å', 'Ệ', 'Ő', 'Đ', '漢'].map(Glyph::of), [None; 5]);
    }
}
