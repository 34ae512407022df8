//! Where each file is kept.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use diskette_shared::{Refusal, text::check_name};

use crate::{
    Error, FolderScan, Shortlist, Slot, Storage, slot,
    storage::{PART, StoragePath},
};

const CONFIG: &str = "config.toml";
const CONFIG_LOCK: &str = ".config.lock";
const LAST_CHOICE: &str = "last-choice";

/// Some systems keep these apart from a program's other files.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn is_a_settings_file(path: &str) -> bool {
    path == CONFIG_LOCK || path.trim_start_matches('.').starts_with(CONFIG)
}

/// How much a guest may keep of each game.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The most slots.
    pub slots: usize,
    /// The most packs.
    pub packs: usize,
    /// The size of the largest pack.
    pub pack_kilobytes: usize,
}

/// One player's files.
#[derive(Clone)]
pub struct Home {
    pub(crate) root: StoragePath,
    pub(crate) quota: Option<Quota>,
    /// The time that the session was last handed, in milliseconds since 1970.
    time: Arc<AtomicU64>,
}

impl Home {
    /// Without `shows_paths`, messages give a file's name and not where it is.
    pub fn new(storage: Arc<dyn Storage>, shows_paths: bool, quota: Option<Quota>) -> Self {
        Self { root: StoragePath::root(storage, shows_paths), quota, time: Arc::default() }
    }

    /// Tells every shelf the time, in milliseconds since 1970.
    pub fn set_time(&self, time: u64) {
        self.time.store(time, Ordering::Relaxed);
    }

    pub(crate) fn time(&self) -> u64 {
        self.time.load(Ordering::Relaxed)
    }

    fn saves(&self, game: &str) -> StoragePath {
        self.root.join("saves").join(game)
    }

    /// The slot with this name, which need not exist.
    pub fn slot(&self, game: &str, name: &str) -> Result<Slot, Error> {
        check_name(name)?;
        Ok(Slot::new(self.saves(game), name))
    }

    /// Every slot of a game, readable or not, by name.
    pub fn slots(&self, game: &str) -> Result<Vec<Slot>, Error> {
        Ok(self.scan(game)?.slots)
    }

    /// The same, with what a [`Shortlist`] is made from.
    pub fn scan(&self, game: &str) -> Result<FolderScan, Error> {
        FolderScan::of(self.saves(game))
    }

    /// A game's shortlist and the slots on it, if it has one that still counts.
    pub fn shortlist(&self, game: &str) -> Option<(Vec<Slot>, Shortlist)> {
        let shortlist = Shortlist::of(&self.saves(game))?;
        Some((shortlist.slots(&self.saves(game)), shortlist))
    }

    /// Refuses if the quota has no room for another slot.
    pub fn check_room(&self, game: &str) -> Result<(), Error> {
        match self.quota {
            Some(quota) if self.slots(game)?.len() >= quota.slots => {
                Err(Error::NoRoom(quota.slots))
            }
            _ => Ok(()),
        }
    }

    /// The name for a game's next slot: `game-1`, `game-2` and so on.
    pub fn next_slot_name(&self, game: &str) -> String {
        let highest = match Shortlist::of(&self.saves(game)) {
            Some(shortlist) => shortlist.highest.into(),
            None => self.highest_numbered(game, "game-"),
        };
        format!("game-{}", highest + 1)
    }

    /// The highest number that follows `stem` in the name of any slot's file, or 0.
    pub fn highest_numbered(&self, game: &str, stem: &str) -> u64 {
        let files = self.saves(game).list().ok().flatten().unwrap_or_default();
        let number = |file: &String| file.strip_prefix(stem)?.rsplit_once('.')?.0.parse().ok();
        files.iter().filter_map(number).max().unwrap_or(0_u32).into()
    }

    /// Removes what a killed process left half made. Whatever cannot be removed waits for next time.
    pub fn tidy(&self, game: &str) {
        slot::tidy(&self.saves(game));
        let part = self.root.join(&format!(".{CONFIG}{PART}"));
        if part.exists().unwrap_or(false)
            && let Ok(Some(_lock)) = self.root.join(CONFIG_LOCK).lock(false)
        {
            drop(part.remove());
        }
    }

    /// The settings file, as the player may be told of it.
    pub fn config_path(&self) -> String {
        self.root.join(CONFIG).to_string()
    }

    /// The bytes of the settings file, which are none if there is no such file.
    pub fn read_config(&self) -> Result<Vec<u8>, Error> {
        Ok(self.root.join(CONFIG).read_at_most(1)?.unwrap_or_default())
    }

    /// Rewrites the settings file from what it holds now, so that two copies lose no setting.
    pub fn edit_config(
        &self,
        edit: impl FnOnce(&[u8]) -> Result<String, Refusal>,
    ) -> Result<(), Refusal> {
        let _lock = self.root.join(CONFIG_LOCK).lock(true);
        let edited = edit(&self.read_config()?)?;
        Ok(self.root.join(CONFIG).replace(edited.as_bytes())?)
    }

    /// The id of the menu entry that was chosen last.
    pub fn last_choice(&self) -> Option<String> {
        let bytes = self.root.join(LAST_CHOICE).read_at_most(1).ok()??;
        Some(String::from_utf8(bytes).ok()?.trim().to_owned())
    }

    /// Neither synced nor reported if it fails: losing this costs one key press.
    pub fn set_last_choice(&self, id: &str) {
        drop(self.root.join(LAST_CHOICE).write(id.as_bytes()));
    }
}
