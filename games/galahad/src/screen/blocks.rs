//! The room in colour: sprites and light go on to the ground's picture, which becomes half blocks last.

use diskette_shared::{Canvas, widgets::Pixels};

use super::{
    figures::{self, Figure, GLORY, Substance},
    stage::Window,
};
use crate::{
    land::{HEIGHT, Object, Point, WIDTH},
    space::{Side, squared_distance},
    time::{Ticks, tenths},
    world::World,
};

const OUTLINE: u32 = 0x282430;
const FLASH: Ticks = tenths(1);

/// With only 16 colours, deep water could come out the same as the shallows.
pub fn can_be_shown(canvas: &Canvas) -> bool {
    canvas.has_colour() && canvas.has_shades() && !canvas.is_ascii()
}

/// `from`, moved so many sixteenths of the way to `to`.
fn blend(from: u32, to: u32, sixteenths: u32) -> u32 {
    let channel = |shift: u32| {
        let (from, to) = (from >> shift & 0xff, to >> shift & 0xff);
        ((from * (16 - sixteenths) + to * sixteenths) / 16) << shift
    };
    channel(16) | channel(8) | channel(0)
}

/// Whether a figure would be lost on this ground without an outline.
fn swallows(ground: u32, substance: Substance) -> bool {
    let brightness = (3 * (ground >> 16 & 0xff) + 6 * (ground >> 8 & 0xff) + (ground & 0xff)) / 10;
    match substance {
        // He is white and always on the move, and an outline adds half as much again to what the
        // terminal must be sent for each of his steps.
        Substance::Hero => brightness > 180,
        Substance::Body => brightness > 80,
        Substance::Light => false,
    }
}

fn tint(picture: &mut Pixels, to: u32, sixteenths: impl Fn(Point) -> u32) {
    for at in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Point::new(x, y))) {
        if let Some(colour) = picture.get(at.x, at.y) {
            picture.set(at.x, at.y, blend(colour, to, sixteenths(at)));
        }
    }
}

/// The flash of a blast, and the rings of light that spread from the Grail on the altar.
pub fn light(picture: &mut Pixels, world: &World, glory: Option<Ticks>) {
    if figures::blast(world).is_some_and(|(age, _)| age < FLASH) {
        tint(picture, 0xfff0d0, |_| 11);
    }
    let grail = world.objects_here().find(|&(object, _)| object == Object::Grail);
    if let (Some(age), Some((_, grail))) = (glory, grail) {
        // It moves in whole steps ten times a second, since each step repaints much of the screen.
        let (spread, strength) = (age / 12 * 3, ((GLORY - age) / 24).min(6));
        tint(picture, 0xfff0a0, |at| {
            match spread.checked_sub(squared_distance(at, grail).isqrt() as u32) {
                Some(behind) if behind / 6 % 2 == 0 => 2 * strength,
                Some(_) => strength,
                None => 0,
            }
        });
    }
}

/// The pixels of a figure that show.
fn pixels(figure: &Figure) -> impl Iterator<Item = (i32, i32, u32)> {
    let Figure { ref sprite, corner, facing, presence, .. } = *figure;
    let last = i32::from(sprite.art.size().0) - 1;
    // Stepping by sevens through sixteen scatters the pixels that go first as a figure fades.
    sprite.art.pixels().filter(move |(x, y, _)| (((x + 5 * y) * 7 % 16) as u32) < presence).map(
        move |(x, y, colour)| {
            (corner.x + if facing == Side::East { x } else { last - x }, corner.y + y, colour)
        },
    )
}

/// With `dim_foot`, the last row is darkened so that the line of keys can be read over it.
pub fn draw(
    mut picture: Pixels,
    figures: &[Figure],
    window: Window,
    dim_foot: bool,
    canvas: &mut Canvas,
) {
    // All the outlines go first, so that none covers a sprite.
    let mut outline = Vec::new();
    for figure in figures {
        let around = |(x, y, _)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let pale = |&(x, y): &_| {
            picture.get(x, y).is_some_and(|ground| swallows(ground, figure.substance))
        };
        outline.extend(pixels(figure).flat_map(around).filter(pale).map(|(x, y)| (x, y, OUTLINE)));
    }
    for (x, y, colour) in outline.into_iter().chain(figures.iter().flat_map(pixels)) {
        picture.set(x, y, colour);
    }

    let Window { area, origin, scale } = window;
    let (width, height) = (area.width, area.height * 2);
    if picture.size() != (width, height) {
        let (mut shown, scale) = (Pixels::new(width, height), i32::from(scale));
        for (x, y) in (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| (x, y))) {
            shown.set(x, y, picture.get(origin.x + x / scale, origin.y + y / scale).unwrap_or(0));
        }
        picture = shown;
    }
    if dim_foot {
        let foot = i32::from(height) - 2;
        for x in 0..width.into() {
            let colour = blend(picture.get(x, foot + 1).unwrap_or(0), 0, 11);
            picture.fill(x, foot, 1, 2, colour);
        }
    }
    picture.draw(canvas, area);
}
