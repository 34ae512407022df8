//! What a room can hold.

use super::{Named, grid::Coded, named::named};

named! {
    /// The twelve monsters from the mildest to the worst, and the vendor, who is worse.
    Creature {
        Kobold = "kobold", Orc = "orc", Wolf = "wolf", Goblin = "goblin", Ogre = "ogre",
        Troll = "troll", Bear = "bear", Minotaur = "minotaur", Gargoyle = "gargoyle",
        Chimera = "chimera", Balrog = "balrog", Dragon = "dragon", Vendor = "vendor",
    }
}

impl Creature {
    pub const MONSTERS: &[Self] = Self::ALL.split_at(Self::Vendor as usize).0;

    pub fn rank(self) -> u8 {
        self as u8 + 1
    }

    pub fn hit_points(self) -> u8 {
        self.rank() + 2
    }

    pub fn damage(self) -> u8 {
        1 + self.rank() / 2
    }

    pub fn breaks_weapons(self) -> bool {
        matches!(self, Self::Gargoyle | Self::Dragon)
    }
}

named! {
    /// The eight treasures, from the cheapest to the dearest.
    Treasure {
        RubyRed = "Ruby Red", NornStone = "Norn Stone", PalePearl = "Pale Pearl",
        OpalEye = "Opal Eye", GreenGem = "Green Gem", BlueFlame = "Blue Flame",
        Palantir = "Palantir", Silmaril = "Silmaril",
    }
}

impl Treasure {
    /// The most that a vendor will offer for it.
    pub fn best_offer(self) -> u32 {
        1500 * (self as u32 + 1)
    }
}

/// The one thing in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Empty,
    Entrance,
    StairsUp,
    StairsDown,
    Pool,
    Chest,
    Gold,
    Flares,
    Warp,
    Sinkhole,
    CrystalOrb,
    Book,
    Creature(Creature),
    Treasure(Treasure),
}

/// How a save writes each creature. Treasures are written as their numbers, from 1 to 8.
const CREATURE_CODES: &[u8; 13] = b"kowgrtbmycldV";

impl Room {
    pub const VENDOR: Self = Self::Creature(Creature::Vendor);

    /// Every level of the classic castle has three of each of these.
    pub const FITTINGS: [Self; 9] = [
        Self::Pool,
        Self::Chest,
        Self::Gold,
        Self::Flares,
        Self::Warp,
        Self::Sinkhole,
        Self::CrystalOrb,
        Self::Book,
        Self::VENDOR,
    ];

    /// Every kind of room.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Empty, Self::Entrance, Self::StairsUp, Self::StairsDown]
            .into_iter()
            .chain(Self::FITTINGS)
            .chain(Creature::MONSTERS.iter().copied().map(Self::Creature))
            .chain(Treasure::ALL.iter().copied().map(Self::Treasure))
    }

    /// Its letter on the map, which does not tell one monster or treasure from another.
    pub fn letter(self) -> u8 {
        match self {
            Self::Empty => b'.',
            Self::Entrance => b'E',
            Self::StairsUp => b'U',
            Self::StairsDown => b'D',
            Self::Pool => b'P',
            Self::Chest => b'C',
            Self::Gold => b'G',
            Self::Flares => b'F',
            Self::Warp => b'W',
            Self::Sinkhole => b'S',
            Self::CrystalOrb => b'O',
            Self::Book => b'B',
            Self::VENDOR => b'V',
            Self::Creature(_) => b'M',
            Self::Treasure(_) => b'T',
        }
    }

    /// Exactly what it is.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Entrance => "entrance",
            Self::StairsUp => "stairs up",
            Self::StairsDown => "stairs down",
            Self::Pool => "pool",
            Self::Chest => "chest",
            Self::Gold => "gold",
            Self::Flares => "flares",
            Self::Warp => "warp",
            Self::Sinkhole => "sinkhole",
            Self::CrystalOrb => "crystal orb",
            Self::Book => "book",
            Self::Creature(creature) => creature.name(),
            Self::Treasure(treasure) => treasure.name(),
        }
    }
}

impl Coded for Room {
    fn code(self) -> u8 {
        match self {
            Self::Creature(creature) => CREATURE_CODES[creature as usize],
            Self::Treasure(treasure) => b'1' + treasure as u8,
            plain => plain.letter(),
        }
    }

    fn decode(code: u8) -> Option<Self> {
        Self::all().find(|room| room.code() == code)
    }
}
