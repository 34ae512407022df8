//! Slots, records and shelves on disk: the only code that knows Diskette's file layout.
//!
//! This crate serves the `diskette` launcher, is released in step with it, and has **no public
//! API** of its own. The files that it writes are what lasts; `docs/saves.md` describes them.

#![allow(missing_docs)]

mod error;
mod export;
mod files;
mod home;
mod move_list;
mod records;
mod scribe;
mod shelf;
mod slot;

#[doc(hidden)]
pub use {
    error::Error,
    export::Export,
    files::{read_at_most, replace},
    home::Home,
    records::{Best, Mark, Record},
    scribe::Scribe,
    shelf::{DiskShelf, LARGEST_PACK},
    slot::{HeldSlot, Slot},
};
