//! The few pixels of a room that move by themselves.

use diskette_shared::{
    colour::{mix, shade},
    widgets::Pixels,
};

use super::{
    fixtures::{self, pixels_of, spike_hole, tint},
    inks::{self, FLAMES, grain},
    one_way::OneWay,
};
use crate::land::{Cell, Ground, Point, Spikes, Terrain};

/// The ticks between two changes of the scenery, which all happen together, five times a second.
pub(crate) const BEAT: u64 = 24;

/// Paints all that moves, at this tick of the 120 Hz clock, over a copy of the still picture.
pub fn animate(picture: &mut Pixels, ground: Ground, tick: u64) {
    let beat = tick / BEAT;
    let wall = OneWay::of(ground);
    for cell in Cell::all() {
        match ground.room.terrain(cell) {
            Terrain::DeepWater => ripple(picture, ground, cell, beat),
            Terrain::Enchanted => {
                if let Some(wall) = wall {
                    flow(picture, wall, cell, beat);
                }
            }
            Terrain::Hungry => shimmer(picture, cell, beat),
            _ => {}
        }
    }
    for ornament in ground.room.ornaments.iter().filter(|one| one.decor.moves) {
        for (x, y, letter) in ornament.pixels() {
            match letter {
                b'F' => picture.set(x, y, FLAMES[(phase(beat / 2, grain(x, y), 3)) as usize]),
                b'~' if phase(beat / 2, grain(x, 0) + 3 * y as u32, 4) == 0 => {
                    tint(picture, Point::new(x, y), |under| mix(under, 0xffffff, 60));
                }
                _ => {}
            }
        }
    }
    fixtures::portal(picture, ground, beat);
    animate_spikes(picture, ground, tick);
}

/// Paints only the spikes, which a player must see move even with reduced motion.
pub fn animate_spikes(picture: &mut Pixels, ground: Ground, tick: u64) {
    let spikes = Spikes::at(tick);
    if spikes == Spikes::Down {
        return;
    }
    for cell in Cell::all().filter(|&cell| ground.room.terrain(cell) == Terrain::Spikes) {
        let hole = spike_hole(cell);
        if spikes == Spikes::Up {
            picture.fill(cell.corner().x, cell.corner().y, 2, 2, 0x601818);
            picture.set(hole.x, hole.y - 1, 0xffffff);
            picture.set(hole.x, hole.y, inks::STEEL);
        } else {
            picture.set(hole.x, hole.y, FLAMES[1]);
        }
    }
}

/// Where something is in a cycle of `length` beats, when it runs `lead` beats ahead.
pub(super) fn phase(beat: u64, lead: u32, length: u64) -> u64 {
    (beat % length + u64::from(lead)) % length
}

/// Now and then the light catches a wave.
fn ripple(picture: &mut Pixels, ground: Ground, cell: Cell, beat: u64) {
    let own = grain(cell.column, cell.row);
    let lit = own.is_multiple_of(11) && phase(beat, own / 11, 16) < 5;
    if lit && ground.terrain(cell) == Terrain::DeepWater && !is_covered(ground, cell) {
        let corner = cell.corner();
        picture.fill(corner.x, corner.y, 2, 1, shade(ground.room.colours.accent, 88));
    }
}

fn is_covered(ground: Ground, cell: Cell) -> bool {
    ground.room.ornaments.iter().any(|ornament| ornament.covers(cell))
}

/// A chevron of light that runs into a wall, the way that it would take him.
fn flow(picture: &mut Pixels, wall: OneWay, cell: Cell, beat: u64) {
    for at in pixels_of(cell) {
        if u64::from(wall.chevron(at)) % 8 == beat % 8 {
            tint(picture, at, |under| mix(under, 0xffffff, 70));
        }
    }
}

/// A band of light that slides slowly along a hungry wall.
fn shimmer(picture: &mut Pixels, cell: Cell, beat: u64) {
    if phase(beat, (cell.column + cell.row) as u32, 8) < 2 {
        for at in pixels_of(cell) {
            tint(picture, at, |under| mix(under, mix(inks::HUNGRY, 0xffffff, 30), 55));
        }
    }
}
