//! The dragon lairs in the Mountains, patrols as far as the Greenwood, and has fire and teeth.

use super::{Act, Creature};
use crate::{
    land::{Object, Point, Region, Species, WIDTH},
    space::Speed,
    time::{SECOND, Ticks, tenths},
    world::{Cause, News, World},
};

const FLIGHT: Speed = Speed::of(18);
const RANGE: [Region; 2] = [Region::Mountains, Region::Greenwood];
pub const REST: Ticks = 25 * SECOND;
const PATROL: Ticks = 45 * SECOND;

const GLOW: Ticks = tenths(7);
const BURN: Ticks = tenths(5);
/// The time from one breath to the next.
const BREATH: Ticks = 3 * SECOND;
/// How long the jet of fire is.
const JET: i32 = 14;
/// The clear pixels that it likes to have between its mouth and the knight.
const RANGE_OF_FIRE: i32 = 10;
/// One who walks into it is several pixels deep before he has seen the jaws, and must get out again.
const GAPE: Ticks = tenths(7);

const BLOWS: u8 = 3;
const RECOIL: i32 = 10;

/// Where its fire comes from.
pub fn mouth(dragon: &Creature) -> Point {
    dragon.body.at.offset(dragon.body.facing.sign() * dragon.extent().0, -1)
}

pub fn run(me: &mut Creature, world: &mut World) {
    match (me.act, me.sees(world)) {
        (Act::Threatening, seen) if me.left == 0 => {
            me.begin(Act::Striking, BURN);
            world.news.extend(seen.map(|_| News::Fire));
        }
        (Act::Striking, _) => burn(me, world),
        (Act::Gaping, _) if me.left == 0 => {
            if me.touches(&world.knight) {
                world.attack(Cause::Jaws);
            }
            if world.knight.is_alive() {
                me.begin(Act::Recovering, tenths(5));
            }
        }
        (Act::Threatening | Act::Gaping | Act::Recovering, _) if me.left > 0 => {}
        (Act::Hunting, Some(prey)) => hunt(me, world, prey),
        (_, Some(_)) => {
            if !me.is_fighting() {
                world.news.push(News::Noticed(Species::Dragon));
            }
            me.begin(Act::Hunting, 0);
        }
        (Act::Resting, None) if me.left == 0 => {
            me.begin(Act::Roaming, 0);
            me.outing = PATROL;
        }
        (Act::Resting, None) => {}
        (Act::Roaming, None) if me.outing > 0 => me.patrol(world, &RANGE, FLIGHT),
        (Act::Homing, None) => {
            if me.fly_home(world, FLIGHT) {
                me.begin(Act::Resting, REST);
            }
        }
        (_, None) => me.begin(Act::Homing, 0),
    }
}

fn hunt(me: &mut Creature, world: &mut World, prey: Point) {
    let gap = world.knight.gap(me.body.at, me.extent()).0;
    me.body.face(prey.x - me.body.at.x);
    if me.touches(&world.knight) {
        me.begin(Act::Gaping, world.steering.warning(GAPE));
        world.news.push(News::Gape(Species::Dragon));
    } else if me.spent > 0 {
        let armed = world.knight.holds(Object::Sword);
        me.fly_to(if armed { me.stalking_place(&world.knight) } else { prey }, FLIGHT);
    } else if (mouth(me).y - prey.y).abs() <= 1 && (0..=RANGE_OF_FIRE).contains(&gap) {
        me.threaten(world, GLOW);
        me.spent = BREATH + me.left;
    } else {
        let reach = me.side_of(&world.knight) * (RANGE_OF_FIRE + 2 + me.extent().0);
        let cramped = !(0..WIDTH).contains(&(prey.x + reach));
        me.fly_to(prey.offset(if cramped { -reach } else { reach }, 1), FLIGHT);
    }
}

fn burn(me: &mut Creature, world: &mut World) {
    let middle = mouth(me).offset(me.body.facing.sign() * JET / 2, 0);
    let (across, down) = world.knight.gap(middle, (JET / 2, 1));
    if me.sees(world).is_some() && across < 0 && down < 0 {
        world.attack(Cause::Fire);
    }
    if me.left == 0 {
        me.begin(Act::Hunting, 0);
    }
}

/// A blow also puts its fire out, or one who steers by taps would walk on into the jet.
pub fn take_blow(me: &mut Creature, world: &mut World) {
    if me.guarded > 0 {
        return;
    }
    me.wounds = me.wounds.saturating_add(1);
    if me.wounds >= BLOWS {
        me.slay(world);
    } else {
        world.news.push(News::Wounded(Species::Dragon, me.body.at));
        me.throw(world, (me.side_of(&world.knight), 0), RECOIL);
        me.begin(Act::Recovering, tenths(2));
        me.guarded = SECOND;
    }
}
