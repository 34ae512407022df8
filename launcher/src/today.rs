//! Today's disk: one game of each kind a day, the same for everyone, and how far the player is.

use std::collections::BTreeMap;

use diskette_saves::{Ending, Play, Record};
use diskette_shared::{
    Mode,
    engine::{DynGame, Save},
    text,
};
use jiff::civil::Date;

use crate::{
    card::Card,
    context::Context,
    listing::{self, Listed},
    slots, time, words,
};

/// How far the player is with one day's game.
#[derive(Clone, Debug)]
pub enum Progress {
    New,
    /// With where it stands.
    Playing(String),
    /// With its first outcome, which no undo changes.
    Done(Ending),
}

impl Progress {
    pub fn name(&self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Playing(_) => "playing",
            Self::Done(_) => "done",
        }
    }

    pub fn sign(&self) -> &'static str {
        match self {
            Self::New => "○",
            Self::Playing(_) => "◐",
            Self::Done(_) => "●",
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Self::Done(ending) = self { Some(ending) } else { None }
    }

    /// Where it stands, or how it came out.
    pub fn summary(&self) -> Option<String> {
        match self {
            Self::New => None,
            Self::Playing(summary) => Some(summary.clone()),
            Self::Done(ending) => {
                Some(ending.summary.clone().unwrap_or(words::outcome(ending.outcome).to_owned()))
            }
        }
    }

    /// A few words for a list.
    pub fn told(&self, mode: Mode) -> String {
        match self {
            Self::New => format!("new{}", words::length(mode, ", ")),
            Self::Playing(summary) => format!("playing: {summary}"),
            Self::Done(ending) => words::ending(ending),
        }
    }
}

/// One game's progress on every day.
pub struct Diary {
    pub game: DynGame,
    days: BTreeMap<Date, (Mode, Progress)>,
}

impl Diary {
    /// `listed` is in the order of [`listing::all`].
    pub fn of(game: DynGame, plays: &[Play], listed: &[Listed]) -> Self {
        let mut diary = Self { game, days: BTreeMap::new() };
        for play in plays {
            let (Some(day), Some(ending)) = (play.daily, &play.ending) else { continue };
            if let Some(&mode) = diary.modes_on(day).iter().find(|mode| mode.id() == play.mode) {
                diary.days.entry(day).or_insert_with(|| (mode, Progress::Done(ending.clone())));
            }
        }
        // The records come first, since they hold the first outcome. An import has only its slot.
        for save in listed.iter().filter_map(|one| one.head.as_ref().ok()) {
            diary.note(save);
        }
        diary
    }

    pub fn read(context: &Context, game: DynGame) -> Self {
        let plays = context.home.ledger(game.id()).unwrap_or_default().plays;
        Self::of(game, &plays, &listing::all_quickly(context, game))
    }

    fn modes_on(&self, day: Date) -> Vec<Mode> {
        self.game.info.daily_modes_on(&day.to_string())
    }

    /// Takes in a save, if it is a day's game and nothing better is known of that day.
    fn note(&mut self, save: &Save) {
        let Some(day) = save.daily.as_ref().and_then(|day| day.parse().ok()) else { return };
        let mut modes = self.modes_on(day).into_iter();
        let Some(mode) = modes.find(|&mode| slots::is_daily(self.game, save, day, mode)) else {
            return;
        };
        let progress = match (self.on(day), Ending::of(save)) {
            (Progress::Done(_), _) | (Progress::Playing(_), None) => return,
            (_, Some(ending)) => Progress::Done(ending),
            (Progress::New, None) => Progress::Playing(save.status.summary().to_owned()),
        };
        self.days.insert(day, (mode, progress));
    }

    /// The mode in which a day's game was begun, or else the one in which it would be.
    pub fn mode(&self, day: Date) -> Mode {
        self.days.get(&day).map_or_else(|| self.game.info.get_daily_mode(), |&(mode, _)| mode)
    }

    pub fn on(&self, day: Date) -> &Progress {
        self.days.get(&day).map_or(&Progress::New, |(_, progress)| progress)
    }

    pub fn card(&self, day: Date) -> Option<Card> {
        Some(Card::of_game(self.game.info, self.mode(day), Some(day), self.on(day).ending()?))
    }
}

