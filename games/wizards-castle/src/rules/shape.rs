//! The size of a castle, and so which room lies next to which. Every edge joins the opposite one.

use super::{Direction, Place, SIDE};

/// A castle takes up the first rows, columns and levels of the 512 [places](Place).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many rows a level has, and how many columns.
    pub side: u8,
    pub levels: u8,
}

/// Takes 0 round to `last`, and one past `last` round to 1.
fn wrap(number: u8, last: u8) -> u8 {
    match number {
        0 => last,
        _ if number > last => 1,
        _ => number,
    }
}

impl Shape {
    pub const FULL: Self = Self { side: SIDE, levels: SIDE };

    pub fn contains(self, place: Place) -> bool {
        place.x() <= self.side && place.y() <= self.side && place.level() <= self.levels
    }

    /// The rooms of one level, row by row.
    pub fn level(self, level: u8) -> impl Iterator<Item = Place> + Clone {
        let side = self.side;
        (0..side * side).map(move |room| Place::wrapped(room / side + 1, room % side + 1, level))
    }

    /// Every room, from the top level down.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (1..=self.levels).flat_map(move |level| self.level(level))
    }

    fn wrapped(self, x: u8, y: u8, level: u8) -> Place {
        Place::wrapped(wrap(x, self.side), wrap(y, self.side), wrap(level, self.levels))
    }

    pub fn step(self, from: Place, direction: Direction) -> Place {
        let (x, y, level) = (from.x(), from.y(), from.level());
        match direction {
            Direction::North => self.wrapped(x - 1, y, level),
            Direction::South => self.wrapped(x + 1, y, level),
            Direction::East => self.wrapped(x, y + 1, level),
            Direction::West => self.wrapped(x, y - 1, level),
        }
    }

    pub fn above(self, place: Place) -> Place {
        self.wrapped(place.x(), place.y(), place.level() - 1)
    }

    pub fn below(self, place: Place) -> Place {
        self.wrapped(place.x(), place.y(), place.level() + 1)
    }

    /// The three rows of three rooms that have this one in the middle.
    pub fn block(self, middle: Place) -> [Place; 9] {
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|room| {
            self.wrapped(middle.x() + room / 3 - 1, middle.y() + room % 3 - 1, middle.level())
        })
    }

    /// The steps between two rooms of one level, were nothing in the way.
    pub fn distance(self, from: Place, to: Place) -> u8 {
        let shorter = |apart: u8| apart.min(self.side - apart);
        shorter(from.x().abs_diff(to.x())) + shorter(from.y().abs_diff(to.y()))
    }
}
