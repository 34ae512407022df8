//! Paints the ground of a room.

use diskette_shared::widgets::Pixels;

use crate::land::{Cell, Ground, HEIGHT, Lock, Spikes, Terrain, Texture, WIDTH};

/// The colour of a door, and so of its key.
pub const fn lock_colour(lock: Lock) -> u32 {
    [0xffc828, 0xf03c3c, 0x48a0ff][lock as usize]
}

/// The picture of a room's ground, which stays right for as long as the changes stay the same.
pub fn paint(ground: Ground) -> Pixels {
    let mut picture = Pixels::new(WIDTH as u16, HEIGHT as u16);
    for cell in Cell::all() {
        let corner = cell.corner();
        picture.fill(corner.x, corner.y, 2, 2, glyphs(ground, cell, 0).1);
    }
    picture
}

/// Paints what moves at this tick of the 120 Hz clock over a copy of the still picture.
pub fn animate(picture: &mut Pixels, ground: Ground, tick: u64) {
    for cell in Cell::all().filter(|&cell| ground.terrain(cell) == Terrain::Spikes) {
        let corner = cell.corner();
        picture.fill(corner.x, corner.y, 2, 2, glyphs(ground, cell, tick).1);
    }
}

/// Two ASCII characters for a cell, and a colour for them.
pub fn glyphs(ground: Ground, cell: Cell, tick: u64) -> (&'static str, u32) {
    let colours = ground.room.colours;
    match (ground.terrain(cell), ground.texture(cell)) {
        (Terrain::Door(lock), _) => ("[]", lock_colour(lock)),
        (Terrain::Portal, _) => ("()", 0xff60ff),
        (Terrain::Spikes, _) if Spikes::at(tick) == Spikes::Up => ("AA", 0xffffff),
        (Terrain::Spikes, _) => ("..", 0x606060),
        (Terrain::Pit | Terrain::Chasm, _) => ("XX", 0x101010),
        (Terrain::Web, _) => ("><", 0xc0c0c0),
        (Terrain::Altar, _) => ("++", 0xffe080),
        (Terrain::Enchanted | Terrain::Hungry, _) => ("%%", 0xc080c0),
        (Terrain::DeepWater, _) => ("~~", 0x203060),
        (Terrain::Shallows, _) => ("- ", colours.accent),
        (Terrain::Forest, _) => ("\" ", 0x204020),
        (_, texture) if texture.is_wall() => ("##", colours.stone),
        (_, Texture::Grass) => ("  ", colours.ground),
        _ => ("  ", colours.way),
    }
}
