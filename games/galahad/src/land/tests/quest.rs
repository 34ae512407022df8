//! Proofs, by search, that the quest can always be finished and never cheated.

use super::{
    assert_none, rabbit, room,
    search::{Rule, Search},
    unlocked,
};
use crate::land::{Cell, Changes, Edge, Lock, Object, Region, RoomId, Spot, Terrain, land};

/// How far he can walk while the grenade's fuse burns, in pixels, with half a second to spare.
const ESCAPE: u32 = 50;

/// A knight who carries one thing at a time, never dies, and needs neither sword nor ring.
struct Quest {
    here: Spot,
    changes: Changes,
    holding: Option<Object>,
    rabbit_lives: bool,
}

impl Quest {
    fn new(changes: Changes) -> Self {
        Self { here: land().start(), changes, holding: None, rabbit_lives: true }
    }

    fn search(&self, from: Spot) -> Search {
        let leaps = (self.holding == Some(Object::Wedge)).then_some(Rule::Leaps);
        let wary = self.rabbit_lives.then_some(Rule::ShunsRabbit);
        Search::from(from, &self.changes, &leaps.into_iter().chain(wary).collect::<Vec<_>>())
    }

    #[track_caller]
    fn go(&mut self, goal: &str, is_there: impl Fn(&Changes, Spot) -> bool) {
        let found = self.search(self.here).nearest(|spot| is_there(&self.changes, spot));
        self.here = found.unwrap_or_else(|| panic!("no way from {:?} to {goal}", self.here));
    }

    #[track_caller]
    fn take(&mut self, object: Object) {
        self.go(object.name(), |_, spot| spot == land().start_of(object));
        self.holding = Some(object);
        if self.here.room.is_island(self.here.at) {
            self.changes.raise_causeway();
        }
    }

    #[track_caller]
    fn unlock(&mut self, lock: Lock) {
        self.take(lock.key());
        self.go(lock.name(), |changes, spot| {
            let mut ahead = changes.ground(spot.room).touching(spot.at.offset(0, -1));
            ahead.any(|(_, terrain)| terrain == Terrain::Door(lock))
        });
        self.changes.open(lock);
    }

    /// Drops the grenade, and leaves the room before it goes off.
    #[track_caller]
    fn bomb(&mut self, goal: &str, is_there: impl Fn(&Changes, Spot) -> bool) {
        self.take(Object::Grenade);
        self.go(goal, is_there);
        let flight = self.search(self.here);
        let outside = flight.nearest(|spot| spot.room != self.here.room).unwrap();
        assert!(flight.steps_to(outside).unwrap() <= ESCAPE, "no time to get away from {goal}");
        self.changes.blast(self.here);
        self.rabbit_lives &= self.here.room != rabbit().room;
        (self.here, self.holding) = (outside, None);
    }

    fn open_every_door(&mut self) {
        self.take(Object::Wedge);
        self.unlock(Lock::Gold);
        self.bomb("the vault", |changes, spot| {
            let mut touched = changes.ground(spot.room).touching(spot.at.offset(0, -1));
            spot.room == land().start_of(Object::RedKey).room
                && spot.at.x == land().start_of(Object::RedKey).at.x
                && touched.any(|(_, terrain)| terrain.is_solid())
        });
        self.unlock(Lock::Red);
        self.unlock(Lock::Blue);
    }

    fn bring_the_grail_home(&mut self) {
        self.bomb("the rabbit", |_, spot| spot.room == rabbit().room);
        self.take(Object::Grail);
        self.go("the altar", |changes, spot| {
            changes.ground(spot.room).under(spot.at) == Terrain::Altar
        });
        assert_eq!(self.here.room, room("chapel"));
    }
}

fn without_portals(mut changes: Changes) -> Changes {
    for room in land().rooms() {
        changes.shut_portal(room.id);
    }
    changes
}

fn simple() -> Changes {
    let mut changes = Changes::default();
    changes.select();
    changes
}

/// The same land once a grenade has gone off everywhere, but with its portals still open.
fn razed(changes: &Changes) -> Changes {
    let mut razed = changes.clone();
    for room in land().rooms() {
        for cell in Cell::all().filter(|cell| cell.column % 4 == 0 && cell.row % 4 == 2) {
            razed.blast(Spot { room: room.id, at: cell.centre() });
        }
    }
    let mut saved = serde_json::to_value(razed).unwrap();
    saved["shut_portals"] = serde_json::json!([]);
    serde_json::from_value(saved).unwrap()
}

/// One fault for each room that any of these places is in.
fn by_room(mut places: Vec<Spot>, fault: &str) -> Vec<String> {
    places.sort();
    places.dedup_by_key(|spot| spot.room);
    places.iter().map(|spot| format!("{:?} {:?} {fault}", spot.room, spot.at.cell())).collect()
}

#[test]
fn the_full_form_can_be_won_with_the_portals_open_or_shut() {
    for changes in [Changes::default(), without_portals(Changes::default())] {
        let mut quest = Quest::new(changes);
        quest.open_every_door();
        quest.bring_the_grail_home();
    }
}

#[test]
fn the_simple_form_can_be_won_with_the_portals_open_or_shut() {
    for changes in [simple(), without_portals(simple())] {
        Quest::new(changes).bring_the_grail_home();
    }
}

