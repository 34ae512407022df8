//! Walking, deadly ground, walls, portals and death.

use super::*;
use crate::{
    creatures::Act,
    land::Spikes,
    space::squared_distance,
    time::SECOND,
    world::{HOLD, TRIP},
};

/// The pixels that he covers in half a second, on a stretch that is all one terrain.
fn half_second(terrain: Terrain, edge: Edge, held: Option<Object>) -> i32 {
    let length = if matches!(terrain, Terrain::Road | Terrain::Meadow) { 18 } else { 6 };
    let spot = find(|ground, at| {
        (0..=length)
            .map(|far| ahead(at, edge, far))
            .all(|at| ground.is_safe(at) && ground.under(at) == terrain)
    });
    let mut world = alone(spot);
    world.knight.holding = held;
    world.hold(edge, SECOND / 2);
    squared_distance(spot.at, world.at()).isqrt()
}

#[test]
fn each_kind_of_ground_has_its_speed() {
    let speeds = [
        (Terrain::Road, 12),
        (Terrain::Meadow, 10),
        (Terrain::Forest, 6),
        (Terrain::Shallows, 5),
        (Terrain::Web, 2),
    ];
    for (terrain, pixels) in speeds {
        assert_eq!(half_second(terrain, Edge::East, None), pixels, "{terrain:?}");
    }
    assert_eq!(half_second(Terrain::Road, Edge::East, Some(Object::Wedge)), 18);
}

#[test]
fn stairs_are_slow_only_going_up() {
    let stairs = Terrain::Stairs(Edge::North);
    assert_eq!(half_second(stairs, Edge::North, None), 5);
    assert_eq!(half_second(stairs, Edge::South, None), 10);
}

#[test]
fn a_diagonal_is_no_faster_than_a_straight_line() {
    let spot = find(|ground, at| {
        (0..12).all(|far| {
            ground.is_safe(at.offset(far, far))
                && ground.under(at.offset(far, far)) == Terrain::Meadow
        })
    });
    let mut world = alone(spot);
    world.hold(Heading::Southeast, SECOND / 2);
    assert_eq!(world.at(), spot.at.offset(7, 7));
}

#[test]
fn he_slides_along_a_wall() {
    let spot = find(|ground, at| {
        (0..14)
            .map(|far| at.offset(far, 0))
            .all(|at| ground.is_safe(at) && ground.under(at.offset(0, -3)) == Terrain::Rock)
    });
    let mut world = alone(spot);
    world.hold(Heading::Northeast, SECOND / 2);
    assert!(world.at().x > spot.at.x + 2 && world.at().y == spot.at.y);
}

#[test]
fn he_is_eased_round_a_corner_that_he_misses_by_two_pixels_but_not_by_three() {
    let spot = find(|ground, at| {
        let blocked = |down| {
            ground.is_safe(at.offset(0, down))
                && ground.touching(at.offset(1, down)).any(|(_, it)| it == Terrain::Rock)
        };
        (0..4).all(|far| ground.is_safe(at.offset(far, 0))) && (1..=6).all(blocked)
    });
    for (missed, passes) in [(2, true), (3, false)] {
        let mut world = alone(beside(spot, 0, missed));
        world.hold(Edge::East, SECOND / 2);
        assert_eq!(world.at().x > spot.at.x, passes, "missed by {missed}");
    }
}

#[test]
fn the_view_flips_at_an_edge_and_he_keeps_his_place_along_it() {
    let (spot, edge) = by_exit(|_, _| true);
    let mut world = alone(spot);
    world.until(Some(edge.into()), |news| matches!(news, News::Entered(_)));
    assert_eq!(Some(world.knight.body.room), spot.room.link(edge));
    assert!(world.at().x == spot.at.x || world.at().y == spot.at.y);
    assert!(ahead(world.at(), edge.opposite(), 1).beyond().is_some());
    assert!(world.seen.contains(&world.knight.body.room));
}

#[test]
fn water_chasms_and_pits_kill_even_with_the_ring() {
    for (terrain, cause) in [
        (Terrain::DeepWater, Cause::Water),
        (Terrain::Chasm, Cause::Chasm),
        (Terrain::Pit, Cause::Pit),
    ] {
        let (spot, edge) = before(terrain);
        let mut world = holding(Object::Ring, spot);
        world.hold(edge, SECOND);
        assert_eq!(world.death(), Some(cause));
        let left = world.lying[&Object::Ring].spot;
        assert!(world.ground().is_safe(left.at) && squared_distance(left.at, world.at()) == 1);
    }
}

