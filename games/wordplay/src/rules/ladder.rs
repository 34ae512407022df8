//! The ladder of rivals, which a player climbs from one show to the next.
//!
//! How far they are is kept on the shelf. A seeded show must be the same for everyone, so it
//! neither reads that nor changes it.

use diskette_shared::{Host, Outcome, Refusal, Setup};

use super::{Format, Happening, Options, Seat, Table, Wordplay};
use crate::{memos, rival::Strength};

impl Options {
    /// Whether this is a show for one person, who is then given a rival.
    pub fn lacks_rival(&self) -> bool {
        self.format == Format::Show && matches!(self.seats[..], [Seat::Person(_)])
    }

    /// Seats a rival if one is lacking, and says whether the match counts for the ladder.
    pub(super) fn seat_rival(&mut self, setup: &Setup, host: &mut Host) -> Result<bool, Refusal> {
        if !self.lacks_rival() {
            return Ok(false);
        }
        let on_ladder = !setup.is_seeded();
        let beaten = if on_ladder { host.consult(|shelf, _| Ok(memos::beaten(shelf)))? } else { 0 };
        self.seats.push(Seat::Rival(Strength::after(beaten)));
        Ok(on_ladder)
    }
}

impl Table {
    /// The rival to be beaten, if the match counts for the ladder.
    pub fn rung(&self) -> Option<Strength> {
        self.players.iter().find_map(|player| player.rival).filter(|_| self.on_ladder)
    }
}

impl Wordplay {
    /// Moves the winner of a match up. A loser stays, and meets the same rival again.
    pub(super) fn climb(&mut self, host: &mut Host) -> Result<(), Refusal> {
        let Some(rival) = self.table.rung() else { return Ok(()) };
        if self.table.outcome() == Outcome::Won {
            let kept = host.consult(|shelf, _| {
                Ok(memos::keep_beaten(shelf, rival.rung()).map_err(|why| why.to_string()))
            })?;
            if let Err(why) = kept {
                self.tell(Happening::Notice(format!("The win was not kept. {why}")), host);
            }
        }
        self.tell(Happening::Ladder, host);
        Ok(())
    }
}
