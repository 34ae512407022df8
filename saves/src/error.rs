//! What can go wrong on a disk, in words that name the file and say what to do.

use std::{
    io,
    path::{Path, PathBuf},
};

use diskette_shared::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no home folder to keep files in. Name one with --home.")]
    NoHome,
    #[error(transparent)]
    BadName(#[from] Refusal),
    #[error("Cannot {doing} {}: {cause}.", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("Cannot open {}: {why}. The file is left as it is.", path.display())]
    Unreadable { path: PathBuf, why: Refusal },
    #[error("Cannot read {}: it is larger than the limit of {megabytes} MB.", path.display())]
    TooLarge { path: PathBuf, megabytes: u64 },
    #[error(
        "The slot \"{0}\" is open in another running copy. Leave the game there first, or start a new game."
    )]
    InUse(String),
    #[error("There is already a slot named \"{0}\". Choose another name.")]
    Taken(String),
    #[error("There is no slot named \"{name}\" ({} does not exist).", path.display())]
    NoSlot { name: String, path: PathBuf },
}

/// Adds the deed and the file to a system error.
pub(crate) trait Doing<T> {
    fn doing(self, doing: &'static str, path: &Path) -> Result<T, Error>;
}

impl<T> Doing<T> for io::Result<T> {
    fn doing(self, doing: &'static str, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::Io { doing, path: path.to_owned(), cause })
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}
