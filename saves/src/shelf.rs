//! A game's shelf on disk: its notes, and the folder of packs.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use diskette_shared::{
    Refusal,
    engine::{Drawer, Store},
};

use crate::{Error, Home, files};

/// The largest pack, or file to make one from, in megabytes.
pub const LARGEST_PACK: u64 = 32;

pub struct DiskShelf {
    home: Home,
    game: String,
    /// The pack folder that the player chose, in place of the usual one.
    chosen_folder: Option<PathBuf>,
    /// Whether notes are written at all; `--no-save` keeps them in memory.
    keeps_notes: bool,
    unsaved: Mutex<Unsaved>,
}

/// Notes that the disk would not take. The game goes on with them, and they are tried again.
#[derive(Default)]
struct Unsaved {
    notes: BTreeMap<String, Option<Vec<u8>>>,
    trouble: Option<String>,
}

impl DiskShelf {
    pub fn new(home: &Home, game: &str, chosen_folder: Option<PathBuf>, keeps_notes: bool) -> Self {
        Self {
            home: home.clone(),
            game: game.to_owned(),
            chosen_folder,
            keeps_notes,
            unsaved: Mutex::default(),
        }
    }

    fn folder(&self, drawer: Drawer) -> Result<PathBuf, Error> {
        match (drawer, &self.chosen_folder) {
            (Drawer::Notes, _) => self.home.place("shelves", &self.game),
            (Drawer::Packs, None) => self.home.place("packs", &self.game),
            (Drawer::Packs, Some(chosen)) => Ok(chosen.clone()),
        }
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Why a note could not be written, while that lasts.
    pub fn trouble(&self) -> Option<String> {
        self.unsaved().trouble.clone()
    }

    /// Tries again to write the notes that failed.
    pub fn retry(&self) {
        if self.trouble().is_some() {
            let _turn = self.hold();
            self.write_notes();
        }
    }

    fn write_notes(&self) {
        let unsaved = &mut *self.unsaved();
        unsaved.trouble = None;
        unsaved.notes.retain(|file, contents| {
            let failure = self.write_file(Drawer::Notes, file, contents.as_deref()).err();
            failure.map(|error| unsaved.trouble = Some(error.to_string())).is_some()
        });
    }

    fn write_file(&self, drawer: Drawer, file: &str, contents: Option<&[u8]>) -> Result<(), Error> {
        let path = self.folder(drawer)?.join(file);
        contents.map_or_else(
            || files::remove_if_there(&path),
            |contents| files::replace(&path, contents),
        )
    }
}

impl Drop for DiskShelf {
    fn drop(&mut self) {
        self.retry();
    }
}

impl Store for DiskShelf {
    fn hold(&self) -> Box<dyn Any> {
        let folder = self.folder(Drawer::Notes).ok().filter(|_| self.keeps_notes);
        Box::new(folder.and_then(|folder| files::lock_briefly(&folder.join(".lock"))))
    }

    fn list(&self, drawer: Drawer) -> Result<Vec<String>, Refusal> {
        let mut names = BTreeSet::new();
        if let Ok(folder) = self.folder(drawer) {
            if drawer == Drawer::Packs && self.chosen_folder.is_some() && !folder.is_dir() {
                let folder = folder.display();
                return Err(format!(
                    "The pack folder {folder} has gone. Choose another in the settings."
                )
                .into());
            }
            names.extend(
                files::names_in(&folder)?.into_iter().filter(|name| folder.join(name).is_file()),
            );
        }
        for (file, contents) in self.unsaved().notes.iter().filter(|_| drawer == Drawer::Notes) {
            if contents.is_some() {
                names.insert(file.clone());
            } else {
                names.remove(file);
            }
        }
        Ok(names.into_iter().collect())
    }

    fn read(&self, drawer: Drawer, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        if let Some(contents) = self.unsaved().notes.get(file).filter(|_| drawer == Drawer::Notes) {
            return Ok(contents.clone());
        }
        let Ok(folder) = self.folder(drawer) else { return Ok(None) };
        Ok(files::read_if_there(&folder.join(file), LARGEST_PACK)?)
    }

    fn write(&self, drawer: Drawer, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal> {
        if drawer == Drawer::Packs {
            // The player asked for this file, and must hear at once if it could not be written.
            return Ok(self.write_file(drawer, file, contents)?);
        }
        self.unsaved().notes.insert(file.to_owned(), contents.map(<[u8]>::to_vec));
        if self.keeps_notes {
            self.write_notes();
        }
        Ok(())
    }

    fn today(&self) -> String {
        jiff::Zoned::now().date().to_string()
    }

    fn pack_folder(&self) -> String {
        let folder = self.folder(Drawer::Packs).map(|folder| folder.display().to_string());
        diskette_shared::text::clean_line(
            &folder.unwrap_or_else(|_| "(there is no home folder)".to_owned()),
        )
    }
}
