//! A path that knows its storage, and whose errors name it.

use std::{
    fmt,
    io::{self, ErrorKind},
    ops::Range,
    sync::Arc,
};

use super::{Lock, Storage};
use crate::Error;

/// A file or a folder. Most methods are [`Storage`]'s, and take a missing file calmly.
#[derive(Clone)]
pub(crate) struct StoragePath {
    storage: Arc<dyn Storage>,
    path: String,
    /// Whether the player may be told where it is, and not just its name.
    pub shows_paths: bool,
}

impl StoragePath {
    pub fn root(storage: Arc<dyn Storage>, shows_paths: bool) -> Self {
        Self { storage, path: String::new(), shows_paths }
    }

    pub fn join(&self, name: &str) -> Self {
        let path =
            if self.path.is_empty() { name.to_owned() } else { format!("{}/{name}", self.path) };
        Self { storage: Arc::clone(&self.storage), path, ..*self }
    }

    /// The file that has this path under another folder, with an ending added.
    pub fn mirrored_in(&self, under: &str, ending: &str) -> Self {
        let path = format!("{under}/{}.{ending}", self.path);
        Self { storage: Arc::clone(&self.storage), path, ..*self }
    }

    /// Adds the deed and the file to an error.
    fn doing<T>(&self, doing: &'static str, result: io::Result<T>) -> Result<T, Error> {
        result.map_err(|cause| Error::Io { doing, path: self.to_string(), cause })
    }

    /// The same, but that the file is missing is no error.
    fn if_there<T>(&self, doing: &'static str, result: io::Result<T>) -> Result<Option<T>, Error> {
        match result {
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            result => self.doing(doing, result).map(Some),
        }
    }

    pub fn size(&self) -> Result<Option<u64>, Error> {
        self.if_there("read", self.storage.size(&self.path))
    }

    /// Whether anything has this name, even something that is no ordinary file.
    pub fn exists(&self) -> Result<bool, Error> {
        match self.size() {
            Err(Error::Io { cause, .. }) if cause.kind() == ErrorKind::InvalidInput => Ok(true),
            size => Ok(size?.is_some()),
        }
    }

    pub fn stamp(&self) -> Option<u64> {
        self.storage.stamp(&self.path)
    }

    pub fn read(&self, range: Range<u64>) -> Result<Vec<u8>, Error> {
        self.doing("read", self.storage.read(&self.path, range))
    }

    /// Reads the whole file, or refuses a large one without reading it.
    pub fn read_at_most(&self, megabytes: u64) -> Result<Option<Vec<u8>>, Error> {
        let limit = megabytes << 20;
        match self.size()? {
            None => Ok(None),
            Some(size) if size > limit => {
                Err(Error::TooLarge { path: self.to_string(), megabytes })
            }
            Some(_) => self.if_there("read", self.storage.read(&self.path, 0..limit)),
        }
    }

    /// The names in the folder, in order, if there is such a folder.
    pub fn list(&self) -> Result<Option<Vec<String>>, Error> {
        let mut names = self.if_there("read", self.storage.list(&self.path))?;
        if let Some(names) = &mut names {
            names.sort();
        }
        Ok(names)
    }

    /// Those of these names that are ordinary files in the folder.
    pub fn ordinary_files(&self, mut names: Vec<String>) -> Vec<String> {
        names.retain(|name| matches!(self.join(name).size(), Ok(Some(_))));
        names
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.doing("write", self.storage.write(&self.path, bytes))
    }

    pub fn append(&self, bytes: &[u8]) -> Result<(), Error> {
        self.doing("write", self.storage.append(&self.path, bytes))
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), Error> {
        self.doing("write", self.storage.replace(&self.path, bytes))
    }

    pub fn replace_or_remove(&self, contents: Option<&[u8]>) -> Result<(), Error> {
        match contents {
            Some(contents) => self.replace(contents),
            None => self.remove(),
        }
    }

    pub fn sync(&self) -> Result<(), Error> {
        self.doing("write", self.storage.sync(&self.path))
    }

    pub fn sync_folder(&self) -> Result<(), Error> {
        self.doing("write", self.storage.sync_folder(&self.path))
    }

    pub fn rename(&self, to: &Self) -> Result<(), Error> {
        to.doing("write", self.storage.rename(&self.path, &to.path))
    }

    pub fn copy_if_there(&self, to: &Self) -> Result<(), Error> {
        to.if_there("write", self.storage.copy(&self.path, &to.path)).map(drop)
    }

    pub fn remove(&self) -> Result<(), Error> {
        self.if_there("delete", self.storage.remove(&self.path)).map(drop)
    }

    pub fn lock(&self, wait: bool) -> Result<Option<Lock>, Error> {
        self.doing("write", self.storage.lock(&self.path, wait))
    }
}

impl fmt::Display for StoragePath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.shows_paths {
            return out.write_str(&self.storage.locate(&self.path));
        }
        out.write_str(self.path.rsplit('/').next().unwrap_or_default())
    }
}
