//! The two ways of laying stones on the cloth.

use serde::{Deserialize, Serialize};

use super::Square;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spread {
    /// Each stone falls where it will.
    #[default]
    Scattered,
    /// Three stones lie in a row across the centre, one for each [`Norn`].
    Norns,
}

impl Spread {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn is_scattered(&self) -> bool {
        *self == Self::Scattered
    }
}

/// One of the three sisters who spin fate, by the time that she keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Norn {
    Was,
    Is,
    ShallBe,
}

impl Norn {
    pub const ALL: [Self; 3] = [Self::Was, Self::Is, Self::ShallBe];

    /// The present has the centre, with the past to its left. None of the three is slight.
    pub fn square(self) -> Square {
        Square { row: 3, column: 2 + self as u8 }
    }
}
