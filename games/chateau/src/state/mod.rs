//! What a game is made of, and what can be read from it. Nothing here speaks or takes a turn.

mod advice;
mod attributes;
mod check;
mod ending;
mod fight;
mod memory;
mod pack;
mod riddles;
mod ways;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::{
    castle::Plan,
    world::{Attribute, Creature, Room, Thing, Use},
};
pub use advice::Advice;
pub use attributes::Attributes;
pub use ending::{Ending, Reckoning};
pub use fight::{Fight, Pair, Tally, Wound};
pub use memory::{HintsGiven, Memory, Question};
pub use pack::Pack;
pub use riddles::Progress;
pub use ways::Barrier;

/// One walk into the chateau: the castle, what lies in it, and what is left of the walker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chateau {
    pub(crate) rules: Rules,
    /// The castle, unless it is the one of 1983.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shuffled: Option<Arc<Plan>>,
    /// Under the fair rules, the last turn on which no attribute can fall below 1.
    pub(crate) grace: u32,
    pub(crate) turn: u32,
    pub(crate) room: Room,
    pub(crate) came_from: Option<Room>,
    pub(crate) visited: BTreeSet<Room>,
    /// The deadly rooms whose doors are crossed out on the map.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) shunned: BTreeSet<Room>,
    pub(crate) attributes: Attributes,
    pub(crate) pack: Pack,
    pub(crate) kills: u8,
    pub(crate) lying: BTreeMap<Thing, Room>,
    pub(crate) lairs: BTreeMap<Creature, Room>,
    /// The rooms whose locks are still shut.
    pub(crate) locked: BTreeSet<Room>,
    /// The chests that have been looked into.
    pub(crate) opened: BTreeSet<Thing>,
    pub(crate) fight: Option<Fight>,
    pub(crate) ending: Option<Ending>,
    pub(crate) memory: Memory,
    #[serde(default, skip_serializing_if = "Progress::is_blank")]
    pub(crate) riddles: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    #[serde(rename = "fair")]
    Fair,
    /// Fair, with a period of grace that never ends.
    #[serde(rename = "gentle")]
    Gentle,
    /// The book's hardship, without its bugs.
    #[serde(rename = "1983")]
    Original,
    /// An adventure of puzzles, in which nothing wears out and no monster strikes first.
    #[serde(rename = "riddles")]
    Riddles,
}

impl Chateau {
    pub(crate) fn plan(&self) -> &Plan {
        self.shuffled.as_deref().unwrap_or_else(|| Plan::of_1983())
    }

    pub(crate) fn is_fair(&self) -> bool {
        self.rules != Rules::Original
    }

    pub(crate) fn things_in(&self, room: Room) -> impl Iterator<Item = Thing> {
        self.lying.iter().filter(move |&(_, &place)| place == room).map(|(&thing, _)| thing)
    }

    pub(crate) fn things_here(&self) -> impl Iterator<Item = Thing> {
        self.things_in(self.room)
    }

    pub(crate) fn creature_in(&self, room: Room) -> Option<Creature> {
        self.lairs.iter().find(|&(_, &lair)| lair == room).map(|(&creature, _)| creature)
    }

    /// What is worth a mark on the map: not a chest that has been looked into.
    pub(crate) fn finds_in(&self, room: Room) -> impl Iterator<Item = Thing> {
        self.things_in(room).filter(|thing| !self.opened.contains(thing))
    }

    /// The creature in a room, unless it is a dwarf who has been paid.
    pub(crate) fn foe_in(&self, room: Room) -> Option<Creature> {
        let is_at_peace = self.has_riddles() && self.riddles_in(room).next().is_none();
        self.creature_in(room).filter(|_| !is_at_peace)
    }

    pub(crate) fn monster(&self) -> Option<Creature> {
        self.creature_in(self.room).filter(|creature| creature.is_monster())
    }

    /// How many monsters have left the castle, by whatever means.
    pub(crate) fn monsters_gone(&self) -> usize {
        Creature::all().filter(|each| each.is_monster() && !self.lairs.contains_key(each)).count()
    }

    pub(crate) fn dwarf_is_in(&self, room: Room) -> bool {
        self.lairs.get(&Creature::dwarf()) == Some(&room)
    }

    /// Whether the dwarf bars every door of a room. Among the riddles he is only one more riddle.
    pub(crate) fn dwarf_holds(&self, room: Room) -> bool {
        self.dwarf_is_in(room) && !self.has_riddles()
    }

    pub(crate) fn pack_is_full(&self) -> bool {
        self.pack.is_full() && !self.has_riddles()
    }

    /// Whether a thing is carried, or lies here.
    pub(crate) fn is_in_sight(&self, thing: Thing) -> bool {
        self.pack.holds(thing) || self.lying.get(&thing) == Some(&self.room)
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.locked.contains(&self.room)
    }

    /// Whether a fight or the end has cut short whatever the player was doing.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.fight.is_some() || self.ending.is_some()
    }

    /// The first attribute that has run out.
    pub(crate) fn spent(&self) -> Option<Attribute> {
        self.attributes.each().find(|&(_, value)| value == 0).map(|(attribute, _)| attribute)
    }

    /// The least to which a loss can bring an attribute on this turn.
    pub(crate) fn least(&self) -> u8 {
        match self.rules {
            Rules::Fair => u8::from(self.turn <= self.grace),
            Rules::Gentle | Rules::Riddles => 1,
            Rules::Original => 0,
        }
    }

    pub(crate) fn has_seen_note(&self) -> bool {
        self.opened.iter().any(|chest| chest.purpose == Use::NoteChest)
    }
}
