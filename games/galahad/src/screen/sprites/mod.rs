//! Everything that is drawn over the ground, as pixels and as characters. All face east.

mod effects;
mod knights;
mod monsters;
mod objects;
mod warnings;
mod wayside;

use diskette_shared::widgets::Art;

use crate::info::PICTURES;

pub use self::{effects::*, knights::*, monsters::*, objects::*, warnings::*, wayside::*};

/// One look of a thing.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub art: Art,
    /// Twice the size each way, for a room that is doubled.
    pub fine: Option<Art>,
    /// Its form where there are no blocks or no colours. A `·` is transparent.
    pub text: &'static str,
}

impl Sprite {
    /// The colour of its text.
    pub fn ink(&self) -> u32 {
        self.art.legend().first().map_or(WHITE, |&(_, colour)| colour)
    }
}

/// The sprite whose pictures in a sheet have this name.
macro_rules! sprite {
    ($sheet:ident, $name:literal) => {
        Sprite {
            art: $sheet.art($name),
            fine: $sheet.find(concat!($name, " doubled")),
            text: $sheet.art(concat!($name, " in characters")).rows(),
        }
    };
}
use sprite;

pub const WHITE: u32 = 0xffffff;
pub const GOLD: u32 = 0xffd83c;
pub const SCARLET: u32 = 0xff3038;

/// The Grail as the pages show it, for a quest achieved or a tournament won.
pub const CUP: Art = PICTURES.art("cup");
