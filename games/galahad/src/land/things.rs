//! What the land holds at the start: objects, locks and creatures.

use serde::{Deserialize, Serialize};

use super::{RoomId, Spot};

/// Something that the knight can carry. There is one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Object {
    /// It fights, and scares insects.
    Sword,
    /// The action wedge, for running and leaping.
    Wedge,
    /// It shields him from monsters and from the grenade.
    Ring,
    /// The Holy Hand Grenade of Antioch.
    Grenade,
    /// It opens the White Castle.
    GoldKey,
    /// It opens the Black Castle.
    RedKey,
    /// It opens the Black Castle's keep.
    BlueKey,
    /// The end of the quest.
    Grail,
}

impl Object {
    /// Every object.
    pub const ALL: [Self; 8] = [
        Self::Sword,
        Self::Wedge,
        Self::Ring,
        Self::Grenade,
        Self::GoldKey,
        Self::RedKey,
        Self::BlueKey,
        Self::Grail,
    ];

    /// Its name in saves and in the land's files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sword => "sword",
            Self::Wedge => "wedge",
            Self::Ring => "ring",
            Self::Grenade => "grenade",
            Self::GoldKey => "gold-key",
            Self::RedKey => "red-key",
            Self::BlueKey => "blue-key",
            Self::Grail => "grail",
        }
    }

    /// The door that it opens, if it is a key.
    pub(crate) fn opens(self) -> Option<Lock> {
        Lock::ALL.into_iter().find(|lock| lock.key() == self)
    }
}

/// One of the three locked doors, named by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lock {
    /// The White Castle's door.
    Gold,
    /// The Black Castle's door.
    Red,
    /// The door of the keep.
    Blue,
}

impl Lock {
    /// In the order that the quest meets them.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Red, Self::Blue];

    /// Its name in saves and in the land's files.
    pub const fn name(self) -> &'static str {
        ["gold", "red", "blue"][self as usize]
    }

    /// The key that opens it.
    pub const fn key(self) -> Object {
        [Object::GoldKey, Object::RedKey, Object::BlueKey][self as usize]
    }
}

/// A kind of creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Species {
    /// A knight errant.
    Errant,
    /// The dragon.
    Dragon,
    /// The rabbit.
    Rabbit,
    /// A giant spider.
    Spider,
    /// The monster moth.
    Moth,
}

impl Species {
    /// Every kind.
    pub const ALL: [Self; 5] = [Self::Errant, Self::Dragon, Self::Rabbit, Self::Spider, Self::Moth];

    /// Its name in saves and in the land's files.
    pub const fn name(self) -> &'static str {
        ["errant", "dragon", "rabbit", "spider", "moth"][self as usize]
    }
}

/// A creature, and the place where it starts and to which it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// A name that no other creature has, for saves.
    pub name: &'static str,
    /// What it is.
    pub species: Species,
    /// Where it lives.
    pub spot: Spot,
    /// Whether a deal put it there. It is then named after its room.
    pub(crate) is_dealt: bool,
}

impl Home {
    /// A creature at the haunt of a room, if that has one.
    pub(crate) fn dealt(species: Species, room: RoomId) -> Option<Self> {
        let spot = Spot { room, at: room.sites.haunt?.at };
        Some(Self { name: room.room().name, species, spot, is_dealt: true })
    }
}
