//! A game's shelf in a storage: its notes, and the folder of packs.

use std::{any::Any, sync::Arc};

use diskette_shared::{
    Refusal,
    engine::{ShelfCache, ShelfPart, ShelfStore},
    text,
};
use serde_json::value::RawValue;

use crate::{
    Autosaver, Home, Storage,
    notes::Notes,
    storage::{PART, StoragePath},
};

/// The size of the largest pack, or file to make one from.
pub const LARGEST_PACK_MB: u64 = 32;
/// A pack of up to this many bytes is compared whole, which no coarse clock can fool.
const SMALL_PACK: u64 = 256 << 10;

/// One game's notes and packs.
pub struct StoredShelf {
    home: Home,
    pub(crate) notes: Arc<Notes>,
    packs: StoragePath,
    /// Whether the player chose the pack folder, in place of the usual one.
    packs_were_chosen: bool,
    date_at: Box<dyn Fn(u64) -> String + Send + Sync>,
    cache: ShelfCache,
}

impl StoredShelf {
    /// `packs` is the folder that the player chose, if any, and `date_at` gives their own date at
    /// a time in milliseconds since 1970. With no `autosaver`, notes are kept only in memory.
    pub fn new(
        home: &Home,
        game: &str,
        packs: Option<Arc<dyn Storage>>,
        autosaver: Option<&Autosaver>,
        date_at: impl Fn(u64) -> String + Send + Sync + 'static,
    ) -> Self {
        let packs = packs.map(|storage| StoragePath::root(storage, home.root.shows_paths));
        let notes = match autosaver {
            Some(autosaver) => autosaver.notes(home, game),
            None => Arc::new(Notes::new(home, game, None)),
        };
        Self {
            home: home.clone(),
            notes,
            packs_were_chosen: packs.is_some(),
            packs: packs.unwrap_or_else(|| home.root.join("packs").join(game)),
            date_at: Box::new(date_at),
            cache: ShelfCache::default(),
        }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    /// Removes the files that a killed process left half written.
    pub fn tidy(&self) {
        if !self.notes.is_indexed() {
            self.tidy_folder(&self.notes.folder, true);
        }
        self.tidy_folder(&self.packs, !self.packs_were_chosen);
    }

    fn tidy_folder(&self, folder: &StoragePath, is_ours: bool) {
        let mut files = folder.list().ok().flatten().unwrap_or_default();
        // Release 0.1 named them as any program might, so those go only from our own folders.
        let is_old_part = |file: &str| is_ours && file.starts_with(".tmp") && file.len() == 10;
        files.retain(|file| file.ends_with(PART) || is_old_part(file));
        for file in files {
            if let Ok(Some(_lock)) = self.notes.lock_file().lock(false) {
                drop(folder.join(&file).remove());
            }
        }
    }

    fn list_packs(&self) -> Result<Vec<String>, Refusal> {
        let found = self.packs.list()?;
        if found.is_none() && self.packs_were_chosen {
            let advice = "Choose another in the settings.";
            return Err(format!("The pack folder {} has gone. {advice}", self.packs).into());
        }
        Ok(self.packs.ordinary_files(found.unwrap_or_default()))
    }

    fn check_quota(&self, file: &str, contents: &[u8]) -> Result<(), Refusal> {
        let Some(quota) = self.home.quota else { return Ok(()) };
        let others = self.list_packs()?.into_iter().filter(|other| other != file);
        if others.count() >= quota.packs || contents.len() > quota.pack_kilobytes << 10 {
            let packs = text::count(quota.packs, "pack");
            let size = quota.pack_kilobytes;
            return Err(format!("A guest may keep {packs}, of up to {size} KB each.").into());
        }
        Ok(())
    }
}

impl ShelfStore for StoredShelf {
    fn lock(&self) -> Box<dyn Any> {
        Box::new(self.notes.lock())
    }

    fn list(&self, part: ShelfPart) -> Result<Vec<String>, Refusal> {
        match part {
            ShelfPart::Notes => Ok(self.notes.list()?),
            ShelfPart::Packs => self.list_packs(),
        }
    }

    fn read(&self, part: ShelfPart, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        match part {
            ShelfPart::Notes => Ok(self.notes.read(file)?),
            ShelfPart::Packs => Ok(self.packs.join(file).read_at_most(LARGEST_PACK_MB)?),
        }
    }

    fn write(&self, part: ShelfPart, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal> {
        if part == ShelfPart::Notes {
            self.notes.put(file, contents);
            return Ok(());
        }
        self.check_quota(file, contents.unwrap_or_default())?;
        // The player asked for this file, and must hear at once if it could not be written.
        Ok(self.packs.join(file).replace_or_remove(contents)?)
    }

    fn index(&self) -> Option<Arc<RawValue>> {
        self.notes.index()
    }

    fn finish_writes(&self, index: Option<Arc<RawValue>>) {
        if let Some(index) = index {
            self.notes.put_index(index);
        }
        self.notes.finish_writes();
    }

    fn pack_stamp(&self, file: &str) -> Option<u64> {
        let pack = self.packs.join(file);
        let stamp = pack.stamp()?;
        if pack.size().ok()?? > SMALL_PACK { Some(stamp) } else { None }
    }

    fn pack_folder(&self) -> String {
        if self.packs.shows_paths {
            text::clean_line(&self.packs.to_string())
        } else {
            "the launcher's own storage".to_owned()
        }
    }

    fn today(&self) -> String {
        (self.date_at)(self.home.time())
    }

    fn cache(&self) -> &ShelfCache {
        &self.cache
    }
}
