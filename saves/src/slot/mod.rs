//! One playthrough's files, and reading them. Writing needs a [`HeldSlot`].

mod held;
mod idle;
mod shortlist;

use std::{cmp::Reverse, collections::BTreeSet};

use diskette_shared::{
    Refusal,
    engine::{Entry, Playthrough, Save},
    text,
};
pub use held::HeldSlot;
pub(crate) use held::tidy;
pub use shortlist::{FolderScan, Shortlist};

use crate::{
    Error,
    move_list::{self, MoveList},
    storage::StoragePath,
};

const LARGEST_SAVE_MB: u64 = 64;
const LONGEST_NAME: usize = 100;
/// How many other slots' move lists are searched for a history that has gone astray.
const NEIGHBOURS: usize = 4;

const SNAPSHOT: &str = "json";
const PREVIOUS: &str = "previous";
const MOVES: &str = "moves";
const DRAFT: &str = "draft";
/// These three are hidden files.
const IDLE: &str = "idle";
const LOCK: &str = "lock";
/// Marks a slot that is being made or removed. While it has no snapshot, its files are litter.
const PENDING: &str = "pending";

/// A name in a game's folder. Reading needs no lock, because a snapshot is only ever replaced whole.
#[derive(Clone)]
pub struct Slot {
    folder: StoragePath,
    name: String,
}

/// The slots among a folder's files. One whose snapshot has gone is still there while its previous one is.
fn in_listing(folder: &StoragePath, files: &[String]) -> Vec<Slot> {
    let is_pending = |name| files.binary_search(&format!(".{name}.{PENDING}")).is_ok();
    let names = files.iter().filter_map(|file| match file.rsplit_once('.')? {
        (name, SNAPSHOT) => Some(name),
        (name, PREVIOUS) if !is_pending(name) => Some(name),
        _ => None,
    });
    let names: BTreeSet<_> = names.filter(|name| text::check_name(name).is_ok()).collect();
    names.into_iter().map(|name| Slot::new(folder.clone(), name)).collect()
}

impl Slot {
    pub(crate) fn new(folder: StoragePath, name: &str) -> Self {
        Self { folder, name: name.to_owned() }
    }

    /// Checks the name for a new slot. It leaves room for what a sync tool adds to a conflict copy.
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

    /// What the player calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Makes a change to this slot's files, and notes it in the folder's [`Shortlist`].
    pub(crate) fn change<T>(&self, change: impl FnOnce() -> T) -> T {
        shortlist::updating_across(&self.folder, &[&self.name], change)
    }

    fn file(&self, ending: &str) -> StoragePath {
        let dot = if matches!(ending, IDLE | LOCK | PENDING) { "." } else { "" };
        self.folder.join(&format!("{dot}{}.{ending}", self.name))
    }

    /// The snapshot's file, as the player may be told of it.
    pub fn path(&self) -> String {
        self.file(SNAPSHOT).to_string()
    }

    /// Whether it holds a game, even a damaged one.
    pub fn exists(&self) -> Result<bool, Error> {
        if self.file(SNAPSHOT).exists()? {
            return Ok(true);
        }
        Ok(self.file(PREVIOUS).exists()? && !self.file(PENDING).exists()?)
    }

    /// The snapshot.
    pub fn read(&self) -> Result<Save, Error> {
        self.read_file(SNAPSHOT)?.ok_or_else(|| self.why_no_snapshot())
    }

    /// The snapshot, if there is one.
    pub(crate) fn read_if_there(&self) -> Result<Option<Save>, Error> {
        self.read_file(SNAPSHOT)
    }

    /// The good snapshot that the present one replaced, if it can be read.
    pub fn read_previous(&self) -> Option<Save> {
        self.read_file(PREVIOUS).ok()?
    }

    fn read_file(&self, ending: &str) -> Result<Option<Save>, Error> {
        let file = self.file(ending);
        let Some(bytes) = file.read_at_most(LARGEST_SAVE_MB)? else { return Ok(None) };
        let save = Save::parse(&bytes);
        save.map(Some).map_err(|why| Error::Unreadable { path: file.to_string(), why })
    }

    fn why_no_snapshot(&self) -> Error {
        let name = self.name.clone();
        match self.exists() {
            Ok(true) => Error::SnapshotMissing { name, path: self.path() },
            Ok(false) => Error::NoSlot { name, path: self.path() },
            Err(error) => error,
        }
    }

    pub(crate) fn move_list(&self, length: u64) -> MoveList {
        MoveList::new(self.folder.clone(), self.file(MOVES), length)
    }

    /// The moves that led to a game from this slot, as far back as they can be shown to be its own.
    pub fn history(&self, game: &Playthrough) -> Vec<Entry> {
        let made = game.save.moves;
        if made == 0 {
            return Vec::new();
        }
        let mut run = self.move_list(game.save.history_bytes).read_for_export();
        run.retain(|entry| entry.n <= made);
        if run.last().is_none_or(|last| last.n != made) || !game.follows_from(&run) {
            run.clear();
        }
        if run.len() as u64 == made {
            return run;
        }
        std::cmp::max_by_key(game.salvage(self.all_lines()), run, Vec::len)
    }

    /// Every line that may be this slot's, its own last. A sync tool settles each file's conflict
    /// by itself, so the right list may have been given a name like this one's.
    pub(crate) fn all_lines(&self) -> Vec<Entry> {
        let files = self.folder.list().ok().flatten().unwrap_or_default();
        let lists = files.iter().filter_map(|file| file.strip_suffix(&format!(".{MOVES}")));
        let mut others: Vec<_> = lists.filter(|name| *name != self.name).collect();
        let likeness =
            |name: &str| name.bytes().zip(self.name.bytes()).take_while(|(a, b)| a == b).count();
        others.sort_by_key(|name| Reverse((likeness(name), name.len())));
        let mut lines = Vec::new();
        for name in others.into_iter().take(NEIGHBOURS).rev() {
            let list = Self::new(self.folder.clone(), name).file(MOVES);
            lines.extend(move_list::every_line(&list, move_list::LONGEST_LINE / NEIGHBOURS as u64));
        }
        lines.extend(move_list::every_line(&self.file(MOVES), move_list::LONGEST_LINE));
        lines
    }
}
