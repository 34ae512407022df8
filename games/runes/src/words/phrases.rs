//! The sentences of `data/phrases.toml`, and the choosing among them.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::text;

use crate::rules::{Cast, Omen};

/// Ways of saying one thing, by section and then by key.
type Phrases = BTreeMap<String, BTreeMap<String, Vec<String>>>;

pub(super) static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/phrases.toml"))
        .expect("the phrases are built in, and the tests read them")
});

/// Tells one cast. It rolls no dice, so a cast is worded the same in the game, in the journal and
/// in an export.
pub struct Teller {
    /// Where in each list this cast begins.
    start: usize,
    told: Vec<(&'static str, &'static str)>,
}

impl Teller {
    pub fn of(cast: &Cast) -> Self {
        let start = cast.stones.iter().map(|stone| usize::from(stone.angle)).sum();
        Self { start, told: Vec::new() }
    }

    /// The next way of saying something, with each `{blank}` filled in.
    pub fn say(
        &mut self,
        section: &'static str,
        key: &'static str,
        blanks: &[(&str, &str)],
    ) -> String {
        let ways = &PHRASES[section][key];
        let times = self.told.iter().filter(|&&told| told == (section, key)).count();
        self.told.push((section, key));
        // Each list begins at a place of its own, or lists of one length would keep in step.
        let own = key.bytes().map(usize::from).sum::<usize>() % 13 + 1;
        let way = ways[(self.start / own + times) % ways.len()].clone();
        let fill = |way: String, (blank, words): &(&str, &str)| {
            way.replace(&format!("{{{blank}}}"), words)
        };
        text::capital(&blanks.iter().fold(way, fill))
    }
}

pub fn key_of(omen: Omen) -> &'static str {
    match omen {
        Omen::Fair => "fair",
        Omen::Doubtful => "doubtful",
        Omen::Hard => "hard",
    }
}
