//! Casts and runes put into words.

pub mod book;
mod closing;
mod company;
mod compass;
mod first;
mod hints;
pub mod lines;
mod phrases;
mod reading;
mod teller;
#[cfg(test)]
mod tests;

use std::fmt;

use diskette_shared::{Share, text};
pub use hints::hinted_subject;
pub use reading::{Passage, Reading, choose_words};

use crate::rules::{Aett, Cast, Importance, Lie, Norn, Omen, Rune, Stone, Subject};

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

/// All that there is to say of how a stone fell: "upright and face down, a slight influence".
pub fn fall(stone: Stone) -> String {
    format!("{} and {}, {}", lie(stone), face(stone), stone.square.importance())
}

pub fn face(stone: Stone) -> &'static str {
    if stone.face_up { "face up" } else { "face down" }
}

/// How a stone fell, and how that is read if the two differ.
pub fn lie(stone: Stone) -> String {
    match (stone.lie(), stone.rune.counts_as(stone.lie())) {
        (fell, counts) if fell == counts || stone.rune == Rune::BLANK => fell.to_string(),
        (fell, counts) => format!("{fell} (read as {counts})"),
    }
}

/// The omens in the order read, with no rune named and no question.
pub fn share(cast: &Cast) -> Share {
    let mut signs = String::new();
    let mut names = Vec::new();
    for stone in cast.reading_order() {
        let omen = stone.meaning().omen;
        signs += match omen {
            Omen::Fair => "▲ ",
            Omen::Doubtful => "◆ ",
            Omen::Hard => "▼ ",
        };
        if let Some(norn) = cast.norn_of(stone) {
            signs += tense(norn);
            signs += "  ";
            names.push(format!("{omen} in {norn}"));
        } else {
            names.push(omen.to_string());
        }
    }
    let words = format!("{}: {}.", text::capital(&verdict(cast)), text::list(&names));
    Share::new(words).line(signs + &verdict(cast))
}

/// A Norn's time in as few letters as may be.
pub fn tense(norn: Norn) -> &'static str {
    match norn {
        Norn::Was => "was",
        Norn::Is => "is",
        Norn::ShallBe => "shall be",
    }
}

pub fn norn_name(norn: Norn) -> &'static str {
    match norn {
        Norn::Was => "Urd",
        Norn::Is => "Verdandi",
        Norn::ShallBe => "Skuld",
    }
}

/// The cast in three words: "a hard cast".
pub fn verdict(cast: &Cast) -> String {
    format!("a {} cast", cast.verdict())
}

impl fmt::Display for Omen {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Fair => "fair",
            Self::Doubtful => "doubtful",
            Self::Hard => "hard",
        })
    }
}

impl fmt::Display for Norn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "what {}", tense(*self))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(if *self == Self::Choice { "a choice" } else { self.id() })
    }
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
