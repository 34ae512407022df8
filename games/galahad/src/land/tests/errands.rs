//! The quest as a list of walks, each of which the search must find.

use super::{floods::Floods, rabbit, room, search::Rule};
use crate::land::{Changes, Ground, Lock, Object, Point, Region, RoomId, Spot, Terrain, land};

/// How far he can walk while the grenade's fuse burns, in pixels, with half a second to spare.
const ESCAPE: u32 = 50;

pub fn without_portals(mut changes: Changes) -> Changes {
    for room in land().rooms() {
        changes.shut_portal(room.id);
    }
    changes
}

/// The room from which he comes to a door.
pub fn outside(lock: Lock) -> RoomId {
    room(["white-gate", "black-gate", "blue-door"][lock as usize])
}

/// A knight who carries one thing at a time, never dies, and needs neither sword nor ring.
pub struct Errands<'a> {
    floods: &'a mut Floods,
    here: Spot,
    changes: Changes,
    holding: Option<Object>,
    rabbit_lives: bool,
}

impl<'a> Errands<'a> {
    pub fn new(changes: Changes, floods: &'a mut Floods) -> Self {
        Self { floods, here: land().start(), changes, holding: None, rabbit_lives: true }
    }

    /// Does the whole quest, or panics with the walk that cannot be made.
    pub fn win(mut self) {
        for &lock in self.changes.locks() {
            if !self.changes.is_open(lock) {
                self.go_to_door(lock);
                self.fetch(lock.key());
                self.go_to_door(lock);
                self.changes.open(lock);
            }
        }
        self.fetch(Object::Grail);
        self.go("the altar", room("chapel"), &|ground, at| ground.under(at) == Terrain::Altar);
    }

    fn rules(&self) -> Vec<Rule> {
        let leaps = (self.holding == Some(Object::Wedge)).then_some(Rule::Leaps);
        let wary = self.rabbit_lives.then_some(Rule::ShunsRabbit);
        [leaps, wary, Some(Rule::ShunsSecrets)].into_iter().flatten().collect()
    }

    fn go(&mut self, goal: &str, room: RoomId, is_there: &dyn Fn(Ground, Point) -> bool) {
        let mut rules = self.rules();
        // Once the portals are shut, the only way to the Waste Land is a secret stair.
        if self.changes.is_shut(super::room("black-mirror")) {
            rules.retain(|&rule| rule != Rule::ShunsSecrets);
        }
        let reach = self.floods.reach(self.here, &self.changes, &rules);
        let found = reach.places_in(room).find(|it| is_there(self.changes.ground(room), it.at));
        self.here = found.unwrap_or_else(|| {
            panic!("no way from {:?} to {goal} in {room:?}: {:?}", self.here, self.changes.deal())
        });
    }

    fn go_to_door(&mut self, lock: Lock) {
        self.go(lock.name(), outside(lock), &|ground, at| {
            at.y < 12 && ground.touching(at.offset(0, -1)).any(|(_, it)| it == Terrain::Door(lock))
        });
    }

    fn take(&mut self, object: Object) {
        let spot = self.changes.start_of(object).expect("it was not dealt");
        self.go(object.name(), spot.room, &|_, at| at == spot.at);
        self.holding = Some(object);
        if spot.room.is_island(spot.at) {
            self.changes.raise_causeway();
        }
    }

    /// Takes an object, after dealing with whatever bars the way to it.
    fn fetch(&mut self, object: Object) {
        let spot = self.changes.start_of(object).expect("it was not dealt");
        if spot.room.is_island(spot.at) {
            self.take(Object::Wedge);
        } else if spot.room == room("walled-vault") {
            self.bomb("the vault", spot.room, &|ground, at| {
                at.x == spot.at.x && ground.touching(at.offset(0, -1)).any(|(_, it)| it.is_solid())
            });
        } else if spot.room.region == Region::Sanctuary {
            self.bomb("the rabbit", rabbit().room, &|_, _| true);
        }
        self.take(object);
    }

    /// Drops the grenade, and leaves the room before it goes off.
    fn bomb(&mut self, goal: &str, room: RoomId, is_there: &dyn Fn(Ground, Point) -> bool) {
        self.take(Object::Grenade);
        self.go(goal, room, is_there);
        let rules = self.rules();
        let (outside, steps) = self.floods.in_room(self.here, &self.changes, &rules).departures[0];
        assert!(steps <= ESCAPE, "no time to get away from {goal}");
        self.changes.blast(self.here);
        self.rabbit_lives &= room != rabbit().room;
        self.here = outside;
        self.holding = None;
    }
}
