//! The rules of a match.

mod bonus;
mod command;
mod format;
mod happening;
mod hosting;
mod ladder;
mod options;
mod round;
mod sight;
mod solo;
mod table;
#[cfg(test)]
mod tests;
mod toss_up;
mod turn;
mod wheel;

use diskette_shared::{Host, Refusal, Request, Shelf};
use serde::{Deserialize, Serialize};

pub use bonus::Bonus;
pub use command::{Command, Move};
pub use format::{Format, MOST_SEATS, SEATS, Segment, is_default};
pub use happening::{Cue, Happening};
pub use hosting::{Change, Correction};
pub use options::{MOST_ROUNDS, Options, SETTINGS, Seat, TIMERS, seats};
pub use sight::Sight;
pub use solo::{Solo, Step};
pub use table::{Phase, Player, Table};
pub use toss_up::TossUp;
pub use wheel::{WEDGES, Wedge, Wheel};

use crate::{
    packs::Deck,
    puzzle::{Alphabet, Letters, Puzzle},
    rival::{self, Moment},
    words,
};

pub const VOWEL_PRICE: u32 = 250;
/// The least that solving a puzzle pays.
pub const HOUSE_MINIMUM: u32 = 200;
/// The answers allowed in a bonus round or a solo game.
pub const TRIES: u32 = 3;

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
        // Everywhere else in the collection this letter means "save and leave".
        let is_q = matches!(command, Command::Move(Move::Call(letter)) if letter.capital() == 'Q');
        if is_q && self.table.phase == Phase::Pick {
            host.ask_first("Call the letter Q?");
        } else if is_q && !matches!(self.table.phase, Phase::Call { .. }) {
            return self.obey(Command::Leave, host);
        }
        match (self.table.phase, command) {
            (_, Command::Help) => host.request(Request::Help),
            (_, Command::Look) => ask(&words::look(&self.sight()), host),
            (_, Command::Score) => ask(&words::scores(&self.table), host),
            (_, Command::Leave) => host.request(Request::Leave),
            (_, Command::Correct(correction)) => self.correct(correction, host)?,
            (Phase::Over, Command::NewMatch) => host.request(Request::NewGame),
            (Phase::Over, _) => return Err("The match is over. Type new for another.".into()),
            (_, Command::NewMatch) => {
                return Err("This match is not over. /new keeps it and starts another.".into());
            }
            (Phase::Between, Command::Finish) if self.table.can_be_finished() => {
                self.end_match(host)?
            }
            (_, Command::Finish) => {
                return Err(
                    "Only an endless or a hosted match can be finished, and between puzzles."
                        .into(),
                );
            }
            (Phase::Between, Command::Next) => {
                self.next_round(host)?;
                self.let_rivals_play(host)?;
            }
            (Phase::Between, _) => return Err("That puzzle is done. Type next for another.".into()),
            (_, Command::Clue) => self.show_clue(host)?,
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

    /// Makes a move for the player in control of a puzzle.
    fn act(&mut self, action: Move, host: &mut Host) -> Result<(), Refusal> {
        match (&self.table.segment, action) {
            (_, Move::GiveUp) => self.give_up(host),
            (_, Move::TimeUp) if self.table.timer.is_none() => {
                Err("This match has no timer.".into())
            }
            (Segment::Wheel, action) => self.play_turn(action, host),
            (Segment::TossUp(_), action) => self.play_toss_up(action, host),
            (Segment::Bonus(_), action) => self.play_bonus(action, host),
            (Segment::Solo(_), action) => self.play_solo(action, host),
        }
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
        let (table, alphabet) = (self.table.clone(), self.alphabet());
        let uncovered = if table.in_play() { table.called } else { Letters::ALL };
        let board = match &table.segment {
            Segment::TossUp(toss_up) if table.in_play() => {
                let mut places = 0..;
                self.puzzle
                    .board_showing(|_| places.next().is_some_and(|n| toss_up.shown.contains(&n)))
            }
            _ => self.puzzle.board(uncovered),
        };
        // Without the wheel nothing is announced, so any letter not yet called may be there.
        let hidden = match table.segment {
            Segment::Wheel => self.puzzle.spelling().collect(),
            _ => alphabet.letters(),
        }
        .without(uncovered);
        let clue = table.clue_shown.then(|| self.clue());
        Sight {
            table,
            board,
            category: self.puzzle.category().clone(),
            alphabet,
            clue,
            consonants_left: !hidden.among(alphabet.consonants()).is_empty(),
            vowels_left: !hidden.among(alphabet.vowels()).is_empty(),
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

    /// Whether the editor may have shown the answer to the puzzle in play.
    pub(crate) fn may_have_been_seen(&self, shelf: &mut Shelf) -> bool {
        self.table.in_play() && self.deck.may_have_been_seen(shelf)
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

    /// Lets the rival in a seat speak, if the moment is one that it speaks at. Only a show has
    /// small talk.
    fn let_rival_speak(&self, seat: usize, moment: Moment, host: &mut Host) {
        let speaks = self.table.format == Format::Show || moment == Moment::Foreign;
        if let Some(strength) = self.table.players[seat].rival.filter(|_| speaks) {
            let line = rival::line(strength, moment, &self.sight());
            self.tell(Happening::Says { seat, line }, host);
        }
    }

    pub(crate) fn check_state(&self) -> Result<(), Refusal> {
        self.table.check()?;
        self.deck.check()?;
        let wanted = match self.table.phase {
            Phase::Between | Phase::Over => return Ok(()),
            Phase::Call { .. } => self.alphabet().consonants(),
            Phase::Pick if self.sight().callable().is_empty() => Letters::default(),
            _ => Letters::ALL,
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
