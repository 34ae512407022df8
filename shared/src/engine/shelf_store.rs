//! What lies behind a [`Shelf`].

use std::{
    any::Any,
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::value::RawValue;

use crate::{Refusal, Shelf};

/// The two kinds of file on a shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShelfPart {
    Notes,
    Packs,
}

/// One game's files. Every name that it is given has been checked.
pub trait ShelfStore: Send + Sync {
    /// Keeps other processes out until the value returned is dropped.
    fn lock(&self) -> Box<dyn Any>;
    fn list(&self, part: ShelfPart) -> Result<Vec<String>, Refusal>;
    fn read(&self, part: ShelfPart, file: &str) -> Result<Option<Vec<u8>>, Refusal>;
    /// Replaces the file whole, or with `None` removes it.
    fn write(&self, part: ShelfPart, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal>;
    /// The game's index of its notes, unless something else has changed them since it was set.
    fn index(&self) -> Option<Arc<RawValue>> {
        None
    }
    /// Ends a run of writes, which may have come with a new index.
    fn finish_writes(&self, _index: Option<Arc<RawValue>>) {}
    /// A number that changes with a pack, where that is quicker to learn than its contents.
    fn pack_stamp(&self, _file: &str) -> Option<u64> {
        None
    }
    /// Where the packs are, as the player is told it.
    fn pack_folder(&self) -> String;
    /// The player's own date.
    fn today(&self) -> String;
    fn cache(&self) -> &ShelfCache;
}

/// The one value that [`Shelf::cached`] keeps, with the hash of its key.
#[derive(Default)]
pub struct ShelfCache(Mutex<Option<(u64, Arc<dyn Any + Send + Sync>)>>);

impl ShelfCache {
    pub(crate) fn get<T: Any + Send + Sync>(&self, key: u64) -> Option<Arc<T>> {
        let (kept, value) = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        if kept == key { value.downcast().ok() } else { None }
    }

    pub(crate) fn set(&self, key: u64, value: Arc<dyn Any + Send + Sync>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((key, value));
    }
}

/// Runs `work` on a shelf, and stores its writes if it succeeds.
pub fn use_shelf<T>(
    store: &Arc<dyn ShelfStore>,
    work: impl FnOnce(&mut Shelf) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut shelf = Shelf::new(Arc::clone(store));
    let result = work(&mut shelf)?;
    shelf.commit()?;
    Ok(result)
}

type Files = BTreeMap<(ShelfPart, String), Vec<u8>>;

/// A store that ends with the process.
#[derive(Default)]
pub struct MemoryShelf {
    files: Mutex<Files>,
    cache: ShelfCache,
}

impl MemoryShelf {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ShelfStore for MemoryShelf {
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    fn list(&self, part: ShelfPart) -> Result<Vec<String>, Refusal> {
        Ok(self
            .files()
            .keys()
            .filter(|(of, _)| *of == part)
            .map(|(_, file)| file.clone())
            .collect())
    }

    fn read(&self, part: ShelfPart, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self.files().get(&(part, file.to_owned())).cloned())
    }

    fn write(&self, part: ShelfPart, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal> {
        let key = (part, file.to_owned());
        match contents {
            Some(contents) => self.files().insert(key, contents.to_vec()),
            None => self.files().remove(&key),
        };
        Ok(())
    }

    fn pack_folder(&self) -> String {
        "(in memory)".to_owned()
    }

    fn today(&self) -> String {
        "1986-01-01".to_owned()
    }

    fn cache(&self) -> &ShelfCache {
        &self.cache
    }
}
