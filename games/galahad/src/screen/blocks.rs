//! The room in colour: sprites and light go on to the ground's picture, which becomes half blocks last.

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

/// The flash of a blast, and the rings of light that spread from the Grail on the altar.
pub fn light(picture: &mut Pixels, world: &World, glory: Option<Ticks>) {
    if figures::blast(world).is_some_and(|(age, _)| age < FLASH) {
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

/// The pixels of ground that are darkened to set a figure off: a shadow, or on pale ground an outline.
fn backing(figure: &Figure, picture: &Pixels, hues: bool) -> impl Iterator<Item = (i32, i32, u32)> {
    let around =
        |(x, y, _)| [(x + 1, y, true), (x, y + 1, true), (x - 1, y, false), (x, y - 1, false)];
    pixels(figure).flat_map(around).filter_map(move |(x, y, in_shadow)| {
        let ground = picture.get(x, y)?;
        let wanted = match figure.substance {
            Substance::Light => false,
            _ if !hues => true,
            // He is white and always on the move, and a shadow would add to what the terminal
            // must be sent for each of his steps.
            Substance::Hero => brightness(ground) > PALE,
            Substance::Body => in_shadow || brightness(ground) > PALE,
        };
        wanted.then(|| (x, y, shade(ground, SHADOW)))
    })
}

/// With `dim_foot`, the last row is darkened so that the line of keys can be read over it.
pub fn draw(
    mut picture: Pixels,
    figures: &[Figure],
    window: Window,
    dim_foot: bool,
    canvas: &mut Canvas,
) {
    // On a monochrome monitor only brightness can set the figures off from the ground.
    let hues = canvas.has_hues();
    if !hues {
        Point::all().for_each(|at| tint(&mut picture, at, subdued));
    }
    let lit = |(x, y, colour)| (x, y, if hues { colour } else { mix(colour, WHITE, 35) });
    // All the shadows go first, so that none covers a sprite.
    let shadows: Vec<_> =
        figures.iter().flat_map(|figure| backing(figure, &picture, hues)).collect();
    for (x, y, colour) in shadows.into_iter().chain(figures.iter().flat_map(pixels).map(lit)) {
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
            let colour = shade(picture.get(x, foot + 1).unwrap_or(0), 31);
            picture.fill(x, foot, 1, 2, colour);
        }
    }
    picture.draw(canvas, area);
}
