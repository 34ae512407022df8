//! The index of a crowded folder of saves: the few slots that a player is likely to want next.

use serde::{Deserialize, Serialize};

use super::{Slot, held, in_listing};
use crate::{Error, index, storage::StoragePath};

/// With fewer slots than this, reading them all is as quick.
const CROWDED: usize = 100;

/// The slots that came first when all were last read, and those that have been touched since.
#[derive(Serialize, Deserialize)]
pub struct Shortlist {
    names: Vec<String>,
    /// When the latest unfinished game that is not among them was saved, if there is one.
    pub latest_other: Option<u64>,
    /// The number in the last name like `game-7`.
    pub(crate) highest: u32,
}

impl Shortlist {
    pub(crate) fn of(folder: &StoragePath) -> Option<Self> {
        index::read(folder)
    }

    pub(crate) fn slots(&self, folder: &StoragePath) -> Vec<Slot> {
        let names =
            self.names.iter().filter(|name| diskette_shared::text::check_name(name).is_ok());
        let slots = names.map(|name| Slot::new(folder.clone(), name));
        slots.filter(|slot| slot.exists().unwrap_or(true)).collect()
    }

    fn add(&mut self, name: &str) {
        if self.names.len() >= CROWDED {
            // It has grown too long. No save is later than this, so the next listing reads them all.
            self.names.clear();
            self.latest_other = Some(u64::MAX);
        }
        if !self.names.iter().any(|listed| listed == name) {
            self.names.push(name.to_owned());
        }
        self.highest = self.highest.max(number_in(name));
    }
}

fn number_in(name: &str) -> u32 {
    name.strip_prefix("game-").and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// Makes a change to the slots with these names, and keeps their folder's shortlist good across it.
pub(super) fn updating_across<T>(
    folder: &StoragePath,
    names: &[&str],
    change: impl FnOnce() -> T,
) -> T {
    let shortlist = Shortlist::of(folder);
    let result = change();
    if let Some(mut shortlist) = shortlist {
        for name in names {
            shortlist.add(name);
        }
        index::write(folder, folder.stamp(), &shortlist);
    }
    result
}

/// One look at a game's folder.
pub struct FolderScan {
    /// Every slot, readable or not, by name.
    pub slots: Vec<Slot>,
    folder: StoragePath,
    /// There is none unless the folder is crowded and has nothing to tidy.
    stamp: Option<u64>,
    highest: u32,
}

impl FolderScan {
    pub(crate) fn of(folder: StoragePath) -> Result<Self, Error> {
        let mut stamp = folder.stamp();
        let files = folder.list()?.unwrap_or_default();
        let slots = in_listing(&folder, &files);
        // A folder that has a shortlist is not tidied.
        if slots.len() < CROWDED || !held::untidy(&files).is_empty() {
            stamp = None;
        }
        let highest = slots.iter().map(|slot| number_in(slot.name())).max().unwrap_or(0);
        Ok(Self { slots, folder, stamp, highest })
    }

    /// Whether there are too many slots to have the game check each.
    pub fn is_crowded(&self) -> bool {
        self.slots.len() >= CROWDED
    }

    /// Writes the shortlist, if the folder is crowded and has nothing to tidy.
    pub fn keep(&self, names: Vec<String>, latest_other: Option<u64>) {
        let shortlist = Shortlist { names, latest_other, highest: self.highest };
        index::write(&self.folder, self.stamp, &shortlist);
    }
}
