//! The monster moth never kills. It steals, and if there is nothing to steal it takes the knight.

use super::{Act, Creature};
use crate::{
    land::{Object, Point, Region, Species},
    space::{Speed, inside, within},
    time::{SECOND, Ticks, tenths},
    world::{Doing, News, World},
};

const FLUTTER: Speed = Speed::of(18);
/// It hurries home with a prize, so that a knight who is carried is not kept waiting.
const LADEN: Speed = Speed::of(40);
const RANGE: [Region; 3] = [Region::Graveyard, Region::Meadows, Region::Mere];
pub const SLEEP: Ticks = 30 * SECOND;
const OUTING: Ticks = 60 * SECOND;
const HOVER: Ticks = tenths(6);
/// The least time between two thefts.
const SATED: Ticks = 120 * SECOND;
/// How far above his centre it hovers, and so how far below it he hangs.
const OVERHEAD: i32 = 6;
/// How near the sword may come before it flees.
const FEAR: i32 = 24;

pub fn run(me: &mut Creature, world: &mut World) {
    let (seen, holding) = (me.sees(world), world.knight.holding);
    let blade = seen.filter(|&him| holding == Some(Object::Sword) && within(FEAR, me.body.at, him));
    let tempting = !matches!(holding, Some(Object::Sword | Object::Ring | Object::Grenade));
    let perch =
        seen.filter(|_| tempting && me.spent == 0).map(|him| inside(him.offset(0, -OVERHEAD)));
    match (me.act, blade, perch) {
        (Act::Resting, ..) if me.left == 0 => {
            me.begin(Act::Roaming, 0);
            me.outing = OUTING;
        }
        (Act::Resting, ..) => {}
        (Act::Bearing(load), ..) => bear(me, world, load),
        (Act::Fleeing, ..) if !me.way.is_empty() => me.fly_on(world, FLUTTER),
        (_, Some(him), _) => me.flee(him, &RANGE),
        (Act::Threatening, _, Some(perch)) => hover(me, world, perch),
        (Act::Hunting, _, Some(perch)) if within(2, me.body.at, perch) => me.threaten(world, HOVER),
        (Act::Hunting, _, Some(perch)) => me.fly_to(perch, FLUTTER),
        (_, _, Some(_)) => {
            me.begin(Act::Hunting, 0);
            world.news.push(News::Noticed(Species::Moth));
        }
        (Act::Roaming, ..) if me.outing > 0 => me.patrol(world, &RANGE, FLUTTER),
        (Act::Homing, ..) => {
            if me.fly_home(world, FLUTTER) {
                me.begin(Act::Resting, SLEEP);
            }
        }
        _ => me.begin(if me.outing > 0 { Act::Roaming } else { Act::Homing }, 0),
    }
}

/// It keeps over him as well as it can, so only one who is on a road or has the wedge gets away.
fn hover(me: &mut Creature, world: &mut World, perch: Point) {
    me.fly_to(perch, FLUTTER);
    if me.left > 0 {
        return;
    }
    if !(within(4, me.body.at, perch) && world.knight.is_exposed() && world.knight.is_afoot()) {
        return me.begin(Act::Hunting, 0);
    }
    let load = world.knight.holding.take();
    if load.is_none() {
        (world.knight.doing, world.knight.brink) = (Doing::Borne, None);
    }
    me.begin(Act::Bearing(load), 0);
    me.spent = SATED;
    world.news.push(News::Snatched(load));
}

fn bear(me: &mut Creature, world: &mut World, load: Option<Object>) {
    let home = me.fly_home(world, LADEN);
    if load.is_none() && world.knight.doing == Doing::Borne {
        if world.knight.body.room != me.body.room {
            world.arrive(me.body.spot());
        }
        let knight = &mut world.knight;
        if home {
            (knight.doing, knight.body.at) = (Doing::Afoot, me.body.at);
            world.news.push(News::SetDown);
        } else {
            (knight.doing, knight.body.at) = (Doing::Borne, inside(me.body.at.offset(0, OVERHEAD)));
        }
    }
    if home {
        me.unload(world);
        me.begin(Act::Resting, SLEEP);
    }
}
