//! Long stretches of play in which nothing must go wrong.

use std::collections::BTreeSet;

use diskette_shared::Dice;

use super::*;
use crate::{creatures::Act, land::Region, time::SECOND};

#[track_caller]
fn assert_all_is_well(world: &World) {
    world.check().unwrap();
    let knight = &world.knight;
    let carried = matches!(knight.doing, Doing::Borne | Doing::Dying { .. });
    assert!(carried || world.ground().fits(knight.body.at), "he is in a wall: {knight:?}");
    for (object, lying) in &world.lying {
        let ground = world.changes.ground(lying.spot.room);
        assert!(
            ground.is_safe(lying.spot.at) || world.homecoming.is_some(),
            "{object:?} is at {lying:?}"
        );
    }
    let stolen =
        world.creatures.iter().filter(|it| matches!(it.act, Act::Bearing(Some(_)))).count();
    let away = usize::from(matches!(world.grenade, crate::world::Grenade::Spent { .. }));
    assert_eq!(
        world.lying.len() + knight.holding.iter().count() + stolen + away,
        Object::ALL.len()
    );
    for it in &world.creatures {
        let (room, home) = (it.body.room, it.home.spot.room);
        assert_ne!(room, land().start().room, "{it:?}");
        match it.home.species {
            Species::Dragon | Species::Moth => assert!(room.outdoors || room == home, "{it:?}"),
            Species::Rabbit | Species::Spider if room != home => {
                panic!("it has left its room: {it:?}")
            }
            _ => assert!(world.changes.ground(room).is_safe(it.body.at), "{it:?}"),
        }
    }
}

/// He is set down in every room in turn, with each object in turn, and blunders about.
#[test]
fn a_long_random_walk_never_leaves_him_in_a_wall_or_off_the_map() {
    let mut dice = Dice::new(6);
    for (round, room) in land().rooms().iter().cycle().take(192).enumerate() {
        let mut world =
            World::new(round as u32, if round % 3 == 0 { Steering::Tap } else { Steering::Hold });
        let ground = world.changes.ground(room.id);
        let places: Vec<_> =
            Cell::all().map(Cell::corner).filter(|&at| ground.is_safe(at)).collect();
        world.knight = Knight::new(Spot { room: room.id, at: *dice.pick(&places).unwrap() });
        world.knight.holding = Object::ALL.get(round % 9).copied();
        world.lying.retain(|&object, _| Some(object) != world.knight.holding);
        for _ in 0..60 {
            let stick = Heading::ALL.get(dice.below(9)).copied();
            if dice.chance(1, 30) {
                world.drop_held();
            }
            for _ in 0..dice.roll(36) {
                // Nobody moves more than a pixel in four ticks, so no position goes unchecked.
                (0..3).for_each(|_| world.tick(stick));
                assert_all_is_well(&world);
            }
            world.news.clear();
        }
    }
}

/// The rooms that each creature visits in ten minutes while he stays at the Chapel.
fn haunts(luck: u32) -> Vec<(Creature, BTreeSet<RoomId>)> {
    let mut world = World::new(luck, Steering::Hold);
    let mut haunts: Vec<_> =
        all_at_home(&Changes::default()).into_iter().map(|it| (it, BTreeSet::new())).collect();
    for _ in 0..600 {
        world.wait(SECOND);
        assert_all_is_well(&world);
        for ((_, rooms), it) in haunts.iter_mut().zip(&world.creatures) {
            rooms.insert(it.body.room);
        }
    }
    haunts
}

#[test]
fn creatures_live_on_out_of_sight_and_keep_to_their_own_country() {
    for (it, rooms) in haunts(1) {
        let range: &[Region] = match it.home.species {
            Species::Dragon => &[Region::Mountains, Region::Greenwood],
            Species::Moth => &[Region::Graveyard, Region::Meadows, Region::Mere],
            _ => &[it.home.spot.room.region],
        };
        let roams = !matches!(it.home.species, Species::Rabbit | Species::Spider);
        assert_eq!(rooms.len() > 1, roams, "{}: {rooms:?}", it.home.name);
        assert!(
            rooms.iter().all(|room| range.contains(&room.region)),
            "{}: {rooms:?}",
            it.home.name
        );
    }
}

#[test]
fn another_game_differs_only_in_the_wanderings() {
    let [mut one, mut other] = [1, 2].map(|luck| World::new(luck, Steering::Hold));
    one.wait(60 * SECOND);
    other.wait(60 * SECOND);
    assert_ne!(one.creatures, other.creatures);
    assert_eq!(World { luck: 2, creatures: other.creatures.clone(), ..one }, other);
}
