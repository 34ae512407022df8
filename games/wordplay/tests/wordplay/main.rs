//! WORDPLAY from outside: through moves, keys, pages and the shelf.

mod alphabets;
mod editor;
mod hardiness;
mod hosting;
mod line_modes;
mod packs;
mod setup;
mod show;
mod show_mode;
mod solo;

use std::time::Duration;

use diskette_shared::{Headless, Setup};
use diskette_wordplay::Wordplay;
use serde_json::Value;

type Table = Headless<Wordplay>;

fn options(setup: Setup, options: &[(&str, &str)]) -> Setup {
    options.iter().fold(setup, |setup, (key, value)| setup.set(key, value))
}

/// A seeded match from the stock pack.
fn stock(seed: u64, given: &[(&str, &str)]) -> Table {
    Table::start(options(Setup::new(seed), given)).expect("the options are sound")
}

/// An unseeded match from a pack called "ours", whose file is given.
fn ours(seed: u64, file: &str, given: &[(&str, &str)]) -> Table {
    let mut table = stock(0, &[]);
    put_file(&table, "ours.txt", file);
    let setup = options(Setup::unseeded(seed).set("pack", "ours"), given);
    table.restart(setup).expect("the pack can be played");
    table
}

fn put_file(table: &Table, name: &str, contents: impl Into<Vec<u8>>) {
    table.shelf(|shelf| shelf.set_pack(name, contents)).expect("the name is sound");
}

fn file(table: &Table, name: &str) -> Option<String> {
    let bytes = table.shelf(|shelf| shelf.pack(name)).expect("the name is sound")?;
    String::from_utf8(bytes).ok()
}

/// The answer, which only the save knows.
fn answer(table: &Table) -> String {
    let state = serde_json::to_value(table.game()).expect("a game can be saved");
    state["puzzle"]["text"].as_str().unwrap_or_default().to_owned()
}

fn solve(table: &mut Table) -> String {
    let answer = answer(table);
    table.play(&format!("solve {answer}")).expect("it is a person's turn to choose");
    answer
}

/// Makes moves that are parted by commas, and returns what was said of the last.
#[track_caller]
fn play(table: &mut Table, moves: &str) -> String {
    let said = moves.split(", ").map(|command| table.play(command).expect("the move is sound"));
    said.collect::<Vec<_>>().pop().unwrap_or_default()
}

#[track_caller]
fn refusal(table: &mut Table, command: &str) -> String {
    table.play(command).expect_err("the move is refused").to_string()
}

fn totals(table: &Table) -> Vec<u64> {
    let players = seen(table, "players");
    players.as_array().into_iter().flatten().filter_map(|player| player["total"].as_u64()).collect()
}

fn seen(table: &Table, key: &str) -> Value {
    table.observe()[key].clone()
}

fn wait(table: &mut Table, millis: u64) {
    table.wait(Duration::from_millis(millis));
}

fn press(table: &mut Table, keys: &str) {
    keys.split(' ').for_each(|key| table.press(key));
}

fn page(table: &mut Table) -> String {
    table.draw(80, 24)
}

#[track_caller]
fn assert_shows(table: &mut Table, words: &str) {
    let page = page(table);
    assert!(page.contains(words), "\"{words}\" is not on this page:\n{page}");
}

/// Clicks on the first place where the page shows these words.
#[track_caller]
fn click_on(table: &mut Table, words: &str) {
    let page = page(table);
    let place = (0..).zip(page.lines()).find_map(|(row, line)| {
        line.find(words).map(|start| (line[..start].chars().count() as u16, row))
    });
    let (column, row) = place.unwrap_or_else(|| panic!("\"{words}\" is not on this page:\n{page}"));
    table.click(column, row);
}