#[test]
fn spikes_glint_before_they_kill() {
    let mut world =
        alone(find(|ground, at| ground.fits(at) && ground.under(at) == Terrain::Spikes));
    world.until(None, |news| news == News::SpikesGlint);
    assert_eq!(world.until(None, |news| news == News::Died(Cause::Spikes)), 36);
    assert_eq!(Spikes::at(world.ticks.into()), Spikes::Up);
}

#[test]
fn an_enchanted_wall_drags_him_through_after_half_a_second_of_pushing() {
    let (spot, edge) = before(Terrain::Enchanted);
    let mut world = alone(spot);
    world.hold(edge, 55);
    world.wait(SECOND);
    assert!(world.knight.is_afoot() && world.knight.body.room == spot.room);
    assert_eq!(world.until(Some(edge.into()), |news| news == News::Pulled), 60);
    world.until(None, |news| matches!(news, News::Entered(_)));
    assert_eq!(world.knight.body.spot(), spot.room.pull.unwrap().to);
}

#[test]
fn a_hungry_wall_kills_unless_he_steers_away_within_a_second() {
    let (spot, edge) = before(Terrain::Hungry);
    let mut world = holding(Object::Ring, spot);
    world.until(Some(edge.into()), |news| news == News::Gripped);
    world.wait(SECOND - 1);
    let mut escaping = world.clone();
    escaping.hold(edge.opposite(), 6);
    assert!(escaping.knight.is_afoot());
    world.wait(1);
    assert_eq!(world.death(), Some(Cause::Wall));
}

#[test]
fn a_secret_passage_can_be_walked_into_and_is_told_as_a_wall() {
    let (spot, edge) = before(Terrain::Secret);
    let mut world = alone(spot);
    let told = crate::words::bearings(&world).to_lowercase();
    assert!((0..3).any(|far| told.contains(&format!("{} {far} to a wall", edge.name()))), "{told}");
    while world.at() != ahead(spot.at, edge, 4) && world.ticks < SECOND {
        world.hold(edge, 1);
    }
    assert_eq!(world.ground().under(world.at()), Terrain::Secret);
}

#[test]
fn a_portal_carries_him_and_what_he_holds() {
    let (spot, edge) = before(Terrain::Portal);
    let mut world = holding(Object::Ring, spot);
    let destination = world.ground().portal_leads_to().unwrap();
    world.until(Some(edge.into()), |news| news == News::Ported);
    assert_eq!(world.until(None, |news| matches!(news, News::Entered(_))), TRIP);
    assert_eq!((world.knight.body.spot(), world.knight.holding), (destination, Some(Object::Ring)));
}

#[test]
fn death_holds_the_scene_and_then_raises_the_slain_but_undoes_nothing_else() {
    let mut world =
        holding(Object::Sword, field()).with(Species::Spider, 8, 0).with(Species::Dragon, -22, 0);
    world.changes.open(crate::land::Lock::Gold);
    world.wait(1);
    assert_eq!(world.creatures[0].act, Act::Dead);
    world.die(Cause::Start);
    let scene = world.creatures.clone();
    world.wait(HOLD - 1);
    assert_eq!((&world.creatures, world.lives), (&scene, 1));
    world.wait(1);
    assert_eq!((world.knight.body.spot(), world.lives), (land().start(), 2));
    assert!(
        world.creatures.iter().all(|it| it.act != Act::Dead && it.body.room == it.home.spot.room)
    );
    assert_eq!(world.lying[&Object::Sword].spot, field());
    assert!(world.changes.is_open(crate::land::Lock::Gold));
}

#[test]
fn steered_by_taps_he_halts_at_every_danger_until_he_is_dared() {
    for terrain in
        [Terrain::DeepWater, Terrain::Chasm, Terrain::Pit, Terrain::Enchanted, Terrain::Hungry]
    {
        let (spot, edge) = before(terrain);
        let mut world = World { steering: Steering::Tap, ..alone(spot) };
        world.hold(edge, 5 * SECOND);
        assert!(world.knight.is_afoot() && world.knight.body.room == spot.room && world.lives == 1);
        assert_eq!(world.news.iter().filter(|&&news| news == News::Balked(terrain)).count(), 1);
        world.knight.brink.as_mut().unwrap().dared = true;
        world.hold(edge, 70);
        assert!(!world.knight.is_afoot(), "{terrain:?}");
    }
}
