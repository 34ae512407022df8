//! Where a playthrough stands, as the menu and the records see it.

use serde::{Deserialize, Serialize};

use crate::engine::{Better, Figure, Standing};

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Status(pub(crate) Standing);

impl Status {
    /// A game in progress. `summary` is a few words in lower case, such as "level 3, 412 gold".
    pub fn new(summary: impl AsRef<str>) -> Self {
        Self(Standing {
            summary: crate::text::clean_line(summary.as_ref()),
            outcome: None,
            finished: false,
            facts: Vec::new(),
            unrecorded: false,
        })
    }

    /// The game is over. The menu no longer offers to continue it.
    pub fn finish(mut self, outcome: Outcome) -> Self {
        self.0.finished = true;
        self.reach(outcome)
    }

    /// The game has its outcome, but play may go on.
    pub fn reach(mut self, outcome: Outcome) -> Self {
        self.0.outcome = Some(outcome);
        self
    }

    /// Adds a figure for the records, which take the facts as they are at the first outcome. Give
    /// one only where it would be fair to count it: "fewest turns" on a win, not on a quick death.
    pub fn fact(mut self, fact: Fact) -> Self {
        self.0.facts.push(fact.0);
        self
    }

    /// Keeps this playthrough out of the records, as for a practice mode.
    pub fn unrecorded(mut self) -> Self {
        self.0.unrecorded = true;
        self
    }

    /// The line for the menu.
    pub fn summary(&self) -> &str {
        &self.0.summary
    }

    /// How the game came out, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.0.finished
    }
}

/// A result in the game's own terms, of which the records keep the best. Records are kept by
/// `name`, so it must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact(Figure);

impl Fact {
    /// A figure of which more is better, such as a score.
    pub fn highest(name: &str, value: i64) -> Self {
        Self(Figure { name: name.to_owned(), value, better: Better::Higher })
    }

    /// A figure of which less is better, such as turns taken.
    pub fn lowest(name: &str, value: i64) -> Self {
        Self(Figure { name: name.to_owned(), value, better: Better::Lower })
    }

    /// A time in seconds, of which less is better. It is shown as a clock shows it.
    pub fn quickest(name: &str, seconds: i64) -> Self {
        Self(Figure { name: name.to_owned(), value: seconds, better: Better::Quicker })
    }
}
