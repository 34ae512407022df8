//! What every deal must be. Each promise is tried on a few dozen seeds, and in CI on a thousand.

use std::collections::BTreeSet;

use super::{
    errands::{Errands, outside, without_portals},
    floods::Floods,
    room,
    search::Rule,
};
use crate::{
    guide,
    land::{Changes, Deal, Edge, Lock, Object, Quest, Region, RoomId, Routes, Spot, Waymark, land},
    world::{Cause, HOLD, Lying, Steering, World},
};

const FEW: u32 = 24;

fn worlds(seeds: u32) -> impl Iterator<Item = World> {
    let deals =
        (0..seeds).flat_map(|seed| [Quest::Wild, Quest::Short].map(|it| Deal::new(it, seed)));
    deals.map(|deal| World::of_quest(Some(deal), 1, Steering::Hold))
}

fn rooms(world: &World) -> impl Iterator<Item = RoomId> {
    land().rooms().iter().map(|room| room.id).filter(|&room| world.changes.includes(room))
}

fn has_creature(world: &World, room: RoomId) -> bool {
    world.creatures.iter().any(|creature| creature.body.room == room)
}

fn has_prize(world: &World, room: RoomId) -> bool {
    world.relic(room).is_some() || world.lying.values().any(|lying| lying.spot.room == room)
}

fn opened(world: &World) -> Changes {
    let mut changes = world.changes.clone();
    changes.raise_causeway();
    for &lock in world.changes.locks() {
        changes.open(lock);
    }
    changes
}

fn can_be_won(world: &World, floods: &mut Floods) {
    for changes in [world.changes.clone(), without_portals(world.changes.clone())] {
        Errands::new(changes, floods).win();
    }
}

/// No portal gets round a door or out of the quest, and none blocks the way to anything.
fn keeps_its_bounds(world: &World, floods: &mut Floods) {
    let deal = world.changes.deal().unwrap();
    let mut changes = world.changes.clone();
    for &lock in deal.locks {
        let reach = floods.reach(land().start(), &changes, &[Rule::Leaps]);
        let inside = outside(lock).link(Edge::North).unwrap();
        assert_eq!(reach.places_in(inside).next(), None, "{deal:?}");
        assert!(!reach.has(deal.start_of(Object::Grail).unwrap()), "{deal:?}");
        changes.open(lock);
    }
    let reach = floods.reach(land().start(), &opened(world), &[]);
    for room in land().rooms().iter().map(|room| room.id) {
        let plot = deal.plot(room);
        assert_eq!(reach.places_in(room).next().is_some(), plot.included, "{room:?} {deal:?}");
        let things = [
            world.relic(room).filter(|_| room.name != "walled-vault"),
            world.waymark(room, Waymark::Shrine),
            world.waymark(room, Waymark::Sign),
        ];
        for at in things.into_iter().flatten() {
            assert!(reach.has(Spot { room, at }), "{room:?} {deal:?}");
        }
    }
}

/// Signs, shrines and portals are not counted.
fn fills_two_rooms_of_three(world: &World) {
    let is_eventful = |&room: &RoomId| {
        has_creature(world, room) || has_prize(world, room) || room.door.is_some() || room.has_trap
    };
    for region in Region::ALL {
        let all = || rooms(world).filter(|room| room.region == region);
        let (eventful, all) = (all().filter(is_eventful).count(), all().count());
        assert!(3 * eventful >= 2 * all, "{region:?}: {eventful} of {all} in {:?}", world.changes);
    }
}

fn has_a_foe_within_three_rooms_whichever_way_he_goes(world: &World) {
    let routes = Routes::plain(land().start().room, &world.changes);
    let near = |room, rooms| routes.distance(room).is_some_and(|far| far <= rooms);
    assert!(world.creatures.iter().any(|it| it.is_monster() && near(it.body.room, 3)));
    assert!(near(world.lying[&Object::Sword].spot.room, 2));

    let mut unmet = vec![land().start().room];
    for depth in 1..=3 {
        let next = unmet.iter().flat_map(|room| Edge::ALL.map(|edge| room.link(edge))).flatten();
        let next = next.filter(|&room| routes.distance(room) == Some(depth));
        unmet = next.filter(|&room| !has_creature(world, room)).collect();
    }
    assert_eq!(unmet, [], "{:?}", world.changes);
}

fn rewards_every_dead_end_and_landmark(world: &World) {
    let deal = world.changes.deal().unwrap();
    for room in rooms(world) {
        let is_dead_end = guide::exits(world.changes.ground(room)).count() <= 1;
        let is_rewarded = has_prize(world, room) || deal.plot(room).waymark.is_some();
        assert!(is_rewarded || !(is_dead_end || room.sites.renowned), "{room:?} {deal:?}");
    }
}

