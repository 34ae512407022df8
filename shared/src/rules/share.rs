//! A result that a player can post.

use serde::{Deserialize, Serialize};

use crate::text;

const MOST_LINES: usize = 4;
const WIDEST_LINE: usize = 56;
const MOST_WORDS: usize = 200;

/// How a game went, in lines to look at and in words to hear. Neither may give away anything that
/// would help someone who has the same game still to play.
///
/// ```
/// # use diskette_shared::Share;
/// let share = Share::new("Reigned for 7 of 10 years.").line(Share::bar(7, 10) + " 7 years");
/// assert_eq!(share.lines(), ["■■■■■■■□□□ 7 years"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
#[must_use]
pub struct Share {
    words: String,
    lines: Vec<String>,
}

impl Share {
    /// `words` say it all in a sentence or two, for a screen reader. Without any
    /// [`line`](Self::line) they are what everyone sees.
    pub fn new(words: impl AsRef<str>) -> Self {
        Self { words: text::fit(&text::clean_line(words.as_ref()), MOST_WORDS), lines: Vec::new() }
    }

    /// Adds a line. Four are kept, of 56 columns each; one is best, since a day's card has them all.
    pub fn line(mut self, line: impl AsRef<str>) -> Self {
        if self.lines.len() < MOST_LINES {
            self.lines.push(text::fit(&text::clean_line(line.as_ref()), WIDEST_LINE));
        }
        self
    }

    /// Ten squares, of which `part` out of `whole` are filled. Only all of it fills the last.
    pub fn bar(part: usize, whole: usize) -> String {
        let tenths = part.min(whole).saturating_mul(10).checked_div(whole).unwrap_or(0);
        let filled = tenths.max(usize::from(part > 0));
        "■".repeat(filled) + &"□".repeat(10 - filled)
    }

    /// The form for a screen reader.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// The form to look at.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }
}

/// A file may have come from anywhere, so its text is cleaned like a game's.
#[derive(Deserialize)]
struct Stored {
    words: String,
    lines: Vec<String>,
}

impl From<Stored> for Share {
    fn from(stored: Stored) -> Self {
        stored.lines.into_iter().fold(Self::new(stored.words), Self::line)
    }
}
