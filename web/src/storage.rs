//! The storage, whose files the page keeps so that they outlive a panic.

use std::{
    io::{self, ErrorKind},
    ops::Range,
};

use diskette::{Lock, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn size(path: &str) -> Option<u32>;
    fn read(path: &str, start: f64, end: f64) -> Option<Vec<u8>>;
    fn write(path: &str, bytes: &[u8]);
    fn append(path: &str, bytes: &[u8]);
    fn remove(path: &str) -> bool;
    fn list(folder: &str) -> Vec<String>;
    fn lock(path: &str) -> bool;
    fn unlock(path: &str);
}

/// All that one call of the session changes is committed to IndexedDB in one transaction, straight
/// after it. So there is nothing to sync, and the page says so if a commit fails.
pub struct BrowserStorage;

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

impl Storage for BrowserStorage {
    fn size(&self, path: &str) -> io::Result<u64> {
        Ok(size(path).ok_or(ErrorKind::NotFound)?.into())
    }

    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        Ok(read(path, range.start as f64, range.end as f64).ok_or(ErrorKind::NotFound)?)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        write(path, bytes);
        Ok(())
    }

    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        append(path, bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from, 0..u64::MAX)?;
        self.remove(from)?;
        self.write(to, &bytes)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        if remove(path) { Ok(()) } else { Err(ErrorKind::NotFound.into()) }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(list(folder))
    }

    /// It never needs to wait: tabs take turns, so no other is in the middle of anything.
    fn lock(&self, path: &str, _wait: bool) -> io::Result<Option<Lock>> {
        Ok(if lock(path) { Some(Box::new(HeldLock(path.to_owned()))) } else { None })
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn sync_folder(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}
