//! What he needs next in a dealt quest, and which way the signs point for it.

use super::{Grenade, World};
use crate::{
    creatures::Act,
    land::{Edge, Lock, Object, Point, Region, RoomId, Routes, Species, Spot, Way, Waymark, land},
};

/// What a sign shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Door(Lock),
    Object(Object),
    Altar,
}

/// A sign, as it reads now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    pub at: Point,
    pub need: Need,
    /// It points nowhere if what he needs is in this very room.
    pub way: Option<Way>,
}

impl World {
    /// The sign in the knight's room, if there is one.
    pub(crate) fn sign(&self) -> Option<Sign> {
        let room = self.knight.body.room;
        let at = self.waymark(room, Waymark::Sign)?;
        let need = self.need();
        Some(Sign { at, need, way: self.way_to(need) })
    }

    /// The way out of his room towards something, unless it is in this room.
    pub(crate) fn way_to(&self, need: Need) -> Option<Way> {
        Routes::first_way(self.knight.body.room, self.room_of(need)?, &self.changes)
    }

    /// The next step of the quest.
    pub(crate) fn need(&self) -> Need {
        if self.knight.holds(Object::Grail) || self.homecoming.is_some() {
            return Need::Altar;
        }
        let Some(&lock) = self.changes.locks().iter().find(|&&lock| !self.changes.is_open(lock))
        else {
            return self.to_get(Object::Grail);
        };
        let door_seen = self.seen.iter().any(|room| room.door == Some(lock));
        let castle_unsearched = lock == Lock::Red
            && self.changes.start_of(Object::Grenade).is_some()
            && !self.touched.contains(&Object::Grenade);
        if self.knight.holds(lock.key()) {
            Need::Door(lock)
        } else if castle_unsearched {
            Need::Object(Object::Grenade)
        } else if door_seen {
            self.to_get(lock.key())
        } else {
            Need::Door(lock)
        }
    }

    /// An object, or first the tool without which it cannot be reached.
    fn to_get(&self, object: Object) -> Need {
        let tool = self.place_of(object).and_then(|spot| self.tool_for(spot));
        // A grenade that is ticking is doing its work.
        let is_to_fetch = |&tool: &Object| {
            let lit = tool == Object::Grenade && matches!(self.grenade, Grenade::Lit { .. });
            !self.knight.holds(tool) && !lit
        };
        Need::Object(tool.filter(is_to_fetch).unwrap_or(object))
    }

    fn tool_for(&self, spot: Spot) -> Option<Object> {
        let walled_up =
            spot == land().start_of(Object::RedKey) && !self.changes.is_breached(spot.room);
        let rabbit_lives = self
            .creatures
            .iter()
            .any(|it| it.home.species == Species::Rabbit && it.act != Act::Dead);
        if spot.room.is_island(spot.at) && !self.changes.has_causeway() {
            Some(Object::Wedge)
        } else if walled_up || (spot.room.region == Region::Sanctuary && rabbit_lives) {
            Some(Object::Grenade)
        } else {
            None
        }
    }

    /// Where an object lies, or will when the moth has landed or the grenade has come back.
    fn place_of(&self, object: Object) -> Option<Spot> {
        let thief = self.creatures.iter().find(|it| it.act == Act::Bearing(Some(object)));
        let lying = self.lying.get(&object).map(|lying| lying.spot);
        lying.or(thief.map(|moth| moth.home.spot)).or(self.changes.start_of(object))
    }

    fn room_of(&self, need: Need) -> Option<RoomId> {
        match need {
            Need::Altar => Some(land().start().room),
            Need::Object(object) => self.place_of(object).map(|spot| spot.room),
            // Every door is in the north wall of the room outside it.
            Need::Door(lock) => land().rooms().iter().map(|room| room.id).find(|room| {
                let inside = room.link(Edge::North).and_then(|inside| inside.door);
                room.door == Some(lock) && inside == Some(lock)
            }),
        }
    }
}
