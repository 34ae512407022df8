//! What the marks say of each playthrough.

use std::collections::HashMap;

use diskette_shared::{Fact, Mode, Outcome, Share, engine::Save, text};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Mark, What};

/// One playthrough, as the records remember it.
#[derive(Clone, Debug, Default)]
pub struct Play {
    /// The id that its save has.
    pub id: String,
    /// The id of its mode.
    pub mode: String,
    /// The date whose daily game it is.
    pub daily: Option<Date>,
    /// Whether a move was made on that very day.
    pub on_the_day: bool,
    /// Whether it has a move or an outcome. Otherwise it was only looked at.
    pub counts: bool,
    /// Time played, without pauses.
    pub seconds: u64,
    /// Its first outcome.
    pub ending: Option<Ending>,
    /// Whether that was no win, and was undone, and the game then won.
    pub won_after_undo: bool,
}

/// How a playthrough came out. Records from 0.1 have none of the optional parts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ending {
    /// Won, lost or ended.
    pub outcome: Outcome,
    /// Whether it had used undo or another second chance by then.
    pub assisted: bool,
    /// Whether it was an ironman game.
    pub ironman: bool,
    /// The game's own figures.
    pub facts: Vec<Fact>,
    /// Milliseconds since 1970.
    pub at: Option<u64>,
    /// The seed, in decimal.
    pub seed: Option<String>,
    /// The game's line for the menu.
    pub summary: Option<String>,
    /// The result to post.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<Share>,
}

impl Ending {
    /// How a save has come out, if it has.
    pub fn of(save: &Save) -> Option<Self> {
        Some(Self {
            outcome: save.status.outcome()?,
            assisted: save.assisted,
            ironman: save.ironman,
            facts: save.status.facts().to_vec(),
            at: Some(save.saved_at),
            seed: Some(save.seed.to_string()),
            summary: Some(save.status.summary().to_owned()),
            share: save.status.get_share().cloned(),
        })
    }
}

/// Gathers marks into plays.
#[derive(Default)]
pub(super) struct Gatherer {
    /// Each play by its id, with the number of the mark that ended it.
    plays: HashMap<String, (u64, Play)>,
    marks: u64,
}

impl Gatherer {
    pub fn add(&mut self, mark: Mark) {
        self.marks += 1;
        let (place, play) = self.plays.entry(mark.id).or_insert_with_key(|id| {
            let play = Play {
                id: id.clone(),
                mode: Mode::CLASSIC.to_owned(),
                daily: None,
                on_the_day: false,
                counts: false,
                seconds: 0,
                ending: None,
                won_after_undo: false,
            };
            (self.marks, play)
        });
        if let Some(mode) = mark.mode {
            play.mode = label(&mode);
        }
        if let Some(day) = mark.daily {
            play.daily = day.parse().ok();
        }
        match mark.what {
            What::Time { seconds } => play.seconds = play.seconds.saturating_add(seconds),
            What::Played { late } => {
                play.counts = true;
                play.on_the_day |= !late;
            }
            What::Outcome { after_undo: true, .. } => {
                let first = play.ending.as_ref().map(|ending| ending.outcome);
                play.won_after_undo = first.is_some_and(|outcome| outcome != Outcome::Won);
            }
            // Only a playthrough's first outcome counts, however often it is undone and reached again.
            What::Outcome { .. } if play.ending.is_some() => {}
            What::Outcome { mut ending, .. } => {
                ending.seed = ending.seed.as_deref().map(label);
                ending.summary = ending.summary.as_deref().map(label);
                play.ending = Some(ending);
                play.counts = true;
                *place = self.marks;
            }
        }
    }

    /// The plays, in the order in which they ended.
    pub fn finish(self) -> Vec<Play> {
        let mut plays: Vec<_> = self.plays.into_values().collect();
        plays.sort_by_key(|&(place, _)| place);
        plays.into_iter().map(|(_, play)| play).collect()
    }
}

fn label(stored: &str) -> String {
    text::fit(&text::clean_line(stored), 200)
}
