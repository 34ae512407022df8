//! What the walker carries.

use serde::{Deserialize, Serialize};

use crate::world::{Thing, Use};

/// Five slots. Their order matters to the dwarf of 1983, who reaches for the last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pack([Option<Thing>; Pack::SLOTS]);

impl Pack {
    pub const SLOTS: usize = 5;

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.0.iter().flatten().copied()
    }

    pub fn holds(&self, thing: Thing) -> bool {
        self.0.contains(&Some(thing))
    }

    pub fn find(&self, purpose: Use) -> Option<Thing> {
        self.things().find(|thing| thing.purpose == purpose)
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Puts a thing in the lowest free slot. The caller has made sure that there is one.
    pub fn stow(&mut self, thing: Thing) {
        if let Some(slot) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(thing);
        }
    }

    pub fn remove(&mut self, thing: Thing) {
        for slot in &mut self.0 {
            slot.take_if(|held| *held == thing);
        }
    }

    pub fn treasure(&self) -> u32 {
        self.things().map(|thing| thing.value).sum()
    }

    pub fn best_weapon(&self) -> Option<Thing> {
        self.things().filter(|thing| thing.rank() > 0).max_by_key(|thing| thing.rank())
    }
}
