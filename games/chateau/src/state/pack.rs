//! What the walker carries.

use serde::{Deserialize, Serialize};

use crate::world::{Thing, Use};

/// Five slots, or among the riddles as many as are wanted. Their order matters to the dwarf of
/// 1983, who reaches for the last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pack(Vec<Option<Thing>>);

impl Default for Pack {
    fn default() -> Self {
        Self(vec![None; Self::SLOTS])
    }
}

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

    pub fn slots(&self) -> usize {
        self.0.len()
    }

    /// Puts a thing in the lowest free slot, or in a new one.
    pub fn stow(&mut self, thing: Thing) {
        match self.0.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = Some(thing),
            None => self.0.push(Some(thing)),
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
