//! Where the walker is, and which ways are open.

use super::Chateau;
use crate::{
    castle::Route,
    world::{Floor, Riddle, Room, Thing, Use},
};

/// What shuts a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Lock,
    Riddle(Riddle),
}

impl Chateau {
    pub(crate) fn rooms_seen_on(&self, floor: Floor) -> impl Iterator<Item = Room> {
        self.visited.iter().copied().filter(move |&room| self.plan().site(room).floor == floor)
    }

    pub(crate) fn floor(&self) -> Floor {
        self.plan().site(self.room).floor
    }

    /// What keeps a walker who came from `behind` from going on from `room` to `beyond`. A lock or
    /// a sentry bars every door but the one behind.
    fn barrier_between(&self, behind: Option<Room>, room: Room, beyond: Room) -> Option<Barrier> {
        let is_onward = behind != Some(beyond);
        let bars = |riddle: &Riddle| match riddle.creature {
            Some(creature) => is_onward && self.riddles.sentries.contains(&creature),
            None => riddle.bars == Some(beyond),
        };
        match self.riddles_in(room).find(bars) {
            Some(riddle) => Some(Barrier::Riddle(riddle)),
            None if is_onward && self.locked.contains(&room) => Some(Barrier::Lock),
            None => None,
        }
    }

    /// What bars the way from here into a neighbouring room.
    pub(crate) fn barrier(&self, beyond: Room) -> Option<Barrier> {
        self.barrier_between(self.came_from, self.room, beyond)
    }

    pub(crate) fn is_barred(&self, beyond: Room) -> bool {
        self.barrier(beyond).is_some()
    }

    /// Whether a walk that starts here could take this step.
    fn is_passable(&self, from: Room, to: Room) -> bool {
        if from == self.room {
            return !self.is_barred(to);
        }
        self.barrier_between(None, from, to).is_none() && !self.dwarf_holds(from)
    }

    /// Every room that can be walked to from here, the nearest first.
    pub(crate) fn rooms_in_reach(&self) -> Vec<Room> {
        let mut rooms = vec![self.room];
        let mut next = 0;
        while let Some(&room) = rooms.get(next) {
            for (_, beyond) in self.plan().exits(room) {
                if !rooms.contains(&beyond) && self.is_passable(room, beyond) {
                    rooms.push(beyond);
                }
            }
            next += 1;
        }
        rooms
    }

    /// The carried key that opens the shut lock here.
    pub(crate) fn fitting_key(&self) -> Option<Thing> {
        self.pack.find(Use::Key(self.room)).filter(|_| self.is_locked())
    }

    /// A shortest route through rooms that `allowed` accepts, and past nothing that bars the way.
    pub(crate) fn route_to(&self, goal: Room, allowed: impl Fn(Room) -> bool) -> Option<Route> {
        self.plan().route(self.room, goal, |from, to| {
            self.is_passable(from, to) && (to == goal || allowed(to))
        })
    }
}
