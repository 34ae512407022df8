//! A game's shelf in a storage: its notes, and the folder of packs.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex},
};

use diskette_shared::{
    Refusal,
    engine::{ShelfCache, ShelfPart, ShelfStore},
    text,
};

use crate::{
    Error, Home, Storage, locked,
    storage::{PART, StoragePath},
};

/// The size of the largest pack, or file to make one from.
pub const LARGEST_PACK_MB: u64 = 32;

/// One game's notes and packs.
pub struct StoredShelf {
    home: Home,
    notes: StoragePath,
    packs: StoragePath,
    /// Whether the player chose the pack folder, in place of the usual one.
    packs_were_chosen: bool,
    /// Whether notes are written at all; `--no-save` keeps them in memory.
    keeps_notes: bool,
    date_at: Box<dyn Fn(u64) -> String + Send + Sync>,
    /// Notes that the storage would not take. The game goes on with them, and they are tried again.
    unsaved: Mutex<BTreeMap<String, Option<Vec<u8>>>>,
    cache: ShelfCache,
}

impl StoredShelf {
    /// `packs` is the folder that the player chose, if any, and `date_at` gives their own date at
    /// a time in milliseconds since 1970.
    pub fn new(
        home: &Home,
        game: &str,
        packs: Option<Arc<dyn Storage>>,
        keeps_notes: bool,
        date_at: impl Fn(u64) -> String + Send + Sync + 'static,
    ) -> Self {
        let packs = packs.map(|storage| StoragePath::root(storage, home.root.shows_paths));
        Self {
            home: home.clone(),
            notes: home.root.join("shelves").join(game),
            packs_were_chosen: packs.is_some(),
            packs: packs.unwrap_or_else(|| home.root.join("packs").join(game)),
            keeps_notes,
            date_at: Box::new(date_at),
            unsaved: Mutex::default(),
            cache: ShelfCache::default(),
        }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    fn folder(&self, part: ShelfPart) -> &StoragePath {
        match part {
            ShelfPart::Notes => &self.notes,
            ShelfPart::Packs => &self.packs,
        }
    }

    /// Tries again to write the notes that failed.
    pub(crate) fn retry(&self) -> Result<(), Error> {
        if !self.keeps_notes || locked(&self.unsaved).is_empty() {
            return Ok(());
        }
        let _lock = self.lock();
        self.write_notes()
    }

    /// Removes the files that a killed process left half written.
    pub fn tidy(&self) {
        for (folder, is_ours) in [(&self.notes, true), (&self.packs, !self.packs_were_chosen)] {
            let mut files = folder.list().ok().flatten().unwrap_or_default();
            // Release 0.1 named them as any program might, so those go only from our own folders.
            let is_old_part = |file: &str| is_ours && file.starts_with(".tmp") && file.len() == 10;
            files.retain(|file| file.ends_with(PART) || is_old_part(file));
            for file in files {
                if let Ok(Some(_lock)) = self.notes.join(".lock").lock(false) {
                    drop(folder.join(&file).remove());
                }
            }
        }
    }

    fn write_notes(&self) -> Result<(), Error> {
        let mut unsaved = locked(&self.unsaved);
        let mut written = Ok(());
        for (file, contents) in std::mem::take(&mut *unsaved) {
            if let Err(error) = write_file(&self.notes.join(&file), contents.as_deref()) {
                written = Err(error);
                unsaved.insert(file, contents);
            }
        }
        written
    }

    fn check_quota(&self, file: &str, contents: &[u8]) -> Result<(), Refusal> {
        let Some(quota) = self.home.quota else { return Ok(()) };
        let others = self.list(ShelfPart::Packs)?.into_iter().filter(|other| other != file);
        if others.count() >= quota.packs || contents.len() > quota.pack_kilobytes << 10 {
            let packs = text::count(quota.packs, "pack");
            let size = quota.pack_kilobytes;
            return Err(format!("A guest may keep {packs}, of up to {size} KB each.").into());
        }
        Ok(())
    }
}

fn write_file(file: &StoragePath, contents: Option<&[u8]>) -> Result<(), Error> {
    match contents {
        Some(contents) => file.replace(contents),
        None => file.remove(),
    }
}

impl Drop for StoredShelf {
    fn drop(&mut self) {
        drop(self.retry());
    }
}

impl ShelfStore for StoredShelf {
    fn lock(&self) -> Box<dyn Any> {
        if !self.keeps_notes {
            return Box::new(());
        }
        Box::new(self.notes.join(".lock").lock(true))
    }

    fn list(&self, part: ShelfPart) -> Result<Vec<String>, Refusal> {
        let folder = self.folder(part);
        let found = folder.list()?;
        if found.is_none() && part == ShelfPart::Packs && self.packs_were_chosen {
            let advice = "Choose another in the settings.";
            return Err(format!("The pack folder {folder} has gone. {advice}").into());
        }
        let is_a_file = |name: &String| matches!(folder.join(name).size(), Ok(Some(_)));
        let mut names: BTreeSet<_> = found.into_iter().flatten().filter(is_a_file).collect();
        if part == ShelfPart::Notes {
            for (file, contents) in &*locked(&self.unsaved) {
                if contents.is_some() {
                    names.insert(file.clone());
                } else {
                    names.remove(file);
                }
            }
        }
        Ok(names.into_iter().collect())
    }

    fn read(&self, part: ShelfPart, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        if part == ShelfPart::Notes
            && let Some(contents) = locked(&self.unsaved).get(file)
        {
            return Ok(contents.clone());
        }
        Ok(self.folder(part).join(file).read_at_most(LARGEST_PACK_MB)?)
    }

    fn write(&self, part: ShelfPart, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal> {
        if part == ShelfPart::Packs {
            self.check_quota(file, contents.unwrap_or_default())?;
            // The player asked for this file, and must hear at once if it could not be written.
            return Ok(write_file(&self.packs.join(file), contents)?);
        }
        locked(&self.unsaved).insert(file.to_owned(), contents.map(<[u8]>::to_vec));
        if self.keeps_notes {
            // The autosaver tries again after the move, and reports it if that fails too.
            drop(self.write_notes());
        }
        Ok(())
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
