//! The colours of the land.

use diskette_shared::colour::{mix, shade};

use crate::land::{Colours, Ground, Lock, land};

pub(super) const BLACK: u32 = 0x0a080e;
pub(super) const BONE: u32 = 0xd0cab4;
pub(super) const STEEL: u32 = 0x8c94a0;
pub(super) const GOLD: u32 = 0xd8b048;
pub(super) const SILK: u32 = 0xd0d4d8;
pub(super) const FLAMES: [u32; 3] = [0xffb030, 0xffe070, 0xf07820];
/// The glow of a wall that carries him away.
pub(super) const ENCHANTED: u32 = 0xb060ff;
/// The glow of a wall that swallows him.
pub(super) const HUNGRY: u32 = 0xff2828;
/// Deep water must be a strong blue, or a terminal with 256 colours shows it as a grey floor.
pub(super) const DEPTHS: u32 = 0x001264;
pub(super) const PORTAL: [u32; 4] = [0x5828c8, 0xc048e8, 0xffe8ff, 0x38c8e8];

/// The colour of a door, and so of its key.
pub const fn lock_colour(lock: Lock) -> u32 {
    match lock {
        Lock::Gold => 0xffc828,
        Lock::Red => 0xf03c3c,
        Lock::Blue => 0x48a0ff,
    }
}

/// A room's four colours now: SELECT turns the Chapel black.
pub(super) fn colours_of(ground: Ground) -> Colours {
    let colours = ground.room.colours;
    if ground.changes.is_simple() && ground.room.id == land().start().room {
        Colours { stone: 0x2c2a34, ..colours }
    } else {
        colours
    }
}

/// The colour of a letter in `decor.txt`, where `under` is what it is drawn over.
pub(super) fn of_letter(letter: u8, colours: Colours, under: u32) -> Option<u32> {
    let Colours { ground, stone, accent, .. } = colours;
    Some(match letter {
        b'1' => shade(stone, 38),
        b'2' => shade(stone, 60),
        b'3' => shade(stone, 82),
        b'4' => shade(stone, 104),
        b'5' => mix(shade(stone, 120), 0xffffff, 14),
        b'a' => shade(accent, 62),
        b'b' => accent,
        b'c' | b'~' => mix(accent, 0xffffff, 40),
        b'f' => shade(ground, 36),
        b'g' => shade(ground, 58),
        b'h' => shade(ground, 80),
        b'i' => shade(ground, 125),
        b',' => shade(under, 68),
        b'K' => BLACK,
        b'D' => 0x40291a,
        b'B' => 0x75502e,
        b'T' => 0xb89858,
        b'W' => BONE,
        b'S' => STEEL,
        b's' => shade(STEEL, 55),
        b'Y' => GOLD,
        b'y' => shade(GOLD, 66),
        b'R' => 0xa83830,
        b'F' => FLAMES[0],
        _ => return None,
    })
}

/// A number that looks random but is always the same for the same place, so textures hold still.
pub(super) fn grain(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e3779b1) ^ (y as u32).wrapping_mul(0x85ebca6b);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b3c6d) >> 12
}
