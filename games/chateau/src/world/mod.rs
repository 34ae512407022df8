//! The rooms, objects, creatures and story, read from `data/` when first needed.

mod attribute;
mod direction;
mod entries;
mod floor;
mod riddles;
mod story;

use std::{collections::BTreeMap, ops::Deref, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

pub use attribute::Attribute;
pub use direction::Direction;
use entries::{CreatureEntry, RoomEntry, ThingEntry};
pub use entries::{Fate, Scenery, Tries, Use};
pub use floor::Floor;
use riddles::RiddleEntry;
pub use riddles::{Afterwards, SETTING};
pub use story::{Farewell, Homecoming, Obstacle, STORY};

/// Reads one of the files that are compiled in. No player can damage those, and tests read them all.
pub fn read<T: DeserializeOwned>(source: &str) -> T {
    toml::from_str(source).unwrap_or_else(|why| panic!("the chateau's own data is damaged: {why}"))
}

/// Defines a small copyable handle on the entries of some data files. It sorts by the entry's
/// number, is saved as the entry's key, and cannot be made for an entry that does not exist.
macro_rules! catalogue {
    ($(#[$doc:meta])* $handle:ident of $entry:ident from $($file:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $handle(u8);

        impl $handle {
            fn catalogue() -> &'static [(String, $entry)] {
                static ENTRIES: LazyLock<Vec<(String, $entry)>> = LazyLock::new(|| {
                    let files = [$(include_str!(concat!("../../data/", $file))),+];
                    let tables = files.into_iter().map(read::<BTreeMap<String, $entry>>);
                    let mut entries: Vec<_> = tables.flatten().collect();
                    entries.sort_by_key(|(_, entry)| entry.number);
                    entries
                });
                &ENTRIES
            }

            pub fn all() -> impl Iterator<Item = Self> {
                (0..Self::catalogue().len() as u8).map(Self)
            }

            pub fn keyed(key: &str) -> Option<Self> {
                Self::all().find(|handle| handle.key() == key)
            }

            pub fn key(self) -> &'static str {
                &Self::catalogue()[usize::from(self.0)].0
            }

            pub fn entry(self) -> &'static $entry {
                &Self::catalogue()[usize::from(self.0)].1
            }
        }

        impl Deref for $handle {
            type Target = $entry;

            fn deref(&self) -> &$entry {
                self.entry()
            }
        }

        impl Serialize for $handle {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.key())
            }
        }

        impl<'de> Deserialize<'de> for $handle {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let key = String::deserialize(from)?;
                Self::keyed(&key).ok_or_else(|| {
                    let kind = stringify!($handle).to_lowercase();
                    serde::de::Error::custom(format!("the chateau has no {kind} \"{key:.40}\""))
                })
            }
        }
    };
}

catalogue! {
    /// One of the 44 rooms.
    Room of RoomEntry
    from "rooms/outside.toml", "rooms/court.toml", "rooms/cellars.toml", "rooms/keep.toml"
}
catalogue! {
    /// One of the book's 20 objects, or one that only the riddles have.
    Thing of ThingEntry from "things.toml", "riddles/props.toml"
}
catalogue! {
    /// The dwarf, or one of the 19 monsters.
    Creature of CreatureEntry from "creatures.toml"
}
catalogue! {
    /// A puzzle: a monster to be outwitted, or something to be done in a room.
    Riddle of RiddleEntry from "riddles/monsters.toml", "riddles/rooms.toml"
}

impl Room {
    pub fn start() -> Self {
        static HUT: LazyLock<Room> =
            LazyLock::new(|| Room::keyed("woodland-hut").expect("the hut is in the data"));
        *HUT
    }

    pub fn way_out() -> Self {
        static DAYLIGHT: LazyLock<Room> =
            LazyLock::new(|| Room::keyed("daylight").expect("daylight is in the data"));
        *DAYLIGHT
    }

    pub fn is_deadly(self) -> bool {
        self.fate.is_some() && self != Self::way_out()
    }

    /// The key to this room's lock, if it has one.
    pub fn opened_by(self) -> Option<Thing> {
        Thing::all().find(|thing| thing.purpose == Use::Key(self))
    }
}

impl Thing {
    /// The objects of a game without riddles.
    pub fn of_1983() -> impl Iterator<Item = Self> {
        Self::all().filter(|thing| thing.is_of_1983())
    }

    pub fn is_of_1983(self) -> bool {
        self.number <= 20
    }

    pub fn name(self) -> String {
        self.key().replace('-', " ")
    }

    /// The name as it is first mentioned: "an axe", "a handful of gems".
    pub fn indefinite(self) -> String {
        format!("{} {}", self.article.as_deref().unwrap_or("a"), self.name())
    }

    pub fn is_key(self) -> bool {
        matches!(self.purpose, Use::Key(_))
    }

    pub fn is_chest(self) -> bool {
        matches!(self.purpose, Use::EmptyChest | Use::NoteChest)
    }

    /// What it adds to the player's side of a fight.
    pub fn rank(self) -> u8 {
        if let Use::Weapon(rank) = self.purpose { rank } else { 0 }
    }
}

impl Creature {
    pub fn dwarf() -> Self {
        static DWARF: LazyLock<Creature> =
            LazyLock::new(|| Creature::keyed("dwarf").expect("the dwarf is in the data"));
        *DWARF
    }

    pub fn is_monster(self) -> bool {
        self != Self::dwarf()
    }
}

impl Riddle {
    /// The riddles of a room and of the creature in it, the creature's first.
    pub fn of(room: Room, creature: Option<Creature>) -> impl Iterator<Item = Self> {
        let entries = (0..).zip(Self::catalogue());
        entries.filter_map(move |(index, (_, entry))| {
            let is_there =
                entry.room == Some(room) || (creature.is_some() && entry.creature == creature);
            is_there.then_some(Self(index))
        })
    }

    /// What it is called in a sentence: "the Basilisk", "the smoke".
    pub fn name(self) -> &'static str {
        let entry = self.entry();
        entry.creature.map_or(&entry.title, |creature| &creature.entry().title)
    }

    /// The objects that it is meant to be solved with, leaving out any that would do instead.
    pub fn wants(self) -> impl Iterator<Item = Thing> {
        self.with.first().copied().into_iter().chain(self.needs)
    }
}
