//! A storage that ends with the program.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    ops::Range,
    sync::{Arc, Mutex},
};

use super::{Lock, Storage};
use crate::locked;

/// Files in memory, for tests and for games that need not last. Clones share the same files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    locks: BTreeSet<String>,
}

struct HeldLock {
    storage: MemoryStorage,
    path: String,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        locked(&self.storage.0).locks.remove(&self.path);
    }
}

impl MemoryStorage {
    /// An empty storage.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Storage for MemoryStorage {
    fn size(&self, path: &str) -> io::Result<u64> {
        Ok(locked(&self.0).files.get(path).ok_or(ErrorKind::NotFound)?.len() as u64)
    }

    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let contents = locked(&self.0);
        let file = contents.files.get(path).ok_or(ErrorKind::NotFound)?;
        let end = range.end.min(file.len() as u64);
        Ok(file[range.start.min(end) as usize..end as usize].to_vec())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        locked(&self.0).files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        locked(&self.0).files.entry(path.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let files = &mut locked(&self.0).files;
        let file = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        locked(&self.0).files.remove(path).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let contents = locked(&self.0);
        let inside = contents.files.keys().filter_map(|path| path.strip_prefix(&prefix));
        let names: BTreeSet<_> = inside.filter_map(|rest| rest.split('/').next()).collect();
        Ok(names.into_iter().map(str::to_owned).collect())
    }

    /// It never waits: there may be no other thread to let go.
    fn lock(&self, path: &str, _wait: bool) -> io::Result<Option<Lock>> {
        if !locked(&self.0).locks.insert(path.to_owned()) {
            return Ok(None);
        }
        Ok(Some(Box::new(HeldLock { storage: self.clone(), path: path.to_owned() })))
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn sync_folder(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}
