//! The records of each game and mode: totals, the ten best, and recent games.

use std::{collections::HashMap, fmt::Write};

use diskette_saves::{Ending, Ledger, Play, Record, Slot};
use diskette_shared::{
    Fact, HighScore, HighScores, Mode, Outcome,
    engine::{DynGame, Save},
};

use crate::{context::Context, failure::Failure, listing, time, words};

const BEST: usize = 10;

/// A game that has ended.
#[derive(Clone)]
pub struct Row {
    pub play: Play,
    pub ending: Ending,
    /// Where it can be watched, if its slot is still there.
    pub slot: Option<Slot>,
}

impl Row {
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.ending.facts.iter().find(|fact| fact.name() == name)
    }

    pub fn date(&self, context: &Context) -> String {
        match self.ending.at {
            Some(at) => time::spelt(time::date_at(at, context.environment.utc_offset)),
            None => "undated".to_owned(),
        }
    }

    /// How it ended, with its marks.
    pub fn told(&self) -> String {
        let mut told = words::ending(&self.ending);
        if self.play.won_after_undo {
            told.push_str("; then won after undo");
        }
        match self.play.daily {
            Some(_) if self.play.on_the_day => told.push_str(" (daily)"),
            Some(day) => _ = write!(told, " (the daily of {})", time::spelt(day)),
            None => {}
        }
        told
    }
}

/// One game's records.
#[derive(Default)]
pub struct Standings {
    pub ledger: Ledger,
    /// In every mode, newest first.
    pub history: Vec<Row>,
}

impl Standings {
    pub fn read(context: &Context, game: DynGame) -> Result<Self, Failure> {
        let ledger = context.home.ledger(game.id())?;
        let listed = listing::all_quickly(context, game);
        let mut by_id = HashMap::new();
        for one in &listed {
            if let Ok(save) = &one.head {
                by_id.insert(&save.id, (&one.slot, save));
            }
        }
        let mut history = Vec::new();
        for play in ledger.plays.iter().rev() {
            let Some(mut ending) = play.ending.clone() else { continue };
            let kept = by_id.get(&play.id);
            // The records of 0.1 have no date, seed or summary, but a slot may.
            if let (None, Some((_, save))) = (ending.at, kept) {
                ending.seed = Some(save.seed.to_string());
                if save.status.outcome() == Some(ending.outcome) {
                    ending.at = Some(save.saved_at);
                    ending.summary = Some(save.status.summary().to_owned());
                }
            }
            history.push(Row { play: play.clone(), ending, slot: kept.map(|kept| kept.0.clone()) });
        }
        Ok(Self { ledger, history })
    }

    /// The totals of all modes together.
    pub fn record(&self, context: &Context) -> Record {
        Record::of(&self.ledger.plays, context.now().today())
    }

    pub fn in_mode(&self, context: &Context, mode: Mode) -> ModeStandings {
        let plays = self.ledger.plays.iter().filter(|play| play.mode == mode.id());
        let recent = self.history.iter().filter(|row| row.play.mode == mode.id());
        ModeStandings {
            record: Record::of(plays, context.now().today()),
            recent: recent.cloned().collect(),
        }
    }
}

/// The records of one mode of one game.
#[derive(Default)]
pub struct ModeStandings {
    pub record: Record,
    /// Newest first.
    pub recent: Vec<Row>,
}

impl ModeStandings {
    /// The names of the facts that games can be ranked by, with those of a win first.
    pub fn rankings(&self) -> Vec<&str> {
        let mut endings: Vec<_> = self.recent.iter().rev().map(|row| &row.ending).collect();
        endings.sort_by_key(|ending| ending.outcome != Outcome::Won);
        let mut names = Vec::new();
        for fact in endings.into_iter().flat_map(|ending| &ending.facts) {
            if !names.contains(&fact.name()) {
                names.push(fact.name());
            }
        }
        names
    }

