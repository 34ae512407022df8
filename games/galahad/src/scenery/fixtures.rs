//! What is drawn over the ground: ornaments, webs, traps, doors, portals and the altar.

use diskette_shared::{
    colour::{mix, shade},
    widgets::Pixels,
};

use super::{
    inks::{self, BLACK, BONE, GOLD, SILK, STEEL, grain, lock_colour},
    one_way::OneWay,
};
use crate::{
    info::PICTURES,
    land::{Cell, Colours, Ground, Lock, Ornament, Point, Terrain},
};

/// Paints every fixture of a room as it looks when nothing moves.
pub(super) fn paint(picture: &mut Pixels, ground: Ground, colours: Colours) {
    for (x, y, letter) in ground.room.ornaments.iter().flat_map(Ornament::pixels) {
        tint(picture, Point::new(x, y), |under| {
            inks::of_letter(letter, colours, under).unwrap_or(under)
        });
    }
    let hub = middle_of(ground, Terrain::Web);
    let wall = OneWay::of(ground);
    let chevron = |at| wall.map_or(0, |wall| wall.chevron(at));
    for cell in Cell::all() {
        let terrain = ground.terrain(cell);
        for at in pixels_of(cell) {
            tint(picture, at, |under| match terrain {
                Terrain::Web => web(under, at, hub),
                Terrain::Pit => cracks(under, at),
                Terrain::Spikes if at == spike_hole(cell) => BLACK,
                Terrain::Spikes => mix(under, shade(STEEL, 50), 60),
                Terrain::Enchanted => glow(under, inks::ENCHANTED, chevron(at) % 4 == 0),
                Terrain::Hungry => glow(under, inks::HUNGRY, at.x % 2 == at.y % 2),
                _ => under,
            });
        }
    }
    if let Some(wall) = wall {
        wall.paint_arrow(picture, ground);
    }
    if let Some((first, last)) = extent(ground, Terrain::Altar) {
        altar(picture, first, last);
    }
    if let Some(lock) = ground.room.door {
        door(picture, ground, lock);
    }
    portal(picture, ground, 0);
}

/// Replaces a pixel's colour with one that is made from it.
pub fn tint(picture: &mut Pixels, at: Point, change: impl FnOnce(u32) -> u32) {
    if let Some(under) = picture.get(at.x, at.y) {
        picture.set(at.x, at.y, change(under));
    }
}

pub(super) fn pixels_of(cell: Cell) -> [Point; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(east, south)| cell.corner().offset(east, south))
}

/// The pixel from which a cell's spike rises. They are staggered so that each stands alone.
pub(super) fn spike_hole(cell: Cell) -> Point {
    cell.corner().offset(cell.row % 2, 1)
}

/// The first and last pixels of the rectangle that holds all of one terrain in a new game.
pub(super) fn extent(ground: Ground, terrain: Terrain) -> Option<(Point, Point)> {
    let cells = Cell::all().filter(|&cell| ground.room.terrain(cell) == terrain);
    cells.map(|cell| (cell.corner(), cell.centre())).reduce(|(first, last), (corner, end)| {
        (
            Point::new(first.x.min(corner.x), first.y.min(corner.y)),
            Point::new(last.x.max(end.x), last.y.max(end.y)),
        )
    })
}

fn middle_of(ground: Ground, terrain: Terrain) -> Point {
    extent(ground, terrain).map_or(Point::new(0, 0), |(first, last)| {
        Point::new(first.x.midpoint(last.x), first.y.midpoint(last.y))
    })
}

/// An uncanny wall is patterned in light and dark, so that it shows to one who cannot see its hue.
fn glow(under: u32, hue: u32, bright: bool) -> u32 {
    mix(under, if bright { mix(hue, 0xffffff, 35) } else { shade(hue, 36) }, 80)
}

/// Eight spokes from the hub, with a thread running round them every few pixels.
fn web(under: u32, at: Point, hub: Point) -> u32 {
    let (east, south) = ((at.x - hub.x).abs(), (at.y - hub.y).abs());
    let spoke = east == 0 || south == 0 || east == south;
    let ring = (east.max(south) + east.min(south) * 2 / 5) % 4 == 3;
    mix(
        under,
        SILK,
        if spoke {
            66
        } else if ring {
            48
        } else {
            8
        },
    )
}

/// Tilted slabs with black cracks running between them.
fn cracks(under: u32, at: Point) -> u32 {
    let cracked = (at.x + at.y + at.y / 2) % 5 == 0 || (at.x - at.y * 2).rem_euclid(7) == 0;
    if cracked { BLACK } else { mix(under, BONE, 6 + grain(at.x / 2, at.y / 2) % 2 * 16) }
}

/// A white cloth on a table, and a crimson frontal with a gold cross.
fn altar(picture: &mut Pixels, first: Point, last: Point) {
    let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
    picture.fill(first.x, first.y, width, height, mix(BONE, 0xffffff, 75));
    picture.fill(first.x + 1, last.y - 3, width - 2, 4, 0x901c30);
    picture.fill(first.x + width / 2 - 1, last.y - 3, 2, 4, GOLD);
    picture.fill(first.x + width / 2 - 2, last.y - 2, 4, 1, GOLD);
}

/// A locked door bears the shape of its key. An open one leaves only its posts.
fn door(picture: &mut Pixels, ground: Ground, lock: Lock) {
    let Some((first, last)) = extent(ground, Terrain::Door(lock)) else { return };
    let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
    let colour = lock_colour(lock);
    if ground.changes.is_open(lock) {
        picture.fill(first.x, first.y, 1, height, shade(colour, 70));
        picture.fill(last.x, first.y, 1, height, shade(colour, 70));
        return;
    }
    picture.fill(first.x, first.y, width, height, shade(colour, 55));
    picture.fill(first.x + 1, first.y, width - 2, height, shade(colour, 90));
    let emblem = match lock {
        Lock::Gold => const { PICTURES.art("gold lock") },
        Lock::Red => const { PICTURES.art("red lock") },
        Lock::Blue => const { PICTURES.art("blue lock") },
    };
    let (across, down) = emblem.size();
    let inset = |room: i32, needed: u16| (room - i32::from(needed)) / 2;
    picture.stamp(first.x + inset(width, across), first.y + inset(height, down), emblem);
}

/// Rings of colour that flow inwards with each beat, or of grey stone once the portal is shut.
pub(super) fn portal(picture: &mut Pixels, ground: Ground, beat: u64) {
    const RINGS: [&[u8]; 6] = [b".0000.", b"001100", b"012210", b"012210", b"001100", b".0000."];
    const STONE: [u32; 3] = [0x58585c, 0x808084, 0x68686c];
    let Some(portal) = ground.portal() else { return };
    let shut = ground.changes.is_shut(ground.room.id);
    let corner = portal.centre.offset(-1, -1).corner();
    for (y, row) in (corner.y..).zip(RINGS) {
        for (x, mark) in (corner.x..).zip(row).filter(|(_, mark)| mark.is_ascii_digit()) {
            let ring = usize::from(mark - b'0');
            let flowing = (ring + 4 - (beat % 4) as usize) % 4;
            picture.set(x, y, if shut { STONE[ring] } else { inks::PORTAL[flowing] });
        }
    }
}
