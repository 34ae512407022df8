//! Whole lists, from bytes to puzzles and report.

mod files;
mod json;
mod lines;
mod tables;

use super::{Reading, read};

/// Stands in for the board, which these tests need not know.
fn fits(text: &str) -> Result<(), String> {
    if text.chars().count() > 52 {
        Err("It is too long for the board.".into())
    } else if !text.contains(|c: char| c.is_ascii_alphabetic()) {
        Err("It has no letter to call.".into())
    } else {
        Ok(())
    }
}

fn reading(list: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> Reading {
    read(list.as_ref(), "list.txt", settings, &fits).unwrap()
}

/// The puzzles of a list, each as `category/TEXT`.
fn taken_with(list: impl AsRef<[u8]>, settings: &[(&str, &str)]) -> Vec<String> {
    let puzzles = reading(list, settings).puzzles;
    puzzles.iter().map(|puzzle| format!("{}/{}", puzzle.category, puzzle.text)).collect()
}

fn taken(list: impl AsRef<[u8]>) -> Vec<String> {
    taken_with(list, &[])
}

#[track_caller]
fn assert_refused(list: impl AsRef<[u8]>, settings: &[(&str, &str)], words: &str) {
    let why = read(list.as_ref(), "list.txt", settings, &fits).unwrap_err().to_string();
    assert!(why.contains(words), "{why}");
}
