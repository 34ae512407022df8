//! Letters of five pixels by seven, for a board that has the room.

use std::{collections::BTreeMap, sync::LazyLock};

pub const WIDTH: usize = 5;
const HEIGHT: usize = 7;

/// The rows of a character's picture, in which `#` is ink.
#[derive(Clone, Copy)]
pub struct Glyph([&'static str; HEIGHT]);

/// The file has strips of pictures, each under a line that names them.
static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let lines: Vec<_> = include_str!("../../data/font.txt").lines().collect();
    let strips = lines.chunks_exact(HEIGHT + 1).flat_map(|strip| {
        let named = strip[0].char_indices().filter(|&(_, c)| c != ' ');
        named.map(|(x, c)| (c, Glyph(std::array::from_fn(|y| &strip[y + 1][x..x + WIDTH]))))
    });
    strips.collect()
});

impl Glyph {
    pub fn of(c: char) -> Option<Self> {
        GLYPHS.get(&c).copied()
    }

    /// The half block for column `x` of a row of cells.
    pub fn cell(self, x: usize, row: usize) -> &'static str {
        let inked = |y: usize| self.0.get(y).is_some_and(|line| line.as_bytes()[x] == b'#');
        match (inked(2 * row), inked(2 * row + 1)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => " ",
        }
    }
}
