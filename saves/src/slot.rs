//! One playthrough's files: the snapshot, the one before it, the move list and the lock.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use diskette_shared::{
    Refusal,
    engine::{Entry, Save},
    text,
};

use crate::{Error, error::Doing, files, move_list::MoveList};

const LARGEST_SAVE_MB: u64 = 64;
const LONGEST_NAME: usize = 100;

const SNAPSHOT: &str = "json";
const PREVIOUS: &str = "previous";
const MOVES: &str = "moves";
const DRAFT: &str = "draft";

/// A name in a game's folder. Reading needs no lock, because a snapshot is only ever replaced whole.
#[derive(Clone, Debug)]
pub struct Slot {
    folder: PathBuf,
    name: String,
}

impl Slot {
    pub(crate) fn new(folder: PathBuf, name: &str) -> Self {
        Self { folder, name: name.to_owned() }
    }

    pub fn check_name(name: &str) -> Result<(), Refusal> {
        text::check_name(name)?;
        if name.len() > LONGEST_NAME {
            return Err(format!(
                "A slot's name can have at most {LONGEST_NAME} bytes. Choose a shorter one."
            )
            .into());
        }
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.name))
    }

    fn lock_file(&self) -> PathBuf {
        self.folder.join(format!(".{}.lock", self.name))
    }

    /// The snapshot's file.
    pub fn path(&self) -> PathBuf {
        self.file(SNAPSHOT)
    }

    pub fn exists(&self) -> bool {
        fs::symlink_metadata(self.path()).is_ok()
    }

    pub fn read(&self) -> Result<Save, Error> {
        self.read_file(SNAPSHOT)
    }

    /// The good snapshot that the present one replaced.
    pub fn read_previous(&self) -> Result<Save, Error> {
        self.read_file(PREVIOUS)
    }

    fn read_file(&self, ending: &str) -> Result<Save, Error> {
        let path = self.file(ending);
        let bytes = files::read_if_there(&path, LARGEST_SAVE_MB)?.ok_or_else(|| self.absent())?;
        Save::parse(&bytes).map_err(|why| Error::Unreadable { path, why })
    }

    fn absent(&self) -> Error {
        Error::NoSlot { name: self.name.clone(), path: self.path() }
    }

    pub(crate) fn move_list(&self, length: u64) -> MoveList {
        MoveList::new(self.file(MOVES), length)
    }

    /// The moves that led to one of this slot's snapshots, as far back as they are sound.
    pub fn moves(&self, save: &Save) -> Vec<Entry> {
        let mut entries = self.move_list(save.history_bytes).read_back_to(0);
        entries.retain(|entry| entry.n <= save.moves);
        if entries.last().is_some_and(|last| last.n == save.moves) { entries } else { Vec::new() }
    }

    /// Locks the slot against other copies of the program.
    pub fn hold(&self) -> Result<HeldSlot, Error> {
        let lock =
            files::try_lock(&self.lock_file())?.ok_or_else(|| Error::InUse(self.name.clone()))?;
        Ok(HeldSlot { slot: self.clone(), _lock: lock })
    }

    fn hold_existing(&self) -> Result<HeldSlot, Error> {
        if self.exists() { self.hold() } else { Err(self.absent()) }
    }

    /// Locks the slot, which must not exist yet.
    pub fn claim(&self) -> Result<HeldSlot, Error> {
        let taken = || Error::Taken(self.name.clone());
        if self.exists() {
            return Err(taken());
        }
        // Another copy may have made it between the look and the lock.
        Some(self.hold()?).filter(|_| !self.exists()).ok_or_else(taken)
    }

    /// Claims this name or, if it is taken, the first free one like it.
    pub fn claim_or_next(&self) -> Result<HeldSlot, Error> {
        let numbered =
            self.name.strip_prefix("game-").and_then(|number| number.parse::<u32>().ok());
        let stem = &self.name
            [..(0..=LONGEST_NAME - 10).rfind(|&end| self.name.is_char_boundary(end)).unwrap_or(0)];
        let (stem, mut number) = numbered.map_or((stem, 1), |number| ("game", u64::from(number)));
        let mut slot = self.clone();
        loop {
            match slot.claim() {
                Err(Error::Taken(_) | Error::InUse(_)) => number += 1,
                claimed => return claimed,
            }
            slot.name = format!("{stem}-{number}");
        }
    }

    pub fn rename(&self, name: &str) -> Result<(), Error> {
        Self::check_name(name)?;
        let old = self.hold_existing()?;
        let new = Self::new(self.folder.clone(), name).claim()?;
        // The snapshot goes first: an interruption after it costs history, and never the game.
        for ending in [SNAPSHOT, MOVES, PREVIOUS] {
            match fs::rename(self.file(ending), new.slot.file(ending)) {
                Err(cause) if ending != SNAPSHOT && files::is_absence(&cause) => {}
                renamed => renamed.doing("rename", &self.file(ending))?,
            }
        }
        old.clear_away()
    }

    /// Deletes the slot's files.
    pub fn delete(&self) -> Result<(), Error> {
        self.hold_existing()?.clear_away()
    }

    /// Takes a slot that cannot be read off the list, but keeps its snapshot under another name,
    /// since a person or a later version may yet make sense of it. Returns that name.
    pub fn set_aside(&self) -> Result<PathBuf, Error> {
        let held = self.hold_existing()?;
        let mut number = 1;
        let kept = |number: u32, ending| self.file(&format!("{ending}.unread-{number}"));
        while kept(number, SNAPSHOT).exists() {
            number += 1;
        }
        fs::rename(self.path(), kept(number, SNAPSHOT)).doing("rename", &self.path())?;
        for ending in [MOVES, PREVIOUS].into_iter().filter(|ending| self.file(ending).exists()) {
            fs::rename(self.file(ending), kept(number, ending))
                .doing("rename", &self.file(ending))?;
        }
        held.clear_away().map(|()| kept(number, SNAPSHOT))
    }
}

