//! The fixed pattern of each kind of ground, which lets it be read without telling hues apart.

use diskette_shared::colour::{mix, shade};

use super::inks::{BLACK, DEPTHS, grain};
use crate::land::{Colours, Edge, Texture};

/// The colour of one pixel of a texture, before any light or shadow falls on it.
pub(super) fn colour(texture: Texture, colours: Colours, x: i32, y: i32) -> u32 {
    let Colours { ground, way, stone, accent } = colours;
    let speck = grain(x, y);
    let (colour, brightness) = match texture {
        Texture::Flowers if (x + 3 * y) % 7 == 0 && !speck.is_multiple_of(3) => {
            (mix(accent, 0xffffff, if speck.is_multiple_of(2) { 40 } else { 0 }), 100)
        }
        Texture::Grass | Texture::Flowers => (ground, tufts(x, y)),
        Texture::Earth => (ground, one_in(14, grain(x / 2, y), [90, 109])),
        Texture::Road => (way, one_in(16, speck, [88, 108])),
        Texture::Planks => (way, if x % 3 == 2 { 66 } else { 88 + grain(x / 3, 0) % 3 * 6 }),
        Texture::Flags => (way, courses(x, y, (8, 4), 90, 3)),
        Texture::Causeway => (way, courses(x, y, (4, 3), 72, 6)),
        Texture::Tiles => (way, if (x / 4 + y / 4) % 2 == 0 { 110 } else { 88 }),
        Texture::Carpet => (accent, if (x + 2 * y) % 4 == 0 && y % 2 == 0 { 88 } else { 76 }),
        Texture::Undergrowth => (ground, ferns(x, y)),
        Texture::Stairs(up) => (way, treads(up, x, y)),
        Texture::Shallows => (mix(accent, way, 22), one_in(9, grain(x / 3, y), [122, 122]) + 8),
        Texture::Deep => {
            (mix(shade(accent, 52), DEPTHS, 50), one_in(12, grain((x + y * 2) / 4, y), [86, 124]))
        }
        Texture::Chasm => (BLACK, 100),
        Texture::Rubble if speck.is_multiple_of(5) => (stone, 70),
        Texture::Rubble => (way, one_in(4, speck, [70, 100]) * 88 / 100),
        Texture::Bricks => (stone, courses(x, y, (6, 3), 76, 5)),
        Texture::Crag => (stone, facets(x, y)),
        // Dark greens must be strong ones, or a terminal with 256 colours shows them as grey.
        Texture::Trees => (mix(ground, 0x006424, 52), crowns(x, y)),
        Texture::Hedge => (mix(ground, 0x106040, 25), 52 + speck % 3 * 9),
        Texture::Roof => (accent, if (x + y / 2 * 2) % 4 == 0 || y % 2 == 1 { 70 } else { 92 }),
    };
    shade(colour, brightness)
}

/// Full brightness, but for two chances in `odds` of one of the `rare` ones.
fn one_in(odds: u32, chance: u32, rare: [u32; 2]) -> u32 {
    rare.get((chance % odds) as usize).copied().unwrap_or(100)
}

/// Upright blades, two pixels tall.
fn tufts(x: i32, y: i32) -> u32 {
    one_in(26, grain(x, (y + (x & 1)) >> 1), [88, 110])
}

/// Scattered clumps of three dark fronds, the middle one catching the light.
fn ferns(x: i32, y: i32) -> u32 {
    let row = y / 4;
    let along = x + row % 2 * 3 + (grain(0, row) % 2) as i32;
    let own = grain(along / 7, row);
    match (along % 7 - (own % 3) as i32, y % 4 - (own / 3 % 2) as i32) {
        (2, 0) => 104,
        (0 | 2 | 4, 1) => 74,
        (1..=3, 2) => 66,
        _ => 86,
    }
}

/// Blocks laid in staggered rows, each a little unlike its neighbours.
fn courses(x: i32, y: i32, (length, height): (i32, i32), mortar: u32, variety: u32) -> u32 {
    let row = y / height;
    let along = x + row % 2 * length / 2;
    if y % height == height - 1 || along % length == 0 {
        mortar
    } else {
        100 - variety + grain(along / length, row) % 3 * variety
    }
}

/// Each step is brightest at its lip and darkest under the next.
fn treads(up: Edge, x: i32, y: i32) -> u32 {
    let climbed = match up {
        Edge::North => -y,
        Edge::East => x,
        Edge::South => y,
        Edge::West => -x,
    };
    [122, 102, 66][climbed.rem_euclid(3) as usize]
}

/// The points of a staggered, slightly irregular lattice that lie around a pixel, from north to
/// south: how far the pixel is east and south of each, and a number that is that point's own.
fn lattice(x: i32, y: i32, (across, down): (i32, i32)) -> impl Iterator<Item = (i32, i32, u32)> {
    (y / down - 1..=y / down + 1).flat_map(move |row| {
        (x / across - 1..=x / across + 1).map(move |column| {
            let own = grain(column, row);
            let point_x = column * across + (row & 1) * across / 2 + (own % 3) as i32;
            let point_y = row * down + (own / 3 % 3) as i32;
            (x - point_x, y - point_y, own / 9)
        })
    })
}

/// Round crowns lit from the north-west, each in front of those north of it.
fn crowns(x: i32, y: i32) -> u32 {
    let over = lattice(x, y, (7, 5)).filter(|(east, south, _)| east * east + south * south <= 14);
    over.last().map_or(16, |(east, south, own)| {
        let from_light = (east + 1).pow(2) + (south + 2).pow(2);
        let lit = match from_light {
            ..=1 => 66,
            2..=8 => 46,
            9..=18 => 33,
            _ => 21,
        };
        lit + own % 3 * 2
    })
}

/// Peaks with a lit western face and a shaded eastern one, each in front of those north of it.
fn facets(x: i32, y: i32) -> u32 {
    let over = lattice(x, y, (10, 5)).filter(|(east, south, _)| east.abs() <= south + 3);
    over.last().map_or(70, |(east, south, own)| {
        let face = if east < (south + 3) / 3 { 112 } else { 80 };
        face - (south + 3).clamp(0, 8) as u32 * 3 + own % 3 * 4
    })
}
