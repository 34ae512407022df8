//! Rune-Caster, tested as a player meets it.

#![cfg(test)]

mod chance;
mod files;
mod moves;
mod screens;

use diskette_runes::RuneCaster;
use diskette_shared::{
    Headless, Setup,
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

#[test]
fn it_passes_the_kit() {
    kit::check::<RuneCaster>();
}

#[test]
fn the_smaller_casts_pass_the_kit() -> Result<(), Failure> {
    let kit = |stones| Kit::<RuneCaster>::new().set("stones", stones).seeds(1).moves(40).run();
    kit("1").and(kit("3"))
}
