//! The choosing among the sentences of `data/phrases.toml`.

use crate::{
    rules::Cast,
    words::phrases::{FIRST, fill},
};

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
        let (ways, times) = (&FIRST[section][key], self.times(section, key));
        self.told.push((section, key.to_owned()));
        // Each list begins at a place of its own, or lists of one length would keep in step.
        let own = key.bytes().map(usize::from).sum::<usize>() % 13 + 1;
        fill(&ways[(self.start / own + times) % ways.len()], blanks)
    }

    fn times(&self, section: &str, key: &str) -> usize {
        self.told.iter().filter(|told| told.0 == section && told.1 == key).count()
    }
}
