//! How the creatures are saved: by name, and only those that have stirred from where they began.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Creature, all_at_home};
use crate::land::{Changes, Home, RoomId, Species, land};

/// A dealt creature is saved as, for example, `spider at hamlet`.
impl Serialize for Home {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_dealt {
            serializer.collect_str(&format_args!("{} at {}", self.species.name(), self.name))
        } else {
            serializer.serialize_str(self.name)
        }
    }
}

impl<'de> Deserialize<'de> for Home {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        named(&name).ok_or_else(|| Error::custom(format!("there is no creature called {name:?}")))
    }
}

fn named(name: &str) -> Option<Home> {
    let Some((kind, room)) = name.split_once(" at ") else {
        return land().homes().iter().copied().find(|home| home.name == name);
    };
    let species = Species::ALL.into_iter().find(|species| species.name() == kind)?;
    Home::dealt(species, RoomId::named(room)?)
}

pub fn serialize<S: Serializer>(creatures: &[Creature], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(creatures.iter().filter(|&it| *it != Creature::new(it.home)))
}

/// Exactly one of each creature of the quest, whatever a file has listed.
pub fn complete(listed: Vec<Creature>, changes: &Changes) -> Vec<Creature> {
    let mut creatures = all_at_home(changes);
    for saved in listed {
        if let Some(creature) = creatures.iter_mut().find(|creature| creature.home == saved.home) {
            *creature = saved;
        }
    }
    creatures
}