/// The mode of a game on a day's disk.
pub fn mode_of_the_day(context: &Context, game: DynGame, day: Date) -> Mode {
    match game.info.daily_modes_on(&day.to_string())[..] {
        [only] => only,
        _ => Diary::read(context, game).mode(day),
    }
}

/// Every game's diary, in menu order.
pub struct Diaries {
    pub all: Vec<Diary>,
    /// Days in a row on which any of that day's games was played.
    pub streak: u64,
}

impl Diaries {
    /// Whatever cannot be read counts as not played; the saves and the records say why.
    pub fn read(context: &Context) -> Self {
        Self::with_slots(context, |game| listing::all_quickly(context, game))
    }

    /// The same, but among thousands of slots it may miss a game that was left on an earlier day.
    pub fn read_latest(context: &Context) -> Self {
        Self::with_slots(context, |game| {
            listing::shortlisted(context, game)
                .unwrap_or_else(|| listing::all_quickly(context, game))
        })
    }

    fn with_slots(context: &Context, slots: impl Fn(DynGame) -> Vec<Listed>) -> Self {
        let mut all = Vec::new();
        let mut every_play = Vec::new();
        for &game in &context.catalogue.games {
            let plays = context.home.ledger(game.id()).unwrap_or_default().plays;
            let mut diary = Diary::of(game, &plays, &slots(game));
            for open in &context.unsaved {
                diary.note(&open.playthrough.save);
            }
            all.push(diary);
            every_play.extend(plays);
        }
        Self { all, streak: Record::of(&every_play, context.now().today()).daily_streak }
    }

    pub fn done(&self, day: Date) -> usize {
        self.all.iter().filter(|diary| diary.on(day).ending().is_some()).count()
    }

    /// Whether any of a day's games has been opened.
    pub fn is_begun(&self, day: Date) -> bool {
        self.all.iter().any(|diary| diary.days.contains_key(&day))
    }

    /// The first row from `first` on, and round again, whose game is not done.
    pub fn first_left(&self, day: Date, first: usize) -> Option<usize> {
        let mut rows = (0..self.all.len()).map(|step| (first + step) % self.all.len());
        rows.find(|&row| self.all[row].on(day).ending().is_none())
    }

    /// The day and the game to go on to from a game being played, whose save may be newer than
    /// anything that has been written.
    pub fn after(&mut self, context: &Context, playing: &Save) -> (Date, Option<DynGame>) {
        let day = playing.daily.as_ref().and_then(|day| day.parse().ok());
        let day = day.unwrap_or(Date::MAX).min(context.now().today());
        let own = self.all.iter().position(|diary| diary.game.id() == playing.game).unwrap_or(0);
        if let Some(diary) = self.all.get_mut(own) {
            diary.note(playing);
        }
        (day, self.first_left(day, own + 1).map(|row| self.all[row].game))
    }

    /// The results of a day so far, if there are any.
    pub fn card(&self, context: &Context, day: Date) -> Option<Card> {
        let done = self.done(day);
        if done == 0 {
            return None;
        }
        let title = context.catalogue.title;
        let mut card = Card::headed(&format!("{title} {day}: {done} of {}", self.all.len()));
        for diary in &self.all {
            if let Some(ending) = diary.on(day).ending() {
                card.add_result(diary.game.title(), ending);
            }
        }
        if let Some(site) = context.site() {
            card.add_line(site);
        }
        Some(card)
    }

    /// What to say beneath a day's games.
    pub fn footnote(&self, context: &Context, day: Date) -> String {
        if day != context.now().today() {
            return "A past day can be played, but not for the streak.".to_owned();
        }
        let next = time::next_day(context.now(), context.environment.utc_offset);
        match self.streak {
            0 => format!("The next disk comes {next}."),
            days => format!("Streak: {}. The next disk comes {next}.", text::count(days, "day")),
        }
    }

    /// A day's games as numbered lines of prose.
    pub fn told(&self, context: &Context, day: Date) -> String {
        let heading = words::disk_of(day, context.now().today());
        let mut lines = vec![format!("{heading}: {} of {} done.", self.done(day), self.all.len())];
        for (number, diary) in (1..).zip(&self.all) {
            let name = words::title_in_mode(diary.game.info, diary.mode(day));
            lines.push(format!("{number}. {name} - {}", diary.on(day).told(diary.mode(day))));
        }
        lines.push(self.footnote(context, day));
        lines.join("\n")
    }
}
