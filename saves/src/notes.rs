//! A game's notes in a storage, with those that are still on their way there.
//!
//! The folder's lock is held from the first read until what came of it has been written, so no other
//! program works from a stale note.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, Weak},
};

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::{
    Error, Home, LARGEST_PACK_MB, Lock, autosave::Waker, index, locked, storage::StoragePath,
};

/// The folder's lock, which lasts while a move or a waiting write has a share in it.
pub(crate) type SharedLock = Arc<Mutex<Lock>>;

pub(crate) struct Notes {
    pub folder: StoragePath,
    /// There is none under `--no-save`, which keeps notes in memory.
    waker: Option<Arc<Waker>>,
    lock: Mutex<Weak<Mutex<Lock>>>,
    /// This is only ever locked briefly, and `writing` for as long as a write takes.
    unsaved: Mutex<Unsaved>,
    writing: Mutex<()>,
}

#[derive(Default)]
struct Unsaved {
    /// `None` is a removal.
    files: BTreeMap<String, Option<Arc<[u8]>>>,
    index: Option<Arc<RawValue>>,
    lock: Option<SharedLock>,
}

impl Notes {
    pub fn new(home: &Home, game: &str, waker: Option<Arc<Waker>>) -> Self {
        Self {
            folder: home.root.join("shelves").join(game),
            waker,
            lock: Mutex::default(),
            unsaved: Mutex::default(),
            writing: Mutex::default(),
        }
    }

    pub fn lock_file(&self) -> StoragePath {
        self.folder.join(".lock")
    }

    /// A lock that cannot be had is no reason to go without notes.
    pub fn lock(&self) -> Option<SharedLock> {
        self.waker.as_ref()?;
        let mut shared = locked(&self.lock);
        if let Some(lock) = shared.upgrade() {
            return Some(lock);
        }
        let lock = Arc::new(Mutex::new(self.lock_file().lock(true).ok()??));
        *shared = Arc::downgrade(&lock);
        Some(lock)
    }

    pub fn list(&self) -> Result<Vec<String>, Error> {
        // These come first, since each is in the folder before it leaves here.
        let unsaved = locked(&self.unsaved).files.clone();
        let found = self.folder.list()?.unwrap_or_default();
        let mut names: BTreeSet<_> = self.folder.ordinary_files(found).into_iter().collect();
        for (file, contents) in unsaved {
            if contents.is_some() {
                names.insert(file);
            } else {
                names.remove(&file);
            }
        }
        Ok(names.into_iter().collect())
    }

    pub fn read(&self, file: &str) -> Result<Option<Vec<u8>>, Error> {
        if let Some(contents) = locked(&self.unsaved).files.get(file) {
            return Ok(contents.as_deref().map(<[u8]>::to_vec));
        }
        self.folder.join(file).read_at_most(LARGEST_PACK_MB)
    }

    /// Takes a note, or with `None` its removal. [`finish_writes`](Self::finish_writes) sends it on.
    pub fn put(&self, file: &str, contents: Option<&[u8]>) {
        locked(&self.unsaved).files.insert(file.to_owned(), contents.map(Arc::from));
    }

    pub fn index(&self) -> Option<Arc<RawValue>> {
        let unsaved = locked(&self.unsaved).index.clone();
        unsaved.or_else(|| index::read(&self.folder))
    }

    pub fn put_index(&self, index: Arc<RawValue>) {
        locked(&self.unsaved).index = Some(index);
    }

    /// Whether nothing has changed the folder, or been cut short in it, since it was last indexed.
    pub fn is_indexed(&self) -> bool {
        index::read::<IgnoredAny>(&self.folder).is_some()
    }

    /// Leaves what has been put to the saving thread or, where none takes notes, writes it now.
    pub fn finish_writes(&self) {
        match &self.waker {
            Some(waker) if waker.takes_notes() => {
                let lock = self.lock();
                let mut unsaved = locked(&self.unsaved);
                // If the thread has written them already, nothing would release the lock.
                if !unsaved.is_empty() {
                    unsaved.lock = lock;
                    waker.wake();
                }
            }
            // The autosaver tries again after the move, and reports it if that fails too.
            _ => drop(self.write_unsaved()),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        self.waker.is_some() && !locked(&self.unsaved).is_empty()
    }

    /// Writes what it can. The game goes on with whatever the storage will not take.
    pub fn write_unsaved(&self) -> Result<(), Error> {
        let _writing = locked(&self.writing);
        if !self.has_unsaved() {
            return Ok(());
        }
        let _lock = self.lock();
        let index = self.index();
        let files = locked(&self.unsaved).files.clone();
        let mut written = Ok(());
        for (file, contents) in files {
            if let Err(error) = self.folder.join(&file).replace_or_remove(contents.as_deref()) {
                written = Err(error);
                continue;
            }
            let files = &mut locked(&self.unsaved).files;
            if files.get(&file) == Some(&contents) {
                files.remove(&file);
            }
        }

        let mut unsaved = locked(&self.unsaved);
        let newest = if unsaved.files.is_empty() { unsaved.index.take().or(index) } else { None };
        if let Some(index) = newest {
            index::write(&self.folder, self.folder.stamp(), &index);
        }
        // A failing storage must not keep other programs from the shelf for good.
        if unsaved.is_empty() || written.is_err() {
            unsaved.lock = None;
        }
        written
    }
}

impl Unsaved {
    fn is_empty(&self) -> bool {
        self.files.is_empty() && self.index.is_none()
    }
}
