//! The shapes of the files in `data/riddles`. `data/README.md` explains each field.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{Creature, Floor, Room, Scenery, Thing, read};

pub static SETTING: LazyLock<Setting> =
    LazyLock::new(|| read(include_str!("../../data/riddles/setting.toml")));

/// How the castle is furnished for the riddles, and what the dwarf knows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub lying: BTreeMap<Thing, Room>,
    pub hoard: Vec<Thing>,
    pub haunts: BTreeMap<Floor, Vec<Creature>>,
    pub greeting: String,
    pub greeting_paid: String,
    pub ignorance: String,
    pub topics: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RiddleEntry {
    pub number: u8,
    pub title: String,
    pub creature: Option<Creature>,
    pub stays: bool,
    pub room: Option<Room>,
    pub bars: Option<Room>,
    pub clue: String,
    pub stops: String,
    pub with: Vec<Thing>,
    pub keeps: bool,
    pub needs: Option<Thing>,
    pub gives: Vec<Thing>,
    pub about: String,
    pub ways: Vec<String>,
    pub solution: String,
    pub solved: String,
    pub lacking: String,
    pub spurns: String,
    pub almost: BTreeMap<String, String>,
    pub misses: BTreeMap<String, String>,
    pub hints: [String; 2],
    pub gossip: String,
    pub scenery: Scenery,
    pub afterwards: Afterwards,
}

/// What is told differently once a riddle has been solved.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Afterwards {
    pub text: Option<String>,
    pub brief: Option<String>,
    pub here: Option<String>,
    pub scenery: Scenery,
}
