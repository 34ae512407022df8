//! Opening a playthrough: a new one, a saved one, or a copy of one.

use std::sync::Arc;

use diskette_saves::{Error, Export, HeldSlot, Slot, StoredShelf};
use diskette_shared::{
    Mode, Setup,
    engine::{DynGame, Entry, Playthrough, Save, hash},
    text,
};
use jiff::civil::Date;

use crate::{
    context::Context,
    failure::Failure,
    listing::{self, Check, Listed},
    open_slot::{OpenGame, OpenSlot},
    slots, today,
};

/// Seeds that we pick stay below this, so that they are easy to pass on.
const SHORT_SEEDS: u64 = 1_000_000_000;

/// How a new game is to be dealt.
#[derive(Clone, Debug, Default)]
pub struct NewGame {
    pub seed: Seed,
    pub mode: Option<Mode>,
    /// They override the mode's.
    pub options: Vec<(String, String)>,
    pub ironman: bool,
    pub slot: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    #[default]
    Random,
    Chosen(u64),
    Daily(Date),
}

impl NewGame {
    /// A game with a day's seed.
    pub fn daily(day: Date, mode: Option<Mode>) -> Self {
        Self { seed: Seed::Daily(day), mode, ..Self::default() }
    }

    /// The id of the mode, unless it is classic.
    fn named_mode(&self) -> Option<&'static str> {
        self.mode.filter(|mode| !mode.is_classic()).map(|mode| mode.id())
    }

    /// Whether this save would be gone on with, in place of dealing this game.
    fn is_met_by(&self, game: DynGame, save: &Save) -> bool {
        match (self.seed, self.mode) {
            _ if save.game != game.id() => false,
            (Seed::Daily(day), Some(mode)) => slots::is_daily(game, save, day, mode),
            (Seed::Daily(day), None) => save.daily == Some(day.to_string()) && save.mode.is_none(),
            (Seed::Random | Seed::Chosen(_), _) => !save.status.is_finished(),
        }
    }

    /// Another game like this one, with another seed.
    pub fn like(save: &Save) -> Self {
        let options = save.options.clone().into_iter().collect();
        Self { options, ironman: save.ironman, ..Self::default() }
    }
}

pub fn daily_seed(game: &str, day: Date) -> u64 {
    hash(format!("{day} {game}").as_bytes()) % SHORT_SEEDS
}

/// Opens playthroughs of one game. A panic in the game's code is a failure.
#[derive(Clone, Copy)]
pub struct Opener {
    pub game: DynGame,
    /// Off under `--no-save`, which reads what is there and writes nothing.
    pub saving: bool,
}

/// A way to lock a slot.
type Take = fn(&Slot) -> Result<HeldSlot, Error>;

impl Opener {
    pub fn saving(game: DynGame) -> Self {
        Self { game, saving: true }
    }

    /// The game's mode with this id.
    pub fn mode(self, id: &str) -> Result<Mode, Failure> {
        self.game.info.get_mode(id.trim()).ok_or_else(|| {
            let ids: Vec<_> = self.game.info.get_modes().iter().map(Mode::id).collect();
            let title = self.game.title();
            Failure::Usage(format!(
                "{title} has no mode \"{}\". It has {}.",
                text::fit(id, 40),
                text::list(&ids)
            ))
        })
    }

    /// Whether the game has neither a slot nor a record.
    pub fn is_never_played(self, context: &Context) -> bool {
        let id = self.game.id();
        context.home.ledger(id).unwrap_or_default().plays.is_empty()
            && context.home.slots(id).unwrap_or_default().is_empty()
    }

    /// Opens the game on a day's disk.
    pub fn open_daily(self, context: &mut Context, day: Date) -> Result<OpenGame, Failure> {
        let mode = today::mode_of_the_day(context, self.game, day);
        self.resume_or_start(context, &NewGame::daily(day, Some(mode)))
    }

    pub fn start(self, context: &mut Context, new: &NewGame) -> Result<OpenGame, Failure> {
        self.make_room(context)?;
        let mut setup = match new.seed {
            Seed::Random => Setup::unseeded(context.random() % SHORT_SEEDS),
            Seed::Chosen(seed) => Setup::new(seed),
            Seed::Daily(day) => Setup::new(daily_seed(self.game.id(), day)),
        };
        if let Some(mode) = new.mode {
            setup = setup.mode(mode);
        }
        for (key, value) in &new.options {
            setup = setup.set(key, value);
        }
        let shelf = context.shelf(self.game, self.saving);
        let mut playthrough = context.guard().run(self.game.title(), || {
            Playthrough::start(self.game, setup, shelf.clone()).map_err(Failure::usage)
        })?;
        let save = &mut playthrough.save;
        save.id = context.fresh_id();
        save.ironman = new.ironman;
        save.started_at = context.now().millis();
        save.mode = new.named_mode().map(str::to_owned);
        if let Seed::Daily(day) = new.seed {
            save.daily = Some(day.to_string());
        }
        let (name, take): (String, Take) = match (&new.slot, new.seed) {
            (Some(name), _) => (name.clone(), Slot::claim),
            (None, Seed::Daily(day)) => {
                let mode = new.named_mode().map(|id| format!("-{id}")).unwrap_or_default();
                (format!("daily-{day}{mode}"), Slot::claim_or_next)
            }
            (None, _) => (context.home.next_slot_name(self.game.id()), Slot::claim_or_next),
        };
        self.open_new(context, playthrough, shelf, &name, take)
    }

