//! The kinds of match, and the parts that a match is made of.

use diskette_shared::{Refusal, text};
use serde::{Deserialize, Serialize};

use super::{Bonus, Solo, TossUp};

/// The seats at an ordinary match, and at one with a host.
pub const SEATS: usize = 3;
pub const MOST_SEATS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Classic,
    /// A toss-up, the rounds, and a bonus round.
    Show,
    /// One puzzle on a budget of calls.
    Solo,
    /// Teams, with someone at the keys who judges their answers.
    Host,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Show, Self::Solo, Self::Host];
    /// The values of the option, in the same order.
    pub const IDS: [&str; 4] = ["classic", "show", "solo", "host"];

    pub fn named(id: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.into_iter().find(|format| format.id().eq_ignore_ascii_case(id));
        known.ok_or_else(|| format!("The formats are {}.", text::list(&Self::IDS)).into())
    }

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    pub fn seats(self) -> usize {
        match self {
            Self::Classic | Self::Show => SEATS,
            Self::Solo => 1,
            Self::Host => MOST_SEATS,
        }
    }

    /// The most characters in a name.
    pub fn longest_name(self) -> usize {
        if self == Self::Host { 20 } else { 10 }
    }

    pub fn has_finale(self) -> bool {
        matches!(self, Self::Show | Self::Host)
    }

    /// The part that it opens with.
    pub fn opening(self) -> Segment {
        match self {
            Self::Classic | Self::Host => Segment::Wheel,
            Self::Show => Segment::TossUp(TossUp::default()),
            Self::Solo => Segment::Solo(Solo::default()),
        }
    }
}

/// How the puzzle on the board is played, with what that way of playing has to remember.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Segment {
    #[default]
    Wheel,
    TossUp(TossUp),
    Bonus(Bonus),
    Solo(Solo),
}

impl Segment {
    /// The same part with nothing played yet.
    pub fn afresh(&self) -> Self {
        match self {
            Self::Wheel => Self::Wheel,
            Self::TossUp(_) => Self::TossUp(TossUp::default()),
            Self::Bonus(_) => Self::Bonus(Bonus::default()),
            Self::Solo(_) => Self::Solo(Solo::default()),
        }
    }
}

/// Whether a field can be left out of a save. Stored moves are checked against the saved text, so
/// a classic match must be written just as it always was.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
