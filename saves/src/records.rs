//! The records: an append-only file of marks for each game, added up when it is read.
//!
//! Appending lets any number of copies write at once, and a damaged line costs only itself.

use std::collections::{BTreeMap, BTreeSet};

use diskette_shared::{
    Fact, Outcome,
    engine::{Save, without_bom},
    text,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{Error, Home, storage::StoragePath};

const LARGEST_MB: u64 = 1024;
/// The file is read this much at a time, and no line that is longer is a mark.
const PIECE: u64 = 1 << 20;

/// One thing that happened to one playthrough.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    id: String,
    #[serde(flatten)]
    what: What,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "mark", rename_all = "lowercase")]
enum What {
    Played { daily: Option<String> },
    Outcome { outcome: Outcome, assisted: bool, ironman: bool, facts: Vec<Fact> },
    Time { seconds: u64 },
}

impl Mark {
    /// A move was made.
    pub fn played(save: &Save) -> Self {
        Self { id: save.id.clone(), what: What::Played { daily: save.daily.clone() } }
    }

    /// The game has its outcome, if it has.
    pub fn outcome(save: &Save) -> Option<Self> {
        let what = What::Outcome {
            outcome: save.status.outcome()?,
            assisted: save.assisted,
            ironman: save.ironman,
            facts: save.status.facts().to_vec(),
        };
        Some(Self { id: save.id.clone(), what })
    }

    pub(crate) fn time(id: String, seconds: u64) -> Self {
        Self { id, what: What::Time { seconds } }
    }
}

/// One game's records.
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
    /// Games lost or resigned.
    pub losses: u64,
    /// Time played, without pauses.
    pub seconds_played: u64,
    /// Days in a row, up to today or yesterday, on which the daily game was played.
    pub daily_streak: u64,
    /// The longest such run.
    pub longest_daily_streak: u64,
    /// The best result of each kind.
    pub best: Vec<Best>,
    /// What to tell the player, if some of the file could not be read.
    #[serde(skip)]
    pub damage: Option<String>,
}

/// A best result. An assisted one is listed only while no unassisted one is as good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Best {
    /// The result.
    #[serde(flatten)]
    pub fact: Fact,
    /// Whether its game was assisted.
    pub assisted: bool,
}

impl Home {
    fn records_file(&self, game: &str) -> StoragePath {
        self.root.join("records").join(&format!("{game}.jsonl"))
    }

    /// Adds to a game's records.
    pub fn add_marks(&self, game: &str, marks: &[Mark]) -> Result<(), Error> {
        if marks.is_empty() {
            return Ok(());
        }
        // Each mark begins with its line break, so that half a line left by a crash cannot spoil it.
        let mut lines = Vec::new();
        for mark in marks {
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, mark)
                .map_err(|why| Error::Unsound(why.to_string()))?;
        }
        let file = self.records_file(game);
        let is_new = !file.exists()?;
        file.append(&lines)?;
        // A failure from here on is not reported, since trying again would count the marks twice.
        drop(file.sync());
        if is_new {
            drop(self.root.join("records").sync_folder());
        }
        Ok(())
    }

    /// Adds up a game's marks. `today` is the date in UTC.
    pub fn record(&self, game: &str, today: Date) -> Result<Record, Error> {
        let file = self.records_file(game);
        let size = file.size()?.unwrap_or(0);
        if size > LARGEST_MB << 20 {
            return Err(Error::TooLarge { path: file.to_string(), megabytes: LARGEST_MB });
        }
        let mut marks = Vec::new();
        let mut damaged = 0;
        let mut first_damaged = None;
        each_line(&file, size, |number, line| match serde_json::from_slice(line) {
            Ok(mark) => marks.push(mark),
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(_) => {
                damaged += 1;
                first_damaged.get_or_insert(number);
            }
        })?;
        let record = add_up(marks, today);
        let damage = first_damaged.map(|first| {
            let lines = text::count(damaged, "damaged line");
            format!("These records leave out {lines} of {file} (the first is line {first}).")
        });
        Ok(Record { damage, ..record })
    }
}

/// Gives `take` each line and its number.
fn each_line(file: &StoragePath, size: u64, mut take: impl FnMut(u64, &[u8])) -> Result<(), Error> {
    let mut line = Vec::new();
    let mut number = 1;
    for start in (0..size).step_by(PIECE as usize) {
        for part in file.read(start..start + PIECE)?.split_inclusive(|&byte| byte == b'\n') {
            if (line.len() as u64) < PIECE {
                line.extend(part);
            }
            if part.ends_with(b"\n") {
                take(number, without_bom(&line));
                line.clear();
                number += 1;
            }
        }
    }
    take(number, without_bom(&line));
    Ok(())
}

fn add_up(marks: Vec<Mark>, today: Date) -> Record {
    let mut record = Record::default();
    let mut played = BTreeSet::new();
    let mut decided = BTreeSet::new();
    let mut days = BTreeSet::new();
    let mut bests: BTreeMap<(String, bool), Fact> = BTreeMap::new();
    for Mark { id, what } in marks {
        match what {
            What::Time { seconds } => {
                record.seconds_played = record.seconds_played.saturating_add(seconds);
            }
            What::Played { daily } => {
                played.insert(id);
                days.extend(daily.and_then(|day| day.parse::<Date>().ok()));
            }
            // Only a playthrough's first outcome counts, however often it is undone and reached again.
            What::Outcome { .. } if decided.contains(&id) => {}
            What::Outcome { outcome, assisted, ironman, facts } => {
                decided.insert(id);
                let won = outcome == Outcome::Won;
                record.wins += u64::from(won);
                record.assisted_wins += u64::from(won && assisted);
                record.ironman_wins += u64::from(won && ironman && !assisted);
                record.losses += u64::from(outcome == Outcome::Lost);
                for fact in facts {
                    let key = (fact.name().to_owned(), assisted);
                    if bests.get(&key).is_none_or(|best| fact.beats(best)) {
                        bests.insert(key, fact);
                    }
                }
            }
        }
    }
    record.plays = played.union(&decided).count() as u64;
    (record.daily_streak, record.longest_daily_streak) = streaks(&days, today);
    let worth_showing = |((name, assisted), fact): &(&(String, bool), &Fact)| {
        !assisted || bests.get(&(name.clone(), false)).is_none_or(|fair| fact.beats(fair))
    };
    let shown = bests.iter().filter(worth_showing);
    record.best =
        shown.map(|(&(_, assisted), fact)| Best { fact: fact.clone(), assisted }).collect();
    record
}

/// The run of days that is still alive, and the longest.
fn streaks(days: &BTreeSet<Date>, today: Date) -> (u64, u64) {
    let days: Vec<_> = days.iter().copied().collect();
    let runs = || days.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
    let alive = runs()
        .rfind(|run| run.contains(&today) || today.yesterday().is_ok_and(|day| run.contains(&day)));
    (alive.map_or(0, <[Date]>::len) as u64, runs().map(<[Date]>::len).max().unwrap_or(0) as u64)
}
