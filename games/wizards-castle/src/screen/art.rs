//! The pictures, sixteen pixels square, in the colours of an IBM PC.

use diskette_shared::widgets::{Art, Pixels};

use crate::rules::{Creature, Race, Room, Treasure};

/// The width and the height of every picture but the cover, in pixels.
pub const SPRITE: u16 = 16;

/// The sixteen colours of the CGA, and one of the EGA's for skin.
const COLOURS: &[(char, u32)] = &[
    ('k', 0x000000),
    ('b', 0x0000aa),
    ('g', 0x00aa00),
    ('c', 0x00aaaa),
    ('r', 0xaa0000),
    ('m', 0xaa00aa),
    ('n', 0xaa5500),
    ('w', 0xaaaaaa),
    ('d', 0x555555),
    ('B', 0x5555ff),
    ('G', 0x55ff55),
    ('C', 0x55ffff),
    ('R', 0xff5555),
    ('M', 0xff55ff),
    ('Y', 0xffff55),
    ('W', 0xffffff),
    ('s', 0xffaa55),
];

macro_rules! art {
    ($name:literal) => {
        art!($name, COLOURS)
    };
    ($name:literal, $colours:expr) => {
        Art::new(include_str!(concat!("../../art/", $name, ".txt")), $colours)
    };
}

pub const COVER: Art = art!("cover");
pub const CHART: Art = art!("chart");
pub const LAMP: Art = art!("lamp");
pub const ARMOUR: Art = art!("armour");
pub const WEAPON: Art = art!("weapon");
pub const POTION: Art = art!("potion");
pub const GRAVE: Art = art!("grave");
pub const RUNESTAFF: Art = art!("runestaff");
pub const ORB_OF_ZOT: Art = art!("orb-of-zot");

pub fn portrait(race: Race) -> Art {
    match race {
        Race::Hobbit => art!("hobbit"),
        Race::Elf => art!("elf"),
        Race::Human => art!("human"),
        Race::Dwarf => art!("dwarf"),
    }
}

pub fn room(room: Room) -> Art {
    match room {
        Room::Empty => art!("empty"),
        Room::Entrance => art!("entrance"),
        Room::StairsUp => art!("stairs-up"),
        Room::StairsDown => art!("stairs-down"),
        Room::Pool => art!("pool"),
        Room::Chest => art!("chest"),
        Room::Gold => art!("gold"),
        Room::Flares => art!("flares"),
        Room::Warp => art!("warp"),
        Room::Sinkhole => art!("sinkhole"),
        Room::CrystalOrb => art!("crystal-orb"),
        Room::Book => art!("book"),
        Room::Treasure(treasure) => art!("treasure", facets(treasure)),
        Room::Creature(Creature::Kobold) => art!("kobold"),
        Room::Creature(Creature::Orc) => art!("orc"),
        Room::Creature(Creature::Wolf) => art!("wolf"),
        Room::Creature(Creature::Goblin) => art!("goblin"),
        Room::Creature(Creature::Ogre) => art!("ogre"),
        Room::Creature(Creature::Troll) => art!("troll"),
        Room::Creature(Creature::Bear) => art!("bear"),
        Room::Creature(Creature::Minotaur) => art!("minotaur"),
        Room::Creature(Creature::Gargoyle) => art!("gargoyle"),
        Room::Creature(Creature::Chimera) => art!("chimera"),
        Room::Creature(Creature::Balrog) => art!("balrog"),
        Room::Creature(Creature::Dragon) => art!("dragon"),
        Room::Creature(Creature::Vendor) => art!("vendor"),
    }
}

/// All treasures share one cut, each in its own colours.
fn facets(treasure: Treasure) -> &'static [(char, u32)] {
    match treasure {
        Treasure::RubyRed => &[('W', 0xffffff), ('C', 0xff5555), ('c', 0xaa0000)],
        Treasure::NornStone => &[('W', 0xffaa55), ('C', 0xaaaaaa), ('c', 0x555555)],
        Treasure::PalePearl => &[('W', 0xffffff), ('C', 0xffd7ff), ('c', 0xaaaaaa)],
        Treasure::OpalEye => &[('W', 0xffffff), ('C', 0x55ffff), ('c', 0xff55ff)],
        Treasure::GreenGem => &[('W', 0xffffff), ('C', 0x55ff55), ('c', 0x00aa00)],
        Treasure::BlueFlame => &[('W', 0x55ffff), ('C', 0x5555ff), ('c', 0x0000aa)],
        Treasure::Palantir => &[('W', 0xffffff), ('C', 0xff55ff), ('c', 0xaa00aa)],
        Treasure::Silmaril => &[('W', 0xffffff), ('C', 0xffff55), ('c', 0xffaa55)],
    }
}

/// Something done to a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    #[default]
    None,
    /// A silhouette in this colour.
    Flash(u32),
    /// Larger, as if coming at the player.
    Lunge,
    /// Every other pixel is gone.
    Fading,
    Webbed,
}

/// A picture with an effect, at `scale` times its size.
pub fn paint(art: Art, effect: Effect, scale: u16) -> Pixels {
    let (width, height) = art.size();
    let mut picture = Pixels::new(width, height);
    for (x, y, colour) in art.pixels() {
        match effect {
            Effect::Flash(flash) => picture.set(x, y, flash),
            Effect::Fading if (x + y) % 2 == 0 => {}
            Effect::Lunge => picture.fill(x * 5 / 4 - 2, y * 5 / 4 - 2, 2, 2, colour),
            Effect::Webbed if (x + y) % 7 == 1 || (x - y) % 7 == 0 => picture.set(x, y, 0xffffff),
            _ => picture.set(x, y, colour),
        }
    }
    if scale == 1 { picture } else { picture.resized(width * scale, height * scale) }
}
