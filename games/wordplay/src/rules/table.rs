//! All of a match that is out in the open.

use diskette_shared::{Outcome, Refusal, text};
use serde::{Deserialize, Serialize};

use super::{Format, MOST_ROUNDS, Segment, TIMERS, TRIES, WEDGES, Wedge, Wheel, is_default};
use crate::{puzzle::Letters, rival::Strength};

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

impl Player {
    /// Adds a puzzle's prize to the total.
    pub fn collect(&mut self, prize: u32) {
        self.total = self.total.saturating_add(prize);
        self.best_prize = self.best_prize.max(prize);
    }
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
    /// A buzz, or the next letter of a toss-up.
    TossUp,
    /// A letter that takes no spin.
    Pick,
    /// An answer, with no more letters to be had.
    Answer,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub format: Format,
    #[serde(default, skip_serializing_if = "is_default")]
    pub segment: Segment,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_ladder: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clue_shown: bool,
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

    pub fn first_rival(&self) -> Option<usize> {
        self.players.iter().position(|player| player.rival.is_some())
    }

    /// Whether the puzzle is still to be solved.
    pub fn in_play(&self) -> bool {
        !matches!(self.phase, Phase::Between | Phase::Over)
    }

    /// Whether it is a person's move in the puzzle.
    pub fn awaits_person(&self) -> bool {
        self.in_play() && self.player().rival.is_none()
    }

    /// Whether an answer may be given now.
    pub fn takes_answer(&self) -> bool {
        match self.phase {
            Phase::Choose | Phase::TossUp | Phase::Answer => true,
            Phase::Pick => self.format == Format::Solo,
            Phase::Call { .. } | Phase::Offer | Phase::Between | Phase::Over => false,
        }
    }

    /// Whether nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        let untouched = self.called.is_empty() && self.spinner.is_none() && self.idle_turns == 0;
        let is_first = self.round == 1 && self.segment == self.format.opening();
        is_first && untouched && matches!(self.phase, Phase::Choose | Phase::TossUp | Phase::Pick)
    }

    /// Whether the last round with the wheel is on the board.
    pub fn is_last_round(&self) -> bool {
        self.segment == Segment::Wheel && self.rounds == Some(self.round)
    }

    /// Whether the players may end the match between puzzles.
    pub fn can_be_finished(&self) -> bool {
        self.rounds.is_none() || self.format == Format::Host
    }

    /// How many more answers may be given, where they are limited.
    pub fn tries_left(&self) -> Option<u32> {
        match &self.segment {
            Segment::Bonus(bonus) => Some(TRIES.saturating_sub(bonus.tries_used)),
            Segment::Solo(solo) => Some(TRIES.saturating_sub(solo.tries_used())),
            Segment::Wheel | Segment::TossUp(_) => None,
        }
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
            [] if self.format == Format::Solo => Outcome::Lost,
            [_, ..] if rivals_lead && self.people().next().is_some() => Outcome::Lost,
            _ => Outcome::Ended,
        }
    }

    /// Whether another puzzle follows this one.
    pub fn has_more(&self) -> bool {
        match self.segment {
            Segment::TossUp(_) => true,
            Segment::Wheel if !self.is_last_round() => true,
            Segment::Wheel => self.format == Format::Show && self.finalist().is_some(),
            Segment::Bonus(_) | Segment::Solo(_) => false,
        }
    }

    fn segment_is_sound(&self) -> bool {
        let (format, phase) = (self.format, self.phase);
        let (belongs, suits_phase) = match &self.segment {
            Segment::Wheel => (
                format != Format::Solo,
                matches!(phase, Phase::Choose | Phase::Call { .. } | Phase::Offer),
            ),
            Segment::TossUp(toss_up) => (
                format == Format::Show,
                matches!(phase, Phase::TossUp | Phase::Answer) && !toss_up.out.contains(&self.turn),
            ),
            Segment::Bonus(_) => {
                (format == Format::Show, matches!(phase, Phase::Pick | Phase::Answer))
            }
            Segment::Solo(solo) => (
                format == Format::Solo && solo.is_sound() && self.people().next().is_some(),
                matches!(phase, Phase::Pick | Phase::Answer),
            ),
        };
        belongs && (!self.in_play() || (suits_phase && self.tries_left() != Some(0)))
    }

    /// Sums of money need no bounds, because all arithmetic on them saturates.
    pub fn check(&self) -> Result<(), Refusal> {
        let seats = self.players.len();
        let seated = [self.turn, self.opener].into_iter().chain(self.spinner).all(|s| s < seats);
        let sound_name = |player: &Player| {
            (1..=self.format.longest_name()).contains(&player.name.chars().count())
                && text::clean_line(&player.name) == player.name
        };
        let rounds = self.rounds.is_none_or(|last| (self.round..=MOST_ROUNDS).contains(&last));
        let past_the_end = self.phase == Phase::Between && !self.has_more();
        let fault = if seats > self.format.seats() || !seated {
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
        } else if !self.segment_is_sound() {
            "this part of the match cannot be as it is"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
