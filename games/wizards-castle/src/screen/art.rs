//! The pictures, sixteen pixels square, in the colours of an IBM PC.

use diskette_shared::{
    Canvas,
    ratatui::{layout::Rect, style::Color},
    widgets::{Art, Pixels},
};

use crate::rules::{Creature, Hero, Race, Room, Sex, Treasure};

/// The width and the height of every picture but the cover, in pixels.
pub const SPRITE: u16 = 16;

const SKIN: u32 = 0xffaa55;
/// The nearest of sixteen colours to [`SKIN`] is a bright red, so this stands in for it there.
const SALLOW: u32 = 0xaaaa00;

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
    ('s', SKIN),
];

macro_rules! art {
    ($name:literal) => {
        Art::new(include_str!(concat!("../../art/", $name, ".txt")), COLOURS)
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

pub fn portrait(hero: &Hero) -> Art {
    match (hero.race, hero.sex) {
        (Race::Hobbit, Sex::Female) => art!("hobbit-female"),
        (Race::Hobbit, Sex::Male) => art!("hobbit-male"),
        (Race::Elf, Sex::Female) => art!("elf-female"),
        (Race::Elf, Sex::Male) => art!("elf-male"),
        (Race::Human, Sex::Female) => art!("human-female"),
        (Race::Human, Sex::Male) => art!("human-male"),
        (Race::Dwarf, Sex::Female) => art!("dwarf-female"),
        (Race::Dwarf, Sex::Male) => art!("dwarf-male"),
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
        Room::Treasure(Treasure::RubyRed) => art!("ruby-red"),
        Room::Treasure(Treasure::NornStone) => art!("norn-stone"),
        Room::Treasure(Treasure::PalePearl) => art!("pale-pearl"),
        Room::Treasure(Treasure::OpalEye) => art!("opal-eye"),
        Room::Treasure(Treasure::GreenGem) => art!("green-gem"),
        Room::Treasure(Treasure::BlueFlame) => art!("blue-flame"),
        Room::Treasure(Treasure::Palantir) => art!("palantir"),
        Room::Treasure(Treasure::Silmaril) => art!("silmaril"),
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
    /// In greys, as the blind make it out.
    Groped,
}

/// The nearest of black and the PC's two greys, erring on the dark side.
fn greyed(colour: u32) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    match (2 * red + 3 * green + blue) / 6 {
        0 => 0x000000,
        1..170 => 0x555555,
        _ => 0xaaaaaa,
    }
}

/// Draws a picture with an effect, at `scale` times its size.
pub fn draw(canvas: &mut Canvas, area: Rect, art: Art, effect: Effect, scale: u16) {
    let (width, height) = art.size();
    let mut picture = Pixels::new(width, height);
    let may_be_white = !matches!(canvas.paper(), Color::Rgb(..));
    if may_be_white {
        // The terminal's own background may be white, and the pictures were drawn for black.
        picture.fill(0, 0, width.into(), height.into(), 0x000000);
    }
    let skin = if canvas.has_shades() { SKIN } else { SALLOW };
    for (x, y, colour) in art.pixels() {
        let colour = if colour == SKIN { skin } else { colour };
        match effect {
            Effect::Flash(0xffffff) if may_be_white => picture.set(x, y, 0xffff55),
            Effect::Groped => picture.set(x, y, greyed(colour)),
            Effect::Flash(flash) => picture.set(x, y, flash),
            Effect::Fading if (x + y) % 2 == 0 => {}
            Effect::Lunge => picture.fill(x * 5 / 4 - 2, y * 5 / 4 - 2, 2, 2, colour),
            Effect::Webbed if (x + y) % 7 == 1 || (x - y) % 7 == 0 => picture.set(x, y, 0xffffff),
            _ => picture.set(x, y, colour),
        }
    }
    if scale != 1 {
        picture = picture.resized(width * scale, height * scale);
    }
    picture.draw(canvas, area);
}
