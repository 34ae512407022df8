//! What can happen. The words, the sounds and the animations are all made from this.

use super::{
    Armour, Attribute, Creature, Curse, Direction, Mark, Place, Race, Relic, Room, Sex, Sight,
    Treasure, Ware, Weapon, named::named,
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
    Ploy(Ploy),
    Journey(Journey),
    Notice(Notice),
    /// Nothing, but a die is rolled for its wording.
    Unsaid,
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
    Bought(Ware),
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
    /// By the fire of a waking castle.
    Burned,
}

/// The tricks of the deep castle's monsters, and the answers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ploy {
    Stole(u32),
    Frenzied,
    Hamstrung,
    Poised(Creature),
    GreatBlow(Creature),
    Evaded(Creature),
    Crashed(u8),
    Regrew(u8),
    Scorched,
    Held,
    Freed,
    Blunted(Weapon),
    Snapped(Weapon),
    Paid(Creature, u32),
    Went,
    Stayed(Creature),
}

/// A command of several turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    /// One step of it, from this room.
    Left(Place),
    Shone {
        from: Place,
        into: Place,
    },
    /// All that it came to.
    Made {
        steps: u8,
        lamps: u8,
        flares: u8,
    },
    /// What was last lit of the rooms around the player, row by row. The rest are unknown.
    Lit([Sight; 9]),
    /// The only way is through this.
    Barred(Sight),
    Halted(Halt),
}

/// Why exploring goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The level is done, and these stairs lead to more.
    Stairs {
        /// Those that the level's map still shows, while the Runestaff is yet to be found.
        monsters: u8,
    },
    /// There is no light for the next room.
    Dark,
    Nowhere,
}

/// Things that are pointed out. Their words take no dice, so one can be added to any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// An idle remark, by its number.
    Aside(u32),
    /// A warp has earned a mark: a cross if it is not the Orb, and a star if it behaved like it.
    WarpTried(Mark),
    HeldOff(Relic, Curse),
    /// A cursed room has been entered to no effect.
    CurseTurned(Relic),
    /// What is being bought will do no good.
    BadBuy(Ware),
    /// A ware has been declined, and there are more.
    Pressed,
    /// What the next potion will cost.
    Dearer(u32),
    /// Stairs have led down to a new part of a castle that grows harder.
    Deeper,
    Forewarned,
    Woken,
    FireNear(u32),
    Caught(Creature),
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
kinds_of_news!(Gate, Walk, Find, Vision, Combat, Market, Upkeep, Ploy, Journey, Notice);
