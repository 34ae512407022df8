//! The things that he can carry.

use diskette_shared::Outcome;

use super::*;
use crate::{
    creatures::Act,
    land::Lock,
    time::SECOND,
    world::{AWAY, FUSE, Grenade},
};

#[test]
fn touching_takes_and_a_second_object_swaps() {
    let mut world = alone(field());
    world.lay(Object::Ring, 6);
    world.lay(Object::RedKey, 18);
    world.until(Some(Heading::East), |news| news == News::Took(Object::Ring));
    world.until(Some(Heading::East), |news| news == News::Took(Object::RedKey));
    world.wait(SECOND);
    assert_eq!(world.knight.holding, Some(Object::RedKey));
    assert_eq!(world.objects_here().collect::<Vec<_>>(), [(Object::Ring, world.at())]);
}

#[test]
fn what_he_drops_stays_down_until_he_has_stepped_clear_of_it() {
    let mut world = holding(Object::Ring, field());
    world.drop_held();
    world.hold(Edge::East, 30);
    assert_eq!(world.knight.holding, None);
    world.hold(Edge::East, 50);
    world.hold(Edge::West, 50);
    assert_eq!(world.knight.holding, Some(Object::Ring));
}

#[test]
fn nothing_can_be_dropped_into_a_wall_or_deep_water() {
    for terrain in [Terrain::Rock, Terrain::DeepWater] {
        let spot =
            find(|ground, at| ground.is_safe(at) && ground.under(at.offset(3, 0)) == terrain);
        let mut world = holding(Object::Grail, spot);
        world.drop_held();
        assert!(world.ground().is_safe(world.lying[&Object::Grail].spot.at));
    }
}

#[test]
fn only_the_wedge_gets_him_to_the_island_and_his_landing_raises_the_causeway() {
    let leap = |ground: Ground, at: Point| {
        Edge::ALL.into_iter().find(|edge| {
            ground.is_safe(at)
                && ground
                    .leap(at, edge.step().0, edge.step().1)
                    .is_some_and(|landing| ground.room.is_island(landing))
        })
    };
    let spot = find(|ground, at| !ground.room.is_island(at) && leap(ground, at).is_some());
    let mut world = alone(spot);
    let edge = leap(world.ground(), spot.at).unwrap();
    world.hold(edge, SECOND / 2);
    assert_eq!(world.death(), Some(Cause::Water));

    let mut world = World { steering: Steering::Tap, ..holding(Object::Wedge, spot) };
    world.until(Some(edge.into()), |news| news == News::CausewayRose);
    assert!(world.lives == 1 && world.changes.has_causeway());
}

#[test]
fn the_wedge_does_not_leap_what_is_too_wide() {
    let spot = find(|ground, at| {
        ground.is_safe(at)
            && (2..10).all(|far| ground.under(at.offset(far, 0)) == Terrain::DeepWater)
    });
    let mut world = holding(Object::Wedge, spot);
    world.hold(Edge::East, SECOND / 2);
    assert_eq!(world.death(), Some(Cause::Water));
}

#[test]
fn each_door_clunks_at_the_wrong_key_and_opens_for_good_to_its_own() {
    for lock in Lock::ALL {
        let (spot, edge) = before(Terrain::Door(lock));
        let wrong = if lock == Lock::Gold { Object::RedKey } else { Object::GoldKey };
        let mut world = holding(wrong, spot);
        world.hold(edge, 2 * SECOND);
        assert_eq!(world.news.iter().filter(|&&news| news == News::Clunk(lock)).count(), 1);
        assert_eq!(world.knight.body.room, spot.room);

        world.knight.holding = Some(lock.key());
        world.until(Some(edge.into()), |news| matches!(news, News::Entered(_)));
        assert!(world.changes.is_open(lock) && world.knight.holds(lock.key()));
    }
}

#[test]
fn the_grenade_explodes_three_seconds_after_the_drop_even_if_taken_up_again() {
    let mut world = holding(Object::Grenade, field());
    world.wait(10 * SECOND);
    world.drop_held();
    world.hold(Edge::West, 30);
    world.hold(Edge::East, 60);
    assert!(world.knight.holds(Object::Grenade));
    assert_eq!(90 + world.until(None, |news| news == News::Died(Cause::Blast)), FUSE);
    assert!(!world.lying.contains_key(&Object::Grenade));
    world.wait(AWAY);
    assert_eq!(world.lying[&Object::Grenade].spot, land().start_of(Object::Grenade));
    assert_eq!(world.grenade, Grenade::Unlit);
}