    /// The ten best by a fact. Assisted games come after all others, and the earlier wins a tie.
    pub fn best(&self, name: &str) -> Vec<(&Fact, &Row)> {
        let rows = self.recent.iter().rev();
        let mut best: Vec<_> = rows.filter_map(|row| Some((row.fact(name)?, row))).collect();
        let Some(&(first, _)) = best.first() else { return best };
        let less_is_better = first.is_better_lower();
        best.sort_by(|(one, its), (other, others)| {
            let by_value = one.value().cmp(&other.value());
            let by_value = if less_is_better { by_value } else { by_value.reverse() };
            its.ending.assisted.cmp(&others.ending.assisted).then(by_value)
        });
        best.truncate(BEST);
        best
    }
}

/// The ten best of each mode for a game's own screens. Records that cannot be read count as empty.
pub fn high_scores(context: &Context, game: DynGame, playing: Option<&Save>) -> HighScores {
    let mut standings = Standings::read(context, game).unwrap_or_default();
    // A game that has just ended reaches the records only after it has been shown.
    if let Some(save) = playing.filter(|save| !save.status.is_unrecorded())
        && standings.history.iter().all(|row| row.play.id != save.id)
        && let Some(ending) = Ending::of(save)
    {
        let mode = save.played_mode(game.info).id().to_owned();
        let play = Play { id: save.id.clone(), mode, ..Play::default() };
        let ending = Ending { at: Some(context.now().millis()), ..ending };
        standings.history.insert(0, Row { play, ending, slot: None });
    }
    let last_played = standings.history.first().map(|row| row.play.mode.as_str());
    let present = playing.map(|save| save.played_mode(game.info).id()).or(last_played);
    let mut modes = game.info.get_modes();
    modes.sort_by_key(|mode| Some(mode.id()) != present);
    let score = |(fact, row): (&Fact, &Row)| {
        let is_this_game = playing.is_some_and(|save| save.id == row.play.id);
        HighScore::new(fact.clone(), row.date(context), row.ending.assisted, is_this_game)
    };
    let list = |mode: Mode| {
        let own = standings.in_mode(context, mode);
        let best = own.rankings().first().map(|name| own.best(name)).unwrap_or_default();
        (mode.id(), best.into_iter().map(score).collect())
    };
    HighScores::new(modes.into_iter().map(list).collect())
}

/// Every game's totals and best results, as headings and lines of a term and its value.
pub fn overview(context: &Context) -> Result<String, Failure> {
    let mut pages = Vec::new();
    for game in &context.catalogue.games {
        let ledger = context.home.ledger(game.id())?;
        let mut page = format!("# {}\n", game.title());
        if let Some(damage) = &ledger.damage {
            _ = writeln!(page, "{damage}");
        }
        page += &words::record(&Record::of(&ledger.plays, context.now().today()));
        pages.push(page);
    }
    Ok(pages.join("\n"))
}

/// One game's records in prose, and the games in it in the order in which they are numbered.
pub fn in_full(context: &Context, game: DynGame) -> Result<(String, Vec<Row>), Failure> {
    let standings = Standings::read(context, game)?;
    let mut lines = Vec::from_iter(standings.ledger.damage.clone());
    let mut rows = Vec::new();
    let mut numbered = |row: &Row, lead: String| {
        rows.push(row.clone());
        format!("{}. {lead}{}, {}", rows.len(), row.date(context), row.told())
    };
    for mode in game.info.get_modes() {
        let own = standings.in_mode(context, mode);
        if own.record.plays == 0 {
            lines.push(format!("{}, {}: not played yet.", game.title(), mode.id()));
            continue;
        }
        lines.push(format!("{}, {}: {}.", game.title(), mode.id(), words::tally(&own.record)));
        if let Some(name) = own.rankings().first() {
            lines.push(format!("Best by {name}:"));
            for (fact, row) in own.best(name) {
                lines.push(numbered(row, format!("{fact}, ")));
            }
        }
        if !own.recent.is_empty() {
            lines.push("Recent games:".to_owned());
        }
        for row in own.recent.iter().take(BEST) {
            lines.push(numbered(row, String::new()));
        }
    }
    Ok((lines.join("\n"), rows))
}
