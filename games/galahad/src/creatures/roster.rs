//! How the creatures are saved: by name, and only those that have stirred from where they began.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Creature, all_at_home};
use crate::land::{Home, land};

/// Which creature this is. It is saved as the creature's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeId(pub(super) &'static Home);

impl Deref for HomeId {
    type Target = Home;

    fn deref(&self) -> &Home {
        self.0
    }
}

impl Serialize for HomeId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for HomeId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let home = land().homes().iter().find(|home| home.name == name);
        home.map(Self).ok_or_else(|| Error::custom(format!("there is no creature called {name:?}")))
    }
}

pub fn serialize<S: Serializer>(creatures: &[Creature], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(
        creatures.iter().filter(|&creature| *creature != Creature::new(creature.home.0)),
    )
}

/// Gives exactly one of each creature, whatever the file lists.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Creature>, D::Error> {
    let mut creatures = all_at_home();
    for saved in Vec::<Creature>::deserialize(deserializer)? {
        if let Some(creature) = creatures.iter_mut().find(|creature| creature.home == saved.home) {
            *creature = saved;
        }
    }
    Ok(creatures)
}
