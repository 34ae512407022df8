//! A small file that saves reading a crowded folder.
//!
//! It carries the folder's [stamp](crate::Storage::stamp), and so stops counting as soon as anything
//! else changes the folder. It can always be made again, so it is not synced and its failures are
//! not reported.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::storage::StoragePath;

const LARGEST_MB: u64 = 32;

#[derive(Serialize, Deserialize)]
struct Stamped<T> {
    stamp: u64,
    contents: T,
}

fn file_of(folder: &StoragePath) -> StoragePath {
    folder.mirrored_in("indexes", "json")
}

/// The folder's index, if it has one that still counts.
pub(crate) fn read<T: DeserializeOwned>(folder: &StoragePath) -> Option<T> {
    let stamp = folder.stamp()?;
    let bytes = file_of(folder).read_at_most(LARGEST_MB).ok()??;
    let index: Stamped<T> = serde_json::from_slice(&bytes).ok()?;
    if index.stamp == stamp { Some(index.contents) } else { None }
}

/// Writes an index of the folder as it was when it had this stamp.
pub(crate) fn write(folder: &StoragePath, stamp: Option<u64>, contents: &impl Serialize) {
    if let Some(stamp) = stamp
        && let Ok(bytes) = serde_json::to_vec(&Stamped { stamp, contents })
    {
        drop(file_of(folder).write(&bytes));
    }
}
