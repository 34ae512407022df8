//! Which sprites stand where in the knight's room. How they reach the terminal is the stage's affair.

use super::{
    sprites::{self, Sprite},
    waymarks,
};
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
/// How long a spark or a mark stays.
pub const MOMENT: Ticks = tenths(4);
/// How solid a figure is when it is all there.
pub const SOLID: u32 = 16;

/// How far the middle of a knight's sprite is above the centre of his body.
const CHEST: i32 = 2;

/// What a figure is made of, which decides how it is set off from the ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Substance {
    /// The knight, and what he holds.
    Hero,
    /// A creature, an object or a mark.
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
    pub fn centred(sprite: Sprite, at: Point, facing: Side) -> Self {
        let (width, height) = sprite.art.size();
        let corner = at.offset(-i32::from(width) / 2, -i32::from(height) / 2);
        Self { sprite, corner, facing, presence: SOLID, substance: Substance::Body }
    }

    pub fn light(sprite: Sprite, at: Point) -> Self {
        Self { substance: Substance::Light, ..Self::centred(sprite, at, Side::East) }
    }

    /// Something whose near side is so many pixels in front of a point, and whose middle is level with it.
    fn before(sprite: Sprite, at: Point, facing: Side, pixels: i32) -> Self {
        let mut figure = Self::centred(sprite, at, facing);
        let width = i32::from(sprite.art.size().0);
        figure.corner.x = if facing == Side::East { at.x + pixels } else { at.x - pixels - width };
        figure
    }

    /// Whether the rectangles that the two are drawn in have a pixel in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        let far = |figure: &Self| {
            let (width, height) = figure.sprite.art.size();
            figure.corner.offset(width.into(), height.into())
        };
        let (mine, theirs) = (far(self), far(other));
        self.corner.x < theirs.x
            && other.corner.x < mine.x
            && self.corner.y < theirs.y
            && other.corner.y < mine.y
    }
}

/// The knight as he stands or walks at a point.
pub fn standing(at: Point, frame: usize, facing: Side) -> Figure {
    Figure::centred(sprites::KNIGHT[frame], at.offset(0, -CHEST), facing)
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

/// How long ago the Grail came home, while its light lasts.
pub fn glory(world: &World) -> Option<Ticks> {
    world.ticks.checked_sub(world.homecoming?.ticks).filter(|&age| age < GLORY)
}

/// Everything in the room, from the back to the front. `recent` is news with the tick that it came at.
pub fn all(world: &World, recent: &[(Ticks, News)]) -> Vec<Figure> {
    let mut figures = waymarks::all(world);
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
            figures.push(mark(sprites::WARNING, world, to.at, (0, 0)));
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
            .filter_map(|&(when, news)| token(world, news, world.ticks.saturating_sub(when))),
    );
    figures
}

pub fn object(world: &World, object: Object) -> Sprite {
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
fn token(world: &World, news: News, age: Ticks) -> Option<Figure> {
    let (him, spark) = (world.knight.body.at, sprites::SPARK[usize::from(age >= MOMENT / 2)]);
    match news {
        News::Clash(at) | News::Shoved(_, at) | News::Wounded(_, at) | News::Slain(_, at) => {
            Some(Figure::light(spark, at))
        }
        News::Unlocked(_)
        | News::Reborn
        | News::GrailFound
        | News::CausewayRose
        | News::ShrineLit
        | News::AltarTouched
        | News::RelicTaken
        | News::Spared => Some(Figure::light(sprites::AURA[beat(world, 8)], him.offset(0, -CHEST))),
        News::Clunk(_) => Some(overhead(sprites::DOUBT, world)),
        News::Blast { here: false } => Some(overhead(spark, world)),
        _ => None,
    }
}

/// A mark near a point, in the room and never on the knight. It goes `across` and `up` from the
/// point if it can, and otherwise to a side or below.
fn mark(sprite: Sprite, world: &World, near: Point, (across, up): (i32, i32)) -> Figure {
    const ASIDE: i32 = 10;
    let him = standing(world.knight.body.at, 0, Side::East);
    let away = if near.x < world.knight.body.at.x { -ASIDE } else { ASIDE };
    let places = [(across, -up), (away, -2), (-away, -2), (0, ASIDE), (0, -ASIDE - 2)];
    let figures = places.map(|(east, south)| {
        let at = near.offset(east, south);
        let inside = Point::new(at.x.clamp(3, WIDTH - 4), at.y.clamp(4, HEIGHT - 4));
        Figure::centred(sprite, inside, Side::East)
    });
    figures.into_iter().find(|figure| !figure.overlaps(&him)).unwrap_or(figures[0])
}

fn overhead(sprite: Sprite, world: &World) -> Figure {
    mark(sprite, world, world.knight.body.at, (1, 11))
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
    let chest = at.offset(0, -CHEST);
    let hero = |figure| Figure { presence, substance: Substance::Hero, ..figure };
    figures.push(hero(standing(at, stride, facing)));
    let held = knight.holding.map(|held| match held {
        Object::Sword => hero(Figure::before(sprites::BLADE_LEVEL, chest, facing, 2)),
        Object::Ring => Figure::light(sprites::AURA[beat(world, 30)], chest),
        _ => hero(Figure::before(object(world, held), chest, facing, 3)),
    });
    figures.extend(held);
    if world.blessings.relics > 0 {
        figures.push(hero(Figure::centred(sprites::RELIC_WORN, chest.offset(0, -6), facing)));
    }
    if matches!(knight.doing, Doing::Gripped { .. }) {
        figures.push(overhead(sprites::WARNING, world));
    } else if knight.brink.is_some_and(|brink| !brink.dared) {
        figures.push(overhead(sprites::DOUBT, world));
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
            figures.push(body(sprites::RABBIT[frame], at.offset(0, -1 - hop)));
        }
        Species::Moth => {
            let frame = if still { 1 } else { beat(world, 12) };
            if let Act::Bearing(Some(load)) = it.act {
                figures.push(body(object(world, load), at.offset(0, 5)));
            }
            figures.push(body(sprites::MOTH[frame], at.offset(0, -(moving(36) as i32))));
        }
    }
    if matches!(it.act, Act::Threatening | Act::Gaping) {
        figures.push(mark(sprites::WARNING, world, at, (facing.sign(), 10)));
    }
}

fn errant(it: &Creature, frame: usize, figures: &mut Vec<Figure>) {
    let (chest, facing) = (it.body.at.offset(0, -CHEST), it.body.facing);
    figures.push(Figure::centred(sprites::ERRANT[frame], chest, facing));
    if it.act == Act::Hunting {
        figures.push(Figure::before(sprites::BLADE_RAISED, chest.offset(0, -2), facing, 3));
    }
    let (sprite, rise, reach) = match it.act {
        Act::Threatening => (sprites::BLADE_DRAWN_BACK, 3, -7),
        Act::Striking => (sprites::BLADE_LEVEL, 0, 2),
        Act::Recovering => (sprites::BLADE_LOWERED, -2, 2),
        Act::Saluting => (sprites::BLADE_RAISED, 3, 2),
        _ => (sprites::SHIELD, -2, 1 + i32::from(it.act == Act::Hunting)),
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
