//! The Amstrad CPC's colours, with a few shades between them to give things a shape.

use diskette_shared::Palette;

use crate::rules::{Importance, Square};

pub const NIGHT: u32 = 0x000030;
pub const YELLOW: u32 = 0xffff00;
pub const ORANGE: u32 = 0xff8000;
pub const PALE_YELLOW: u32 = 0xffff80;
pub const BONE: u32 = 0xfff0c0;
pub const GROOVE: u32 = 0x300000;
pub const BACK: u32 = 0xc09860;
pub const HEM: u32 = 0x400008;
pub const BRAID: u32 = 0xc06800;
/// The square being read, where the others cannot be dimmed.
pub const LIT_SQUARE: u32 = 0x00b8b8;
/// The bevel of a stone, from the side that faces the light to the side that does not.
pub const BEVEL: [u32; 4] = [0xffffff, 0xe8d098, 0xc8a060, 0x987040];
/// The bevel at a stone's head.
pub const HEAD: u32 = ORANGE;
/// The same among sixteen colours, where orange is the yellow of the stone itself.
pub const PLAIN_HEAD: u32 = 0x0000aa;

pub const PALETTE: Palette = Palette::new(NIGHT, 0xffffc0)
    .title(YELLOW)
    .accent(0x00ffff)
    .dim(0x9898e8)
    .good(0x80ff80)
    .bad(0xff8080)
    .border(ORANGE);

/// The cloth is chequered, and brighter where it counts for more.
pub fn square(square: Square) -> u32 {
    let shades = match square.importance() {
        Importance::Slight => [0x600010, 0x6c0414],
        Importance::Strong => [0x880c18, 0x94141c],
        Importance::Heart => [0xc02820; 2],
    };
    shades[usize::from(square.row + square.column) % 2]
}

/// The thread that a square is embroidered in.
pub fn stitches(square: Square) -> u32 {
    match square.importance() {
        Importance::Slight => 0x982820,
        Importance::Strong => 0xc04828,
        Importance::Heart => 0xffb030,
    }
}

/// The same with no shades to hand, where those threads would be the red of the cloth itself.
pub fn plain_stitches(square: Square, has_hues: bool) -> u32 {
    match square.importance() {
        Importance::Heart => stitches(square),
        _ if has_hues => 0xff5555,
        _ => 0x000000,
    }
}
