//! Reading saves and records behind the menu, a few at a time, so that a thousand of them cost the
//! keys nothing.

use std::collections::{BTreeMap, VecDeque};

use diskette_saves::{Record, Slot};
use diskette_shared::engine::DynGame;
use jiff::civil::Date;

use crate::{
    context::Context,
    slots::{self, Listed},
    today::{Diary, Progress},
};

const SLOTS_AT_A_TIME: usize = 32;

/// What the menu says of one game.
pub struct Summary {
    /// Where the latest unfinished game stands, and when it was left.
    pub left_off: Option<String>,
    /// The file of a slot that cannot be opened.
    pub damaged: Option<String>,
    pub record: Record,
    pub today: Progress,
}

#[derive(Default)]
pub struct Summaries {
    /// The day on which they were begun.
    pub day: Option<Date>,
    read: BTreeMap<&'static str, Summary>,
    /// The games still to be read, and the first one's slots.
    waiting: VecDeque<DynGame>,
    unread: Vec<Slot>,
    listed: Vec<Listed>,
}

impl Summaries {
    /// Looks again at every game, starting with the one in row `first`.
    pub fn begin(&mut self, context: &Context, first: usize) {
        self.day = Some(context.now().today());
        self.waiting = context.catalogue.games.clone().into();
        self.waiting.rotate_left(first.min(self.waiting.len()));
        self.unread.clear();
        self.listed.clear();
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn read_more(&mut self, context: &Context) {
        let Some(&game) = self.waiting.front() else { return };
        if self.listed.is_empty() {
            self.unread = context.home.slots(game.id()).unwrap_or_default();
        }
        let next = self.unread.drain(..self.unread.len().min(SLOTS_AT_A_TIME));
        self.listed.extend(next.map(|slot| Listed::read(context, game, slot, true)));
        if self.unread.is_empty() {
            self.read.insert(game.id(), summarise(context, game, std::mem::take(&mut self.listed)));
            self.waiting.pop_front();
        }
    }

    pub fn of(&self, game: &str) -> Option<&Summary> {
        self.read.get(game)
    }
}

fn summarise(context: &Context, game: DynGame, mut listed: Vec<Listed>) -> Summary {
    slots::sort(context, &mut listed);
    // A game that the storage would not take is later than any that it holds.
    let mut unsaved = context.unsaved.iter().map(|open| &open.playthrough.save);
    let left_off = match unsaved.rfind(|save| save.game == game.id() && !save.status.is_finished())
    {
        Some(save) => Some(format!("{}, not saved yet", save.status.summary())),
        None => listed
            .iter()
            .find_map(Listed::unfinished)
            .map(|save| format!("{}, {}", save.status.summary(), context.ago(save.saved_at))),
    };
    let damaged = listed.iter().find(|one| one.head.is_err());
    let plays = context.home.ledger(game.id()).unwrap_or_default().plays;
    let today = context.now().today();
    Summary {
        left_off,
        damaged: damaged.map(|one| format!("{}.json", one.slot.name())),
        record: Record::of(&plays, today),
        today: Diary::of(game, &plays, &listed).on(today).clone(),
    }
}
