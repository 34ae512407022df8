//! The three castles, and the figures in which they differ.

use std::ops::RangeInclusive;

use super::{Shape, Treasure, WizardsCastle, named::named};

named! {
    /// The value of the option `castle`.
    #[derive(Default)]
    Plan { #[default] Classic = "classic", Small = "small", Deep = "deep" }
}

/// What one level of the small or the deep castle holds.
pub struct Floor {
    /// All but the stairs and the empty rooms, in the letters of a save.
    pub rooms: &'static str,
    /// How much harder its creatures fight. See [`Fight::might`](super::Fight::might).
    pub might: u8,
}

const SMALL: [Floor; 3] = [
    Floor { rooms: "kowgrt 124 V WW S P CC B O GG F", might: 0 },
    Floor { rooms: "grtbmy 356 V WW S P CC B O GG F", might: 2 },
    Floor { rooms: "bmycld 78  V WW S P CC B O GG F", might: 5 },
];

/// The last level has no sinkhole, which would be a way home in one fall.
const DEEP: [Floor; 8] = [
    Floor { rooms: "kkkooww    1 VV WW   SS PP CC BB OO GGG FF", might: 0 },
    Floor { rooms: "koowwggr   2 VV WW   SS PP CC BB OO GGG FF", might: 2 },
    Floor { rooms: "kowggrrt   3 VV WW   SS PP CC BB OO GGG FF", might: 3 },
    Floor { rooms: "wgrrttbb   4 VV WW   SS PP CC BB OO GGG FF", might: 5 },
    Floor { rooms: "ortbbmmyc  5 VV WW   SS PP CC BB OO GGG FF", might: 6 },
    Floor { rooms: "gtbmmyccl  6 VV WW   SS PP CC BB OO GGG FF", might: 7 },
    Floor { rooms: "wtbmycclld 7 VV WW   SS PP CC BB OO GGG FF", might: 8 },
    Floor { rooms: "bmyccllddd 8 VV WWWW    PP CC BB OO GGG FF", might: 10 },
];

/// The most gold that each of three things can give.
pub struct Riches {
    pub creature: u32,
    pub chest: u32,
    pub floor: u32,
}

impl Plan {
    pub fn is_classic(self) -> bool {
        self == Self::Classic
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Small => Shape { side: 6, levels: 3 },
            Self::Classic | Self::Deep => Shape::FULL,
        }
    }

    /// From the top down. The classic castle has none, since all its levels are alike.
    pub fn floors(self) -> &'static [Floor] {
        match self {
            Self::Classic => &[],
            Self::Small => &SMALL,
            Self::Deep => &DEEP,
        }
    }

    pub fn might(self, level: u8) -> u8 {
        self.floors().get(usize::from(level - 1)).map_or(0, |floor| floor.might)
    }

    /// Where the Runestaff may be. The player is told.
    pub fn runestaff_levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic => 1..=8,
            Self::Small => 2..=3,
            Self::Deep => 7..=7,
        }
    }

    /// Where the Orb may be. The player is told.
    pub fn orb_levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Classic => 1..=8,
            Self::Small => 2..=3,
            Self::Deep => 8..=8,
        }
    }

    /// What a vendor's list gives for a treasure. In the classic castle they make bids instead.
    pub fn price_of(self, treasure: Treasure) -> u32 {
        treasure.best_offer() / if self == Self::Small { 5 } else { 2 }
    }

    pub fn riches(self, level: u8) -> Riches {
        let level = u32::from(level);
        match self {
            Self::Classic => Riches { creature: 1000, chest: 1000, floor: 10 },
            Self::Small => Riches { creature: 400 * level, chest: 1000, floor: 100 },
            Self::Deep => {
                Riches { creature: 100 + 150 * level, chest: 400 * level, floor: 60 * level }
            }
        }
    }
}

impl WizardsCastle {
    pub(crate) fn shape(&self) -> Shape {
        self.plan.shape()
    }
}
