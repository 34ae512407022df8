//! Slots, records and shelves: the only code that knows Diskette's file layout.
//!
//! The formats are written once, over the [`Storage`] trait. That trait and its two backends are
//! public, and `diskette` re-exports them. The rest is hidden, and serves only the launcher, which
//! is released in step with this crate:
//!
//! | Type | Job |
//! |---|---|
//! | `Home` | finds each file in a storage |
//! | `Slot`, `HeldSlot` | one playthrough's files, to read, and under lock to write |
//! | `FolderScan`, `Shortlist` | all of a game's slots; and the first few, kept for a crowded folder |
//! | `Autosaver`, `SlotWriter` | the queue of what is still to be written |
//! | `Export` | a save and its moves in one file |
//! | `Mark`, `Play`, `Record` | one thing that happened to a playthrough; all that did; and plays added up |
//! | `StoredShelf` | a game's notes and packs |
//!
//! The files are what lasts; `docs/saves.md` describes them.

// Outside `storage::files`, nothing here touches a file, a clock, a thread or the environment.
#![deny(clippy::disallowed_methods)]

mod autosave;
mod error;
mod export;
mod home;
mod index;
mod move_list;
mod notes;
mod records;
mod shelf;
mod slot;
mod storage;

#[cfg(not(target_family = "wasm"))]
pub use storage::FileStorage;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use storage::replace_file;
pub use storage::{Lock, MemoryStorage, Storage};
#[doc(hidden)]
pub use {
    autosave::{Autosaver, DeferredWakes, Round, SlotWriter},
    error::Error,
    export::{Export, LARGEST_EXPORT_MB},
    home::{Home, Quota},
    records::{Best, Ending, Ledger, Mark, Play, Record},
    shelf::{LARGEST_PACK_MB, StoredShelf},
    slot::{FolderScan, HeldSlot, Shortlist, Slot},
};

/// Locks a mutex. Nothing here is left half changed by a panic, so a poisoned one is as good.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
