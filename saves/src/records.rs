//! The records: an append-only file of marks for each game, added up when it is read.
//!
//! Appending lets any number of copies write at once, and a damaged line costs only itself.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::OpenOptions,
    io::{self, Write},
    path::{Path, PathBuf},
};

use diskette_shared::{
    Outcome,
    engine::{Figure, Save},
    text,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{Error, Home, error::Doing, files};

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
    Outcome { outcome: Outcome, assisted: bool, ironman: bool, facts: Vec<Figure> },
    Time { seconds: u64 },
}

impl Mark {
    /// A move was made.
    pub fn played(save: &Save) -> Self {
        Self { id: save.id.clone(), what: What::Played { daily: save.daily.clone() } }
    }

    /// The game has its outcome, if it has.
    pub fn outcome(save: &Save) -> Option<Self> {
        let (assisted, ironman, facts) = (save.assisted, save.ironman, save.status.facts.clone());
        let what = What::Outcome { outcome: save.status.outcome?, assisted, ironman, facts };
        Some(Self { id: save.id.clone(), what })
    }

    pub(crate) fn time(id: String, seconds: u64) -> Self {
        Self { id, what: What::Time { seconds } }
    }
}

/// One game's records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub plays: u64,
    /// All wins, of which some may have been assisted or ironman.
    pub wins: u64,
    pub assisted_wins: u64,
    pub ironman_wins: u64,
    pub losses: u64,
    pub seconds_played: u64,
    /// Days in a row, up to today or yesterday, on which the daily game was played.
    pub daily_streak: u64,
    pub longest_daily_streak: u64,
    pub best: Vec<Best>,
    /// What to tell the player, if some of the file could not be read.
    #[serde(skip)]
    pub damage: Option<String>,
}

/// A best result. An assisted one is listed only while no unassisted one is as good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Best {
    #[serde(flatten)]
    pub figure: Figure,
    pub assisted: bool,
}

impl Home {
    fn records_path(&self, game: &str) -> Result<PathBuf, Error> {
        self.place("records", &format!("{game}.jsonl"))
    }

    pub fn add_marks(&self, game: &str, marks: &[Mark]) -> Result<(), Error> {
        if marks.is_empty() {
            return Ok(());
        }
        let path = self.records_path(game)?;
        files::make_folder_for(&path)?;
        append(&path, marks).doing("write", &path)
    }

    /// Adds up a game's marks. `today` is the date in UTC.
    pub fn record(&self, game: &str, today: Date) -> Result<Record, Error> {
        let Ok(path) = self.records_path(game) else { return Ok(Record::default()) };
        let bytes = files::read_if_there(&path, 1024)?.unwrap_or_default();
        let lines = bytes
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&bytes)
            .split(|&byte| byte == b'\n');
        let mut damaged = Vec::new();
        let marks = (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()).filter_map(
            |(number, line)| {
                serde_json::from_slice(line).inspect_err(|_| damaged.push(number)).ok()
            },
        );
        let record = add_up(marks, today);
        let damage = damaged.first().map(|first: &u64| {
            let lines = text::count(damaged.len(), "damaged line");
            format!(
                "These records leave out {lines} of {} (the first is line {first}).",
                path.display()
            )
        });
        Ok(Record { damage, ..record })
    }
}

fn append(path: &Path, marks: &[Mark]) -> io::Result<()> {
    // Each mark begins with its line break, so that half a line left by a crash cannot spoil it.
    let mut lines = Vec::new();
    for mark in marks {
        lines.push(b'\n');
        serde_json::to_writer(&mut lines, mark)?;
    }
    let mut file = OpenOptions::new().append(true).create(true).open(path)?;
    file.write_all(&lines)
}

fn add_up(marks: impl Iterator<Item = Mark>, today: Date) -> Record {
    let mut record = Record::default();
    let (mut played, mut decided, mut days) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut bests: BTreeMap<(String, bool), Figure> = BTreeMap::new();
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
                for mut figure in facts {
                    figure.name = text::clean_line(&figure.name);
                    let key = (figure.name.clone(), assisted);
                    if bests.get(&key).is_none_or(|best| figure.beats(best)) {
                        bests.insert(key, figure);
                    }
                }
            }
        }
    }
    record.plays = played.union(&decided).count() as u64;
    (record.daily_streak, record.longest_daily_streak) = streaks(&days, today);
    let worth_showing = |((name, assisted), figure): &(&(String, bool), &Figure)| {
        !assisted || bests.get(&(name.clone(), false)).is_none_or(|fair| figure.beats(fair))
    };
    let shown = bests.iter().filter(worth_showing);
    record.best =
        shown.map(|(&(_, assisted), figure)| Best { figure: figure.clone(), assisted }).collect();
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
