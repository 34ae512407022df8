//! Which sprites stand where in the knight's room. How they reach the terminal is the stage's affair.

use super::sprites::{self, Sprite};
use crate::{
    creatures::{self, Act, Creature},
    land::{HEIGHT, LEAP, Object, Point, Species, WIDTH},
    space::{Side, ahead},
    time::{SECOND, Ticks, tenths},
    world::{AWAY, Cause, DRAG, Doing, Grenade, HOLD, News, SWALLOW, TRIP, World},
};

/// How long the light lasts when the Grail is set on the altar.
pub const GLORY: Ticks = 4 * SECOND;
/// How long the shards of a blast fly.
const SHARDS: Ticks = tenths(6);
/// How long a spark or a sign stays.
pub const MOMENT: Ticks = tenths(4);
/// How solid a figure is when it is all there.
pub const SOLID: u32 = 16;

/// What a figure is made of, which decides how it is set off from the ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Substance {
    /// The knight, and what he holds.
    Hero,
    /// A creature, an object or a sign.
    Body,
    /// Fire, sparks and the like.
    Light,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub sprite: Sprite,
    /// Its top left pixel.
    pub corner: Point,
    pub facing: Side,
    /// How much of it shows, out of [`SOLID`].
    pub presence: u32,
    pub substance: Substance,
}

impl Figure {
    fn centred(sprite: Sprite, at: Point, facing: Side) -> Self {
        let (width, height) = sprite.art.size();
        let corner = at.offset(-i32::from(width) / 2, -i32::from(height) / 2);
        Self { sprite, corner, facing, presence: SOLID, substance: Substance::Body }
    }

    fn light(sprite: Sprite, at: Point) -> Self {
        Self { substance: Substance::Light, ..Self::centred(sprite, at, Side::East) }
    }

    /// Something whose near side is so many pixels in front of a point, and whose middle is level with it.
    fn before(sprite: Sprite, at: Point, facing: Side, pixels: i32) -> Self {
        let mut figure = Self::centred(sprite, at, facing);
        let width = i32::from(sprite.art.size().0);
        figure.corner.x = if facing == Side::East { at.x + pixels } else { at.x - pixels - width };
        figure
    }
}

/// Which of two frames shows, if each lasts so long.
fn beat(world: &World, ticks: Ticks) -> usize {
    (world.ticks / ticks % 2) as usize
}

/// How long ago the grenade exploded in this room, and where, while its shards are still flying.
pub fn blast(world: &World) -> Option<(Ticks, Point)> {
    match world.grenade {
        Grenade::Spent { left, spot }
            if spot.room == world.knight.body.room && AWAY - left < SHARDS =>
        {
            Some((AWAY - left, spot.at))
        }
        _ => None,
    }
}

/// Everything in the room, from the back to the front. `recent` is news with the tick that it came at.
pub fn all(world: &World, recent: &[(Ticks, News)]) -> Vec<Figure> {
    let mut figures = Vec::new();
    let (dead, living): (Vec<_>, Vec<_>) = world.company().partition(|it| it.act == Act::Dead);
    figures.extend(dead.iter().map(|it| Figure::light(sprites::REMAINS, it.body.at)));
    let objects = world.objects_here();
    figures.extend(objects.map(|(it, at)| Figure::centred(object(world, it), at, Side::East)));
    for it in living {
        creature(world, it, &mut figures);
    }
    knight(world, &mut figures);
    for it in &world.creatures {
        if let Act::Following { to, .. } = it.act
            && to.room == world.knight.body.room
            && beat(world, 20) == 0
        {
            let at = Point::new(to.at.x.clamp(2, WIDTH - 2), to.at.y.clamp(3, HEIGHT - 3));
            figures.push(Figure::centred(sprites::WARNING, at, Side::East));
        }
    }
    if let Some((age, at)) = blast(world) {
        let far = 1 + age as i32 / 3;
        let corners = [(-far, -far), (far, -far), (-far, far), (far, far)];
        figures
            .extend(corners.map(|(east, south)| {
                Figure::light(sprites::SHARD, at.offset(east * 3 / 2, south))
            }));
    }
    figures.extend(
        recent
            .iter()
            .filter_map(|&(when, news)| sign(world, news, world.ticks.saturating_sub(when))),
    );
    figures
}