/// He is set down in every other room first, which is as much as any player could search.
fn shows_each_door_before_its_key(mut world: World) {
    let all: Vec<_> = rooms(&world).collect();
    let visit = |world: &mut World, room| world.arrive(Spot { room, ..land().start() });
    for &room in all.iter().filter(|room| room.door.is_none()) {
        visit(&mut world, room);
    }
    for &lock in world.changes.locks() {
        assert!(!world.lying.contains_key(&lock.key()));
        visit(&mut world, outside(lock));
        assert_eq!(Some(world.lying[&lock.key()].spot), world.changes.start_of(lock.key()));
    }
}

fn keeps_the_sword_near_every_waking_place(mut world: World) {
    world.changes = opened(&world);
    let shrines = rooms(&world).filter(|&room| world.waymark(room, Waymark::Shrine).is_some());
    let shrines: Vec<_> = shrines.map(Some).chain([None]).collect();
    let ends = [Object::Sword, Object::Grail].map(|it| world.changes.start_of(it).unwrap());
    for (shrine, lost) in shrines.into_iter().flat_map(|it| ends.map(|lost| (it, lost))) {
        world.blessings.shrine = shrine;
        world.lying.insert(Object::Sword, Lying::new(lost));
        world.die(Cause::Start);
        (0..HOLD).for_each(|_| world.tick(None));
        let here = world.knight.body.room;
        assert!(world.company().next().is_none() && here.region != Region::Sanctuary);
        if !world.knight.holds(Object::Sword) {
            let sword = world.lying[&Object::Sword].spot;
            assert!(matches!(Routes::plain(here, &world.changes).distance(sword.room), Some(..=2)));
            assert!(world.changes.ground(sword.room).is_safe(sword.at));
        }
    }
}

#[test]
fn every_deal_can_be_won_and_none_can_be_cheated() {
    let mut floods = Floods::default();
    for world in worlds(FEW) {
        can_be_won(&world, &mut floods);
        keeps_its_bounds(&world, &mut floods);
    }
}

#[test]
fn two_rooms_of_three_hold_something() {
    worlds(FEW).for_each(|world| fills_two_rooms_of_three(&world));
}

#[test]
fn the_first_foe_is_within_three_rooms() {
    worlds(FEW).for_each(|world| has_a_foe_within_three_rooms_whichever_way_he_goes(&world));
}

#[test]
fn every_dead_end_and_landmark_rewards_the_walk() {
    for name in ["hamlet", "windmill", "ruined-tower", "stone-giant"] {
        assert!(room(name).sites.renowned);
    }
    worlds(FEW).for_each(|world| rewards_every_dead_end_and_landmark(&world));
}

#[test]
fn a_door_is_seen_before_its_key() {
    worlds(FEW).for_each(shows_each_door_before_its_key);
}

#[test]
fn after_a_death_the_sword_is_never_far() {
    worlds(FEW).for_each(keeps_the_sword_near_every_waking_place);
}

#[test]
#[ignore = "slow"]
fn a_thousand_deals_of_each_quest_keep_every_promise() {
    let mut floods = Floods::default();
    for world in worlds(1000) {
        can_be_won(&world, &mut floods);
        keeps_its_bounds(&world, &mut floods);
        fills_two_rooms_of_three(&world);
        has_a_foe_within_three_rooms_whichever_way_he_goes(&world);
        rewards_every_dead_end_and_landmark(&world);
        shows_each_door_before_its_key(world.clone());
        keeps_the_sword_near_every_waking_place(world);
    }
}

#[test]
fn a_short_quest_has_one_key_one_door_and_under_two_fifths_of_the_land() {
    for world in worlds(FEW).filter(|world| world.changes.quest() == Some(Quest::Short)) {
        let keys = Lock::ALL.into_iter().filter(|it| world.changes.start_of(it.key()).is_some());
        let doors: BTreeSet<_> = rooms(&world).filter_map(|room| room.door).collect();
        assert_eq!((keys.collect::<BTreeSet<_>>(), doors.len()), (doors, 1));
        assert!(rooms(&world).count() <= 36);
    }
}

#[test]
fn the_seeds_differ_in_where_everything_is() {
    for object in Object::ALL {
        let deals = (0..FEW).map(|seed| Deal::new(Quest::Wild, seed));
        let places: BTreeSet<_> = deals.map(|deal| deal.start_of(object).unwrap()).collect();
        assert!(places.len() >= 5, "{object:?}: {places:?}");
    }
}

/// A save is dealt again from its seed, so these may never change.
#[test]
fn the_deals_of_a_release_stay_as_they_were() {
    let mut all = String::new();
    for world in worlds(100) {
        let deal = world.changes.deal().unwrap();
        let objects = Object::ALL.map(|object| deal.start_of(object));
        let homes: Vec<_> = deal.homes.iter().map(|home| (home.species, home.spot)).collect();
        let plots = rooms(&world).map(|room| {
            let waymarks = [Waymark::Sign, Waymark::Shrine].map(|it| world.waymark(room, it));
            let portal = deal.portal(room).map(|portal| (portal.centre, portal.full));
            (room, world.relic(room), waymarks, portal)
        });
        all += &serde_json::to_string(&(objects, homes, plots.collect::<Vec<_>>())).unwrap();
    }
    let digest =
        all.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(digest, 14_674_611_994_680_945_115);
}
