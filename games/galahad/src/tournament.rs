//! Several players at one keyboard. They declare the goal reached themselves; the game keeps count.

use std::ops::RangeInclusive;

use diskette_shared::{Refusal, text};
use serde::{Deserialize, Serialize};

use crate::time::{LAST_TICK, SECOND, Ticks};

pub const PLAYERS: RangeInclusive<usize> = 2..=6;
/// How long a player holds the controls in a [`Contest::SharedTime`].
const PERIOD: Ticks = 120 * SECOND;
/// In a [`Contest::Time`], lives decide between times that are no further apart than this.
const CLOSE: Ticks = 10 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    /// A whole game each, and the fewest lives wins.
    Lives,
    /// A whole game each, and the least time wins.
    Time,
    /// One game, handed on after each life.
    SharedLife,
    /// One game, handed on after each period.
    SharedTime,
}

impl Contest {
    pub const ALL: [Self; 4] = [Self::Lives, Self::Time, Self::SharedLife, Self::SharedTime];

    /// How it is spelt in a move or an option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lives => "lives",
            Self::Time => "time",
            Self::SharedLife => "shared-life",
            Self::SharedTime => "shared-time",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Lives => "fewest lives",
            Self::Time => "least time",
            Self::SharedLife => "a life each",
            Self::SharedTime => "two minutes each",
        }
    }

    pub fn terms(self) -> &'static str {
        match self {
            Self::Lives => "a whole game each; the fewest lives wins",
            Self::Time => "a whole game each; the least time wins",
            Self::SharedLife => "one game, handed on after each life",
            Self::SharedTime => "one game, handed on every two minutes",
        }
    }

    pub fn is_shared(self) -> bool {
        matches!(self, Self::SharedLife | Self::SharedTime)
    }
}

/// What one player has spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub lives: u32,
    pub ticks: Ticks,
    pub reached: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Playing,
    /// The clocks stand still until the next player is ready.
    HandOver,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub contest: Contest,
    pub tallies: Vec<Tally>,
    /// Who has the controls, from 1.
    pub player: usize,
    pub phase: Phase,
}

impl Tournament {
    /// Reads a contest's name and a number of players. The name `none` gives no tournament.
    pub fn agreed(name: &str, players: &str) -> Result<Option<Self>, Refusal> {
        if name == "none" {
            return Ok(None);
        }
        let contest = Contest::ALL.into_iter().find(|contest| contest.name() == name);
        let contest = contest.ok_or_else(|| {
            let names = text::list(&Contest::ALL.map(Contest::name));
            format!("The tournaments are {names}, as in: tournament lives 3")
        })?;
        let players = players.parse().ok().filter(|players| PLAYERS.contains(players));
        let mut tallies =
            vec![Tally::default(); players.ok_or("A tournament takes 2 to 6 players.")?];
        tallies[0].lives = 1;
        Ok(Some(Self { contest, tallies, player: 1, phase: Phase::Playing }))
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tallies[self.player - 1]
    }

    /// Counts one tick, at the end of which a new life may have begun.
    pub fn tick(&mut self, reborn: bool) {
        let contest = self.contest;
        let tally = self.tally();
        tally.ticks = (tally.ticks + 1).min(LAST_TICK);
        match contest {
            Contest::SharedLife if reborn => self.hand_on(),
            _ => {
                tally.lives = tally.lives.saturating_add(reborn.into());
                if contest == Contest::SharedTime && tally.ticks.is_multiple_of(PERIOD) {
                    self.hand_on();
                }
            }
        }
    }

    fn hand_on(&mut self) {
        self.player = self.player % self.tallies.len() + 1;
        self.phase = Phase::HandOver;
        let new_life = self.contest == Contest::SharedLife;
        let tally = self.tally();
        tally.lives = tally.lives.saturating_add(new_life.into()).max(1);
    }

    /// Ends the present player's attempt, with the goal reached or not.
    pub fn end_turn(&mut self, reached: bool) {
        self.tally().reached = reached;
        if self.contest.is_shared() || self.player == self.tallies.len() {
            self.phase = Phase::Over;
        } else {
            self.hand_on();
        }
    }

    /// The players who won, from 1. There may be a dead heat, or nobody.
    pub fn winners(&self) -> Vec<usize> {
        let finishers = || (1..).zip(&self.tallies).filter(|(_, tally)| tally.reached);
        let quickest = finishers().map(|(_, tally)| tally.ticks).min().unwrap_or(0);
        let in_the_running = |(_, tally): &(usize, &Tally)| {
            self.contest != Contest::Time || tally.ticks <= quickest + CLOSE
        };
        let rank = |tally: &Tally| (tally.lives, tally.ticks);
        let best = finishers().filter(in_the_running).map(|(_, tally)| rank(tally)).min();
        finishers()
            .filter(|(_, tally)| Some(rank(tally)) == best)
            .map(|(player, _)| player)
            .collect()
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let sound = PLAYERS.contains(&self.tallies.len())
            && (1..=self.tallies.len()).contains(&self.player)
            && self.tallies.iter().all(|tally| tally.ticks <= LAST_TICK);
        if sound { Ok(()) } else { Err("its tournament is impossible".into()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winners(contest: Contest, results: &[(u32, Ticks, bool)]) -> Vec<usize> {
        let tally = |&(lives, seconds, reached)| Tally { lives, ticks: seconds * SECOND, reached };
        let tallies = results.iter().map(tally).collect();
        Tournament { contest, tallies, player: 1, phase: Phase::Over }.winners()
    }

    #[test]
    fn fewest_lives_wins_and_time_breaks_a_tie() {
        assert_eq!(winners(Contest::Lives, &[(2, 60, true), (1, 900, true), (1, 800, true)]), [3]);
    }

    #[test]
    fn least_time_wins_unless_a_rival_is_within_ten_seconds_on_fewer_lives() {
        assert_eq!(winners(Contest::Time, &[(3, 100, true), (1, 111, true)]), [1]);
        assert_eq!(winners(Contest::Time, &[(3, 100, true), (2, 110, true)]), [2]);
    }

    #[test]
    fn one_who_gave_up_cannot_win_and_equals_share_the_win() {
        assert_eq!(winners(Contest::Time, &[(1, 5, false), (2, 90, true), (2, 90, true)]), [2, 3]);
        assert!(winners(Contest::Lives, &[(1, 5, false), (1, 6, false)]).is_empty());
    }
}
