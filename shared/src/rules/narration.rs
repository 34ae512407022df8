//! What a game says.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The voice in which something is said. A screen colours it; line modes print it plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary narration.
    Plain,
    /// A title, such as the name of a room.
    Heading,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
    /// Flavour, a refusal, or a word from the launcher.
    Aside,
    /// The player's own command, which the launcher puts before whatever answered it.
    Command,
}

/// One paragraph of the transcript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    tone: Tone,
    #[serde(deserialize_with = "cleaned")]
    text: Arc<str>,
}

/// A file may have come from anywhere, so its words are cleaned like a game's.
fn cleaned<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Arc<str>, D::Error> {
    String::deserialize(from).map(|text| crate::text::clean(&text).into())
}

impl Remark {
    pub(crate) fn new(tone: Tone, text: &str) -> Self {
        Self { tone, text: crate::text::clean(text).into() }
    }

    /// The voice it was said in.
    pub fn tone(&self) -> Tone {
        self.tone
    }

    /// The words, free of control characters other than line breaks.
    pub fn text(&self) -> &str {
        &self.text
    }
}
