//! What the parser carries from one line to the next.

use serde::{Deserialize, Serialize};

use crate::{
    parser::{Clause, GRAMMAR, way_named},
    world::{Obstacle, Room},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// The words for which "it" stands.
    pub it: Option<String>,
    /// The command that "again" repeats.
    pub again: Option<String>,
    pub question: Option<Question>,
    pub hint: Option<HintsGiven>,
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
    pub fn is_sound(&self) -> bool {
        let asked = match &self.question {
            Some(Question::Which { verb, noun }) => vec![verb, noun],
            _ => Vec::new(),
        };
        // An answer is remembered together with the verb and the noun of its question.
        let mut texts = self.it.iter().chain(&self.again).chain(asked);
        texts.all(|text| text.len() <= 3 * Clause::LONGEST)
            && self.hint.is_none_or(|given| (1..=3).contains(&given.count))
    }
}

impl Question {
    pub fn is_yes_or_no(&self) -> bool {
        !matches!(self, Self::Which { .. })
    }

    /// The whole command that a reply amounts to. A reply that is a command already stays as it is.
    pub fn answered_by(&self, reply: &Clause) -> Clause {
        let mut words = reply.words();
        let is_command = |word: &&str| GRAMMAR.is_verb(word) || way_named(word).is_some();
        match self {
            Self::Which { verb, noun } if matches!(words[..], ["all" | "both"]) => {
                Clause::new(&format!("{verb} all {noun}"))
            }
            Self::Which { verb, .. } if !words.first().is_some_and(is_command) => {
                words.retain(|&word| word != "one");
                Clause::new(&format!("{verb} {}", words.join(" ")))
            }
            Self::Resign | Self::Restart if words == ["n"] => Clause::new("no"),
            _ => reply.clone(),
        }
    }
}
