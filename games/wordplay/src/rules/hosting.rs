//! What a host may do besides the moves of a turn: show a clue, and correct a score.

use diskette_shared::{Host, Refusal, text};

use super::{Format, Happening, Wordplay};

/// More than any match is played for, and little enough to fit a team's board.
const LARGEST_SCORE: u32 = 999_999;

/// A change to one team's money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    pub seat: usize,
    /// Whether it is to the round's bank, and not to the total.
    pub of_bank: bool,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    To(u32),
    Up(u32),
    Down(u32),
}

impl Change {
    /// Reads `+500`, `-$200` or `1,500`.
    pub fn parse(written: &str) -> Option<Self> {
        let written = written.replace(['$', ',', ' '], "");
        let (kind, digits): (fn(u32) -> Self, _) = match written.split_at_checked(1)? {
            ("+", digits) => (Self::Up, digits),
            ("-", digits) => (Self::Down, digits),
            _ => (Self::To, written.as_str()),
        };
        digits.parse().ok().filter(|_| !digits.starts_with('+')).map(kind)
    }

    /// What a score becomes, or why it cannot.
    pub fn applied_to(self, score: u32) -> Result<u32, &'static str> {
        let changed = match self {
            Self::To(dollars) => dollars,
            Self::Up(dollars) => score.saturating_add(dollars),
            Self::Down(dollars) => score.checked_sub(dollars).ok_or("No score goes below $0.")?,
        };
        if changed > LARGEST_SCORE { Err("No score is set above $999,999.") } else { Ok(changed) }
    }
}

impl Wordplay {
    pub(super) fn check_hosted(&self) -> Result<(), Refusal> {
        if self.table.format != Format::Host {
            return Err("Only a match in the host mode has that move.".into());
        }
        Ok(())
    }

    /// The puzzle's clue. If none was written, the first letters of its words serve.
    pub(super) fn clue(&self) -> String {
        if let Some(clue) = self.puzzle.clue() {
            return clue.to_owned();
        }
        let words = self.puzzle.text().split(' ');
        let initials = words.filter_map(|word| word.chars().find(|c| c.is_alphabetic()));
        let initials: Vec<_> = initials.map(String::from).collect();
        let subject = if initials.len() == 1 { "It starts" } else { "Its words start" };
        format!("{subject} with {}.", text::list(&initials))
    }

    pub(super) fn show_clue(&mut self, host: &mut Host) -> Result<(), Refusal> {
        self.check_hosted()?;
        if self.table.clue_shown {
            host.no_move();
        }
        self.table.clue_shown = true;
        self.tell(Happening::Clue(self.clue()), host);
        Ok(())
    }

    pub(super) fn correct(
        &mut self,
        correction: Correction,
        host: &mut Host,
    ) -> Result<(), Refusal> {
        self.check_hosted()?;
        let Correction { seat, of_bank, change } = correction;
        if of_bank && !self.table.in_play() {
            return Err("No puzzle is in play, so only a total can be corrected.".into());
        }
        let teams = self.table.players.len();
        let no_team = || format!("The teams are numbered from 1 to {teams}.");
        let team = self.table.players.get_mut(seat).ok_or_else(no_team)?;
        let score = if of_bank { &mut team.bank } else { &mut team.total };
        let from = *score;
        let to = change.applied_to(from)?;
        *score = to;
        self.tell(Happening::Corrected { seat, of_bank, from, to }, host);
        Ok(())
    }
}
