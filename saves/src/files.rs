//! Careful reading and writing of single files.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    thread,
    time::Duration,
};

use crate::{Error, error::Doing};

/// Reads a whole file, or refuses a large one without reading it.
pub fn read_at_most(path: &Path, megabytes: u64) -> Result<Vec<u8>, Error> {
    let limit = megabytes << 20;
    let file = File::open(path).doing("read", path)?;
    let length = file.metadata().doing("read", path)?.len();
    let mut bytes = Vec::new();
    if length <= limit {
        // A pipe has no length, so the reading is bounded too.
        bytes.reserve(length as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).doing("read", path)?;
    }
    if length.max(bytes.len() as u64) > limit {
        return Err(Error::TooLarge { path: path.to_owned(), megabytes });
    }
    Ok(bytes)
}

/// Like [`read_at_most`], for a file that need not exist.
pub(crate) fn read_if_there(path: &Path, megabytes: u64) -> Result<Option<Vec<u8>>, Error> {
    match read_at_most(path, megabytes) {
        Err(Error::Io { cause, .. }) if is_absence(&cause) => Ok(None),
        read => read.map(Some),
    }
}

pub(crate) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The names in a folder, or none if there is no such folder.
pub(crate) fn names_in(folder: &Path) -> Result<Vec<String>, Error> {
    match fs::read_dir(folder) {
        Err(cause) if is_absence(&cause) => Ok(Vec::new()),
        entries => {
            let entries = entries.doing("read", folder)?.filter_map(Result::ok);
            Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
        }
    }
}

pub(crate) fn make_folder_for(path: &Path) -> Result<(), Error> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).doing("create", folder))
}

/// Replaces a file whole: whatever happens, it holds either its old contents or the new.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Error> {
    make_folder_for(path)?;
    // Someone who keeps their settings behind a link expects the link to survive.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(folder, create).doing("write", path)?;
    let file = draft.as_file_mut();
    file.write_all(contents).and_then(|()| file.sync_all()).doing("write", path)?;
    draft.persist(path).map(drop).map_err(|failure| failure.error).doing("write", path)
}

pub(crate) fn remove_if_there(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(cause) if is_absence(&cause) => Ok(()),
        removed => removed.doing("delete", path),
    }
}

/// Takes the system's lock on a file, unless another holds it. The lock ends with the process
/// however that ends, so there is never a stale one to clear away.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>, Error> {
    make_folder_for(path)?;
    let created = OpenOptions::new().append(true).create(true).read(true).open(path);
    let file = created.or_else(|cause| File::open(path).map_err(|_| cause)).doing("write", path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // A file system without locks is no reason to go without saves.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

/// Waits for a lock that others hold only briefly. One that is stuck is given up on, since a
/// frozen game would be worse than a race.
pub(crate) fn lock_briefly(path: &Path) -> Option<File> {
    for _ in 0..1000 {
        match try_lock(path).ok()? {
            None => thread::sleep(Duration::from_millis(5)),
            lock => return lock,
        }
    }
    None
}
