//! What the rules report, for the host to tell and the screen to show.

use super::{Sight, Wedge};
use crate::{packs::Tally, puzzle::Letter};

/// One moment of the show. It concerns the player in control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Dealt,
    /// The wheel is set turning. Where it stops is the next happening.
    Spins,
    Landed(Wedge),
    Calls(Letter),
    Buys(Letter),
    Found {
        letter: Letter,
        count: u32,
        dollars: u32,
    },
    Missed(Letter),
    OnlyVowelsLeft,
    NoMoreVowels,
    Answers(String),
    WrongAnswer,
    TimeUp,
    Passes,
    Offered,
    SpendsFreeSpin,
    TakesTurn,
    /// One more box of a toss-up turns.
    Appears,
    Buzzes,
    /// The seat that buzzed is out of the toss-up.
    LockedOut(usize),
    /// One of the few answers allowed has been used, and this many remain.
    TriesLeft(u32),
    /// The letters that a bonus round starts with are named.
    Given,
    Picks(Letter),
    /// The boxes of several letters turn together.
    Uncovered {
        count: u32,
    },
    Envelope {
        prize: u32,
        won: bool,
    },
    Clue(String),
    Corrected {
        seat: usize,
        of_bank: bool,
        from: u32,
        to: u32,
    },
    /// A rival speaks, whoever is in control.
    Says {
        seat: usize,
        line: String,
    },
    /// Where the match leaves the player on the ladder.
    Ladder,
    /// `topped_up` says that the bank was under the house minimum. A bonus round has no `prize`
    /// until its envelope is opened.
    Solved {
        answer: String,
        prize: u32,
        topped_up: bool,
    },
    GivenUp {
        answer: String,
    },
    MatchOver,
    /// Something about the packs or the settings that the players should know.
    Notice(String),
}

/// A happening with the studio as it looked just after. One move may hold a rival's whole turn, and
/// the screen goes through these in order so as to give nothing away early.
#[derive(Clone, Debug)]
pub struct Cue {
    pub happening: Happening,
    pub sight: Sight,
    pub tally: Tally,
    /// Whether the host made a remark about it.
    pub spoken: bool,
}
