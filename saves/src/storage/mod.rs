//! Where bytes are kept: the trait, and its backends.

#[cfg(not(target_family = "wasm"))]
mod files;
mod memory;
mod path;

use std::{any::Any, io, ops::Range};

#[cfg(not(target_family = "wasm"))]
pub use files::{FileStorage, replace_file};
pub use memory::MemoryStorage;
pub(crate) use path::StoragePath;

/// How the name of a file ends while it waits to replace another.
pub(crate) const PART: &str = ".diskette-part";

/// A lock that is held until it is dropped.
pub type Lock = Box<dyn Any + Send>;

/// Named files of bytes: all that a session needs in order to keep saves, records and settings.
///
/// A path is relative, has `/` between its parts, and never holds `..`, such as
/// `saves/climb/game-1.json`. Folders come into being with their first file. A file that is not
/// there is an error of the kind [`NotFound`](io::ErrorKind::NotFound).
///
/// A crash may lose or tear whatever has not been synced: a file's contents until
/// [`sync`](Self::sync), and its name until [`sync_folder`](Self::sync_folder). Any call may fail,
/// and play then goes on until it works again.
///
/// ```
/// # use diskette_saves::{MemoryStorage, Storage};
/// let storage = MemoryStorage::new();
/// storage.replace("notes/a.txt", b"one")?;
/// storage.append("notes/a.txt", b" two")?;
/// assert_eq!(storage.read("notes/a.txt", 4..100)?, b"two");
/// assert_eq!(storage.list("notes")?, ["a.txt"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub trait Storage: Send + Sync {
    /// A file's length in bytes.
    fn size(&self, path: &str) -> io::Result<u64>;

    /// As much of `range` as the file has.
    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>>;

    /// Makes a new file, in place of any with this name.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file, which is made if need be.
    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name in the same folder, replacing any file of that name, in one step.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Takes the lock with this name, or returns `None` if another session holds it. With `wait`,
    /// the holder will soon let go, and is worth a few seconds' wait.
    fn lock(&self, path: &str, wait: bool) -> io::Result<Option<Lock>>;

    /// Makes a file's contents survive a power cut.
    fn sync(&self, path: &str) -> io::Result<()>;

    /// Makes the names that have come and gone in a folder survive a power cut.
    fn sync_folder(&self, folder: &str) -> io::Result<()>;

    /// Makes a synced copy of a synced file. The two may share their contents, as hard links do.
    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from, 0..u64::MAX)?)?;
        self.sync(to)
    }

    /// Replaces a file for good. Whatever happens, it holds either its old contents or the new.
    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let part = format!("{folder}.{name}{PART}");
        self.write(&part, bytes)?;
        self.sync(&part)?;
        self.rename(&part, path)?;
        self.sync_folder(folder.trim_end_matches('/'))
    }

    /// A number that changes whenever a file's contents do, or the names in a folder. It saves reading
    /// a crowded folder or a large pack again; with none, they are read each time.
    fn stamp(&self, _path: &str) -> Option<u64> {
        None
    }

    /// Where a player would look for this path.
    fn locate(&self, path: &str) -> String {
        path.to_owned()
    }
}
