//! The words for directions and attributes.

use super::abbreviates;
use crate::world::{Attribute, Direction};

/// A direction as a player may give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Straight(Direction),
    /// The castle has none of these, but they are understood.
    Diagonal,
}

pub fn way_named(word: &str) -> Option<Way> {
    let stem = word.strip_suffix("wards").or(word.strip_suffix("ward")).unwrap_or(word);
    let names = |way: &Direction| {
        stem == way.name() || stem == &way.name()[..1] || abbreviates(stem, way.name())
    };
    match word {
        "ne" | "nw" | "se" | "sw" | "northeast" | "northwest" | "southeast" | "southwest" => {
            Some(Way::Diagonal)
        }
        "upstairs" | "ascend" => Some(Way::Straight(Direction::Up)),
        "downstairs" | "descend" => Some(Way::Straight(Direction::Down)),
        _ => Direction::ALL.into_iter().find(names).map(Way::Straight),
    }
}

pub fn is_stairs(word: &str) -> bool {
    ["stairs", "staircase", "steps", "ladder", "hole"].iter().any(|name| abbreviates(word, name))
}

/// The attributes among some words: by name, by three letters or more, or by number, as in "1 5"
/// and "15".
pub fn attributes_named(words: &[&str]) -> Vec<Attribute> {
    let mut named = Vec::new();
    for word in words {
        let numbered = |digit: char| {
            Attribute::ALL.into_iter().find(|each| Some(each.number()) == digit.to_digit(10))
        };
        let by_number: Option<Vec<_>> = word.chars().map(numbered).collect();
        named.extend(by_number.into_iter().flatten());
        named.extend(Attribute::ALL.into_iter().find(|each| abbreviates(word, each.name())));
    }
    named
}
