//! Positions in a castle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::named::named;

/// The most rows, columns and levels that a castle has.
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

    /// The inverse of [`index`](Self::index).
    pub fn from_index(index: usize) -> Self {
        let side = usize::from(SIDE);
        let digit = |unit: usize| (index / unit % side) as u8 + 1;
        Self { level: digit(side * side), x: digit(side), y: digit(1) }
    }

    /// Where it comes among the 512, counting row by row from the top level down.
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

    /// Whether a step this way leaves the castle.
    pub fn leads_out(self, way: Direction) -> bool {
        self == Self::ENTRANCE && way == Direction::North
    }

    /// The same row and column on another level.
    pub fn at_level(self, level: u8) -> Self {
        Self::wrapped(self.x, self.y, level)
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
