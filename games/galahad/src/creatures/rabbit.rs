//! The rabbit sits among the bones and looks harmless.

use super::{Act, Creature};
use crate::{
    land::Object,
    space::{Speed, within},
    time::{Ticks, tenths},
    world::{Cause, World},
};

const NOTICE: i32 = 20;
const TWITCH: Ticks = tenths(5);
const BOUND: Speed = Speed::of(48);

pub fn run(me: &mut Creature, world: &mut World) {
    let prey = me.sees(world).filter(|_| !world.knight.holds(Object::Ring));
    match (me.act, prey) {
        (Act::Hunting, Some(prey)) => me.walk_to(world, prey, BOUND),
        (Act::Threatening, Some(_)) if me.left == 0 => me.begin(Act::Hunting, 0),
        (Act::Threatening, Some(prey)) => me.body.face(prey.x - me.body.at.x),
        (_, Some(prey)) if within(NOTICE, me.body.at, prey) => me.threaten(world, TWITCH),
        _ => me.go_back(world, BOUND),
    }
    if me.touches(&world.knight) {
        world.attack(Cause::Rabbit);
    }
}
