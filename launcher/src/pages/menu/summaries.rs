//! Reading saves and records behind the menu, a few at a time, so that a thousand of them cost the
//! keys nothing.

use std::collections::{BTreeMap, VecDeque};

use diskette_saves::Record;
use diskette_shared::engine::DynGame;
use jiff::civil::Date;

use crate::{
    context::Context,
    listing::{self, Check, Listed, Lister},
    today::{Diary, Progress},
};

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
    lister: Option<Lister>,
}

impl Summaries {
    /// Looks again at every game, starting with the one in row `first`.
    pub fn begin(&mut self, context: &Context, first: usize) {
        self.day = Some(context.now().today());
        self.waiting = context.catalogue.games.clone().into();
        self.waiting.rotate_left(first.min(self.waiting.len()));
        self.lister = None;
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn read_more(&mut self, context: &Context) {
        let Some(&game) = self.waiting.front() else { return };
        if let Some(listed) = self.list_more(context, game) {
            self.read.insert(game.id(), summarise(context, game, &listed));
            self.waiting.pop_front();
        }
    }

    /// The game's slots, once enough of them have been read.
    fn list_more(&mut self, context: &Context, game: DynGame) -> Option<Vec<Listed>> {
        if self.lister.is_none() {
            if let Some(listed) = listing::shortlisted(context, game) {
                return Some(listed);
            }
            self.lister = Lister::begin(context, game, Check::Altered).ok();
        }
        let Some(lister) = &mut self.lister else { return Some(Vec::new()) };
        lister.read_more(context);
        Some(self.lister.take_if(|lister| lister.is_done())?.finish(context, true))
    }

    pub fn of(&self, game: &str) -> Option<&Summary> {
        self.read.get(game)
    }
}

fn summarise(context: &Context, game: DynGame, listed: &[Listed]) -> Summary {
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
        today: Diary::of(game, &plays, listed).on(today).clone(),
    }
}
