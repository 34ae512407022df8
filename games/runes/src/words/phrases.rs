//! The sentences of `data/phrases.toml`, and the choosing among them.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::text;

use crate::rules::Cast;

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
    told: Vec<(&'static str, String)>,
}

impl Teller {
    pub fn of(cast: &Cast) -> Self {
        let start = cast.stones.iter().map(|stone| usize::from(stone.angle)).sum();
        Self { start, told: Vec::new() }
    }

    /// Whether this has been said already, in any of its ways.
    pub fn has_said(&self, section: &str, key: &str) -> bool {
        self.times(section, key) > 0
    }

    /// The next way of saying something, with each `{blank}` and `{Blank}` filled in.
    pub fn say(&mut self, section: &'static str, key: &str, blanks: &[(&str, &str)]) -> String {
        let (ways, times) = (&PHRASES[section][key], self.times(section, key));
        self.told.push((section, key.to_owned()));
        // Each list begins at a place of its own, or lists of one length would keep in step.
        let own = key.bytes().map(usize::from).sum::<usize>() % 13 + 1;
        let way = ways[(self.start / own + times) % ways.len()].clone();
        blanks.iter().fold(way, |way, (blank, words)| {
            way.replace(&format!("{{{blank}}}"), words)
                .replace(&format!("{{{}}}", text::capital(blank)), &text::capital(words))
        })
    }

    fn times(&self, section: &str, key: &str) -> usize {
        self.told.iter().filter(|told| told.0 == section && told.1 == key).count()
    }
}
