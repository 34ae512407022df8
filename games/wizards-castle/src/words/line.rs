//! One thing to say, and several ways of saying it.

use std::fmt::Display;

use diskette_shared::{Host, Tone};

/// Wordings with blanks in them, such as `{foe}`, and what goes into each blank.
pub struct Line {
    tone: Tone,
    wordings: &'static [&'static str],
    blanks: Vec<(&'static str, String)>,
}

pub fn plain(wordings: &'static [&'static str]) -> Line {
    Line { tone: Tone::Plain, wordings, blanks: Vec::new() }
}

pub fn good(wordings: &'static [&'static str]) -> Line {
    Line { tone: Tone::Good, ..plain(wordings) }
}

pub fn bad(wordings: &'static [&'static str]) -> Line {
    Line { tone: Tone::Bad, ..plain(wordings) }
}

pub fn aside(wordings: &'static [&'static str]) -> Line {
    Line { tone: Tone::Aside, ..plain(wordings) }
}

pub fn heading(wordings: &'static [&'static str]) -> Line {
    Line { tone: Tone::Heading, ..plain(wordings) }
}

impl Line {
    pub fn with(mut self, blank: &'static str, filling: impl Display) -> Self {
        self.blanks.push((blank, filling.to_string()));
        self
    }

    /// How many ways there are to say it, which may be none.
    pub fn ways(&self) -> usize {
        self.wordings.len()
    }

    /// Says the `nth` wording, counting round and round them.
    pub fn say(self, nth: u32, host: &mut Host) {
        let Some(index) = nth.checked_rem(self.ways() as u32) else { return };
        let wording = self.wordings[index as usize];
        let mut text = wording.to_owned();
        for (blank, filling) in &self.blanks {
            while let Some(at) = text.find(blank) {
                text.replace_range(at..at + blank.len(), filling);
            }
        }
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        host.say_as(self.tone, text);
    }
}
