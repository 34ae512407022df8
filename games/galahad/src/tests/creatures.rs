//! Each creature's program, with its warning.

use super::*;
use crate::{creatures::Act, space::within, time::SECOND};

/// How long a person takes to answer what is on the screen, at the slow end.
const REACTION: Ticks = SECOND * 2 / 5;

fn threat(news: News) -> bool {
    matches!(news, News::Threat(_))
}

fn died(news: News) -> bool {
    matches!(news, News::Died(_))
}

fn slain(news: News) -> bool {
    matches!(news, News::Slain(..))
}

fn duel() -> World {
    holding(Object::Sword, field()).with(Species::Errant, 22, 4)
}

#[test]
fn an_errant_never_harms_an_unarmed_man() {
    let mut world = alone(field()).with(Species::Errant, 6, 0);
    for _ in 0..20 * SECOND {
        world.wait(1);
        assert!(world.knight.is_alive() && !world.creatures[0].is_fighting());
    }
}

#[test]
fn an_errant_lines_up_winds_up_and_lunges_at_one_who_only_stands_there() {
    let mut world = duel();
    world.until(None, threat);
    assert!((world.creatures[0].body.at.y - world.at().y).abs() <= 1);
    assert!((84..102).contains(&world.until(None, died)));
    assert_eq!(world.death(), Some(Cause::Duel));
}

#[test]
fn running_straight_at_an_errant_meets_his_shield_and_throws_both_back() {
    let mut world = holding(Object::Sword, field()).with(Species::Errant, 22, 0);
    world.until(Some(Heading::East), |news| matches!(news, News::Clash(_)));
    assert_eq!(world.creatures[0].body.at.x - world.at().x, 9 + 12);
    assert!(world.knight.is_alive() && world.creatures[0].act == Act::Hunting);
}

#[test]
fn a_blow_during_the_wind_up_kills_an_errant() {
    let mut world = duel();
    world.until(None, threat);
    world.wait(REACTION);
    world.until(Some(Heading::East), slain);
    assert!(world.knight.is_alive() && world.lives == 1);
}

#[test]
fn a_blow_after_a_lunge_that_fell_short_kills_an_errant() {
    let mut world = duel();
    world.until(None, threat);
    world.hold(Edge::West, 45);
    while world.creatures[0].act != Act::Recovering && world.knight.is_alive() {
        world.wait(1);
    }
    assert!(world.until(Some(Heading::East), slain) < 72 && world.knight.is_alive());
}

#[test]
fn an_errant_salutes_one_who_drops_his_sword_in_mid_stroke() {
    let mut world = duel();
    world.until(None, threat);
    world.drop_held();
    assert_eq!(world.until(None, |news| news == News::Salute), 1);
    world.wait(5 * SECOND);
    assert!(world.knight.is_alive() && world.lives == 1);
}

#[test]
fn errants_fight_one_at_a_time() {
    let mut world = duel().with(Species::Errant, -22, 0);
    world.until(None, died);
    assert_eq!(world.creatures[1].body.at, field().at.offset(-22, 0));
}

#[test]
fn warnings_are_longer_for_one_who_steers_by_taps() {
    let warning = |steering| {
        let mut world = World { steering, ..alone(field()).with(Species::Dragon, 22, 0) };
        world.until(None, threat);
        world.until(None, |news| news == News::Fire)
    };
    assert_eq!([warning(Steering::Hold), warning(Steering::Tap)], [84, 109]);
}

#[test]
fn the_dragons_jet_is_level_so_a_step_aside_escapes_it() {
    let mut world = alone(field()).with(Species::Dragon, 24, 6);
    world.until(None, threat);
    let mut dodging = world.clone();
    world.until(None, died);
    assert_eq!(world.death(), Some(Cause::Fire));
    dodging.hold(Edge::South, 40);
    dodging.wait(104);
    assert!(dodging.knight.is_alive());
}

#[test]
fn out_of_breath_the_dragon_gapes_and_bites_only_one_who_stays() {
    let mut world = alone(field()).with(Species::Dragon, 12, 0);
    world.creatures[0].spent = 10 * SECOND;
    world.until(None, |news| news == News::Gape(Species::Dragon));
    let mut fleeing = world.clone();
    assert_eq!(world.until(None, |news| news == News::Died(Cause::Jaws)), 84);
    fleeing.wait(REACTION);
    fleeing.hold(Edge::West, 60);
    assert!(fleeing.knight.is_alive());
}

