//! Where the walker is, and which ways are open.

use super::Chateau;
use crate::{
    castle::Route,
    world::{Floor, Room, Thing, Use},
};

impl Chateau {
    pub(crate) fn rooms_seen_on(&self, floor: Floor) -> impl Iterator<Item = Room> {
        self.visited.iter().copied().filter(move |&room| self.plan().site(room).floor == floor)
    }

    pub(crate) fn floor(&self) -> Floor {
        self.plan().site(self.room).floor
    }

    /// A shut lock bars every door of its room but the one that the player came in by.
    pub(crate) fn is_barred(&self, beyond: Room) -> bool {
        self.is_locked() && self.came_from != Some(beyond)
    }

    /// The carried key that opens the shut lock here.
    pub(crate) fn fitting_key(&self) -> Option<Thing> {
        self.pack.find(Use::Key(self.room)).filter(|_| self.is_locked())
    }

    /// A shortest route through rooms that `allowed` accepts, and past no shut lock and no dwarf.
    pub(crate) fn route_to(&self, goal: Room, allowed: impl Fn(Room) -> bool) -> Option<Route> {
        self.plan().route(self.room, goal, |from, to| {
            let held = if from == self.room {
                self.is_barred(to)
            } else {
                self.locked.contains(&from) || self.dwarf_is_in(from)
            };
            !held && (to == goal || allowed(to))
        })
    }
}
