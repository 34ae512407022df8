//! Working out what stands between the player and the daylight.

use super::{Chateau, Pair};
use crate::{
    castle::Route,
    world::{Obstacle, Riddle, Room, Thing, Use},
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
        if self.dwarf_holds(self.room) {
            here(Obstacle::Dwarf)
        } else if self.fitting_key().is_some() {
            here(Obstacle::Unlock)
        } else if mind_danger && self.plan().deadly_door(self.room).is_some() {
            here(Obstacle::Danger)
        } else if self.room == Room::start() {
            here(Obstacle::Ladder)
        } else if self.has_riddles() && !self.rooms_in_reach().contains(&Room::way_out()) {
            self.nearest_chore().unwrap_or_else(|| here(Obstacle::Daylight))
        } else {
            let errand = self.errand().unwrap_or_else(|| here(Obstacle::Daylight));
            let astray =
                self.is_locked() && !self.has_riddles() && errand.key != self.room.opened_by();
            if astray { here(Obstacle::NeedlessLock) } else { errand }
        }
    }

    /// The nearest thing that can be done toward any riddle or lock.
    fn nearest_chore(&self) -> Option<Advice> {
        let (goal, (obstacle, key)) = self
            .rooms_in_reach()
            .into_iter()
            .find_map(|room| Some((room, self.chore_in(room)?)))?;
        let route = self.route_to(goal, |room| room.fate.is_none())?;
        Some(Advice { obstacle, key, goal, route, pair: None })
    }

    fn chore_in(&self, room: Room) -> Option<(Obstacle, Option<Thing>)> {
        let is_wanted = |thing: &Thing| {
            thing.is_key() || self.open_riddles().flat_map(Riddle::wants).any(|each| each == *thing)
        };
        if self.guard_of(room).is_none()
            && let Some(thing) = self.things_in(room).find(is_wanted)
        {
            let obstacle = if room == self.room { Obstacle::TakeProp } else { Obstacle::FindProp };
            return Some((obstacle, Some(thing)));
        }
        if self.riddles_in(room).any(|riddle| self.is_equipped_for(riddle)) {
            return Some((Obstacle::FindRiddle, None));
        }
        let key = self.pack.find(Use::Key(room))?;
        Some((Obstacle::FindLock, Some(key)))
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
