//! A storage in the file system.

#![allow(clippy::disallowed_methods, reason = "this is the one module that touches files")]

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::{
    ffi::OsString,
    fs::{self, File, OpenOptions, TryLockError},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{Lock, PART, Storage};
use crate::home::is_a_settings_file;

/// A lock that is stuck is given up on, since a frozen game would be worse than a race.
const LOCK_TRIES: u32 = 1000;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);
const MOST_LINKS: usize = 40;

/// Files in a folder. Its locks are the system's, so they keep other processes out too, and end
/// with the process however that ends.
#[derive(Clone, Debug)]
pub struct FileStorage {
    folders: Option<Folders>,
}

#[derive(Clone, Debug)]
struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl FileStorage {
    /// Everything under one folder, which is made when it is first written to.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { folders: Some(Folders { settings: data.clone(), data }) }
    }

    /// Wherever this system keeps the files of a program with this name. For a user with no home
    /// folder it is empty, and every write fails with that reason.
    pub fn of_program(name: &str) -> Self {
        let folders = directories::ProjectDirs::from("", "", name).map(|system| Folders {
            settings: system.config_dir().to_owned(),
            data: system.data_dir().to_owned(),
        });
        Self { folders }
    }

    fn path(&self, path: &str) -> io::Result<PathBuf> {
        let Some(folders) = &self.folders else {
            let why = "there is no home folder to keep files in; name one with --home";
            return Err(io::Error::new(ErrorKind::NotFound, why));
        };
        let mut found =
            if is_a_settings_file(path) { &folders.settings } else { &folders.data }.clone();
        found.extend(path.split_terminator('/'));
        Ok(found)
    }

    /// The same, with its folder made.
    fn path_to_write(&self, path: &str) -> io::Result<PathBuf> {
        let path = self.path(path)?;
        make_folder(folder_of(&path))?;
        Ok(path)
    }
}

impl Storage for FileStorage {
    fn size(&self, path: &str) -> io::Result<u64> {
        size(&self.path(path)?)
    }

    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let path = self.path(path)?;
        let expected = size(&path)?.min(range.end).saturating_sub(range.start);
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(expected as usize + 1)?;
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(range.start))?;
        file.take(range.end.saturating_sub(range.start)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        create(&self.path_to_write(path)?)?.write_all(bytes)
    }

    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        open_to_append(&self.path_to_write(path)?)?.write_all(bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        fs::remove_file(self.path(path)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(self.path(folder)?)?.filter_map(Result::ok);
        Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn lock(&self, path: &str, wait: bool) -> io::Result<Option<Lock>> {
        let path = self.path_to_write(path)?;
        for _ in 0..LOCK_TRIES {
            let file = match open_to_append(&path) {
                // A lock that cannot be written can still be taken.
                Err(_) if path.is_file() => File::open(&path)?,
                opened => opened?,
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if wait => thread::sleep(BETWEEN_TRIES),
                Err(TryLockError::WouldBlock) => break,
                // Its last holder may have removed it, and then the lock would keep nobody out.
                Ok(()) if was_removed(&file) => {}
                // A file system without locks is no reason to go without saves.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Box::new(file))),
            }
        }
        Ok(None)
    }

    fn sync(&self, path: &str) -> io::Result<()> {
        OpenOptions::new().read(true).write(cfg!(windows)).open(self.path(path)?)?.sync_all()
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        sync_folder(&self.path(folder)?)
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        let source = self.path(from)?;
        let target = self.path(to)?;
        size(&source)?;
        drop(fs::remove_file(&target));
        if fs::hard_link(&source, &target).is_ok() {
            return Ok(());
        }
        fs::copy(source, target)?;
        self.sync(to)
    }

    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        replace_file(&self.path(path)?, bytes)
    }

    fn stamp(&self, path: &str) -> Option<u64> {
        let found = fs::metadata(self.path(path).ok()?).ok()?;
        let mut hasher = DefaultHasher::new();
        (found.modified().ok()?, found.len()).hash(&mut hasher);
        // Tools that copy files put the date of modification back, but cannot put this one back.
        #[cfg(unix)]
        (found.ino(), found.ctime(), found.ctime_nsec()).hash(&mut hasher);
        Some(hasher.finish())
    }

    fn locate(&self, path: &str) -> String {
        self.path(path).map_or_else(|_| path.to_owned(), |path| path.display().to_string())
    }
}

/// Replaces a file whole. It keeps its permissions, and a symbolic link to it stays a link.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path);
    let folder = folder_of(&path);
    make_folder(folder)?;
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), PART.as_ref()]);
    let part = folder.join(name);
    let replaced = create(&part).and_then(|mut file| {
        if let Ok(old) = fs::metadata(&path) {
            // Some file systems have no permissions to set.
            drop(file.set_permissions(old.permissions()));
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&part, &path)
    });
    if replaced.is_err() {
        drop(fs::remove_file(&part));
    }
    replaced?;
    sync_folder(folder)
}

/// What a path leads to, which need not exist.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

/// Only an ordinary file has a size. Opening a pipe would wait for ever.
fn size(path: &Path) -> io::Result<u64> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    Ok(found.len())
}

/// The old file is removed and never emptied, since it may be a hard link to one that matters.
fn create(path: &Path) -> io::Result<File> {
    drop(fs::remove_file(path));
    File::create_new(path)
}

fn open_to_append(path: &Path) -> io::Result<File> {
    match size(path) {
        Err(cause) if cause.kind() == ErrorKind::InvalidInput => Err(cause),
        _ => OpenOptions::new().read(true).append(true).create(true).open(path),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Makes a folder and those above it, so that they survive a power cut.
fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|above| !above.is_dir()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(|made| sync_folder(folder_of(made)))
}

/// Not every system can open a folder or sync one, and nothing more can be done on those.
fn sync_folder(folder: &Path) -> io::Result<()> {
    let Ok(folder) = File::open(folder) else { return Ok(()) };
    match folder.sync_all() {
        Err(cause) if matches!(cause.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

#[cfg(unix)]
fn was_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|found| found.nlink() == 0)
}

#[cfg(not(unix))]
fn was_removed(_: &File) -> bool {
    false
}
