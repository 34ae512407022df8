//! One stone, and how it fell.

use diskette_shared::Dice;
use serde::{Deserialize, Serialize};

use super::{Meaning, Rune};

/// A rune on the cloth. The lie is not stored: it follows from the angle, so the two always agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    pub rune: Rune,
    pub square: Square,
    /// Whole degrees clockwise from upright.
    pub angle: u16,
    pub face_up: bool,
}

impl Stone {
    /// Lets a rune fall on a square, with each lie and each face as likely as the next.
    pub fn fall(rune: Rune, square: Square, dice: &mut Dice) -> Self {
        let middle = match Lie::ALL[dice.below(3)] {
            Lie::Upright => 0,
            Lie::Sideways if dice.chance(1, 2) => 90,
            Lie::Sideways => 270,
            Lie::Reversed => 180,
        };
        let angle = (middle + dice.between(-45..=44)).rem_euclid(360) as u16;
        Self { rune, square, angle, face_up: dice.chance(1, 2) }
    }

    /// How it fell, which is not always [how it counts](Rune::counts_as).
    pub fn lie(self) -> Lie {
        Lie::at(self.angle)
    }

    pub fn meaning(self) -> &'static Meaning {
        self.rune.meaning(self.lie())
    }

    /// Stones of one aett are kin, and as neighbours act on each other the more.
    pub fn is_kin_to(self, other: Self) -> bool {
        self.rune.aett().is_some_and(|aett| other.rune.aett() == Some(aett))
    }
}

/// Which way a rune's head points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lie {
    Upright,
    Sideways,
    Reversed,
}

impl Lie {
    pub const ALL: [Self; 3] = [Self::Upright, Self::Sideways, Self::Reversed];

    pub fn at(angle: u16) -> Self {
        match angle {
            45..135 | 225..315 => Self::Sideways,
            135..225 => Self::Reversed,
            _ => Self::Upright,
        }
    }
}

/// A place on the cloth, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

/// How much a square counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importance {
    Slight = 1,
    Strong = 2,
    Heart = 3,
}

impl Square {
    pub const CENTRE: Self = Self { row: 3, column: 3 };

    /// The 25 squares, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=5).flat_map(|row| (1..=5).map(move |column| Self { row, column }))
    }

    /// How many squares it lies east and south of the centre.
    pub fn offset(self) -> (i32, i32) {
        (i32::from(self.column) - 3, i32::from(self.row) - 3)
    }

    pub fn importance(self) -> Importance {
        let (east, south) = self.offset();
        match east.abs().max(south.abs()) {
            0 => Importance::Heart,
            1 => Importance::Strong,
            _ => Importance::Slight,
        }
    }

    /// The square of its distance from the centre, which sorts as the distance does.
    pub fn remoteness(self) -> i32 {
        let (east, south) = self.offset();
        east * east + south * south
    }

    pub fn shares_a_side_with(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }
}