#[test]
fn the_fuse_ticks_faster_and_faster() {
    let mut world = holding(Object::Grenade, field());
    world.drop_held();
    let gaps: Vec<_> = (0..12).map(|_| world.until(None, |news| news == News::FuseTick)).collect();
    assert!(gaps[1] > 2 * gaps[11], "{gaps:?}");
}

#[test]
fn the_blast_kills_all_in_the_room_but_the_ring_bearer_and_spares_objects() {
    let mut world = holding(Object::Grenade, field()).with(Species::Rabbit, 24, 0).with(
        Species::Errant,
        -24,
        0,
    );
    world.creatures[1].left = 10 * SECOND;
    world.creatures.push(creature(Species::Spider));
    world.lay(Object::Ring, 0);
    world.lay(Object::BlueKey, 10);
    world.until(None, |news| news == News::Blast { here: true });
    assert!(world.knight.is_alive() && world.lying.contains_key(&Object::BlueKey));
    let dead: Vec<_> = world.creatures.iter().map(|it| it.act == Act::Dead).collect();
    assert_eq!(dead, [true, true, false]);
}

#[test]
fn one_who_leaves_the_room_is_safe_from_the_blast() {
    let (spot, edge) = by_exit(|_, _| true);
    let mut world = holding(Object::Grenade, Spot { at: ahead(spot.at, edge, -8), ..spot });
    world.drop_held();
    world.until(Some(edge.into()), |news| matches!(news, News::Entered(_)));
    world.until(None, |news| news == News::Blast { here: false });
    assert!(world.knight.is_alive());
}

#[test]
fn a_blast_breaks_masonry_and_shuts_a_portal_and_death_mends_neither() {
    let blown = |spot| {
        let mut world = holding(Object::Grenade, spot);
        world.drop_held();
        world.until(None, |news| news == News::Reborn);
        world.changes
    };
    let wall = find(|ground, at| {
        let cell = at.offset(4, 0).cell();
        ground.is_safe(at)
            && cell.beyond().is_none()
            && !cell.is_outermost()
            && ground.terrain(cell) == Terrain::Masonry
    });
    assert_eq!(blown(wall).ground(wall.room).under(wall.at.offset(4, 0)), Terrain::Floor);
    let (portal, _) = before(Terrain::Portal);
    assert_eq!(blown(portal).ground(portal.room).portal_leads_to(), None);
}

#[test]
fn a_grenade_that_he_dies_holding_is_left_unlit() {
    let mut world = holding(Object::Grenade, field());
    world.grenade = Grenade::Lit { left: SECOND };
    world.die(Cause::Start);
    world.wait(2 * FUSE);
    assert_eq!((world.grenade, world.lying[&Object::Grenade].spot), (Grenade::Unlit, field()));
}

#[test]
fn the_sword_cuts_two_cells_of_web_a_second_and_they_grow_back_at_his_death() {
    let spot = find(|ground, at| {
        (0..6).all(|far| ground.is_safe(at) && ground.under(at.offset(far, 0)) == Terrain::Web)
    });
    let mut world = holding(Object::Sword, spot);
    let webs = |world: &World| {
        Cell::all()
            .filter(|&cell| world.changes.ground(spot.room).terrain(cell) == Terrain::Web)
            .count()
    };
    let whole = webs(&world);
    world.wait(SECOND);
    assert_eq!(webs(&world), whole - 2);
    world.die(Cause::Start);
    world.until(None, |news| news == News::Reborn);
    assert_eq!(webs(&world), whole);
}

#[test]
fn the_grail_on_the_altar_wins_and_play_goes_on() {
    let mut table = table(holding(Object::Grail, land().start()));
    assert_eq!(table.status().outcome(), None);
    assert!(table.play("go altar").unwrap().contains("fills with light"));
    table.play("south 30").unwrap();
    table.play("go grail").unwrap();
    assert_eq!(table.status().outcome(), Some(Outcome::Won));
    assert!(!table.status().is_finished() && table.observe()["carrying"].is_null());
}
