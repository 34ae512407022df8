//! The board as the players see it.

use super::{COLUMNS, Layout, Letter, Letters, ROWS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// No part of the puzzle.
    #[default]
    Empty,
    /// A letter that has not been called. The tile does not know which.
    Hidden,
    Shown(char),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [[Tile; COLUMNS]; ROWS]);

impl Board {
    /// The board with `uncovered` letters showing, beside everything that cannot be called.
    pub fn new(layout: &Layout, uncovered: Letters) -> Self {
        let mut board = Self::default();
        for (tiles, row) in board.0.iter_mut().zip(&layout.0) {
            for (tile, c) in tiles.iter_mut().zip(row.chars()) {
                *tile = match Letter::of(c) {
                    _ if c == ' ' => Tile::Empty,
                    Some(letter) if !uncovered.has(letter) => Tile::Hidden,
                    _ => Tile::Shown(c),
                };
            }
        }
        board
    }

    /// Each row as text, indented as it stands, with `_` for a hidden letter.
    pub fn rows(&self) -> [String; ROWS] {
        self.0.map(|row| spell(&row).trim_end().to_owned())
    }

    /// The runs of tiles between gaps, in reading order.
    pub fn words(&self) -> impl Iterator<Item = &[Tile]> {
        let runs = self.0.iter().flat_map(|row| row.split(|&tile| tile == Tile::Empty));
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
