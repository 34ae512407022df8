//! The shape of `data/story.toml`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Attribute, Direction, Fate, Scenery, Tries, read};

pub static STORY: LazyLock<Story> = LazyLock::new(|| read(include_str!("../../data/story.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub opening: String,
    pub scoffs: [String; 3],
    pub scroll: [String; 3],
    pub note: String,
    pub whispers: Vec<String>,
    pub walls: BTreeMap<Direction, String>,
    pub weakening: BTreeMap<Attribute, String>,
    pub blows: Blows,
    pub fates: Fates,
    pub homecomings: Vec<Homecoming>,
    pub tries: Tries,
    pub shrugs: Tries,
    pub asides: Tries,
    pub scenery: Scenery,
    pub hints: BTreeMap<Obstacle, [String; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blows {
    pub hits: [String; 12],
    pub heavy: [String; 3],
    pub cut: [String; 3],
    pub bleeding: [String; 3],
    pub beaten: String,
    pub repulsed: String,
}

/// The endings that belong to no room.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fates {
    pub exhausted: Farewell,
    pub resigned: Farewell,
    pub dwarf: Farewell,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farewell {
    pub text: String,
    pub fate: Fate,
}

/// What becomes of a walker who gets out with at least this much treasure.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homecoming {
    pub treasure: u32,
    pub rank: String,
    pub text: String,
}

/// What a hint can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Fight,
    Dwarf,
    Danger,
    Unlock,
    NeedlessLock,
    TakeKey,
    FindKey,
    FindLock,
    Stairs,
    Daylight,
    Ladder,
    TakeProp,
    FindProp,
    FindRiddle,
}
