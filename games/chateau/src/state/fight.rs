//! A fight as it stands before any blow, and what is at stake in it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Attributes, Chateau};
use crate::world::{Attribute, Creature};

/// A fight that waits for the player's choice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub monster: Creature,
    pub attributes: Attributes,
    /// Whether the turn that it broke into was a walk, which tires.
    pub walked: bool,
    /// Whether the player has since said something else, and so has heard the stakes already.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub heard: bool,
}

/// Two different attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair([Attribute; 2]);

impl Pair {
    pub fn new(first: Attribute, second: Attribute) -> Option<Self> {
        (first != second).then_some(Self([first, second]))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let with = |first| Attribute::ALL.into_iter().map(move |second| Self([first, second]));
        Attribute::ALL.into_iter().flat_map(with).filter(|Self([first, second])| first < second)
    }

    pub fn both(self) -> [Attribute; 2] {
        self.0
    }

    fn sum(self, attributes: Attributes) -> i32 {
        self.0.iter().map(|&attribute| i32::from(attributes[attribute])).sum()
    }
}

/// The pair as a player types it.
impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(Attribute::name).join(" ").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub walker: i32,
    pub monster: i32,
}

impl Tally {
    pub fn lead(self) -> i32 {
        self.walker - self.monster
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Wound {
    Heavy,
    Cut,
    Bleeding,
}

impl Chateau {
    /// How a fight would begin if this pair were staked.
    pub(crate) fn odds(&self, fight: Fight, pair: Pair) -> Tally {
        let weapon = self.pack.best_weapon().map_or(0, |weapon| weapon.rank().into());
        Tally { walker: pair.sum(self.attributes) + weapon, monster: pair.sum(fight.attributes) }
    }

    /// Whether a few wounds could be the end of the player, whoever wins.
    pub(crate) fn is_frail(&self) -> bool {
        let mut woundable =
            self.attributes.each().filter(|&(each, _)| each != Attribute::Intelligence);
        self.least() == 0 && woundable.any(|(_, value)| value <= Attributes::FAILING)
    }

    /// What a staked attribute would be left at by a defeat.
    pub(crate) fn if_beaten(&self, attribute: Attribute) -> u8 {
        let value = self.attributes[attribute];
        attribute.after_defeat(value).max(self.least().min(value))
    }
}
