//! A sitting: one playthrough from being opened to being left, and its tie to a slot.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use diskette_saves::{DiskShelf, Error, HeldSlot, Mark, Scribe, Slot};
use diskette_shared::{
    Setup,
    engine::{Cartridge, Entry, Playthrough, Save, hash},
};
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use crate::{
    disk::Disk,
    failure::Failure,
    slots::{self, Listed},
    terminal::signals,
};

/// The least time between two writes. A real-time game changes on every frame.
const PACE: Duration = Duration::from_millis(50);
const PACE_IN_REAL_TIME: Duration = Duration::from_millis(500);
/// A longer wait than this between moves is time away from the game, not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);
/// Seeds that we pick stay below this, so that they are easy to pass on.
const SHORT_SEEDS: u64 = 1_000_000_000;

/// How a new game is to be dealt.
#[derive(Clone, Debug, Default)]
pub struct Deal {
    pub seed: Seed,
    pub options: Vec<(String, String)>,
    pub ironman: bool,
    pub slot: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    #[default]
    Random,
    Chosen(u64),
    Daily,
}

impl Deal {
    /// Another game like this one, with another seed.
    pub fn like(save: &Save) -> Self {
        Self {
            options: save.options.clone().into_iter().collect(),
            ironman: save.ironman,
            ..Self::default()
        }
    }
}

/// The date in UTC, so that everyone has the same daily game at the same moment.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

fn daily_seed(game: &str, day: Date) -> u64 {
    hash(format!("{day} {game}").as_bytes()) % SHORT_SEEDS
}

/// Opens playthroughs of one game.
#[derive(Clone, Copy)]
pub struct Opener<'a> {
    pub disk: &'a Disk,
    pub game: Cartridge,
    /// Off under `--no-save`, which reads what is there and writes nothing.
    pub saving: bool,
}

pub struct Opened {
    pub playthrough: Playthrough,
    pub sitting: Sitting,
}

