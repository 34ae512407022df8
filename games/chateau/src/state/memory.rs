//! What the parser carries from one line to the next.

use serde::{Deserialize, Serialize};

use crate::world::{Obstacle, Room};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// The words for which "it" stands. Several things, for "them", are joined by "and".
    pub it: Option<String>,
    /// The command that "again" repeats.
    pub again: Option<String>,
    pub question: Option<Question>,
    pub hint: Option<HintsGiven>,
    /// Whether a room is described in full on every visit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub verbose: bool,
}

/// A question that the next line may answer, or ignore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// What the verb should apply to. The noun, if there was one, fitted several things.
    Which {
        verb: String,
        noun: String,
    },
    Resign,
    Restart,
}

/// How far the hints have gone on the obstacle that they were last asked about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HintsGiven {
    pub about: Obstacle,
    pub room: Room,
    pub count: u8,
}

impl Memory {
    /// Longer than any real command. It bounds the work of matching and what is remembered.
    pub const LONGEST_COMMAND: usize = 200;

    pub fn is_sound(&self) -> bool {
        let asked = match &self.question {
            Some(Question::Which { verb, noun }) => vec![verb, noun],
            _ => Vec::new(),
        };
        // An answer is remembered together with the verb and the noun of its question.
        let mut texts = self.it.iter().chain(&self.again).chain(asked);
        texts.all(|text| text.len() <= 3 * Self::LONGEST_COMMAND)
            && self.hint.is_none_or(|given| (1..=3).contains(&given.count))
    }
}

impl Question {
    pub fn is_yes_or_no(&self) -> bool {
        !matches!(self, Self::Which { .. })
    }
}
