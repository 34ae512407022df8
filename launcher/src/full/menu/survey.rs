//! Reading saves and records behind the menu, so that a thousand of them cost the keys nothing.

use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, channel},
    thread,
};

use diskette_saves::Record;
use diskette_shared::engine::{Cartridge, Save};

use crate::{
    disk::Disk,
    sitting::{Opened, today},
    slots,
    terminal::signals,
    words,
};

/// What the menu says of one game.
#[derive(Default)]
pub struct Found {
    /// Where the latest unfinished game stands, and when it was left.
    pub left_off: Option<String>,
    /// The file names of the slots that cannot be opened.
    pub damaged: Vec<String>,
    pub record: Record,
}

#[derive(Default)]
pub struct Survey {
    found: BTreeMap<&'static str, Found>,
    coming: Option<Receiver<(&'static str, Found)>>,
}

impl Survey {
    /// Looks again at every game, starting with the one in row `first`.
    pub fn begin(&mut self, disk: &Disk, first: usize) {
        let (sender, coming) = channel();
        self.coming = Some(coming);
        let (disk, mut games) = (disk.clone(), disk.games.clone());
        games.rotate_left(first.min(disk.games.len()));
        thread::spawn(move || {
            for game in games {
                if sender.send((game.card.id, look(&disk, game))).is_err() {
                    return;
                }
                signals::nudge();
            }
        });
    }

    /// Takes in what has been found. A game that the disk would not take is later than any on it.
    pub fn collect(&mut self, stranded: &[Opened]) {
        self.found.extend(self.coming.iter().flat_map(Receiver::try_iter));
        for game in stranded
            .iter()
            .map(|opened| &opened.playthrough)
            .filter(|game| !game.save.status.finished)
        {
            self.found.entry(game.card().id).or_default().left_off =
                Some(format!("{}, not saved yet", game.save.status.summary));
        }
    }

    pub fn of(&self, game: &str) -> Option<&Found> {
        self.found.get(game)
    }
}

fn look(disk: &Disk, game: Cartridge) -> Found {
    let listed = slots::skim(disk, game).unwrap_or_default();
    let latest = listed
        .first()
        .filter(|latest| latest.is_unfinished())
        .and_then(|latest| latest.head.as_ref().ok());
    Found {
        left_off: latest
            .map(|save: &Save| format!("{}, {}", save.status.summary, words::ago(save.saved_at))),
        damaged: listed
            .iter()
            .filter(|one| one.head.is_err())
            .map(|one| format!("{}.json", one.slot.name()))
            .collect(),
        record: disk.home.record(game.card.id, today()).unwrap_or_default(),
    }
}
