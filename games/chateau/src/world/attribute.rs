//! The names of the six measures of a walker or a monster.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attribute {
    Strength,
    Charisma,
    Dexterity,
    Intelligence,
    Wisdom,
    Constitution,
}

impl Attribute {
    pub const ALL: [Self; 6] = [
        Self::Strength,
        Self::Charisma,
        Self::Dexterity,
        Self::Intelligence,
        Self::Wisdom,
        Self::Constitution,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Strength => "Strength",
            Self::Charisma => "Charisma",
            Self::Dexterity => "Dexterity",
            Self::Intelligence => "Intelligence",
            Self::Wisdom => "Wisdom",
            Self::Constitution => "Constitution",
        }
    }

    /// Its place in the list, from 1, which is also its weight in the score.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// What is left of `value` after losing a fight that was staked on this attribute.
    pub fn after_defeat(self, value: u8) -> u8 {
        let share = match self {
            Self::Strength => 5,
            Self::Charisma => 4,
            Self::Dexterity => 7,
            Self::Intelligence => 3,
            Self::Wisdom => 6,
            Self::Constitution => 2,
        };
        (share - 1) * (value / share)
    }
}
