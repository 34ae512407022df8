//! A giant spider waits in its own room, and feels whatever touches its web.

use super::{Act, Creature};
use crate::{
    land::{Object, Terrain},
    space::{Speed, within},
    time::{Ticks, tenths},
    world::{Cause, World},
};

const NOTICE: i32 = 16;
/// How far off he must be, and clear of the web, for it to lose interest.
const FORGET: i32 = 32;
const STIR: Ticks = tenths(4);
const RUN: Speed = Speed::of(14);
const RUN_ON_WEB: Speed = Speed::of(22);

pub fn run(me: &mut Creature, world: &mut World) {
    let (ground, at) = (world.changes.ground(me.body.room), me.body.at);
    let speed = || if ground.under(at) == Terrain::Web { RUN_ON_WEB } else { RUN };
    let reach = if me.is_fighting() { FORGET } else { NOTICE };
    let prey = me.sees(world).filter(|&prey| {
        let on_web = ground.touching(prey).any(|(_, terrain)| terrain == Terrain::Web);
        !world.knight.holds(Object::Ring) && (on_web || within(reach, at, prey))
    });
    match (me.act, prey) {
        (Act::Hunting, Some(_)) if world.knight.holds(Object::Sword) => {
            me.walk_to(world, me.stalking_place(&world.knight), speed());
        }
        (Act::Hunting, Some(prey)) => me.walk_to(world, prey, speed()),
        (Act::Threatening, Some(_)) if me.left == 0 => me.begin(Act::Hunting, 0),
        (Act::Threatening, Some(_)) | (Act::Resting, None) => {}
        (_, Some(_)) => me.threaten(world, STIR),
        (_, None) => me.go_back(world, speed()),
    }
    if me.touches(&world.knight) {
        world.attack(Cause::Spider);
    }
}