impl Opener<'_> {
    pub fn start(self, deal: &Deal) -> Result<Opened, Failure> {
        let (id, day) = (self.game.card.id, today());
        let setup = match deal.seed {
            Seed::Random => Setup::unseeded(slots::random() % SHORT_SEEDS),
            Seed::Chosen(seed) => Setup::new(seed),
            Seed::Daily => Setup::new(daily_seed(id, day)),
        };
        let setup = deal.options.iter().fold(setup, |setup, (key, value)| setup.set(key, value));
        let shelf = self.disk.shelf(self.game, self.saving);
        let mut playthrough =
            Playthrough::start(self.game, setup, shelf.clone()).map_err(Failure::usage)?;
        let save = &mut playthrough.save;
        (save.id, save.ironman, save.started_at) = (slots::fresh_id(), deal.ironman, slots::now());
        save.daily = (deal.seed == Seed::Daily).then(|| day.to_string());
        match (&deal.slot, deal.seed) {
            (Some(name), _) => self.seat(playthrough, shelf, name, Slot::claim),
            (None, Seed::Daily) => {
                self.seat(playthrough, shelf, &format!("daily-{day}"), Slot::claim_or_next)
            }
            (None, _) => self.seat(
                playthrough,
                shelf,
                &self.disk.home.next_slot_name(id),
                Slot::claim_or_next,
            ),
        }
    }

    pub fn resume(self, slot: &Slot) -> Result<Opened, Failure> {
        // The lock comes first, so that what is read is the last word.
        let held = self.hold(slot.name(), Slot::hold)?;
        let shelf = self.disk.shelf(self.game, self.saving);
        let resumed = slot.read().map_err(Failure::from).and_then(|save| {
            Playthrough::resume(self.game, save, shelf.clone())
                .map_err(|why| slots::unreadable(&slot.path(), &why))
        });
        let mut playthrough = resumed
            .map_err(|why| slots::with_remedy(self.disk, self.game, slot, &why.to_string()))?;
        if !self.saving {
            let moves = slot.moves(&playthrough.save);
            playthrough = playthrough.with_moves(moves);
        }
        let mut opened = self.open(playthrough, shelf, slot.name(), held);
        if let Some(command) = opened.playthrough.move_on_resuming() {
            // If it is refused, the game goes on as it was left.
            drop(opened.playthrough.play(&command));
        }
        Ok(opened)
    }

    /// Resumes the latest unfinished game, or today's, or else starts one. Each slot that cannot
    /// be read is named in `notices`, since it may be the one that the player meant.
    pub fn resume_or_start(
        self,
        daily: bool,
        notices: &mut Vec<String>,
    ) -> Result<Opened, Failure> {
        let listed = slots::list(self.disk, self.game).unwrap_or_else(|failure| {
            notices.push(failure.to_string());
            Vec::new()
        });
        let remedy = |one: &Listed| {
            Some(slots::with_remedy(self.disk, self.game, &one.slot, one.head.as_ref().err()?))
        };
        notices.extend(listed.iter().filter_map(remedy));
        match Self::latest(&listed, daily) {
            Some(slot) => self.resume(slot),
            None => self.start(&Deal {
                seed: if daily { Seed::Daily } else { Seed::Random },
                ..Deal::default()
            }),
        }
    }

    /// The slot that "continue" means, or with `daily`, today's daily game.
    pub fn latest(listed: &[Listed], daily: bool) -> Option<&Slot> {
        let day = today().to_string();
        let todays =
            |one: &&Listed| one.head.as_ref().is_ok_and(|save| save.daily.as_ref() == Some(&day));
        listed
            .iter()
            .find(|one| if daily { todays(one) } else { one.is_unfinished() })
            .map(|one| &one.slot)
    }

    /// Goes on from a copy of a game, in a new slot.
    pub fn take_over(self, save: Save, moves: Vec<Entry>) -> Result<Opened, Failure> {
        let save = Save { history_bytes: 0, ..slots::branch(save)? };
        let shelf = self.disk.shelf(self.game, self.saving);
        let playthrough = Playthrough::resume(self.game, save, shelf.clone())?.with_moves(moves);
        self.seat(
            playthrough,
            shelf,
            &self.disk.home.next_slot_name(self.game.card.id),
            Slot::claim_or_next,
        )
    }

    /// Goes on from the slot with this name, leaving it as it is to be restored again.
    pub fn restore(self, name: &str, present: &Save) -> Result<Opened, Failure> {
        if present.ironman {
            return Err("An ironman game cannot be restored.".into());
        }
        let slot = self.disk.home.slot(self.game.card.id, name)?;
        let save = slots::vet(self.game, slot.read()?, &slot.path())?;
        let moves = slot.moves(&save);
        self.take_over(save, moves)
    }

    fn seat(
        self,
        playthrough: Playthrough,
        shelf: Arc<DiskShelf>,
        name: &str,
        claim: Claim,
    ) -> Result<Opened, Failure> {
        let held = self.hold(name, claim)?;
        Ok(self.open(playthrough, shelf, name, held))
    }

    /// A disk that cannot be written is no reason not to play, so that is no failure here.
    fn hold(self, name: &str, claim: Claim) -> Result<Option<HeldSlot>, Failure> {
        match self
            .disk
            .home
            .slot(self.game.card.id, name)
            .and_then(|slot| self.saving.then(|| claim(&slot)).transpose())
        {
            Err(Error::NoHome | Error::Io { .. }) => Ok(None),
            held => Ok(held?),
        }
    }

    fn open(
        self,
        mut playthrough: Playthrough,
        shelf: Arc<DiskShelf>,
        name: &str,
        held: Option<HeldSlot>,
    ) -> Opened {
        let name = held.as_ref().map_or(name, |held| held.slot().name()).to_owned();
        let pace = if self.game.card.real_time { PACE_IN_REAL_TIME } else { PACE };
        let scribe = self.saving.then(|| {
            let scribe = Scribe::open(
                &self.disk.home,
                &name,
                held,
                &playthrough.save,
                shelf.clone(),
                pace,
                signals::nudge,
            );
            playthrough.set_archive(Box::new(scribe.clone()));
            scribe
        });
        let sitting = Sitting {
            _watch: scribe.clone().map(signals::close_on_leaving),
            scribe,
            shelf,
            played: Duration::from_secs(playthrough.save.seconds_played),
            since: Instant::now(),
            first_move: Some(playthrough.save.moves),
            told: false,
        };
        Opened { playthrough, sitting }
    }
}

