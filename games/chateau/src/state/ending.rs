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

    pub(crate) fn treasure_points(&self) -> u32 {
        20 * self.pack.treasure()
    }

    pub(crate) fn kill_points(&self) -> u32 {
        47 * u32::from(self.kills)
    }

    pub(crate) fn attribute_points(&self) -> u32 {
        self.attributes.each().map(|(each, value)| each.number() * u32::from(value)).sum()
    }

    /// The points in hand, until an ending adds its base and divides the whole.
    pub(crate) fn score(&self) -> u32 {
        let points = self.treasure_points() + self.kill_points() + self.attribute_points();
        self.fate().map_or(points, |fate| (fate.base + points) * 10 / fate.tenths)
    }
}