#[test]
fn three_blows_slay_the_dragon_and_each_throws_it_back_and_guards_it() {
    let mut world = holding(Object::Sword, field()).with(Species::Dragon, 12, 0);
    let within_reach = world.creatures[0].body.at;
    for wounds in 1..=2 {
        world.wait(1);
        assert_eq!(world.creatures[0].wounds, wounds);
        assert!(world.creatures[0].body.at.x >= within_reach.x + 9);
        for _ in 1..SECOND {
            (world.creatures[0].body.at, world.knight.grace) = (within_reach, 2);
            world.wait(1);
        }
        assert_eq!(world.creatures[0].wounds, wounds);
    }
    assert_eq!(world.until(None, slain), 1);
}

#[test]
fn the_dragon_can_be_beaten_by_stepping_in_as_it_glows() {
    let mut world = holding(Object::Sword, beside(field(), -20, 0)).with(Species::Dragon, 24, 0);
    while world.creatures[0].act != Act::Dead
        && world.knight.is_alive()
        && world.ticks < 60 * SECOND
    {
        let dragon = &world.creatures[0];
        let (east, south) = (dragon.body.at.x - world.at().x, dragon.body.at.y - world.at().y);
        let stick = match dragon.act {
            _ if dragon.guarded > 0 => None,
            Act::Threatening => Heading::toward(east, 0),
            _ if south.abs() > 4 && east.abs() < 12 => {
                Heading::toward(if east == 0 { 1 } else { -east }, south)
            }
            _ => None,
        };
        world.tick(stick);
    }
    assert_eq!((world.creatures[0].act, world.death()), (Act::Dead, None));
}

#[test]
fn the_ring_shields_him_from_every_monster() {
    for species in [Species::Dragon, Species::Rabbit, Species::Spider, Species::Moth] {
        let mut world = holding(Object::Ring, field()).with(species, 2, 0);
        world.wait(10 * SECOND);
        assert!(
            world.lives == 1 && world.knight.is_afoot() && world.knight.holds(Object::Ring),
            "{species:?}"
        );
    }
}

#[test]
fn the_rabbit_twitches_at_twenty_pixels_and_the_sword_is_useless() {
    let mut world = holding(Object::Sword, field()).with(Species::Rabbit, 21, 0);
    world.wait(5 * SECOND);
    assert_eq!(world.creatures[0].act, Act::Resting);
    world.until(Some(Heading::East), threat);
    assert!((60..110).contains(&world.until(None, |news| news == News::Died(Cause::Rabbit))));
}

#[test]
fn a_spider_stirs_at_sixteen_pixels_and_then_runs_at_him() {
    let mut world = alone(field()).with(Species::Spider, 17, 0);
    world.wait(5 * SECOND);
    assert_eq!(world.creatures[0].act, Act::Resting);
    world.until(Some(Heading::East), threat);
    assert!((48..170).contains(&world.until(None, |news| news == News::Died(Cause::Spider))));
}

#[test]
fn a_spider_feels_its_web_from_across_the_room() {
    let spot = find(|ground, at| ground.is_safe(at) && ground.under(at) == Terrain::Web);
    let mut world = alone(spot).with(Species::Spider, if spot.at.x < 40 { 36 } else { -36 }, 0);
    assert_eq!(world.until(None, threat), 1);
}

#[test]
fn a_spider_goes_round_a_still_blade_and_is_shoved_once_before_it_bites() {
    let mut world = holding(Object::Sword, field()).with(Species::Spider, 14, 0);
    world.until(None, |news| matches!(news, News::Shoved(..)));
    assert!((world.creatures[0].body.at.x - world.at().x).abs() < 5);
    assert!(world.until(None, |news| news == News::Died(Cause::Spider)) < SECOND);
}

#[test]
fn a_spider_rears_before_it_pounces_and_a_step_aside_brings_it_on_to_the_blade() {
    for aside in [Edge::East, Edge::West] {
        let mut world = holding(Object::Sword, field()).with(Species::Spider, 14, 0);
        world.until(None, |news| news == News::Gape(Species::Spider));
        world.wait(REACTION);
        let east = world.creatures[0].body.at.x + 7 * aside.step().0 - world.at().x;
        world.hold(aside, 6 * east.unsigned_abs());
        assert!(world.until(None, slain) < 2 * SECOND && world.knight.is_alive(), "{aside:?}");
    }
}

#[test]
fn a_charge_from_the_side_kills_a_spider_with_one_blow() {
    let mut world = holding(Object::Sword, field()).with(Species::Spider, -22, 1);
    assert!(world.until(Some(Heading::West), slain) < SECOND && world.knight.is_alive());
}

