//! Whole lists, from bytes to puzzles and report.

mod asking;
mod files;
mod json;
mod lines;
mod parts;
mod tables;
mod workbooks;

use super::{Reading, read};

fn reading(list: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> Reading {
    read(list.as_ref(), "list.txt", settings).unwrap()
}

/// The puzzles of a list, each as `category/TEXT`.
fn taken_with(list: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> Vec<String> {
    let puzzles = reading(list, settings).puzzles;
    puzzles.iter().map(|puzzle| format!("{}/{}", puzzle.category(), puzzle.text())).collect()
}

fn taken(list: impl AsRef<[u8]>) -> Vec<String> {
    taken_with(list, &[])
}

#[track_caller]
fn assert_refused(list: impl AsRef<[u8]>, settings: &[(&str, &str)], words: &str) {
    let why = read(list.as_ref(), "list.txt", settings).unwrap_err().to_string();
    assert!(why.contains(words), "{why}");
}
