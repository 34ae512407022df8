//! What lies behind a [`Shelf`].

use std::{
    any::Any,
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Refusal, Shelf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drawer {
    Notes,
    Packs,
}

/// One game's files. Every name that it is given has been checked.
pub trait Store: Send + Sync {
    /// Keeps other processes out until the value returned is dropped.
    fn hold(&self) -> Box<dyn Any>;
    fn list(&self, drawer: Drawer) -> Result<Vec<String>, Refusal>;
    fn read(&self, drawer: Drawer, file: &str) -> Result<Option<Vec<u8>>, Refusal>;
    /// Replaces the file whole, or with `None` removes it.
    fn write(&self, drawer: Drawer, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal>;
    fn pack_folder(&self) -> String;
    fn today(&self) -> String;
}

/// Runs `work` on a shelf, and stores its writes if it succeeds.
pub fn use_shelf<T>(
    store: &Arc<dyn Store>,
    work: impl FnOnce(&mut Shelf) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut shelf = Shelf::new(Arc::clone(store));
    let result = work(&mut shelf)?;
    shelf.commit().map(|()| result)
}

type Files = BTreeMap<(Drawer, String), Vec<u8>>;

/// A store that ends with the process.
#[derive(Default)]
pub struct MemoryStore(Mutex<Files>);

impl MemoryStore {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn hold(&self) -> Box<dyn Any> {
        Box::new(())
    }

    fn list(&self, drawer: Drawer) -> Result<Vec<String>, Refusal> {
        Ok(self
            .files()
            .keys()
            .filter(|(of, _)| *of == drawer)
            .map(|(_, file)| file.clone())
            .collect())
    }

    fn read(&self, drawer: Drawer, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self.files().get(&(drawer, file.to_owned())).cloned())
    }

    fn write(&self, drawer: Drawer, file: &str, contents: Option<&[u8]>) -> Result<(), Refusal> {
        let key = (drawer, file.to_owned());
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
}