fn object(world: &World, object: Object) -> Sprite {
    match object {
        Object::Sword => sprites::SWORD,
        Object::Wedge => sprites::WEDGE,
        Object::Ring => sprites::RING,
        Object::Grenade => sprites::GRENADE[usize::from(world.grenade.is_blinking())],
        Object::GoldKey => sprites::GOLD_KEY,
        Object::RedKey => sprites::RED_KEY,
        Object::BlueKey => sprites::BLUE_KEY,
        Object::Grail => sprites::GRAIL[beat(world, 40)],
    }
}

/// What shows a piece of news to a player who has no sound.
fn sign(world: &World, news: News, age: Ticks) -> Option<Figure> {
    let (him, spark) = (world.knight.body.at, sprites::SPARK[usize::from(age >= MOMENT / 2)]);
    match news {
        News::Clash(at) | News::Shoved(_, at) | News::Wounded(_, at) | News::Slain(_, at) => {
            Some(Figure::light(spark, at))
        }
        News::Unlocked(_) | News::Reborn | News::GrailFound | News::CausewayRose => {
            Some(Figure::light(sprites::AURA[beat(world, 8)], him.offset(0, -1)))
        }
        News::Clunk(_) => Some(overhead(sprites::DOUBT, him, 7)),
        News::Blast { here: false } => Some(overhead(spark, him, 7)),
        _ => None,
    }
}

/// A sign above something, or below it if that would be off the top of the room.
fn overhead(sprite: Sprite, at: Point, height: i32) -> Figure {
    Figure::centred(
        sprite,
        at.offset(0, if at.y < height + 2 { height - 1 } else { -height }),
        Side::East,
    )
}

fn knight(world: &World, figures: &mut Vec<Figure>) {
    let knight = &world.knight;
    let (at, facing) = (knight.body.at, knight.body.facing);
    let fading = |left: Ticks, of: Ticks| (left * SOLID).div_ceil(of);
    let sinking = |towards, left: Ticks, of: Ticks| {
        (ahead(at, towards, (4 * (of - left) / of) as i32), fading(left, of).max(5))
    };
    let (at, presence) = match knight.doing {
        Doing::Afoot | Doing::Borne => (at, SOLID),
        Doing::Leaping { pixels, .. } => {
            (at.offset(0, -pixels.min(LEAP + 3 - pixels).min(3)), SOLID)
        }
        Doing::Porting { left, .. } => (at, fading(left, TRIP)),
        Doing::Pulled { left, towards, .. } => sinking(towards, left, DRAG),
        Doing::Gripped { left, towards } => sinking(towards, left, SWALLOW),
        Doing::Dying { left, cause: Cause::Water | Cause::Chasm | Cause::Pit | Cause::Wall } => {
            (at.offset(0, (3 * (HOLD - left) / HOLD) as i32), fading(left, HOLD))
        }
        Doing::Dying { .. } => {
            return figures.push(Figure::centred(sprites::KNIGHT_FALLEN, at, facing));
        }
    };
    let stride = usize::from(knight.steps.wrapping_add(2) / 3 % 2 == 1 || !knight.is_afoot());
    let chest = at.offset(0, -1);
    let hero = |figure| Figure { presence, substance: Substance::Hero, ..figure };
    figures.push(hero(Figure::centred(sprites::KNIGHT[stride], chest, facing)));
    let held = knight.holding.map(|held| match held {
        Object::Sword => hero(Figure::before(sprites::BLADE_LEVEL, chest, facing, 2)),
        Object::Ring => Figure::light(sprites::AURA[beat(world, 30)], chest),
        _ => hero(Figure::before(object(world, held), chest, facing, 2)),
    });
    figures.extend(held);
    if matches!(knight.doing, Doing::Gripped { .. }) {
        figures.push(overhead(sprites::WARNING, knight.body.at, 7));
    } else if knight.brink.is_some_and(|brink| !brink.dared) {
        figures.push(overhead(sprites::DOUBT, at, 7));
    }
}