/// A slot that no other copy of the program can write.
#[derive(Debug)]
pub struct HeldSlot {
    slot: Slot,
    _lock: File,
}

impl HeldSlot {
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Fills a newly claimed slot with a whole game.
    pub fn fill(&self, mut save: Save, moves: &[Entry]) -> Result<(), Error> {
        let list = self.slot.move_list(0);
        list.append(moves)?;
        save.history_bytes = list.length();
        self.write(&save)
    }

    /// Replaces the snapshot, keeping the old one as the previous. At every instant the slot has a
    /// whole snapshot under its own name.
    pub(crate) fn write(&self, save: &Save) -> Result<(), Error> {
        let [path, previous, draft] =
            [SNAPSHOT, PREVIOUS, DRAFT].map(|ending| self.slot.file(ending));
        let json = save.to_json()?;
        files::make_folder_for(&path)?;
        let drafted = File::create(&draft).and_then(|mut file| {
            file.write_all(json.as_bytes())?;
            file.sync_all()
        });
        if drafted.is_err() {
            drop(fs::remove_file(&draft));
        }
        drafted.doing("write", &path)?;
        // The spare is a comfort, so failing to keep one does not stop the save.
        drop(fs::remove_file(&previous));
        drop(fs::hard_link(&path, &previous).or_else(|_| fs::copy(&path, &previous).map(drop)));
        fs::rename(&draft, &path).doing("write", &path)
    }

    /// Makes the last rename survive a power cut, on the systems that can open a folder.
    pub(crate) fn sync_folder(&self) {
        drop(File::open(&self.slot.folder).and_then(|folder| folder.sync_all()));
    }

    fn clear_away(self) -> Result<(), Error> {
        let slot = &self.slot;
        [SNAPSHOT, MOVES, PREVIOUS, DRAFT]
            .iter()
            .try_for_each(|ending| files::remove_if_there(&slot.file(ending)))?;
        files::remove_if_there(&slot.lock_file())
    }
}
