//! A slip in a land file is reported with its place and its cause.

use crate::land::{Region, reader};

const DECOR: &str = include_str!("../../../land/decor.txt");

/// The fault found once the first `old` in the Meadows' file has become `new`, and its line.
fn fault_after(old: &str, new: &str) -> (String, usize) {
    let text = Region::Meadows.text();
    let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
    let mut files = Region::ALL.map(|region| (region, region.text()));
    files[0].1 = text.replacen(old, new, 1).leak();
    (reader::read(&files, DECOR).map(drop).unwrap_err(), line)
}

#[test]
fn a_faulty_line_is_named() {
    for (old, new, problem) in [
        ("north lists", "north camelot", "there is no room called `camelot`"),
        ("north lists", "up lists", "this is not a line that a room's heading can have"),
        ("start 20,19", "start 40,19", "40,19 is outside the room"),
        ("start 20,19", "start 20", "`20` is not a column and row such as 20,12"),
        ("colours 5c9448", "colours green", "`green` is not a colour such as 4f8a3c"),
        ("decor S steeple", "decor S gazebo", "nothing of this kind is called `gazebo`"),
        ("decor S steeple", "decor s steeple", "decor is marked by one capital letter"),
        ("aaaa", "aaaaa", "a row of the picture must be 40 characters wide"),
        ("aaaa", "?aaa", "`?` in column 18 means nothing"),
        ("aaaa", "daaa", "`d` in column 18 needs a `door` line"),
        ("aaaa", "Waaa", "`W` in column 18 must begin a block of 2x3 for the window"),
    ] {
        let (fault, line) = fault_after(old, new);
        assert_eq!(fault, format!("land/meadows.txt, line {line}: {problem}"));
    }
}

#[test]
fn a_faulty_room_is_named() {
    for (old, new, problem) in [
        ("title The White Chapel\n", "", "this room has no `title` line"),
        ("room lists", "room chapel", "two rooms are called `chapel`"),
        ("aaaa", "aa\naa", "the picture has 25 rows, not 24"),
        ("aaaa", "oaaa", "a portal needs both a `portal` line and `o` marks"),
        ("start 20,19\n", "", "no room has a `start` line"),
        ("object sword", "object ring", "the ring is already somewhere else"),
    ] {
        let (fault, _) = fault_after(old, new);
        assert!(fault.ends_with(problem), "{fault}");
    }
}

#[test]
fn faulty_decor_is_named() {
    let files = Region::ALL.map(|region| (region, region.text()));
    for (decor, problem) in [
        ("solid post ||\nBB\nBB\n\nsolid well ()\n444\n444", "5: the picture must be a rectangle"),
        ("solid post |\nBB\nBB", "1: exactly two ASCII characters must follow the name"),
        ("tall post ||\nBB\nBB", "1: expected `solid` or `flat`"),
    ] {
        let fault = reader::read(&files, decor).map(drop).unwrap_err();
        assert!(fault.starts_with(&format!("land/decor.txt, line {problem}")), "{fault}");
    }
}
