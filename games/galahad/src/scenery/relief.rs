//! Light and shadow, which make walls stand up and chasms fall away.
//!
//! All of it is worked out from textures alone, so a secret passage cannot give itself away.

use diskette_shared::colour::{mix, shade};

use super::inks::grain;
use crate::land::{Cell, Colours, Ground, HEIGHT, Point, Texture, WIDTH};

/// How much of a chasm's far side can be seen, in pixels.
const CLIFF: i32 = 6;

/// The texture of every pixel of a room.
pub(super) struct Relief(Vec<Texture>);

impl Relief {
    pub fn of(ground: Ground) -> Self {
        Self(Point::all().map(|at| rounded(ground, at)).collect())
    }

    /// The texture of a pixel. One outside the room is like the nearest inside.
    pub fn texture(&self, x: i32, y: i32) -> Texture {
        self.0[(y.clamp(0, HEIGHT - 1) * WIDTH + x.clamp(0, WIDTH - 1)) as usize]
    }

    /// A pixel's flat colour as it looks with the sun in the north-west.
    pub fn light(&self, flat: u32, colours: Colours, x: i32, y: i32) -> u32 {
        let own = self.texture(x, y);
        let near = |east, south| self.texture(x + east, y + south);
        let open = |east, south| !near(east, south).is_wall();
        let rim = [(0, -1), (1, 0), (0, 1), (-1, 0)].iter().any(|&(x, y)| near(x, y) != own);
        let brightness = match own {
            Texture::Chasm => {
                let Some(depth) = (1..=CLIFF).find(|&up| near(0, -up) != own) else { return flat };
                let rock = shade(colours.stone, 44 + grain(x, 0) % 3 * 9);
                return mix(rock, flat, (depth * 100 / (CLIFF + 1)) as u32);
            }
            Texture::Trees | Texture::Hedge if open(0, 1) => 55,
            Texture::Trees if rim => 70,
            Texture::Trees => 100,
            Texture::Roof if near(0, -1) != own => 125,
            Texture::Roof if rim => 70,
            Texture::Bricks | Texture::Crag if open(0, 1) => 48,
            Texture::Crag if open(0, 2) || open(0, 3) => 58 + grain(x, 0) % 2 * 14,
            Texture::Bricks if open(0, 2) => 74,
            Texture::Bricks | Texture::Crag if open(0, -1) || open(-1, 0) => {
                return shade(colours.stone, 116);
            }
            Texture::Hedge if open(0, -1) => 130,
            _ if own.is_wall() && open(1, 0) => 68,
            _ if own.is_wall() => 100,
            _ if !open(0, -1) || !open(-1, -1) => 76,
            Texture::Carpet if rim => 135,
            Texture::Planks | Texture::Causeway if near(0, 1) != own => 66,
            _ => 100,
        };
        shade(flat, brightness)
    }
}

/// The texture of a pixel once natural corners have been worn off, so that a slanting shore or
/// road moves a pixel at a time and not a cell.
fn rounded(ground: Ground, at: Point) -> Texture {
    let cell: Cell = at.cell();
    let own = ground.texture(cell);
    let beside = ground.texture(cell.offset(at.x % 2 * 2 - 1, 0));
    let above_or_below = ground.texture(cell.offset(0, at.y % 2 * 2 - 1));
    match (height(own), height(beside), height(above_or_below)) {
        (Some(own), Some(one), Some(other)) if own > one.max(other) => {
            if one > other {
                beside
            } else {
                above_or_below
            }
        }
        _ => own,
    }
}

/// Higher ground gives up its corners to lower, so danger never looks smaller than it is. What
/// was built keeps its corners.
const fn height(texture: Texture) -> Option<u8> {
    match texture {
        Texture::Chasm | Texture::Deep => Some(0),
        Texture::Shallows => Some(1),
        Texture::Grass | Texture::Flowers | Texture::Earth => Some(2),
        Texture::Road | Texture::Undergrowth => Some(3),
        Texture::Crag | Texture::Trees => Some(4),
        _ => None,
    }
}
