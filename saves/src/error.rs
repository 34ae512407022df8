//! What can go wrong in a storage, in words that name the file and say what to do.

use std::io;

use diskette_shared::Refusal;

/// Each `path` is the file as the player may be told of it.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Error {
    #[error(transparent)]
    BadName(#[from] Refusal),
    #[error("Cannot {doing} {path}: {cause}.")]
    Io { doing: &'static str, path: String, cause: io::Error },
    #[error("Cannot open {path}: {why}. The file is left as it is.")]
    Unreadable { path: String, why: Refusal },
    #[error("Cannot read {path}: it is larger than the limit of {megabytes} MB.")]
    TooLarge { path: String, megabytes: u64 },
    #[error(
        "The slot \"{0}\" is open in another running copy. Leave the game there first, or start a new game."
    )]
    InUse(String),
    #[error("There is already a slot named \"{0}\". Choose another name.")]
    Taken(String),
    #[error("There is no slot named \"{name}\" ({path} does not exist).")]
    NoSlot { name: String, path: String },
    #[error(
        "The slot \"{name}\" is damaged: {path} is missing. Its other files are left as they are."
    )]
    SnapshotMissing { name: String, path: String },
    #[error("A guest may keep {0} saves of each game. Delete one to make room for another.")]
    NoRoom(usize),
    #[error("The game has a bug, and would not open its own save: {0}.")]
    Unsound(String),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}
