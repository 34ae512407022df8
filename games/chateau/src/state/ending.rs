//! The ten endings and the score.

use serde::{Deserialize, Serialize};

use super::Chateau;
use crate::world::{Farewell, Fate, Homecoming, STORY};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Escaped,
    /// By the deadly room in which the player now lies.
    Trapped,
    Exhausted,
    Resigned,
    Dwarf,
}

/// How a score is arrived at.
#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub treasure: u32,
    pub kills: u32,
    pub riddles: u32,
    pub attributes: u32,
    /// What the ending adds.
    pub base: u32,
    /// What the ending divides the whole by, in tenths.
    pub tenths: u32,
}

impl Reckoning {
    /// Among the riddles, an escape adds more than a tenth of all that can be won, and any other
    /// ending leaves a tenth. So the poorest escape beats the richest death.
    pub const ESCAPE_FROM_RIDDLES: u32 = 1000;

    pub fn total(self) -> u32 {
        (self.base + self.treasure + self.kills + self.riddles + self.attributes) * 10 / self.tenths
    }
}

impl Chateau {
    /// What becomes of a walker who has got out.
    pub(crate) fn homecoming(&self) -> Option<&'static Homecoming> {
        let earned = STORY.homecomings.iter().rfind(|each| each.treasure <= self.pack.treasure());
        earned.filter(|_| self.ending == Some(Ending::Escaped))
    }

    /// The words and terms of an ending that belongs to no room.
    pub(crate) fn farewell(&self) -> Option<&'static Farewell> {
        match self.ending? {
            Ending::Escaped | Ending::Trapped => None,
            Ending::Exhausted => Some(&STORY.fates.exhausted),
            Ending::Resigned => Some(&STORY.fates.resigned),
            Ending::Dwarf => Some(&STORY.fates.dwarf),
        }
    }

    pub(crate) fn fate(&self) -> Option<&'static Fate> {
        self.farewell().map(|farewell| &farewell.fate).or(self.room.entry().fate.as_ref())
    }

    /// The points in hand, until an ending adds its base and divides the whole.
    pub(crate) fn reckoning(&self) -> Reckoning {
        let (per_treasure, per_kill) = if self.has_riddles() { (1, 20) } else { (20, 47) };
        let (base, tenths) = match self.fate() {
            None => (0, 10),
            Some(fate) if !self.has_riddles() => (fate.base, fate.tenths),
            Some(_) if self.ending == Some(Ending::Escaped) => (Reckoning::ESCAPE_FROM_RIDDLES, 10),
            Some(_) => (0, 100),
        };
        let weighted = self.attributes.each().map(|(each, value)| each.number() * u32::from(value));
        Reckoning {
            treasure: per_treasure * self.pack.treasure(),
            kills: per_kill * u32::from(self.kills),
            riddles: 100 * self.riddles.solved.len() as u32,
            attributes: weighted.sum(),
            base,
            tenths,
        }
    }

    pub(crate) fn score(&self) -> u32 {
        self.reckoning().total()
    }
}
