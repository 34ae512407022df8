//! The pictures, sixteen pixels square, in the colours of an IBM PC.

use diskette_shared::{
    Canvas,
    ratatui::{layout::Rect, style::Color},
    widgets::{Art, Pixels, Sheet},
};

use crate::rules::{Creature, Hero, Race, Room, Sex, Treasure};

/// The width and the height of every picture but the cover, in pixels.
pub const SPRITE: u16 = 16;

const HEROES: Sheet = Sheet::new(include_str!("../../art/heroes.txt"));
const CREATURES: Sheet = Sheet::new(include_str!("../../art/creatures.txt"));
const ROOMS: Sheet = Sheet::new(include_str!("../../art/rooms.txt"));
const TREASURES: Sheet = Sheet::new(include_str!("../../art/treasures.txt"));
const THINGS: Sheet = Sheet::new(include_str!("../../art/things.txt"));

pub const COVER: Art = THINGS.art("cover");
pub const CHART: Art = THINGS.art("chart");
pub const LAMP: Art = THINGS.art("lamp");
pub const ARMOUR: Art = THINGS.art("armour");
pub const WEAPON: Art = THINGS.art("weapon");
pub const POTION: Art = THINGS.art("potion");
pub const GRAVE: Art = THINGS.art("grave");
pub const RUNESTAFF: Art = THINGS.art("runestaff");
pub const ORB_OF_ZOT: Art = THINGS.art("orb-of-zot");

pub fn portrait(hero: &Hero) -> Art {
    match (hero.race, hero.sex) {
        (Race::Hobbit, Sex::Female) => const { HEROES.art("hobbit-female") },
        (Race::Hobbit, Sex::Male) => const { HEROES.art("hobbit-male") },
        (Race::Elf, Sex::Female) => const { HEROES.art("elf-female") },
        (Race::Elf, Sex::Male) => const { HEROES.art("elf-male") },
        (Race::Human, Sex::Female) => const { HEROES.art("human-female") },
        (Race::Human, Sex::Male) => const { HEROES.art("human-male") },
        (Race::Dwarf, Sex::Female) => const { HEROES.art("dwarf-female") },
        (Race::Dwarf, Sex::Male) => const { HEROES.art("dwarf-male") },
    }
}

pub fn room(room: Room) -> Art {
    match room {
        Room::Empty => const { ROOMS.art("empty") },
        Room::Entrance => const { ROOMS.art("entrance") },
        Room::StairsUp => const { ROOMS.art("stairs-up") },
        Room::StairsDown => const { ROOMS.art("stairs-down") },
        Room::Pool => const { ROOMS.art("pool") },
        Room::Chest => const { ROOMS.art("chest") },
        Room::Gold => const { ROOMS.art("gold") },
        Room::Flares => const { ROOMS.art("flares") },
        Room::Warp => const { ROOMS.art("warp") },
        Room::Sinkhole => const { ROOMS.art("sinkhole") },
        Room::CrystalOrb => const { ROOMS.art("crystal-orb") },
        Room::Book => const { ROOMS.art("book") },
        Room::Treasure(Treasure::RubyRed) => const { TREASURES.art("ruby-red") },
        Room::Treasure(Treasure::NornStone) => const { TREASURES.art("norn-stone") },
        Room::Treasure(Treasure::PalePearl) => const { TREASURES.art("pale-pearl") },
        Room::Treasure(Treasure::OpalEye) => const { TREASURES.art("opal-eye") },
        Room::Treasure(Treasure::GreenGem) => const { TREASURES.art("green-gem") },
        Room::Treasure(Treasure::BlueFlame) => const { TREASURES.art("blue-flame") },
        Room::Treasure(Treasure::Palantir) => const { TREASURES.art("palantir") },
        Room::Treasure(Treasure::Silmaril) => const { TREASURES.art("silmaril") },
        Room::Creature(Creature::Kobold) => const { CREATURES.art("kobold") },
        Room::Creature(Creature::Orc) => const { CREATURES.art("orc") },
        Room::Creature(Creature::Wolf) => const { CREATURES.art("wolf") },
        Room::Creature(Creature::Goblin) => const { CREATURES.art("goblin") },
        Room::Creature(Creature::Ogre) => const { CREATURES.art("ogre") },
        Room::Creature(Creature::Troll) => const { CREATURES.art("troll") },
        Room::Creature(Creature::Bear) => const { CREATURES.art("bear") },
        Room::Creature(Creature::Minotaur) => const { CREATURES.art("minotaur") },
        Room::Creature(Creature::Gargoyle) => const { CREATURES.art("gargoyle") },
        Room::Creature(Creature::Chimera) => const { CREATURES.art("chimera") },
        Room::Creature(Creature::Balrog) => const { CREATURES.art("balrog") },
        Room::Creature(Creature::Dragon) => const { CREATURES.art("dragon") },
        Room::Creature(Creature::Vendor) => const { CREATURES.art("vendor") },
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
    let palette = usize::from(!canvas.has_shades());
    for (x, y, colour) in art.in_palette(palette).pixels() {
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
