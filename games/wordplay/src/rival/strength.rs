//! Who the rivals are, and how well each plays.

use serde::{Deserialize, Serialize};

/// In order, from the foot of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    Keen,
    Medium,
    Sharp,
    Hard,
}

/// How a rival of one strength plays.
pub struct Habits {
    /// How many of the commonest words it knows.
    pub vocabulary: u32,
    /// How often in a hundred it picks a letter from the words that fit, and not on a hunch.
    pub care: u32,
    /// The percentage of the letters that must be showing before it thinks of an answer.
    pub reads_at: u64,
    /// How sure of an answer it must be, in thousandths.
    pub answers_at: u64,
    /// How often in a hundred it thinks of buying a vowel.
    pub shops: u32,
    /// Knowing the answer, it spins on until its bank holds this much.
    pub greed: u32,
}

impl Strength {
    pub const LADDER: [Self; 5] = [Self::Easy, Self::Keen, Self::Medium, Self::Sharp, Self::Hard];
    /// Those that the setup screen offers for a classic match.
    pub const CLASSIC: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The rival for a player who has beaten so many. A champion meets the last again.
    pub fn after(beaten: u32) -> Self {
        Self::LADDER.into_iter().find(|rival| rival.rung() > beaten).unwrap_or(Self::Hard)
    }

    pub fn is_last(self) -> bool {
        self.rung() as usize == Self::LADDER.len()
    }

    /// Its place on the ladder, from 1.
    pub fn rung(self) -> u32 {
        self as u32 + 1
    }

    pub fn word(self) -> &'static str {
        ["easy", "keen", "medium", "sharp", "hard"][self as usize]
    }

    /// The name on its board.
    pub fn rival(self) -> &'static str {
        ["Abacus", "Dot", "Micro", "Modem", "Turbo"][self as usize]
    }

    #[rustfmt::skip]
    pub(super) fn habits(self) -> Habits {
        match self {
            Self::Easy => Habits { vocabulary: 2000, care: 15, reads_at: 85, answers_at: 600, shops: 30, greed: 0 },
            Self::Keen => Habits { vocabulary: 3000, care: 35, reads_at: 78, answers_at: 500, shops: 45, greed: 0 },
            Self::Medium => Habits { vocabulary: 4200, care: 55, reads_at: 70, answers_at: 600, shops: 60, greed: 0 },
            Self::Sharp => Habits { vocabulary: 6000, care: 80, reads_at: 58, answers_at: 650, shops: 80, greed: 1000 },
            Self::Hard => Habits { vocabulary: u32::MAX, care: 100, reads_at: 40, answers_at: 700, shops: 100, greed: 2000 },
        }
    }
}
