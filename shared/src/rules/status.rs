//! Where a playthrough stands, as the menu and the records see it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Share, text};

/// How a playthrough came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost or resigned.
    Lost,
    /// It is over, and was not a thing to win or lose.
    Ended,
}

/// A line for the menu, the outcome, and facts for the records.
///
/// ```
/// # use diskette_shared::{Fact, Outcome, Status};
/// let status = Status::new("out with the Orb").finish(Outcome::Won).fact(Fact::lowest("turns", 412));
/// assert_eq!(status.outcome(), Some(Outcome::Won));
/// assert!(status.is_finished());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Status {
    #[serde(deserialize_with = "stored_label")]
    pub(crate) summary: String,
    pub(crate) outcome: Option<Outcome>,
    finished: bool,
    facts: Vec<Fact>,
    unrecorded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    share: Option<Share>,
}

impl Status {
    /// A game in progress. `summary` is a few words in lower case, such as "level 3, 412 gold".
    pub fn new(summary: impl AsRef<str>) -> Self {
        Self {
            summary: text::clean_line(summary.as_ref()),
            outcome: None,
            finished: false,
            facts: Vec::new(),
            unrecorded: false,
            share: None,
        }
    }

    /// The game is over. The menu no longer offers to continue it.
    pub fn finish(mut self, outcome: Outcome) -> Self {
        self.finished = true;
        self.reach(outcome)
    }

    /// The game has its outcome, but play may go on.
    pub fn reach(mut self, outcome: Outcome) -> Self {
        self.outcome = Some(outcome);
        self
    }

    /// Adds a figure for the records, which take the facts as they are at the first outcome. Give
    /// one only where it would be fair to count it: "fewest turns" on a win, not on a quick death.
    /// The ten best games are ranked by the first fact of a win.
    pub fn fact(mut self, fact: Fact) -> Self {
        self.facts.push(fact);
        self
    }

    /// Gives a game that has its outcome a result to post. Without one, only the outcome is posted.
    pub fn share(mut self, share: Share) -> Self {
        self.share = Some(share);
        self
    }

    /// Keeps this playthrough out of the records, as for a practice mode.
    pub fn unrecorded(mut self) -> Self {
        self.unrecorded = true;
        self
    }

    /// The line for the menu.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// How the game came out, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The figures for the records.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The result to post.
    pub fn get_share(&self) -> Option<&Share> {
        self.share.as_ref()
    }

    /// Whether the playthrough is kept out of the records.
    pub fn is_unrecorded(&self) -> bool {
        self.unrecorded
    }
}

/// A result in the game's own terms, of which the records keep the best. Records are kept by
/// `name`, so it must never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    #[serde(deserialize_with = "stored_label")]
    name: String,
    value: i64,
    better: Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Better {
    Higher,
    Lower,
    Quicker,
}

impl Fact {
    /// A figure of which more is better, such as a score.
    pub fn highest(name: &str, value: i64) -> Self {
        Self { name: name.to_owned(), value, better: Better::Higher }
    }

    /// A figure of which less is better, such as turns taken.
    pub fn lowest(name: &str, value: i64) -> Self {
        Self { name: name.to_owned(), value, better: Better::Lower }
    }

    /// A time in seconds, of which less is better. It is shown as a clock shows it.
    pub fn quickest(name: &str, seconds: i64) -> Self {
        Self { name: name.to_owned(), value: seconds, better: Better::Quicker }
    }

    /// What the records call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The figure itself.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether less of it is better.
    pub fn is_better_lower(&self) -> bool {
        self.better != Better::Higher
    }

    /// Whether this is the better result.
    pub fn beats(&self, other: &Self) -> bool {
        match self.better {
            Better::Higher => self.value > other.value,
            Better::Lower | Better::Quicker => self.value < other.value,
        }
    }
}

/// The value as a player reads it.
impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self.better {
            Better::Quicker => text::clock(self.value.max(0) as u64),
            Better::Higher | Better::Lower => text::thousands(self.value),
        })
    }
}

/// A few words from a file, which may have come from anywhere, made fit to show.
pub(crate) fn label(stored: &str) -> String {
    text::fit(&text::clean_line(stored), 200)
}

fn stored_label<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::deserialize(from).map(|stored| label(&stored))
}
