//! What decides the words of a cast, beside its stones.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub about: Option<Subject>,
    /// Whether to avoid what the journal has heard. A seeded cast never does, and so reads the same
    /// for everyone.
    pub steered: bool,
    /// For each sentence of the reading in turn, its place among the ways of saying it. These are
    /// chosen as the reading begins and then kept, so that the words never change.
    pub picks: Vec<u8>,
}

/// What a question may be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Love,
    Work,
    Home,
    Choice,
}

impl Subject {
    pub const ALL: [Self; 4] = [Self::Love, Self::Work, Self::Home, Self::Choice];

    /// Its name in a move, and in the files of `data/tellings`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Love => "love",
            Self::Work => "work",
            Self::Home => "home",
            Self::Choice => "choice",
        }
    }
}
