//! The toss-up: letters appear one by one, and whoever buzzes first may answer.

use diskette_shared::{Host, Refusal};
use serde::{Deserialize, Serialize};

use super::{Happening, Move, Phase, Segment, Table, Wordplay};
use crate::rival;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TossUp {
    /// Which of the puzzle's letters have appeared, counted in reading order.
    pub shown: Vec<u8>,
    /// The seats that have had their one answer.
    pub out: Vec<usize>,
}

impl TossUp {
    pub const PRIZE: u32 = 1000;
}

impl Table {
    /// The seats that may still buzz.
    pub fn still_in(&self) -> Vec<usize> {
        let Segment::TossUp(toss_up) = &self.segment else { return Vec::new() };
        (0..self.players.len()).filter(|seat| !toss_up.out.contains(seat)).collect()
    }

    /// Those of them that are people's.
    pub fn buzzers(&self) -> Vec<usize> {
        self.still_in().into_iter().filter(|&seat| self.players[seat].rival.is_none()).collect()
    }
}

impl Wordplay {
    pub(super) fn play_toss_up(&mut self, action: Move, host: &mut Host) -> Result<(), Refusal> {
        match (self.table.phase, action) {
            (Phase::TossUp, Move::Wait) => self.wait(host),
            (Phase::TossUp, Move::Buzz(seat)) => {
                self.buzz(self.buzzer(seat)?, host);
                Ok(())
            }
            (Phase::TossUp, Move::Solve(answer)) => {
                self.buzz(self.buzzer(None)?, host);
                self.answer_toss_up(&answer, host)
            }
            (Phase::TossUp, _) => {
                Err("No letters are called in a toss-up. Wait for another, or buzz.".into())
            }
            (_, Move::Solve(answer)) => self.answer_toss_up(&answer, host),
            (_, Move::Pass) => {
                self.tell(Happening::Passes, host);
                self.lock_out(host)
            }
            (_, Move::TimeUp) => {
                self.tell(Happening::TimeUp, host);
                self.lock_out(host)
            }
            _ => Err("You have buzzed: solve it, or pass.".into()),
        }
    }

    /// Lets a moment go by. Rivals buzz before the next letter appears, so that they never see
    /// more of the board than a person had the chance to.
    fn wait(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let sight = self.sight();
        for seat in self.table.still_in() {
            let strength = self.table.players[seat].rival;
            if let Some(answer) = strength.and_then(|strength| rival::buzz(strength, &sight)) {
                self.buzz(seat, host);
                return self.answer_toss_up(&answer, host);
            }
        }
        let letters = self.puzzle.spelling().count() as u8;
        let Segment::TossUp(toss_up) = &mut self.table.segment else { return Ok(()) };
        let hidden: Vec<_> = (0..letters).filter(|place| !toss_up.shown.contains(place)).collect();
        if hidden.len() <= 1 {
            return self.give_up(host);
        }
        if !toss_up.shown.is_empty() {
            host.same_step();
        }
        toss_up.shown.extend(host.dice("toss-up").pick(&hidden));
        self.tell(Happening::Appears, host);
        Ok(())
    }

    /// The seat of the person who buzzed. It need not be named if only one can have.
    fn buzzer(&self, named: Option<usize>) -> Result<usize, Refusal> {
        let buzzers = self.table.buzzers();
        match (named, &buzzers[..]) {
            (Some(seat), _) if buzzers.contains(&seat) => Ok(seat),
            (Some(_), _) => Err("That is not the seat of a person who may still buzz.".into()),
            (None, &[only]) => Ok(only),
            (None, _) => Err("Say whose seat it is first, as in: buzz 1".into()),
        }
    }

    fn buzz(&mut self, seat: usize, host: &mut Host) {
        self.table.turn = seat;
        self.table.phase = Phase::Answer;
        self.tell(Happening::Buzzes, host);
    }

    fn answer_toss_up(&mut self, answer: &str, host: &mut Host) -> Result<(), Refusal> {
        if !self.hear_answer(answer, host)? {
            return self.lock_out(host);
        }
        self.table.opener = self.table.turn;
        self.pay_solver(TossUp::PRIZE, false, host)
    }

    /// Goes on without the player who buzzed. The turn rests with a person while any is in, since
    /// it is the people who make the letters appear.
    fn lock_out(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let loser = self.table.turn;
        if let Segment::TossUp(toss_up) = &mut self.table.segment {
            toss_up.out.push(loser);
        }
        let next = self.table.buzzers().into_iter().chain(self.table.still_in()).next();
        let Some(seat) = next else { return self.give_up(host) };
        self.table.turn = seat;
        self.table.phase = Phase::TossUp;
        self.tell(Happening::LockedOut(loser), host);
        Ok(())
    }
}