fn creature(world: &World, it: &Creature, figures: &mut Vec<Figure>) {
    let (at, facing) = (it.body.at, it.body.facing);
    let still = matches!(it.act, Act::Resting | Act::Saluting);
    let stepping = ((at.x + 2 * at.y) / 3 % 2) as usize;
    let moving = |ticks| if still { 0 } else { beat(world, ticks) };
    let body = |sprite, at| Figure::centred(sprite, at, facing);
    match it.home.species {
        Species::Errant => errant(it, if still { 0 } else { stepping }, figures),
        Species::Dragon => dragon(world, it, moving(30), figures),
        Species::Spider => figures.push(body(sprites::SPIDER[moving(10)], at)),
        Species::Rabbit => {
            let frame = moving(8);
            let hop = if it.act == Act::Threatening { 0 } else { frame as i32 };
            figures.push(body(sprites::RABBIT[frame], at.offset(0, -hop)));
        }
        Species::Moth => {
            let frame = if still { 1 } else { beat(world, 12) };
            if let Act::Bearing(Some(load)) = it.act {
                figures.push(body(object(world, load), at.offset(0, 4)));
            }
            figures.push(body(sprites::MOTH[frame], at.offset(0, -(moving(36) as i32))));
        }
    }
    if it.act == Act::Gaping && it.home.species == Species::Spider {
        // Over its head is where the knight may be.
        let sides = [-6, 6].map(|east| at.offset(east, 0));
        figures.extend(sides.map(|at| Figure::centred(sprites::WARNING, at, Side::East)));
    } else if matches!(it.act, Act::Threatening | Act::Gaping) {
        figures.push(overhead(sprites::WARNING, at.offset(facing.sign(), 0), 8));
    }
}

fn errant(it: &Creature, frame: usize, figures: &mut Vec<Figure>) {
    let (chest, facing) = (it.body.at.offset(0, -1), it.body.facing);
    figures.push(Figure::centred(sprites::ERRANT[frame], chest, facing));
    if it.act == Act::Hunting {
        figures.push(Figure::before(sprites::BLADE_RAISED, chest.offset(0, -2), facing, 2));
    }
    let (sprite, rise, reach) = match it.act {
        Act::Threatening => (sprites::BLADE_DRAWN_BACK, 3, -6),
        Act::Striking => (sprites::BLADE_LEVEL, 0, 2),
        Act::Recovering => (sprites::BLADE_LOWERED, -1, 2),
        Act::Saluting => (sprites::BLADE_RAISED, 3, 2),
        _ => (sprites::SHIELD, -1, 1 + i32::from(it.act == Act::Hunting)),
    };
    figures.push(Figure::before(sprite, chest.offset(0, -rise), facing, reach));
}

fn dragon(world: &World, it: &Creature, wings: usize, figures: &mut Vec<Figure>) {
    let facing = it.body.facing;
    let open = matches!(it.act, Act::Gaping | Act::Striking);
    let sprite = if open { sprites::DRAGON_GAPING } else { sprites::DRAGON[wings] };
    let presence = if it.guarded > 0 && beat(world, 10) == 0 { SOLID / 2 } else { SOLID };
    figures.push(Figure { presence, ..Figure::centred(sprite, it.body.at, facing) });
    let fire = match it.act {
        Act::Threatening => Some((sprites::EMBER[beat(world, 10)], -1)),
        Act::Striking => Some((sprites::JET[beat(world, 8)], 0)),
        _ => None,
    };
    let mouth = creatures::mouth(it);
    figures.extend(fire.map(|(sprite, reach)| Figure {
        substance: Substance::Light,
        ..Figure::before(sprite, mouth, facing, reach)
    }));
}
