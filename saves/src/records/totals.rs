//! Plays added up.

use std::collections::{BTreeMap, BTreeSet};

use diskette_shared::{Fact, Mode, Outcome};
use jiff::civil::Date;
use serde::Serialize;

use super::Play;

/// The totals of a game, or of one of its modes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    /// Playthroughs with at least one move.
    pub plays: u64,
    /// All wins, of which some may have been assisted or ironman.
    pub wins: u64,
    /// Wins with an undo or another second chance.
    pub assisted_wins: u64,
    /// Wins in ironman games.
    pub ironman_wins: u64,
    /// Games that were won once another outcome had been undone. They are not among the wins.
    pub wins_after_undo: u64,
    /// Games lost or resigned.
    pub losses: u64,
    /// Time played, without pauses.
    pub seconds_played: u64,
    /// Days in a row, up to today or yesterday, on which that day's game was played.
    pub daily_streak: u64,
    /// The longest such run.
    pub longest_daily_streak: u64,
    /// The best result of each kind in each mode, classic first.
    pub best: Vec<Best>,
}

/// A best result. An assisted one is listed only while no unassisted one is as good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Best {
    /// The result.
    #[serde(flatten)]
    pub fact: Fact,
    /// Whether its game was assisted.
    pub assisted: bool,
    /// The id of its game's mode.
    pub mode: String,
}

impl Record {
    /// Adds up plays. `today` is the date in UTC.
    pub fn of<'a>(plays: impl IntoIterator<Item = &'a Play>, today: Date) -> Self {
        let mut record = Self::default();
        let mut days = BTreeSet::new();
        let mut bests: Bests = BTreeMap::new();
        for play in plays {
            record.plays += u64::from(play.counts);
            record.seconds_played = record.seconds_played.saturating_add(play.seconds);
            if play.on_the_day {
                days.extend(play.daily);
            }
            let Some(ending) = &play.ending else { continue };
            let won = ending.outcome == Outcome::Won;
            record.wins += u64::from(won);
            record.assisted_wins += u64::from(won && ending.assisted);
            record.ironman_wins += u64::from(won && ending.ironman && !ending.assisted);
            record.wins_after_undo += u64::from(play.won_after_undo);
            record.losses += u64::from(ending.outcome == Outcome::Lost);
            for fact in &ending.facts {
                let best = bests.entry((&play.mode, fact.name(), ending.assisted)).or_insert(fact);
                if fact.beats(best) {
                    *best = fact;
                }
            }
        }
        (record.daily_streak, record.longest_daily_streak) = streaks(&days, today);
        record.best = worth_showing(&bests);
        record
    }
}

/// By mode, name, and whether the game was assisted.
type Bests<'a> = BTreeMap<(&'a str, &'a str, bool), &'a Fact>;

fn worth_showing(bests: &Bests) -> Vec<Best> {
    let mut shown = Vec::new();
    for (&(mode, name, assisted), &fact) in bests {
        if !assisted || bests.get(&(mode, name, false)).is_none_or(|fair| fact.beats(fair)) {
            shown.push(Best { fact: fact.clone(), assisted, mode: mode.to_owned() });
        }
    }
    shown.sort_by_key(|best| best.mode != Mode::CLASSIC);
    shown
}

/// The run of days that is still alive, and the longest.
fn streaks(days: &BTreeSet<Date>, today: Date) -> (u64, u64) {
    let days: Vec<_> = days.iter().copied().collect();
    let runs = || days.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
    let alive = runs()
        .rfind(|run| run.contains(&today) || today.yesterday().is_ok_and(|day| run.contains(&day)));
    (alive.map_or(0, <[Date]>::len) as u64, runs().map(<[Date]>::len).max().unwrap_or(0) as u64)
}
