//! Working out what stands between the player and the daylight.

use super::{Chateau, Pair};
use crate::{
    castle::Route,
    world::{Obstacle, Room, Thing},
};

/// The obstacle at hand, and what a hint may say about it.
pub struct Advice {
    pub obstacle: Obstacle,
    pub key: Option<Thing>,
    pub goal: Room,
    pub route: Route,
    pub pair: Option<Pair>,
}

impl Chateau {
    /// The obstacle at hand. A deadly door counts as one only if `mind_danger`.
    pub(crate) fn advice(&self, mind_danger: bool) -> Advice {
        let here = |obstacle| Advice {
            obstacle,
            key: self.room.opened_by(),
            goal: self.room,
            route: Route::new(),
            pair: None,
        };
        if let Some(fight) = self.fight {
            let pair = Pair::all().max_by_key(|&pair| self.odds(fight, pair).lead());
            return Advice { pair, ..here(Obstacle::Fight) };
        }
        if self.dwarf_is_in(self.room) {
            here(Obstacle::Dwarf)
        } else if self.fitting_key().is_some() {
            here(Obstacle::Unlock)
        } else if mind_danger && self.plan().deadly_door(self.room).is_some() {
            here(Obstacle::Danger)
        } else if self.room == Room::start() {
            here(Obstacle::Ladder)
        } else {
            let errand = self.errand().unwrap_or_else(|| here(Obstacle::Daylight));
            let astray = self.is_locked() && errand.key != self.room.opened_by();
            if astray { here(Obstacle::NeedlessLock) } else { errand }
        }
    }

    /// Where to go next: out if nothing is locked against that, or else for the key of the last
    /// lock that can be reached, or else with the key to that lock.
    fn errand(&self) -> Option<Advice> {
        let route_to = |goal| self.route_to(goal, |room| room.fate.is_none());
        let (mut obstacle, key, mut route) = if let Some(route) = route_to(Room::way_out()) {
            (Obstacle::Daylight, None, route)
        } else {
            let in_reach = self.locked.iter().filter(|&&lock| route_to(lock).is_some());
            let &lock = in_reach.max_by_key(|&&lock| self.plan().site(lock).floor)?;
            let key = lock.opened_by()?;
            match self.lying.get(&key) {
                None => (Obstacle::FindLock, Some(key), route_to(lock)?),
                Some(&room) if room == self.room => (Obstacle::TakeKey, Some(key), Route::new()),
                Some(&room) => (Obstacle::FindKey, Some(key), route_to(room)?),
            }
        };
        let stairs = route.iter().position(|(way, _)| !way.is_level());
        if let Some(stairs) = stairs.filter(|&step| route[step].1 != Room::way_out()) {
            obstacle = Obstacle::Stairs;
            route.truncate(stairs + 1);
        }
        // A route that ends on stairs is known by the room that they start from.
        let last_level = route.iter().rev().find(|(way, _)| way.is_level());
        let goal = last_level.map_or(self.room, |&(_, room)| room);
        Some(Advice { obstacle, key, goal, route, pair: None })
    }
}
