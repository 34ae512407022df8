//! A giant spider waits in its own room, and feels whatever touches its web.

use super::{Act, Creature};
use crate::{
    land::{Object, Point, Species, Terrain},
    space::{Speed, within},
    time::{Ticks, tenths},
    world::{Cause, News, World},
};

const NOTICE: i32 = 16;
/// How far off he must be, and clear of the web, for it to lose interest.
const FORGET: i32 = 32;
const STIR: Ticks = tenths(4);
const RUN: Speed = Speed::of(14);
const RUN_ON_WEB: Speed = Speed::of(22);
/// The clear pixels, above or below an armed man, from which it pounces.
const POUNCE_FROM: i32 = 5;
/// Long enough to see it and step out of its line, even on web.
const REAR: Ticks = tenths(8);
/// The longest that a pounce goes on.
const POUNCE: Ticks = tenths(12);
/// How long it lies beside him, open to the blade, after a pounce that missed.
const SPRAWL: Ticks = tenths(9);

pub fn run(me: &mut Creature, world: &mut World) {
    let (ground, at) = (world.changes.ground(me.body.room), me.body.at);
    let speed = || if ground.under(at) == Terrain::Web { RUN_ON_WEB } else { RUN };
    let reach = if me.is_fighting() { FORGET } else { NOTICE };
    let prey = me.sees(world).filter(|&prey| {
        let on_web = ground.touching(prey).any(|(_, terrain)| terrain == Terrain::Web);
        !world.knight.holds(Object::Ring) && (on_web || within(reach, at, prey))
    });
    match (me.act, prey) {
        (Act::Hunting, Some(_)) if world.knight.holds(Object::Sword) => stalk(me, world, speed()),
        (Act::Gaping, Some(_)) if me.left == 0 => me.begin(Act::Striking, POUNCE),
        (Act::Striking, Some(prey)) if me.left == 0 || prey.y == at.y => {
            me.begin(Act::Recovering, SPRAWL);
        }
        (Act::Striking, Some(prey)) => me.walk_to(world, Point::new(at.x, prey.y), speed()),
        (Act::Hunting, Some(prey)) => me.walk_to(world, prey, speed()),
        (Act::Threatening | Act::Recovering, Some(_)) if me.left == 0 => me.begin(Act::Hunting, 0),
        (Act::Threatening | Act::Gaping | Act::Recovering, Some(_)) | (Act::Resting, None) => {}
        (_, Some(_)) => me.threaten(world, STIR),
        (_, None) => me.go_back(world, speed()),
    }
    if me.touches(&world.knight) {
        world.attack(Cause::Spider);
    }
}

/// Gets above or below the blade, and there rears up. Its pounce is straight, so it can be dodged.
fn stalk(me: &mut Creature, world: &mut World, speed: Speed) {
    let (across, down) = world.knight.gap(me.body.at, me.extent());
    if across < -1 && down <= POUNCE_FROM {
        me.begin(Act::Gaping, world.steering.warning(REAR));
        world.news.push(News::Gape(Species::Spider));
    } else {
        me.walk_to(world, me.stalking_place(&world.knight), speed);
    }
}
