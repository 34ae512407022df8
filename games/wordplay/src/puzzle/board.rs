//! The board as the players see it.

use super::{COLUMNS, Layout, ROWS, layout::MOST_COLUMNS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// No part of the puzzle.
    #[default]
    Empty,
    /// A letter that has not been called. The tile does not know which.
    Hidden,
    Shown(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Those past the last column are empty.
    pub tiles: [[Tile; MOST_COLUMNS]; ROWS],
    pub columns: usize,
}

impl Default for Board {
    fn default() -> Self {
        Self { tiles: Default::default(), columns: COLUMNS }
    }
}

impl Board {
    /// A board on which `hides` is asked about each character, in reading order.
    pub fn new(layout: &Layout, columns: usize, mut hides: impl FnMut(char) -> bool) -> Self {
        let mut board = Self { columns, ..Self::default() };
        for (tiles, row) in board.tiles.iter_mut().zip(&layout.0) {
            for (tile, c) in tiles.iter_mut().zip(row.chars()) {
                if c != ' ' {
                    *tile = if hides(c) { Tile::Hidden } else { Tile::Shown(c) };
                }
            }
        }
        board
    }

    /// Each row as text, indented as it stands, with `_` for a hidden letter.
    pub fn rows(&self) -> [String; ROWS] {
        self.tiles.map(|row| spell(&row).trim_end().to_owned())
    }

    /// The runs of tiles between gaps, in reading order.
    pub fn words(&self) -> impl Iterator<Item = &[Tile]> {
        let runs = self.tiles.iter().flat_map(|row| row.split(|&tile| tile == Tile::Empty));
        runs.filter(|word| !word.is_empty())
    }
}

/// Tiles as text, with `_` for a hidden letter.
pub fn spell(tiles: &[Tile]) -> String {
    let character = |tile: &Tile| match *tile {
        Tile::Empty => ' ',
        Tile::Hidden => '_',
        Tile::Shown(c) => c,
    };
    tiles.iter().map(character).collect()
}
