//! Where the figures go, and what counts as touching.

use super::{
    figures::{self, Figure},
    portals, sprites,
};
use crate::{
    creatures::Act,
    land::{Edge, HEIGHT, Point, Species, Spot, WIDTH, land},
    space::{Side, is_inside},
    world::{Knight, Steering, World},
};

#[test]
fn a_warning_is_in_the_room_and_never_on_the_knight() {
    let mut world = World::new(1, Steering::Hold);
    world.creatures.retain(|creature| creature.home.species == Species::Dragon);
    let room = world.knight.body.room;
    let sides = |length: i32| [0, 5, length / 2, length - 6, length - 1];
    for him in sides(WIDTH).into_iter().flat_map(|x| sides(HEIGHT).map(|y| Point::new(x, y))) {
        world.knight.body.at = him;
        let around = (0..81).map(|nth| him.offset((nth % 9 - 4) * 3, (nth / 9 - 4) * 3));
        for at in around.filter(|&at| is_inside(at)) {
            let to = Spot { room, at };
            for act in [Act::Threatening, Act::Following { edge: Edge::North, to }] {
                world.creatures[0].body.put(to);
                world.creatures[0].act = act;
                let figures = figures::all(&world, &[]);
                let warning = figures.iter().find(|it| it.sprite.text == sprites::WARNING.text);
                let warning = warning.unwrap();
                assert!(is_inside(warning.corner) && is_inside(warning.corner.offset(6, 6)));
                assert!(
                    !warning.overlaps(&figures::standing(him, 0, Side::East)),
                    "{him:?} {at:?}"
                );
            }
        }
    }
}

#[test]
fn every_portal_takes_him_from_wherever_his_sprite_touches_it_and_from_nowhere_else() {
    let mut world = World::new(1, Steering::Tap);
    world.creatures.clear();
    let mut missed = Vec::new();
    for room in land().rooms() {
        let Some(portal) = room.portal else { continue };
        let corner = portal.centre.offset(-1, -1).corner();
        for at in (0..441).map(|nth| corner.offset(nth % 21 - 8, nth / 21 - 6)) {
            world.knight = Knight::new(Spot { room: room.id, at });
            if !world.ground().is_safe(at) {
                continue;
            }
            let touches = overlaps_square(&figures::standing(at, 0, Side::East), corner);
            for _ in 0..120 {
                let Some(heading) = portals::pull(&world) else { break };
                world.tick(Some(heading));
            }
            assert!(world.knight.is_alive());
            if world.knight.is_afoot() == touches {
                missed.push((room.name, at));
            }
        }
    }
    assert_eq!(missed, []);
}

/// Whether a figure overlaps the six pixels each way from a corner.
fn overlaps_square(figure: &Figure, corner: Point) -> bool {
    let (width, height) = figure.sprite.art.size();
    (1 - i32::from(width)..6).contains(&(figure.corner.x - corner.x))
        && (1 - i32::from(height)..6).contains(&(figure.corner.y - corner.y))
}
