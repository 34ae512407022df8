//! What can happen. The words, the sounds and the animations are all made from this.

use super::{
    Armour, Attribute, Creature, Direction, Mark, Place, Race, Room, Sex, Sight, Treasure, Weapon,
    named::named,
};

/// Something that the player notices. It holds nothing that the player may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Gate(Gate),
    Walk(Walk),
    /// A command that could do nothing here, and cost a turn all the same.
    Vain(Lack),
    Find(Find),
    Vision(Vision),
    Combat(Combat),
    Market(Market),
    Upkeep(Upkeep),
    Flavour(Flavour),
}

/// Making a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Born(Race),
    Registered(Sex),
    Trained(Attribute, u8),
    PointsLost(u8),
    BoughtFlares(u32),
    Admitted(Race),
}

/// Getting about, and seeing ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// The blind are not told the place.
    Entered(Room, Option<Place>),
    /// Into a room that the map already showed to be empty.
    Retraced,
    Teleported,
    /// The rooms around the player, row by row.
    Flare([Sight; 9]),
    Lamp(Direction, Place, Room),
    Marked(Place, Option<Mark>),
    Persevered,
}

/// What a vain command lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    StairsUp,
    StairsDown,
    Pool,
    ThingToOpen,
    CrystalOrb,
    Flares,
    Lamp,
    Runestaff,
    Sight,
}

/// What rooms, pools, chests and books give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    Gold(u32),
    Flares(u32),
    Treasure(Treasure),
    Runestaff,
    Orb,
    Tonic(Attribute, u8),
    Poison(Attribute, u8),
    NewRace(Race),
    NewSex(Sex),
    Explosion,
    Hoard(u32),
    Gas(Direction),
    Blinded,
    Verse,
    Magazine(Race),
    Manual(Attribute),
    StickyBook,
}

/// What a crystal orb shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vision {
    OwnBody(u8),
    Becoming(Creature),
    Stare(Creature),
    Room(Place, Room),
    Orb(Place),
    Serial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combat {
    Provoked,
    Ambushed(Creature),
    Unarmed(Creature),
    HandsFull(Creature),
    Missed(Creature),
    Hit(Creature, u8),
    WeaponBroke(Weapon),
    Stuck(Creature),
    WebBroke(Creature),
    Dodged(Creature),
    Struck(Creature),
    /// The strength that was lost, once armour had taken its share.
    Hurt(u8),
    ArmourFell(Armour),
    NothingToOffer(Creature),
    Demand(Creature, Treasure),
    DemandRefused(Creature),
    Bribed(Creature, Treasure),
    VendorsCalmed,
    Retreating(Creature),
    Webbed(Creature),
    Fireball(Creature, u8),
    Deathspell(Creature),
    Slain(Creature),
    Meal(Creature, Dish),
    Wares,
    Loot(u32),
}

/// Buying and selling, at the gate or from a vendor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Market {
    Opened,
    Ignored,
    Sold(Treasure, u32),
    Kept(Treasure),
    Armour(Armour),
    Weapon(Weapon),
    Lamp,
    Potion(Attribute, u8),
    TooPoor,
    Closed,
}

/// The symptoms of curses, and the work of treasures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    HeavyLimbs,
    LighterPurse(u32),
    FadingMap,
    SightRestored,
    BookBurned,
}

/// Things that change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    Bat,
    Noise(Noise),
    Sneeze,
    Frog,
    Frying(Creature),
    Watched,
    Rustling,
}

named! {
    /// Something heard far off.
    Noise { Scream = "scream", Footsteps = "footsteps", Wumpus = "wumpus", Thunder = "thunder" }
}

named! {
    /// A way to serve a slain creature.
    Dish {
        Sandwich = "sandwich", Stew = "stew", Soup = "soup", Burger = "burger",
        Roast = "roast", Filet = "filet", Taco = "taco", Pie = "pie",
    }
}

/// Lets the rules write `fate.tell(Combat::Wares)`.
macro_rules! kinds_of_news {
    ($($kind:ident),+) => {
        $(impl From<$kind> for News {
            fn from(news: $kind) -> Self {
                Self::$kind(news)
            }
        })+
    };
}
kinds_of_news!(Gate, Walk, Find, Vision, Combat, Market, Upkeep, Flavour);
