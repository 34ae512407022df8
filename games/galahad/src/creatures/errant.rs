//! A knight errant roams the roads, and duels with anyone who carries a sword.

use super::{Act, Creature, first_edge, is_chapel, treading::can_stand};
use crate::{
    land::{Cell, Edge, Object, Point, RoomId, Species},
    space::{Heading, Speed, is_inside, within},
    time::{SECOND, Ticks, tenths},
    world::{Cause, News, World},
};

const WALK: Speed = Speed::of(16);
/// How near an armed man must be to be challenged.
const NOTICE: i32 = 36;
/// The clear pixels between the two when he winds up.
const MEASURE: i32 = 10;
/// How long he stands at that distance first. One who runs straight in meets the shield.
const POISE: Ticks = tenths(3);
/// Stepping in takes a quarter of a second, which leaves a player nearly half of one to see it coming.
const WIND_UP: Ticks = tenths(7);
/// A lunge of eight pixels.
const LUNGE: (Speed, Ticks) = (Speed::of(60), 16);
const RECOVERY: Ticks = tenths(6);
/// How far a blow on the shield throws each of them.
const RECOIL: i32 = 6;

/// `must_wait` says that another has the field.
pub fn run(me: &mut Creature, world: &mut World, must_wait: bool) {
    let rival = me.sees(world).filter(|_| world.knight.holds(Object::Sword));
    match (me.act, rival) {
        (_, None) if me.is_fighting() && me.sees(world).is_some() => {
            me.begin(Act::Saluting, SECOND);
            world.news.push(News::Salute);
        }
        (_, None) if me.is_fighting() => me.begin(Act::Roaming, 0),
        (Act::Hunting, Some(rival)) if must_wait => me.body.face(rival.x - me.body.at.x),
        (Act::Hunting, Some(rival)) => close_in(me, world, rival),
        (Act::Threatening, _) if me.left == 0 => me.begin(Act::Striking, LUNGE.1),
        (Act::Striking, _) => lunge(me, world),
        (Act::Recovering, _) if me.left == 0 => me.begin(Act::Hunting, 0),
        (Act::Threatening | Act::Recovering, _) => {}
        (_, Some(rival)) if within(NOTICE, me.body.at, rival) => {
            me.begin(Act::Hunting, 0);
            world.news.push(News::Noticed(Species::Errant));
        }
        (Act::Roaming, _) => roam(me, world),
        _ if me.left == 0 => me.begin(Act::Roaming, 0),
        _ => {}
    }
}

/// Lines up beside the knight, behind the shield. Here `left` counts down his poise.
fn close_in(me: &mut Creature, world: &mut World, rival: Point) {
    let gap = world.knight.gap(me.body.at, me.extent()).0;
    let lined_up = (me.body.at.y - rival.y).abs() <= 1 && (0..=MEASURE).contains(&gap);
    if !lined_up {
        me.left = 0;
        let (ground, side) = (world.changes.ground(me.body.room), me.side_of(&world.knight));
        let places = [side, -side].map(|side| rival.offset(side * (MEASURE + 4), 0));
        let place = places.into_iter().find(|&at| is_inside(at) && can_stand(ground, at));
        me.walk_to(world, place.unwrap_or(places[0]), WALK);
    } else if me.left == 1 {
        me.threaten(world, WIND_UP);
    } else if me.left == 0 {
        me.left = POISE;
    }
    me.body.face(rival.x - me.body.at.x);
}

fn lunge(me: &mut Creature, world: &mut World) {
    let forward = me.body.facing.sign();
    if me.body.stride(LUNGE.0, Heading::East) {
        me.throw(world, (forward, 0), 1);
    }
    if me.is_within_blade(&world.knight) && me.side_of(&world.knight) != forward {
        world.attack(Cause::Duel);
    }
    if me.left == 0 {
        me.begin(Act::Recovering, RECOVERY);
    }
}

pub fn take_blow(me: &mut Creature, world: &mut World) {
    match me.act {
        Act::Threatening | Act::Recovering => me.slay(world),
        Act::Striking => {}
        // Where walls keep them from being thrown apart, the shield would ring at every tick.
        _ if me.guarded > 0 => {}
        _ => {
            let (away, ground) = (me.side_of(&world.knight), world.changes.ground(me.body.room));
            world.news.push(News::Clash(me.body.at.offset(-3 * away, -1)));
            world.knight.body.throw((-away, 0), RECOIL, |at| ground.is_safe(at));
            me.throw(world, (away, 0), RECOIL);
            me.begin(Act::Hunting, 0);
            me.guarded = tenths(4);
        }
    }
}

fn roam(me: &mut Creature, world: &World) {
    if me.way.is_empty() {
        me.way = choose_way(me, world);
    }
    let room = me.body.room;
    me.walk_on(world, WALK);
    if me.way.is_empty() && me.body.room == room {
        me.begin(Act::Resting, 2 * SECOND);
    }
}

/// Mostly on to another room of his own region, and now and then to a place from which to look about.
/// One who keeps a post only paces his room.
fn choose_way(me: &Creature, world: &World) -> Vec<Point> {
    let (room, home) = (me.body.room, me.home.spot.room);
    let (ground, paths, mut dice) = (world.changes.ground(room), me.paths(world), world.dice(me));
    let homeward = (room.region != home.region)
        .then(|| first_edge(room, home, |_, to| !is_chapel(to)))
        .flatten()
        .and_then(|edge| paths.way_out(ground, edge));
    let welcome = |to: RoomId| !is_chapel(to) && [home.region, room.region].contains(&to.region);
    let onward: Vec<_> = Edge::ALL
        .into_iter()
        .filter(|&edge| !me.keeps_post() && room.link(edge).is_some_and(welcome))
        .filter_map(|edge| paths.way_out(ground, edge))
        .filter(|way| !within(12, way[0], me.body.at))
        .collect();
    let onward = dice.pick(&onward).filter(|_| dice.chance(3, 4)).cloned();
    homeward.or(onward).unwrap_or_else(|| {
        let inner = |cell: &Cell| (4..36).contains(&cell.column) && (4..20).contains(&cell.row);
        let places: Vec<_> = paths.reached().filter(inner).collect();
        dice.pick(&places).map_or_else(Vec::new, |&cell| paths.way_to(cell))
    })
}
