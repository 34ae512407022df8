//! Rune-Caster, tested as a player meets it.

#![cfg(test)]

mod chance;
mod files;
mod moves;
mod norns;
mod notes;
mod screens;
mod words;

use std::time::Duration;

use diskette_runes::RuneCaster;
use diskette_shared::{
    Game, Headless, Outcome, Request, Setup,
    kit::{self, Failure, Kit},
};

type Table = Headless<RuneCaster>;

fn start(seed: u64, stones: &str) -> Table {
    Table::start(Setup::new(seed).set("stones", stones)).unwrap()
}

/// Throws and reads every stone, and returns all that was said.
fn finish(table: &mut Table) -> String {
    let mut said = table.play("throw all").unwrap();
    while !table.status().is_finished() {
        said += &table.play("next").unwrap();
    }
    said
}

fn export(table: &mut Table, command: &str) -> (String, String) {
    table.play(command).unwrap();
    match table.take_requests().as_slice() {
        [Request::WriteFile(name, bytes)] => {
            (name.clone(), String::from_utf8(bytes.clone()).unwrap())
        }
        other => panic!("{other:?}"),
    }
}

fn settled(table: &mut Table, columns: u16, rows: u16) -> String {
    table.wait(Duration::from_secs(4));
    assert!(table.is_still());
    table.draw(columns, rows)
}

#[test]
fn it_passes_the_kit() {
    kit::check::<RuneCaster>();
}

#[test]
fn every_mode_and_a_single_stone_pass_the_thorough_kit() -> Result<(), Failure> {
    let kit = || Kit::<RuneCaster>::new().seeds(1).moves(40);
    for mode in RuneCaster::INFO.get_modes() {
        assert!(kit().mode(mode).run_thoroughly()?.reached(Outcome::Ended), "{}", mode.id());
    }
    kit().set("stones", "1").run()
}