type Claim = fn(&Slot) -> Result<HeldSlot, Error>;

/// Dropping it, even in a panic, writes all that was kept and lets go of the slot.
pub struct Sitting {
    scribe: Option<Scribe>,
    _watch: Option<signals::Watch>,
    shelf: Arc<DiskShelf>,
    played: Duration,
    since: Instant,
    /// The move count at opening, until a move has been made.
    first_move: Option<u64>,
    /// Whether the player has been told that saving fails.
    told: bool,
}

impl Sitting {
    /// Saves the game if it has changed. Call it after the change has been shown, so that a state
    /// that cannot be shown is never the one that is saved.
    pub fn keep(&mut self, playthrough: &mut Playthrough) {
        if let Some(moves) = playthrough.take_changes() {
            self.submit(playthrough, moves);
        }
    }

    /// Saves the game with its time played and its latest words, and waits for the disk.
    pub fn settle(&mut self, playthrough: &mut Playthrough) {
        let moves = playthrough.take_changes().unwrap_or_default();
        self.submit(playthrough, moves);
        self.scribe.iter().for_each(Scribe::flush);
    }

    fn submit(&mut self, playthrough: &mut Playthrough, moves: Vec<Entry>) {
        let Some(scribe) = &self.scribe else { return };
        let now = Instant::now();
        self.played += (now - std::mem::replace(&mut self.since, now)).min(LONGEST_THOUGHT);
        let save = &mut playthrough.save;
        (save.saved_at, save.seconds_played) = (slots::now(), self.played.as_secs());
        let mut marks = Vec::new();
        if save.status.unrecorded {
            save.seconds_played = 0;
        } else {
            marks.extend(
                self.first_move.take_if(|first| save.moves > *first).map(|_| Mark::played(save)),
            );
            if !save.recorded && save.status.outcome.is_some() {
                save.recorded = true;
                marks.extend(Mark::outcome(save));
            }
        }
        scribe.submit(playthrough.snapshot(), moves, marks);
    }

    /// Leaves a pause or a suspension out of the time played.
    pub fn discount(&mut self, away: Duration) {
        self.since = (self.since + away).min(Instant::now());
    }

    /// Keeps a named copy, and says so.
    pub fn save_copy(
        &mut self,
        disk: &Disk,
        playthrough: &mut Playthrough,
        name: &str,
    ) -> Result<String, Failure> {
        let scribe = self.scribe.clone().ok_or("Nothing is written under --no-save.")?;
        self.settle(playthrough);
        let slot = scribe.slot().ok_or(Error::NoHome)?;
        let save = playthrough.snapshot();
        let moves = slot.read().map(|stored| {
            slot.moves(&Save { history_bytes: stored.history_bytes, ..save.clone() })
        });
        let name = slots::copy(disk, save, &moves.unwrap_or_default(), name)?;
        Ok(format!("Kept a copy named {name}."))
    }

    pub fn is_saving(&self) -> bool {
        self.scribe.is_some()
    }

    pub fn slot(&self) -> Option<Slot> {
        self.scribe.as_ref()?.slot()
    }

    /// Whether the disk lacks something that it should have.
    pub fn is_behind(&self) -> bool {
        self.scribe.as_ref().is_some_and(|scribe| scribe.trouble().is_some())
    }

    /// Says once that saving has failed, and once that it works again.
    pub fn news(&mut self) -> Option<String> {
        let trouble =
            self.scribe.as_ref().and_then(Scribe::trouble).or_else(|| self.shelf.trouble());
        (std::mem::replace(&mut self.told, trouble.is_some()) != trouble.is_some()).then(|| {
            match trouble {
                Some(why) => {
                    format!("Cannot save. {why} Play goes on, and is saved as soon as it can be.")
                }
                None => "Saving works again, and nothing was lost.".to_owned(),
            }
        })
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.scribe.iter().for_each(Scribe::close);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::daily_seed;

    #[test]
    fn the_daily_seed_is_pinned_to_the_date_and_the_game() {
        let seeds = [("guess", 25), ("guess", 26), ("other", 25)]
            .map(|(game, day)| daily_seed(game, date(2026, 12, day)));
        assert_eq!(seeds, [585_596, 686_992_945, 485_261_859]);
    }
}
