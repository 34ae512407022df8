//! The rooms, objects, creatures and story, read from `data/` when first needed.

mod attribute;
mod direction;
mod entries;
mod floor;
mod story;

use std::{collections::BTreeMap, ops::Deref, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

pub use attribute::Attribute;
pub use direction::Direction;
use entries::{CreatureEntry, RoomEntry, ThingEntry};
pub use entries::{Fate, Scenery, Tries, Use};
pub use floor::Floor;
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
    /// One of the 20 objects.
    Thing of ThingEntry from "things.toml"
}
catalogue! {
    /// The dwarf, or one of the 19 monsters.
    Creature of CreatureEntry from "creatures.toml"
}

impl Room {
    pub fn start() -> Self {
        Self::keyed("woodland-hut").expect("the hut is in the data")
    }

    pub fn way_out() -> Self {
        Self::keyed("daylight").expect("daylight is in the data")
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
        Self::keyed("dwarf").expect("the dwarf is in the data")
    }

    pub fn is_monster(self) -> bool {
        self != Self::dwarf()
    }
}
