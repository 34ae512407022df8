//! Tests of the real `diskette` binary.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod bad_files;
mod codes;
mod command_line;
mod crowds;
mod daily;
mod every_game;
#[cfg(unix)]
mod failing_disks;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod guest;
mod layers;
#[cfg(unix)]
mod limits;
mod other_hands;
#[cfg(unix)]
mod packs;
mod programs;
mod releases;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod signals;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminals;
mod time_travel;

const GAMES: [&str; 5] = ["chateau", "wizards-castle", "wordplay", "runes", "galahad"];

const CASTLE: &str = "wizards-castle";
/// A game that begins at the entrance, where `up` costs a turn and does nothing else.
const QUICK: &str = "wizards-castle --seed 7 --set hero=quick";
