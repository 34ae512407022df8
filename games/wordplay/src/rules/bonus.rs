//! The bonus round: six letters are given, four more are picked, and an envelope is at stake.

use diskette_shared::{Host, Refusal};
use serde::{Deserialize, Serialize};

use super::{Happening, Move, Phase, Segment, Table, Wordplay};
use crate::puzzle::{Alphabet, Letter, Letters, Puzzle};

const CONSONANTS: usize = 3;
const VOWELS: usize = 1;
/// One of these is drawn, so the smaller prizes are the likelier.
const ENVELOPES: [u32; 10] = [5000, 5000, 5000, 8000, 8000, 10_000, 10_000, 15_000, 20_000, 25_000];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    /// They are uncovered together, once all are picked.
    pub picks: Letters,
    pub tries_used: u32,
    pub won: bool,
    /// What was in the envelope, once it has been opened.
    pub envelope: Option<u32>,
}

impl Bonus {
    /// Whether a puzzle makes a good bonus round: short, and mostly hidden by the given letters.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let letters = puzzle.spelling().count();
        let given = puzzle.spelling().filter(|&l| puzzle.alphabet().given().has(l)).count();
        (8..=18).contains(&letters) && (20..=45).contains(&(100 * given / letters))
    }

    /// How many consonants and how many vowels are still to be picked.
    pub fn to_pick(&self, alphabet: Alphabet) -> (usize, usize) {
        let picked = |kind| self.picks.among(kind).iter().count();
        (
            CONSONANTS.saturating_sub(picked(alphabet.consonants())),
            VOWELS.saturating_sub(picked(alphabet.vowels())),
        )
    }

    /// The letters that can be picked now.
    pub fn pickable(&self, alphabet: Alphabet) -> Letters {
        let kinds = match self.to_pick(alphabet) {
            (0, 0) => Letters::default(),
            (0, _) => alphabet.vowels(),
            (_, 0) => alphabet.consonants(),
            _ => alphabet.letters(),
        };
        kinds.without(alphabet.given()).without(self.picks)
    }
}

impl Table {
    /// The seat that plays the bonus round: the highest total, and in a tie the most puzzles
    /// solved, then a person, then the first seat. With no money won there is none.
    pub fn finalist(&self) -> Option<usize> {
        let merit = |&seat: &usize| {
            let player = &self.players[seat];
            (player.total, player.solved, player.rival.is_none())
        };
        (0..self.players.len()).rev().max_by_key(merit).filter(|&s| self.players[s].total > 0)
    }
}

impl Wordplay {
    pub(super) fn give_letters(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.tell(Happening::Given, host);
        self.uncover_together(self.alphabet().given(), host)
    }

    pub(super) fn play_bonus(&mut self, action: Move, host: &mut Host) -> Result<(), Refusal> {
        match (self.table.phase, action) {
            (Phase::Pick, Move::Call(letter) | Move::Buy(letter)) => self.pick(letter, host),
            (Phase::Pick, _) => Err("Pick your letters first, one at a time.".into()),
            (_, Move::Solve(answer)) => {
                if self.hear_answer(&answer, host)? {
                    self.win_bonus(host)
                } else {
                    self.use_try(host)
                }
            }
            (_, Move::TimeUp) => {
                self.tell(Happening::TimeUp, host);
                self.use_try(host)
            }
            _ => Err("There are no more letters: solve it, or give up.".into()),
        }
    }

    fn pick(&mut self, letter: Letter, host: &mut Host) -> Result<(), Refusal> {
        let alphabet = self.alphabet();
        let Segment::Bonus(bonus) = &mut self.table.segment else { return Ok(()) };
        if alphabet.given().has(letter) || bonus.picks.has(letter) {
            return Err(format!("You have {letter} already. Pick another.").into());
        }
        if !bonus.pickable(alphabet).has(letter) {
            let other = if alphabet.vowels().has(letter) { "consonant" } else { "vowel" };
            return Err(format!("You get three consonants and one vowel. Pick a {other}.").into());
        }
        bonus.picks = bonus.picks.with(letter);
        let (picks, is_last) = (bonus.picks, bonus.pickable(alphabet).is_empty());
        self.tell(Happening::Picks(letter), host);
        if is_last {
            self.table.phase = Phase::Answer;
            self.uncover_together(picks, host)?;
        }
        Ok(())
    }

    fn uncover_together(&mut self, letters: Letters, host: &mut Host) -> Result<(), Refusal> {
        self.table.called = letters.iter().fold(self.table.called, Letters::with);
        let count = letters.iter().map(|letter| self.puzzle.occurrences(letter)).sum();
        self.tell(Happening::Uncovered { count }, host);
        if self.hidden(Letters::ALL).is_empty() { self.win_bonus(host) } else { Ok(()) }
    }

    fn use_try(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let Segment::Bonus(bonus) = &mut self.table.segment else { return Ok(()) };
        bonus.tries_used += 1;
        self.count_tries(host)
    }

    fn win_bonus(&mut self, host: &mut Host) -> Result<(), Refusal> {
        if let Segment::Bonus(bonus) = &mut self.table.segment {
            bonus.won = true;
        }
        // The prize is paid when the envelope is opened.
        self.pay_solver(0, false, host)
    }

    /// Opens the envelope, won or not.
    pub(super) fn open_envelope(&mut self, host: &mut Host) {
        let Segment::Bonus(bonus) = &mut self.table.segment else { return };
        let prize = ENVELOPES[host.dice("envelope").below(ENVELOPES.len())];
        bonus.envelope = Some(prize);
        let won = bonus.won;
        if won {
            self.table.player_mut().collect(prize);
        }
        self.tell(Happening::Envelope { prize, won }, host);
    }
}
