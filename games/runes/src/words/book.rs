//! The book of runes.

use diskette_shared::text;

use super::old_names;
use crate::rules::{Lie, Rune};

/// A line that starts with `# ` is a heading.
pub const HISTORY: &str = include_str!("../../data/history.txt");

/// A rune's names, sound and aett, a few words each.
pub fn facts(rune: Rune) -> Vec<String> {
    let lore = rune.lore();
    let english = lore.old_english.as_ref().map(|name| format!("Old English {name}"));
    let sound = lore.sound.as_ref().map(|sound| format!("sound: {sound}"));
    let aett = rune.aett().map(|aett| format!("rune {}, in {aett}", rune.number()));
    old_names(rune).into_iter().chain(english).chain(sound).chain(aett).collect()
}

/// What is known of a rune, and what fortune-tellers make of it.
pub fn lore(rune: Rune) -> String {
    let lore = rune.lore();
    let same = rune != Rune::BLANK && rune.counts_as(Lie::Reversed) == Lie::Upright;
    let same = if same { " It looks the same upside down, and is never reversed." } else { "" };
    let keywords = text::list(&lore.keywords.split(", ").collect::<Vec<_>>());
    format!("{} Today it is taken to stand for {keywords}.{same}", lore.history)
}

/// Each of a rune's meanings, with a heading.
pub fn meanings(rune: Rune) -> impl Iterator<Item = (String, String)> {
    rune.meanings().map(move |(lie, meaning)| {
        let heading = if rune == Rune::BLANK { "however it lies" } else { &lie.to_string() };
        (text::capital(heading), format!("{} {}", meaning.sense, meaning.counsel))
    })
}
