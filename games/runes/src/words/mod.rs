//! Casts and runes put into words.

pub mod book;
mod closing;
pub mod lines;
mod phrases;
mod reading;

use std::fmt;

pub use reading::Reading;

use crate::rules::{Aett, Importance, Lie, Rune, Stone};

/// Shown wherever a casting begins, and on whatever is exported.
pub const NOTICE: &str = "For amusement only: do not take it seriously.";

/// A count of up to nine, spelt out with its noun: "one stone", "three stones".
pub fn spelt(count: usize, noun: &str) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    format!("{} {noun}{}", words.get(count).unwrap_or(&"many"), if count == 1 { "" } else { "s" })
}

/// A rune's old names: "*fehu, Old Norse fé".
pub fn old_names(rune: Rune) -> Vec<String> {
    let lore = rune.lore();
    let name = lore.name.clone().unwrap_or_else(|| "the blank stone".to_owned());
    let norse = lore.old_norse.as_ref().map(|name| format!("Old Norse {name}"));
    [name].into_iter().chain(norse).collect()
}

pub fn face(stone: Stone) -> &'static str {
    if stone.face_up { "face up" } else { "face down" }
}

impl fmt::Display for Lie {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Upright => "upright",
            Self::Sideways => "sideways",
            Self::Reversed => "reversed",
        })
    }
}

impl fmt::Display for Importance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Slight => "a slight influence",
            Self::Strong => "a strong influence",
            Self::Heart => "the heart of the matter",
        })
    }
}

impl fmt::Display for Aett {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Freyr => "Freyr's aett",
            Self::Hagal => "Hagal's aett",
            Self::Tyr => "Tyr's aett",
        })
    }
}
