//! The rules of a match.

mod command;
mod happening;
mod options;
mod round;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod wheel;

use diskette_shared::{Host, Refusal, Request, Shelf};
use serde::{Deserialize, Serialize};

pub use command::{Command, Move};
pub use happening::{Cue, Happening};
pub use options::{LONGEST_NAME, MOST_ROUNDS, Options, SEATS, SETTINGS, Seat, TIMERS};
pub use table::{Phase, Player, Sight, Table};
pub use wheel::{WEDGES, Wedge, Wheel};

use crate::{
    memos,
    packs::Deck,
    puzzle::{Alphabet, Letters, Puzzle},
    rival, words,
};

pub const VOWEL_PRICE: u32 = 250;
/// The least that solving a puzzle pays.
pub const HOUSE_MINIMUM: u32 = 200;

/// Rivals finish a puzzle in far fewer moves. Past this many they stop and wait for `next`, so that
/// no run of luck can hold the program up.
const MOST_RIVAL_MOVES: usize = 300;

/// A match of WORDPLAY: spin the wheel, call letters, and solve the puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wordplay {
    pub(crate) table: Table,
    puzzle: Puzzle,
    pub(crate) deck: Deck,
}

impl Wordplay {
    pub(crate) fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Refusal> {
        let calling = matches!(self.table.phase, Phase::Call { .. });
        match (self.table.phase, command) {
            (_, Command::Help) => host.request(Request::Help),
            (_, Command::Look) => ask(&words::look(&self.sight()), host),
            (_, Command::Score) => ask(&words::scores(&self.table), host),
            // Everywhere else in the collection this letter means "save and leave".
            (_, Command::Move(Move::Call(letter))) if letter.capital() == 'Q' && !calling => {
                host.request(Request::Leave);
            }
            (Phase::Over, Command::NewMatch) => host.request(Request::NewGame),
            (Phase::Over, _) => return Err("The match is over. Type new for another.".into()),
            (_, Command::NewMatch) => {
                return Err("This match is not over. /new keeps it and starts another.".into());
            }
            (Phase::Between, Command::Finish) if self.table.rounds.is_none() => {
                self.end_match(host)
            }
            (_, Command::Finish) => {
                return Err("Only an endless match can be finished, and between puzzles.".into());
            }
            (Phase::Between, Command::Next) => {
                self.next_round(host)?;
                self.let_rivals_play(host)?;
            }
            (Phase::Between, _) => return Err("That puzzle is done. Type next for another.".into()),
            (_, Command::NewPuzzle) => self.replace_puzzle(host)?,
            (_, Command::Next) if !self.table.awaits_person() => self.let_rivals_play(host)?,
            (_, Command::Next) => return Err("Solve this puzzle first, or give up.".into()),
            (_, Command::Move(action)) if self.table.awaits_person() => {
                self.act(action, host)?;
                self.let_rivals_play(host)?;
            }
            (_, Command::Move(_)) => return Err("It is a rival's turn. Type next to watch.".into()),
        }
        Ok(())
    }

    /// Plays until it is a person's turn or the puzzle is done.
    fn let_rivals_play(&mut self, host: &mut Host) -> Result<(), Refusal> {
        for _ in 0..MOST_RIVAL_MOVES {
            let Some(strength) = self.table.player().rival.filter(|_| self.table.in_play()) else {
                break;
            };
            let action = rival::choose(strength, &self.sight(), host.dice("rivals"));
            self.act(action, host)?;
        }
        Ok(())
    }

    pub(crate) fn sight(&self) -> Sight {
        let uncovered = if self.table.in_play() { self.table.called } else { Letters::ALL };
        let hidden = self.alphabet().letters_of(self.puzzle.text()).without(uncovered);
        Sight {
            table: self.table.clone(),
            board: self.puzzle.board(uncovered),
            category: self.puzzle.category().clone(),
            alphabet: self.alphabet(),
            consonants_left: !hidden.among(self.alphabet().consonants()).is_empty(),
            vowels_left: !hidden.among(self.alphabet().vowels()).is_empty(),
        }
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        self.puzzle.alphabet()
    }

    /// The letters of a kind that are in the puzzle and have not been called.
    fn hidden(&self, kind: Letters) -> Letters {
        self.alphabet().letters_of(self.puzzle.text()).among(kind).without(self.table.called)
    }

    /// How many characters the answer has, which anyone can count on the board.
    pub(crate) fn answer_length(&self) -> usize {
        self.puzzle.text().chars().count()
    }

    /// Whether the editor has been opened since this puzzle was put up. A save that has been carried
    /// to a fresh shelf finds a lower count there, and keeps its puzzle.
    pub(crate) fn may_have_been_seen(&self, shelf: &mut Shelf) -> bool {
        self.table.in_play() && memos::editor_visits(shelf) > self.deck.editor_visits()
    }

    fn tell(&self, happening: Happening, host: &mut Host) {
        let sight = self.sight();
        let remark = words::remark(&happening, &sight);
        let spoken = remark.is_some();
        if let Some((tone, words)) = remark {
            host.say_as(tone, words);
        }
        host.cue(Cue { happening, sight, tally: self.deck.tally(), spoken });
    }

    pub(crate) fn check_state(&self) -> Result<(), Refusal> {
        self.table.check()?;
        self.deck.check()?;
        let wanted = match self.table.phase {
            Phase::Between | Phase::Over => return Ok(()),
            Phase::Call { .. } => self.alphabet().consonants(),
            Phase::Choose | Phase::Offer => Letters::ALL,
        };
        if self.hidden(wanted).is_empty() {
            return Err("the puzzle has no letter left to call".into());
        }
        Ok(())
    }
}

fn ask(answer: &str, host: &mut Host) {
    host.no_move();
    host.say(answer);
}
