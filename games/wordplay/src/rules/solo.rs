//! One puzzle on a budget of calls. There is no wheel, so the score owes nothing to luck.

use diskette_shared::{Host, Refusal};
use serde::{Deserialize, Serialize};

use super::{Happening, Move, Phase, Segment, TRIES, Wordplay};
use crate::puzzle::{Alphabet, Letter, Letters};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub steps: Vec<Step>,
}

/// What uses up a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Call { letter: char, found: u32 },
    WrongAnswer,
}

impl Solo {
    pub const CALLS: usize = 10;
    /// How many of the calls may be vowels.
    pub const VOWELS: usize = 3;
    /// What solving pays at the least, for each call not used, and for each box still hidden.
    pub const BASE: u32 = 1000;
    pub const PER_CALL: u32 = 500;
    pub const PER_BLANK: u32 = 100;

    pub fn calls_left(&self) -> usize {
        Self::CALLS.saturating_sub(self.steps.len())
    }

    pub fn calls_used(&self) -> usize {
        Self::CALLS - self.calls_left()
    }

    pub fn tries_used(&self) -> u32 {
        self.steps.iter().filter(|&&step| step == Step::WrongAnswer).count() as u32
    }

    /// How many more vowels may be called.
    pub fn vowels_left(&self, called: Letters, alphabet: Alphabet) -> usize {
        let used = called.among(alphabet.vowels()).iter().count();
        Self::VOWELS.saturating_sub(used).min(self.calls_left())
    }

    pub fn callable(&self, called: Letters, alphabet: Alphabet) -> Letters {
        let kinds = match (self.calls_left(), self.vowels_left(called, alphabet)) {
            (0, _) => Letters::default(),
            (_, 0) => alphabet.consonants(),
            _ => alphabet.letters(),
        };
        kinds.without(called)
    }

    pub fn is_sound(&self) -> bool {
        let is_letter = |step: &Step| match *step {
            Step::Call { letter, .. } => Letter::exactly(letter).is_some(),
            Step::WrongAnswer => true,
        };
        self.steps.len() <= Self::CALLS + TRIES as usize && self.steps.iter().all(is_letter)
    }
}

impl Wordplay {
    pub(super) fn play_solo(&mut self, action: Move, host: &mut Host) -> Result<(), Refusal> {
        match (self.table.phase, action) {
            (Phase::Pick, Move::Call(letter) | Move::Buy(letter)) => self.call_solo(letter, host),
            (_, Move::Solve(answer)) => {
                if self.hear_answer(&answer, host)? {
                    return self.pay_solver(self.table.player().bank, false, host);
                }
                self.spend_call(Step::WrongAnswer);
                self.count_tries(host)
            }
            (Phase::Pick, _) => Err("There is no wheel here. Call a letter, or solve.".into()),
            _ => Err("Your calls are used up: solve it, or give up.".into()),
        }
    }

    fn call_solo(&mut self, letter: Letter, host: &mut Host) -> Result<(), Refusal> {
        self.check_uncalled(letter)?;
        if !self.sight().callable().has(letter) {
            return Err(
                format!("Only {} calls may be vowels. Call a consonant.", Solo::VOWELS).into()
            );
        }
        let count = self.puzzle.occurrences(letter);
        self.table.called = self.table.called.with(letter);
        self.spend_call(Step::Call { letter: letter.capital(), found: count });
        if count == 0 {
            self.tell(Happening::Missed(letter), host);
            return Ok(());
        }
        self.tell(Happening::Found { letter, count, dollars: 0 }, host);
        if self.hidden(Letters::ALL).is_empty() {
            return self.pay_solver(self.table.player().bank, false, host);
        }
        Ok(())
    }

    fn spend_call(&mut self, step: Step) {
        let Segment::Solo(solo) = &mut self.table.segment else { return };
        solo.steps.push(step);
        if solo.calls_left() == 0 {
            self.table.phase = Phase::Answer;
        }
        self.price_solo();
    }

    /// Sets the bank to what solving now would pay. Every call lowers it.
    pub(super) fn price_solo(&mut self) {
        let Segment::Solo(solo) = &self.table.segment else { return };
        let blanks = self.puzzle.spelling().filter(|&letter| !self.table.called.has(letter));
        let for_calls = Solo::PER_CALL * solo.calls_left() as u32;
        self.table.player_mut().bank =
            Solo::BASE + for_calls + Solo::PER_BLANK * blanks.count() as u32;
    }
}
