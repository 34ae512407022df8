//! Which riddles are where, and how far the walker has got with them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Chateau, Rules};
use crate::world::{Afterwards, Creature, Riddle, Room, Thing};

/// What a game of riddles saves beyond any other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub solved: BTreeSet<Riddle>,
    /// How many of each riddle's three hints have been given.
    pub hints: BTreeMap<Riddle, u8>,
    /// The creatures that bar the way through their rooms.
    pub sentries: BTreeSet<Creature>,
    /// Fixes each monster's attributes, so that fleeing and coming back does not roll them again.
    pub mettle: u32,
}

impl Progress {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn hints_for(&self, riddle: Riddle) -> u8 {
        self.hints.get(&riddle).copied().unwrap_or(0)
    }

    pub fn hints_taken(&self) -> u32 {
        self.hints.values().map(|&count| u32::from(count)).sum()
    }
}

impl Chateau {
    pub(crate) fn has_riddles(&self) -> bool {
        self.rules == Rules::Riddles
    }

    /// Where a riddle is. One whose monster has gone is nowhere.
    pub(crate) fn place_of(&self, riddle: Riddle) -> Option<Room> {
        riddle.room.or_else(|| self.lairs.get(&riddle.creature?).copied())
    }

    /// The riddles that can still be solved, the creatures' first. Other games never read their data.
    pub(crate) fn open_riddles(&self) -> impl Iterator<Item = Riddle> {
        let all = self.has_riddles().then(Riddle::all).into_iter().flatten();
        all.filter(|riddle| {
            !self.riddles.solved.contains(riddle) && self.place_of(*riddle).is_some()
        })
    }

    /// The riddles in a room, solved or not.
    fn riddles_set_in(&self, room: Room) -> impl Iterator<Item = Riddle> {
        self.has_riddles().then(|| Riddle::of(room, self.creature_in(room))).into_iter().flatten()
    }

    pub(crate) fn riddles_in(&self, room: Room) -> impl Iterator<Item = Riddle> {
        self.riddles_set_in(room).filter(|riddle| !self.riddles.solved.contains(riddle))
    }

    pub(crate) fn riddles_here(&self) -> impl Iterator<Item = Riddle> {
        self.riddles_in(self.room)
    }

    /// The open riddles in rooms that have been seen, with those here first.
    pub(crate) fn riddles_met(&self) -> Vec<(Riddle, Room)> {
        let placed =
            self.open_riddles().filter_map(|riddle| Some((riddle, self.place_of(riddle)?)));
        let mut met: Vec<_> = placed.filter(|(_, room)| self.visited.contains(room)).collect();
        met.sort_by_key(|&(_, room)| {
            (room != self.room, self.plan().site(room).floor != self.floor())
        });
        met
    }

    /// How the riddles that have been solved here have changed the room.
    pub(crate) fn changes_here(&self) -> impl Iterator<Item = &'static Afterwards> {
        let solved =
            self.riddles_set_in(self.room).filter(|riddle| self.riddles.solved.contains(riddle));
        solved.map(|riddle| &riddle.entry().afterwards)
    }

    /// The open riddle of the monster that keeps whatever lies in a room.
    pub(crate) fn guard_of(&self, room: Room) -> Option<Riddle> {
        self.riddles_in(room).find(|riddle| riddle.creature.is_some_and(Creature::is_monster))
    }

    /// The best carried object to solve a riddle with.
    pub(crate) fn tool_for(&self, riddle: Riddle) -> Option<Thing> {
        riddle.with.iter().copied().find(|&thing| self.pack.holds(thing))
    }

    /// Whether the pack holds all that a riddle takes.
    pub(crate) fn is_equipped_for(&self, riddle: Riddle) -> bool {
        (riddle.with.is_empty() || self.tool_for(riddle).is_some())
            && riddle.needs.is_none_or(|thing| self.pack.holds(thing))
    }

    /// The open riddle that has a thing to give.
    pub(crate) fn giver_of(&self, thing: Thing) -> Option<Riddle> {
        self.open_riddles().find(|riddle| riddle.gives.contains(&thing))
    }
}
