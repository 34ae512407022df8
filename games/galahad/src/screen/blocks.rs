//! The room in colour: light and sprites go on to the ground's picture, which becomes half blocks last.

use diskette_shared::{
    Canvas,
    colour::{brightness, mix, shade},
    widgets::Pixels,
};

use super::{
    figures::{self, Figure, GLORY, Substance},
    sprites::WHITE,
    stage::Window,
};
use crate::{
    land::{Object, Point},
    scenery::tint,
    space::{Side, squared_distance},
    time::{Ticks, tenths},
    world::World,
};

/// Ground that is brighter than this would swallow a figure that had no outline.
const PALE: u32 = 180;
/// How bright a shadow or an outline is, in percent of the ground that it falls on.
const SHADOW: u32 = 42;
const FLASH: Ticks = tenths(1);

/// With only 16 colours, deep water could come out the same as the shallows.
pub fn can_be_shown(canvas: &Canvas) -> bool {
    canvas.has_colour() && canvas.has_shades() && !canvas.is_ascii()
}

/// Lays a colour over the whole picture, at each pixel so many percent thick.
fn wash(picture: &mut Pixels, colour: u32, percent: impl Fn(Point) -> u32) {
    for at in Point::all() {
        tint(picture, at, |under| mix(under, colour, percent(at)));
    }
}

pub fn is_flashing(world: &World) -> bool {
    figures::blast(world).is_some_and(|(age, _)| age < FLASH)
}

/// The flash of a blast, and the rings of light that spread from the Grail on the altar.
pub fn light(picture: &mut Pixels, world: &World, glory: Option<Ticks>) {
    if is_flashing(world) {
        wash(picture, 0xfff0d0, |_| 70);
    }
    let grail = world.objects_here().find(|&(object, _)| object == Object::Grail);
    if let (Some(age), Some((_, grail))) = (glory, grail) {
        // It moves in whole steps ten times a second, since each step repaints much of the screen.
        let (spread, strength) = (age / 12 * 3, ((GLORY - age) / 24).min(6) * 6);
        wash(picture, 0xfff0a0, |at| {
            match spread.checked_sub(squared_distance(at, grail).isqrt() as u32) {
                Some(behind) if behind / 6 % 2 == 0 => 2 * strength,
                Some(_) => strength,
                None => 0,
            }
        });
    }
}

/// A colour of the ground with its highlights dimmed, and its darker shades as they were.
fn subdued(colour: u32) -> u32 {
    const KNEE: u32 = 70;
    match brightness(colour) {
        ..=KNEE => colour,
        level => shade(colour, (KNEE * 100 + (level - KNEE) * 45) / level),
    }
}

/// The part of the ground's picture that a window shows, at the window's scale.
pub fn frame(mut picture: Pixels, window: Window, hues: bool) -> Pixels {
    // On a monochrome monitor only brightness can set the figures off from the ground.
    if !hues {
        Point::all().for_each(|at| tint(&mut picture, at, subdued));
    }
    let Window { area, origin, scale } = window;
    let (width, height) = (area.width, area.height * 2);
    if picture.size() == (width, height) {
        return picture;
    }
    let scale = i32::from(scale);
    let mut shown = Pixels::new(width, height);
    for (x, y) in (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| (x, y))) {
        shown.set(x, y, picture.get(origin.x + x / scale, origin.y + y / scale).unwrap_or(0));
    }
    shown
}

/// A pixel of a figure, at its place in the window.
struct Dot {
    at: Point,
    colour: u32,
    substance: Substance,
}

/// Adds the pixels of a figure that show. A doubled room uses the finer drawing, if there is one.
fn plot(figure: &Figure, window: Window, dots: &mut Vec<Dot>) {
    let Figure { sprite, corner, facing, presence, substance } = *figure;
    let scale = i32::from(window.scale);
    let (art, size) = match sprite.fine {
        Some(fine) if scale == 2 => (fine, 1),
        _ => (sprite.art, scale),
    };
    let last = i32::from(art.size().0) - 1;
    let left = (corner.x - window.origin.x) * scale;
    let top = (corner.y - window.origin.y) * scale;
    for (x, y, colour) in art.pixels() {
        // Stepping by sevens through sixteen scatters the pixels that go first as a figure fades.
        if ((x + 5 * y) * 7 % 16) as u32 >= presence {
            continue;
        }
        let x = if facing == Side::East { x } else { last - x };
        for part in 0..size * size {
            let at = Point::new(left + x * size + part % size, top + y * size + part / size);
            dots.push(Dot { at, colour, substance });
        }
    }
}

/// Darkens the ground beside a dot, to set its figure off: a shadow, or on pale ground an outline.
fn back(dot: &Dot, ground: &Pixels, hues: bool, picture: &mut Pixels) {
    for (east, south, in_shadow) in [(1, 0, true), (0, 1, true), (-1, 0, false), (0, -1, false)] {
        let Point { x, y } = dot.at.offset(east, south);
        let Some(under) = ground.get(x, y) else { continue };
        let wanted = match dot.substance {
            Substance::Light => false,
            _ if !hues => true,
            // He is always on the move, and a shadow would add to what the terminal must be sent
            // for each of his steps.
            Substance::Hero => brightness(under) > PALE,
            Substance::Body => in_shadow || brightness(under) > PALE,
        };
        if wanted {
            picture.set(x, y, shade(under, SHADOW));
        }
    }
}

/// Draws figures over a [`frame`] of the ground. With `dim_foot`, the last row is darkened so that
/// the line of keys can be read over it.
pub fn draw(
    ground: &Pixels,
    figures: &[Figure],
    window: Window,
    dim_foot: bool,
    canvas: &mut Canvas,
) {
    let hues = canvas.has_hues();
    let mut picture = ground.clone();
    let mut dots = Vec::new();
    for figure in figures {
        plot(figure, window, &mut dots);
    }
    // All the shadows go first, so that none covers a sprite.
    for dot in &dots {
        back(dot, ground, hues, &mut picture);
    }
    for Dot { at, colour, .. } in dots {
        picture.set(at.x, at.y, if hues { colour } else { mix(colour, WHITE, 35) });
    }
    if dim_foot {
        let (width, height) = picture.size();
        let foot = i32::from(height) - 2;
        for x in 0..width.into() {
            let colour = shade(picture.get(x, foot + 1).unwrap_or(0), 31);
            picture.fill(x, foot, 1, 2, colour);
        }
    }
    picture.draw(canvas, window.area);
}
