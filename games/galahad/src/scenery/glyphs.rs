//! The ground as two ASCII characters a cell, for terminals without colour or block characters.

use diskette_shared::colour::{brightness, mix, shade};

use super::{
    inks::{self, grain, lock_colour},
    motion::{BEAT, phase},
};
use crate::land::{Cell, Colours, Edge, Ground, Lock, Ornament, Spikes, Terrain, Texture};

/// The two characters for a cell at this tick of the 120 Hz clock, and a colour for them that
/// shows on dark paper. Ground that can be walked on is left nearly blank, so that sprites show.
pub fn glyphs(ground: Ground, cell: Cell, tick: u64) -> (&'static str, u32) {
    let colours = inks::colours_of(ground);
    let beat = tick / BEAT;
    let flicker = |calm, bright| {
        if phase(beat, (cell.column + cell.row) as u32, 8) < 2 { bright } else { calm }
    };
    match ground.terrain(cell) {
        Terrain::Door(lock) => (emblem(lock), lock_colour(lock)),
        Terrain::Portal => (flicker("{}", "}{"), inks::PORTAL[1]),
        Terrain::Enchanted => {
            let edge = ground.room.pull.map_or(Edge::North, |pull| pull.edge);
            (flicker(["^^", ">>", "vv", "<<"][edge as usize], "::"), inks::ENCHANTED)
        }
        Terrain::Hungry => (flicker("!!", "VV"), inks::HUNGRY),
        Terrain::Web => ("><", inks::SILK),
        Terrain::Pit => ("/\\", inks::BONE),
        Terrain::Altar => ("Yy", inks::GOLD),
        Terrain::Spikes => match Spikes::at(tick) {
            Spikes::Down => ("oo", inks::STEEL),
            Spikes::Glinting => ("**", inks::FLAMES[1]),
            Spikes::Up => ("AA", 0xffffff),
        },
        Terrain::Floor if ground.room.terrain(cell) == Terrain::Portal => ("..", inks::STEEL),
        terrain => {
            let ornament = ground.room.ornaments.iter().find(|one| one.covers(cell));
            // A flat ornament must never hide that the water under it is deep, nor a solid one that
            // a corner of its block is open.
            let shows = |one: &&Ornament| {
                if one.decor.solid { terrain.is_solid() } else { !terrain.is_deadly() }
            };
            if let Some(ornament) = ornament.filter(shows) {
                let letters =
                    ornament.letters(cell).filter_map(|it| inks::of_letter(it, colours, 0));
                let lightest = letters.max_by_key(|&ink| brightness(ink));
                return (ornament.decor.glyphs, mix(lightest.unwrap_or(0), 0xffffff, 25));
            }
            let (marks, colour) = of_texture(ground.texture(cell), colours, cell);
            // The black Chapel has to show without colour too.
            let blackened = marks == "##" && colours != ground.room.colours;
            (if blackened { "XX" } else { marks }, mix(colour, 0xffffff, 25))
        }
    }
}

const fn emblem(lock: Lock) -> &'static str {
    match lock {
        Lock::Gold => "O|",
        Lock::Red => "#|",
        Lock::Blue => "X|",
    }
}

fn of_texture(texture: Texture, colours: Colours, cell: Cell) -> (&'static str, u32) {
    let Colours { ground, way, stone, accent } = colours;
    let sparse = |marks, odds| {
        if grain(cell.column, cell.row).is_multiple_of(odds) { marks } else { "  " }
    };
    let alternate = |marks| if (cell.column + cell.row) % 2 == 0 { marks } else { "  " };
    match texture {
        Texture::Grass | Texture::Earth | Texture::Flags => ("  ", ground),
        Texture::Flowers => (sparse(", ", 2), accent),
        Texture::Road => (". ", way),
        Texture::Tiles => (alternate(". "), way),
        Texture::Carpet => (". ", accent),
        Texture::Planks | Texture::Causeway => (": ", way),
        Texture::Rubble => (sparse(".,", 2), stone),
        Texture::Undergrowth => (alternate("\" "), ground),
        Texture::Stairs(Edge::North | Edge::South) => ("__", way),
        Texture::Stairs(Edge::East | Edge::West) => ("| ", way),
        Texture::Shallows => (alternate("- "), accent),
        Texture::Deep => ("~~", shade(accent, 80)),
        Texture::Chasm => ("\\\\", shade(stone, 50)),
        Texture::Bricks => ("##", stone),
        Texture::Crag => ("MM", stone),
        Texture::Trees => ("&&", ground),
        Texture::Hedge => ("%%", ground),
        Texture::Roof => ("##", accent),
    }
}
