//! Everything that is drawn over the ground, as pixels and as characters. All face east.

mod effects;
mod knights;
mod monsters;
mod objects;
mod warnings;
mod wayside;

use diskette_shared::widgets::Art;

pub use self::{effects::*, knights::*, monsters::*, objects::*, warnings::*, wayside::*};

/// One look of a thing.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub art: Art,
    /// Twice the size each way, for a room that is doubled.
    pub fine: Option<Art>,
    /// Its form where there are no blocks or no colours. A space is transparent.
    pub text: &'static str,
    /// The colour of that text.
    pub ink: u32,
}

/// The colour of each letter of a picture. The first is also the colour of the sprite's text.
type Legend = &'static [(char, u32)];

const fn sprite(
    legend: Legend,
    rows: &'static str,
    fine_rows: &'static str,
    text: &'static str,
) -> Sprite {
    Sprite { fine: Some(Art::new(fine_rows, legend)), ..effect(rows, legend, text) }
}

const fn effect(rows: &'static str, legend: Legend, text: &'static str) -> Sprite {
    Sprite { art: Art::new(rows, legend), fine: None, text, ink: legend[0].1 }
}

pub const WHITE: u32 = 0xffffff;
pub const GOLD: u32 = 0xffd83c;
pub const FLAME: u32 = 0xff7020;
pub const SCARLET: u32 = 0xff3038;
pub const HALO: u32 = 0x80ffe8;

/// The Grail as the pages show it, for a quest achieved or a tournament won.
pub const CUP: Art = Art::new(
    "w...w...w\n.........\nyyyyyyyyo\nywyyyyyoo\n.wyyryyo.\n.yyyyyoo.\n..yyyoo..\n....y....\n...yyo...\n....y....\n...yyo...\n.yyyyyoo.",
    &[('y', GOLD), ('w', WHITE), ('o', 0xe09820), ('r', SCARLET)],
);