#[test]
fn the_gold_key_needs_the_wedge() {
    let search = Search::from(land().start(), &razed(&simple()), &[Rule::Diagonals]);
    assert_eq!(search.nearest(|spot| spot.room.is_island(spot.at)), None);
    let key = land().start_of(Object::GoldKey);
    assert!(search.enters(key.room) && key.room.is_island(key.at));
}

#[test]
fn every_leap_across_the_strait_lands_on_the_island() {
    let key = land().start_of(Object::GoldKey);
    let island = Search::from(key, &Changes::default(), &[Rule::Diagonals]);
    assert_eq!(island.nearest(|spot| !spot.room.is_island(spot.at)), None);
}

#[test]
fn the_red_key_is_out_of_arms_reach_without_the_grenade() {
    let key = land().start_of(Object::RedKey);
    let search = Search::from(land().start(), &unlocked(), &[Rule::Leaps, Rule::Diagonals]);
    let near = |spot: Spot| spot.room == key.room && spot.at.cell().is_within(4, key.at.cell());
    assert_eq!(search.nearest(near), None);
}

#[test]
fn nothing_gets_past_the_living_rabbit() {
    let rules = [Rule::Leaps, Rule::Diagonals, Rule::ShunsRabbit];
    let search = Search::from(land().start(), &razed(&unlocked()), &rules);
    assert!(search.enters(rabbit().room));
    assert_eq!(search.nearest(|spot| spot.room.region == Region::Sanctuary), None);
}

#[test]
fn no_portal_leap_wall_secret_or_blast_gets_round_a_locked_door() {
    let inside = |room: RoomId, region| room.region == region && !room.name.ends_with("-gate");
    let keep = ["keep-stair", "black-throne", "black-mirror"].map(room);
    let beyond_blue = |room: RoomId| keep.contains(&room) || room.region >= Region::WasteLand;
    for locked in Lock::ALL {
        let mut changes = Changes::default();
        for lock in Lock::ALL.into_iter().filter(|&lock| lock != locked) {
            changes.open(lock);
        }
        let rules = [Rule::Leaps, Rule::Diagonals];
        let search = Search::from(land().start(), &razed(&changes), &rules);
        for room in land().rooms().iter().map(|room| room.id) {
            let barred = match locked {
                Lock::Gold => inside(room, Region::WhiteCastle),
                Lock::Red => inside(room, Region::BlackCastle) || beyond_blue(room),
                Lock::Blue => beyond_blue(room),
            };
            assert_eq!(search.enters(room), !barred, "{room:?} with {locked:?} locked");
        }
    }
}

/// Wherever he can get to, by any means, he can walk to and from with empty hands. So nothing that
/// he drops is ever lost, and no place keeps him.
#[test]
fn no_place_is_a_dead_end_and_every_leap_is_only_a_short_cut() {
    let mut locked = Changes::default();
    locked.raise_causeway();
    let mut selected = unlocked();
    selected.select();
    let stages = [locked, unlocked(), razed(&selected)];
    for changes in stages.into_iter().flat_map(|stage| [without_portals(stage.clone()), stage]) {
        let on_foot = Search::from(land().start(), &changes, &[]);
        let mut leaping = Search::from(land().start(), &changes, &[Rule::Leaps, Rule::Diagonals]);
        leaping.places.retain(|&spot| !on_foot.reaches(spot));
        assert_none(by_room(leaping.places, "needs a leap or a diagonal"));
        assert_none(by_room(on_foot.dead_ends(), "has no way home"));
    }
}

#[test]
fn every_room_exit_and_creature_can_be_reached_on_foot_without_a_portal() {
    let search = Search::from(land().start(), &without_portals(unlocked()), &[]);
    let exits = land().rooms().iter().flat_map(|room| {
        let cells =
            Edge::ALL.into_iter().filter_map(|edge| super::exit(room, edge).get(1).copied());
        cells.map(|cell| Spot { room: room.id, at: cell.centre() })
    });
    let homes = land().homes().iter().map(|home| home.spot);
    let objects = Object::ALL.into_iter().filter(|&object| object != Object::RedKey);
    let places = exits.chain(homes).chain(objects.map(|object| land().start_of(object)));
    assert_none(by_room(places.filter(|&spot| !search.reaches(spot)).collect(), "is cut off"));
    assert!(land().rooms().iter().all(|room| search.enters(room.id)));
}

#[test]
fn every_portal_and_enchanted_wall_can_be_used() {
    let changes = unlocked();
    for room in land().rooms() {
        let ends = room.pull.map(|pull| pull.to).into_iter();
        for end in ends.chain(changes.ground(room.id).portal_leads_to()) {
            let door = Edge::ALL.iter().find_map(|&edge| super::exit(room, edge).get(1).copied());
            let start = Spot { room: room.id, at: door.unwrap().centre() };
            let search = Search::from(start, &changes, &[]);
            assert_eq!(search.nearest(|spot| spot.room == end.room), Some(end), "{}", room.name);
        }
    }
}

#[test]
fn the_ring_needs_a_secret_passage_and_the_quest_needs_none() {
    let search = Search::from(land().start(), &unlocked(), &[Rule::ShunsSecrets, Rule::Leaps]);
    let missed = Object::ALL.into_iter().filter(|&one| !search.reaches(land().start_of(one)));
    assert_eq!(missed.collect::<Vec<_>>(), [Object::Ring, Object::RedKey]);
}
