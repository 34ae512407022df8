//! Positions in a castle whose every edge joins the opposite one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::named::named;

/// How many rows, columns and levels there are.
pub const SIDE: u8 = 8;

named! {
    /// A point of the compass.
    Direction { North = "north", South = "south", East = "east", West = "west" }
}

/// One of the 512 rooms. As in the original, `x` is the row and `y` the column, each from 1.
/// It is saved as `"x,y,level"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Place {
    level: u8,
    x: u8,
    y: u8,
}

impl Place {
    pub const ENTRANCE: Self = Self { x: 1, y: 4, level: 1 };

    /// The place with these numbers, where 0 means 8 and 9 means 1.
    pub fn wrapped(x: u8, y: u8, level: u8) -> Self {
        let wrap = |number: u8| number.wrapping_sub(1) % SIDE + 1;
        Self { x: wrap(x), y: wrap(y), level: wrap(level) }
    }

    /// Reads a row, a column and a level.
    pub fn read(numbers: &[&str]) -> Option<Self> {
        let [x, y, level] = numbers else { return None };
        Some(Self { x: coordinate(x)?, y: coordinate(y)?, level: coordinate(level)? })
    }

    /// The rooms of one level, row by row.
    pub fn on_level(level: u8) -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(move |room| Self::wrapped(room / SIDE + 1, room % SIDE + 1, level))
    }

    /// Every room, from the top level down.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..usize::from(SIDE).pow(3)).map(Self::from_index)
    }

    /// The inverse of [`index`](Self::index).
    pub fn from_index(index: usize) -> Self {
        let side = usize::from(SIDE);
        let digit = |unit: usize| (index / unit % side) as u8 + 1;
        Self { level: digit(side * side), x: digit(side), y: digit(1) }
    }

    /// Where it comes in [`all`](Self::all).
    pub fn index(self) -> usize {
        let side = usize::from(SIDE);
        (usize::from(self.level - 1) * side + usize::from(self.x - 1)) * side
            + usize::from(self.y - 1)
    }

    pub fn x(self) -> u8 {
        self.x
    }

    pub fn y(self) -> u8 {
        self.y
    }

    pub fn level(self) -> u8 {
        self.level
    }

    pub fn step(self, direction: Direction) -> Self {
        let Self { x, y, level } = self;
        match direction {
            Direction::North => Self::wrapped(x - 1, y, level),
            Direction::South => Self::wrapped(x + 1, y, level),
            Direction::East => Self::wrapped(x, y + 1, level),
            Direction::West => Self::wrapped(x, y - 1, level),
        }
    }

    /// The same row and column on another level.
    pub fn at_level(self, level: u8) -> Self {
        Self::wrapped(self.x, self.y, level)
    }

    pub fn above(self) -> Self {
        self.at_level(self.level - 1)
    }

    pub fn below(self) -> Self {
        self.at_level(self.level + 1)
    }

    /// The three rows of three rooms that have this one in the middle.
    pub fn block(self) -> [Self; 9] {
        [0, 1, 2, 3, 4, 5, 6, 7, 8]
            .map(|room| Self::wrapped(self.x + room / 3 - 1, self.y + room % 3 - 1, self.level))
    }
}

/// Reads a row, a column or a level.
pub fn coordinate(word: &str) -> Option<u8> {
    word.parse().ok().filter(|number| (1..=SIDE).contains(number))
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "row {}, column {}, level {}", self.x, self.y, self.level)
    }
}

impl From<Place> for String {
    fn from(Place { x, y, level }: Place) -> Self {
        [b'0' + x, b',', b'0' + y, b',', b'0' + level].map(char::from).iter().collect()
    }
}

impl TryFrom<String> for Place {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text.split(',').collect::<Vec<_>>()).ok_or("a place is outside the castle")
    }
}
