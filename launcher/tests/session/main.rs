//! Tests of sessions, driven in this process with no terminal, clock or disk.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod coming_back;
mod crash_points;
mod dive;
mod embedding;
mod failing_storage;
mod keys;
mod pages;
mod player;
mod spell;
mod waiting;