    pub fn resume(self, context: &mut Context, slot: &Slot) -> Result<OpenGame, Failure> {
        let is_it = |open: &OpenGame| {
            open.playthrough.info().id() == self.game.id()
                && open.slot.slot().is_some_and(|own| own.name() == slot.name())
        };
        if let Some(place) = context.unsaved.iter().position(is_it) {
            return Ok(context.unsaved.remove(place));
        }
        if self.saving {
            context.tidy(self.game);
        }
        // The lock comes first, so that what is read is the last word.
        let held = self.lock(slot, Slot::hold)?;
        let shelf = context.shelf(self.game, self.saving);
        context.guard().run(self.game.title(), || {
            let resumed = slot.read().map_err(Failure::from).and_then(|save| {
                let resumed = Playthrough::resume(self.game, save, shelf.clone());
                resumed.map_err(|why| slots::unreadable(&slot.path(), &why))
            });
            let mut playthrough = resumed
                .map_err(|why| slots::with_remedy(context, self.game, slot, &why.to_string()))?;
            if !self.saving {
                let moves = slot.history(&playthrough);
                playthrough = playthrough.with_moves(moves);
            }
            let mut open = self.open(context, playthrough, shelf, slot, held);
            for command in slot.idle_moves(&open.playthrough.save) {
                if open.playthrough.play(&command).is_err() {
                    break;
                }
            }
            if let Some(command) = open.playthrough.move_on_resuming() {
                // If it is refused, the game goes on as it was left.
                drop(open.playthrough.play(&command));
            }
            Ok(open)
        })
    }

    /// Resumes the latest unfinished game or, if `new` is a day's game, that one, if there is one.
    pub fn resume_latest(
        self,
        context: &mut Context,
        listed: &[Listed],
        new: &NewGame,
    ) -> Result<Option<OpenGame>, Failure> {
        let is_wanted = |save: &Save| new.is_met_by(self.game, save);
        // A game that the storage would not take is later than any that it holds.
        if let Some(place) =
            context.unsaved.iter().rposition(|open| is_wanted(&open.playthrough.save))
        {
            return Ok(Some(context.unsaved.remove(place)));
        }
        let latest = listed.iter().find(|one| one.head.as_ref().is_ok_and(is_wanted));
        latest.map(|one| self.resume(context, &one.slot)).transpose()
    }

    /// Resumes as [`resume_latest`](Self::resume_latest) does, or else starts `new`. Each slot that
    /// cannot be read is named in a warning, since it may be the one that the player meant.
    pub fn resume_or_start(
        self,
        context: &mut Context,
        new: &NewGame,
    ) -> Result<OpenGame, Failure> {
        let listed = match new.seed {
            Seed::Daily(_) => listing::all(context, self.game, Check::All),
            Seed::Random | Seed::Chosen(_) => listing::latest(context, self.game, self.saving),
        };
        let listed = listed.unwrap_or_else(|failure| {
            context.warn(failure);
            Vec::new()
        });
        for one in &listed {
            if let Err(why) = &one.head {
                context.warn(slots::with_remedy(context, self.game, &one.slot, why));
            }
        }
        match self.resume_latest(context, &listed, new)? {
            Some(open) => Ok(open),
            None => self.start(context, new),
        }
    }

    /// Goes on from a copy of a game, in a new slot.
    pub fn take_over(
        self,
        context: &mut Context,
        save: Save,
        moves: Vec<Entry>,
    ) -> Result<OpenGame, Failure> {
        self.make_room(context)?;
        let save = Save { history_bytes: 0, ..slots::branch(context, save)? };
        let shelf = context.shelf(self.game, self.saving);
        let playthrough = Playthrough::resume(self.game, save, shelf.clone())?.with_moves(moves);
        let name = context.home.next_slot_name(self.game.id());
        self.open_new(context, playthrough, shelf, &name, Slot::claim_or_next)
    }

    /// Goes on from the slot with this name, leaving it as it is to be restored again.
    pub fn restore(self, context: &mut Context, name: &str) -> Result<OpenGame, Failure> {
        let slot = context.home.slot(self.game.id(), name)?;
        let Export { save, moves, .. } = slots::read(context, self.game, &slot)?;
        self.take_over(context, save, moves)
    }

    fn make_room(self, context: &Context) -> Result<(), Failure> {
        if !self.saving {
            return Ok(());
        }
        context.tidy(self.game);
        match context.home.check_room(self.game.id()) {
            Err(Error::Io { .. }) => Ok(()),
            checked => Ok(checked?),
        }
    }

    /// A storage that cannot be written is no reason not to play, so that is no failure here.
    fn lock(self, slot: &Slot, take: Take) -> Result<Option<HeldSlot>, Failure> {
        if !self.saving {
            return Ok(None);
        }
        match take(slot) {
            Err(Error::Io { .. }) => Ok(None),
            held => Ok(Some(held?)),
        }
    }

    fn open_new(
        self,
        context: &Context,
        playthrough: Playthrough,
        shelf: Arc<StoredShelf>,
        name: &str,
        take: Take,
    ) -> Result<OpenGame, Failure> {
        let slot = context.home.slot(self.game.id(), name)?;
        let held = self.lock(&slot, take)?;
        Ok(self.open(context, playthrough, shelf, &slot, held))
    }

    fn open(
        self,
        context: &Context,
        mut playthrough: Playthrough,
        shelf: Arc<StoredShelf>,
        slot: &Slot,
        held: Option<HeldSlot>,
    ) -> OpenGame {
        playthrough.check_moves();
        let mut writer = None;
        if self.saving {
            let slot = held.as_ref().map_or(slot, HeldSlot::slot).clone();
            let opened = context.autosaver.open(&playthrough, slot, held, shelf);
            playthrough.set_archive(Box::new(opened.clone()));
            writer = Some(opened);
        }
        let slot = OpenSlot::new(&playthrough, writer, context.now());
        OpenGame { playthrough, slot }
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
