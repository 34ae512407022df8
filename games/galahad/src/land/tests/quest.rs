//! Proofs, by search, that the quest can always be finished and never cheated.

use std::collections::BTreeSet;

use super::{
    assert_none,
    errands::{Errands, without_portals},
    floods::Floods,
    rabbit, room,
    search::{Rule, Search},
    unlocked,
};
use crate::land::{Cell, Changes, Deal, Edge, Lock, Object, Quest, Region, RoomId, Spot, land};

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
        Errands::new(changes, &mut Floods::default()).win();
    }
}

#[test]
fn the_simple_form_can_be_won_with_the_portals_open_or_shut() {
    for changes in [simple(), without_portals(simple())] {
        Errands::new(changes, &mut Floods::default()).win();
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

#[test]
fn the_search_by_rooms_reaches_just_what_the_whole_search_does() {
    let changes = Changes::dealt(Deal::new(Quest::Wild, 1));
    let whole = Search::from(land().start(), &changes, &[Rule::Leaps]);
    let by_rooms = Floods::default().reach(land().start(), &changes, &[Rule::Leaps]);
    let places = land().rooms().iter().flat_map(|room| by_rooms.places_in(room.id));
    assert_eq!(places.collect::<BTreeSet<_>>(), whole.places.into_iter().collect());
}
