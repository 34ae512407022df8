//! The shapes of the data files. `data/README.md` explains each field.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attribute, Room};

/// Nouns, separated by spaces, and what examining any of them says.
pub type Scenery = BTreeMap<String, String>;

/// Things that a player may try in vain, written "verbs: nouns" or just "verbs", and their answers.
#[derive(Debug, Default, Deserialize)]
pub struct Tries(pub BTreeMap<String, String>);

impl Tries {
    pub fn answer(&self, verb: &str, words: &[&str]) -> Option<&str> {
        let fits = |tried: &str| {
            let (verbs, nouns) = tried.split_once(": ").unwrap_or((tried, ""));
            verbs.split(' ').any(|each| each == verb)
                && (nouns.is_empty() || nouns.split(' ').any(|noun| words.contains(&noun)))
        };
        self.0.iter().find(|(tried, _)| fits(tried)).map(|(_, answer)| answer.as_str())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    pub number: u8,
    pub name: String,
    pub label: String,
    pub text: String,
    pub brief: String,
    pub arrival: Option<String>,
    #[serde(default)]
    pub glimpses: Vec<String>,
    pub waiting: Option<String>,
    pub clue: Option<String>,
    pub lock: Option<String>,
    pub saps: Option<Attribute>,
    pub doors: Option<usize>,
    pub fate: Option<Fate>,
    pub scenery: Scenery,
    #[serde(default)]
    pub tries: Tries,
}

impl RoomEntry {
    /// Everything that is said in describing the room.
    pub fn passages(&self) -> impl Iterator<Item = &str> {
        let sometimes = self.arrival.iter().chain(&self.clue).chain(&self.lock);
        [&self.text, &self.brief]
            .into_iter()
            .chain(sometimes)
            .chain(&self.glimpses)
            .map(String::as_str)
    }
}

/// How an ending is remembered and scored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fate {
    pub epitaph: String,
    pub base: u32,
    /// The divisor of the score, in tenths, since two of them are not whole.
    pub tenths: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThingEntry {
    pub number: u8,
    pub article: Option<String>,
    #[serde(default)]
    pub also: String,
    pub text: String,
    #[serde(default)]
    pub value: u32,
    #[serde(default, rename = "use")]
    pub purpose: Use,
    pub home: Option<Room>,
    #[serde(default)]
    pub tries: Tries,
}

/// What an object is good for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    #[default]
    Treasure,
    Weapon(u8),
    /// What the dwarf really wants.
    Toll,
    Scroll,
    Potion,
    Key(Room),
    EmptyChest,
    NoteChest,
    /// The answer to a riddle, or a step toward one.
    Prop,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureEntry {
    pub number: u8,
    pub name: String,
    pub title: String,
    #[serde(default)]
    pub also: String,
    pub home: Option<Room>,
    pub here: String,
    pub text: String,
    pub says: String,
    pub attacks: String,
    pub strikes: Option<String>,
    pub falls: String,
    pub parts: Scenery,
    #[serde(default)]
    pub tries: Tries,
}