#[test]
fn no_attack_lands_in_his_first_moments_in_a_room() {
    let mut world = alone(field()).with(Species::Rabbit, 0, 0);
    world.arrive(field());
    assert_eq!(world.until(None, died), 84);
}

#[test]
fn the_moth_hovers_and_takes_what_he_holds_to_its_roost_and_then_leaves_him_be() {
    let mut world = holding(Object::GoldKey, field()).with(Species::Moth, 20, 0);
    world.until(None, threat);
    assert_eq!(world.until(None, |news| news == News::Snatched(Some(Object::GoldKey))), 72);
    world.knight.holding = Some(Object::RedKey);
    world.wait(60 * SECOND);
    assert_eq!(world.lying[&Object::GoldKey].spot, world.creatures[0].home.spot);
    (world.creatures[0].act, world.creatures[0].left) = (Act::Resting, 0);
    world.creatures[0].body.put(field());
    world.wait(59 * SECOND);
    assert!(world.knight.holds(Object::RedKey) && world.lives == 1);
}

#[test]
fn the_moth_carries_an_empty_handed_knight_to_its_roost() {
    let mut world = alone(field()).with(Species::Moth, 20, 0);
    world.until(None, |news| news == News::SetDown);
    assert_eq!((world.knight.body.spot(), world.lives), (world.creatures[0].home.spot, 1));
    assert!(world.knight.is_afoot() && world.ground().is_safe(world.at()));
}

#[test]
fn what_the_moth_is_carrying_is_not_lost_when_he_dies() {
    let mut world = holding(Object::Grail, field()).with(Species::Moth, 20, 0);
    world.until(None, |news| matches!(news, News::Snatched(_)));
    world.die(Cause::Start);
    world.until(None, |news| news == News::Reborn);
    assert_eq!(world.lying[&Object::Grail].spot, creature(Species::Moth).home.spot);
}

#[test]
fn the_moth_flees_the_sword_and_shuns_the_grenade_but_dies_asleep() {
    let mut world = holding(Object::Sword, field()).with(Species::Moth, 13, 0);
    world.wait(SECOND);
    assert!(!within(22, world.creatures[0].body.at, world.at()));

    let mut world = holding(Object::Grenade, field()).with(Species::Moth, 0, -6);
    world.wait(10 * SECOND);
    assert!(world.knight.holds(Object::Grenade));

    let mut world = holding(Object::Sword, field()).with(Species::Moth, 20, 0);
    world.creatures[0].left = 30 * SECOND;
    assert!(world.until(Some(Heading::East), slain) < SECOND);
}

#[test]
fn a_frightened_moth_does_not_hang_about_at_the_edge_of_the_room() {
    let roost = creature(Species::Moth).body.spot();
    for (at, east, south) in [(Point::new(66, 30), 13, 8), (Point::new(14, 32), -13, 0)] {
        let mut world =
            holding(Object::Sword, Spot { at, ..roost }).with(Species::Moth, east, south);
        let escaped = (0..4 * SECOND).any(|_| {
            world.tick(None);
            world.company().all(|moth| !within(30, moth.body.at, at))
        });
        assert!(escaped, "{at:?}");
    }
}

/// He has just left a room by an edge, with an errant at his heels.
fn chased(into: impl Fn(RoomId, RoomId) -> bool, rooms_so_far: u8) -> World {
    let (spot, edge) = by_exit(into);
    let mut world = holding(Object::Sword, spot).with(Species::Errant, 0, 0);
    world.creatures[0].body.at = ahead(spot.at, edge, -8);
    (world.creatures[0].act, world.creatures[0].guarded) = (Act::Hunting, SECOND);
    world.creatures[0].followed = rooms_so_far;
    world.until(Some(edge.into()), |news| matches!(news, News::Entered(_)));
    world
}

#[test]
fn a_chaser_follows_a_second_and_a_half_behind_with_a_warning() {
    let mut world = chased(|_, to| to != land().start().room, 2);
    let entrance = world.knight.body.spot();
    let warned = world.until(None, |news| matches!(news, News::Pursued(Species::Errant, _)));
    world.wait(178 - warned);
    assert_ne!(world.creatures[0].body.room, entrance.room);
    world.wait(1);
    assert_eq!(world.creatures[0].body.spot(), entrance);
}

#[test]
fn a_chaser_gives_up_after_three_rooms_and_at_the_chapel() {
    let chapel = land().start().room;
    for world in [chased(|_, to| to != chapel, 3), chased(|_, to| to == chapel, 0)] {
        assert_eq!(world.creatures[0].act, Act::Roaming);
    }
}
