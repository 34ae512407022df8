//! All of a match that is out in the open.

use std::sync::Arc;

use diskette_shared::{Outcome, Refusal, text};
use serde::{Deserialize, Serialize};

use super::{LONGEST_NAME, MOST_ROUNDS, SEATS, TIMERS, VOWEL_PRICE, WEDGES, Wedge, Wheel};
use crate::{
    puzzle::{Alphabet, Board, Letter, Letters},
    rival::Strength,
};

/// How many wrong answers the table remembers, so that a rival does not repeat them.
pub const HEARD: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// A person has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Strength>,
    /// The money won on this puzzle, which only solving it makes safe.
    pub bank: u32,
    pub total: u32,
    pub free_spins: u32,
    pub solved: u32,
    pub best_prize: u32,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A spin, a vowel or an answer.
    Choose,
    /// A consonant, which pays this much each time it occurs.
    Call { dollars: u32 },
    /// A yes or a no to spending a free spin.
    Offer,
    /// The word to go on; the answer is showing.
    Between,
    /// Nothing more.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub players: Vec<Player>,
    /// From 1.
    pub round: u32,
    pub rounds: Option<u32>,
    pub timer: Option<u32>,
    pub phase: Phase,
    /// The seat in control, and the seat that opened this round.
    pub turn: usize,
    pub opener: usize,
    pub called: Letters,
    /// The place on the wheel that is under the first seat's pointer.
    pub wheel_at: usize,
    /// The seat that spun last in this round.
    pub spinner: Option<usize>,
    /// How many turns have gone by since a letter was called.
    pub idle_turns: u32,
    pub wrong_answers: Vec<String>,
}

impl Table {
    /// The player in control.
    pub fn player(&self) -> &Player {
        &self.players[self.turn]
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn]
    }

    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.rival.is_none())
    }

    /// Whether the puzzle is still to be solved.
    pub fn in_play(&self) -> bool {
        !matches!(self.phase, Phase::Between | Phase::Over)
    }

    /// Whether it is a person's move in the puzzle.
    pub fn awaits_person(&self) -> bool {
        self.in_play() && self.player().rival.is_none()
    }

    /// Whether nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        let untouched = self.called.is_empty() && self.spinner.is_none() && self.idle_turns == 0;
        self.round == 1 && self.phase == Phase::Choose && untouched
    }

    pub fn wheel(&self) -> Wheel {
        Wheel::of_round(self.round)
    }

    /// Where the last spin ended. Each seat's pointer is one wedge on from the one before.
    pub fn landing(&self) -> Option<usize> {
        self.spinner.map(|seat| (self.wheel_at + seat) % WEDGES)
    }

    pub fn wedge(&self) -> Option<Wedge> {
        self.landing().map(|place| self.wheel().wedge(place))
    }

    /// Everyone who has the highest total, unless nobody has won anything.
    pub fn leaders(&self) -> Vec<&Player> {
        let highest = self.players.iter().map(|player| player.total).max();
        let leads = |player: &&Player| player.total > 0 && Some(player.total) == highest;
        self.players.iter().filter(leads).collect()
    }

    /// How the match stands for the people in it.
    pub fn outcome(&self) -> Outcome {
        let leaders = self.leaders();
        let rivals_lead = leaders.iter().all(|leader| leader.rival.is_some());
        match leaders[..] {
            [_] if !rivals_lead => Outcome::Won,
            [_, ..] if rivals_lead && self.people().next().is_some() => Outcome::Lost,
            _ => Outcome::Ended,
        }
    }

    /// Sums of money need no bounds, because all arithmetic on them saturates.
    pub fn check(&self) -> Result<(), Refusal> {
        let seats = self.players.len();
        let seated = [self.turn, self.opener].into_iter().chain(self.spinner).all(|s| s < seats);
        let sound_name = |player: &Player| {
            (1..=LONGEST_NAME).contains(&player.name.chars().count())
                && text::clean_line(&player.name) == player.name
        };
        let rounds = self.rounds.is_none_or(|last| (self.round..=MOST_ROUNDS).contains(&last));
        let past_the_end = self.phase == Phase::Between && self.rounds == Some(self.round);
        let fault = if seats > SEATS || !seated {
            "a seat is out of range"
        } else if !self.players.iter().all(sound_name) {
            "a name is not one that a player can have"
        } else if self.round == 0 || !rounds || past_the_end {
            "the round is out of range"
        } else if self.timer.is_some_and(|seconds| !TIMERS.contains(&seconds)) {
            "the timer is out of range"
        } else if self.wheel_at >= WEDGES {
            "the wheel has no such wedge"
        } else if self.phase == Phase::Offer && self.player().free_spins == 0 {
            "a free spin is on offer to a player who has none"
        } else if self.wrong_answers.len() > HEARD {
            "there are too many wrong answers"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

/// What a player at the table sees. Rivals, the screen and the line modes all work from this, so
/// none of them can give away the answer or the pack that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub table: Table,
    pub board: Board,
    pub category: Arc<str>,
    pub alphabet: Alphabet,
    /// The host announces it when either kind of letter runs out.
    pub consonants_left: bool,
    pub vowels_left: bool,
}

impl Sight {
    /// The letters that have been called, in alphabetical order.
    pub fn called(&self) -> Vec<String> {
        self.alphabet.sorted(self.table.called).map(|letter| letter.to_string()).collect()
    }

    /// The [callable](Self::callable) letters in alphabetical order.
    pub fn on_offer(&self) -> impl Iterator<Item = Letter> + use<> {
        self.alphabet.sorted(self.callable())
    }

    /// The letters that the player in control may call or buy now.
    pub fn callable(&self) -> Letters {
        let affords_vowel = self.vowels_left && self.table.player().bank >= VOWEL_PRICE;
        match self.table.phase {
            Phase::Call { .. } => self.alphabet.consonants().without(self.table.called),
            Phase::Choose if affords_vowel => self.alphabet.vowels().without(self.table.called),
            _ => Letters::default(),
        }
    }
}
