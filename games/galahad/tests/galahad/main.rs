//! Galahad as the launcher and a program see it.

#![cfg(test)]

mod moves;
mod routes;
mod saves;
mod tournaments;

use diskette_galahad::Galahad;
use diskette_shared::{
    Game, Headless,
    kit::{self, Kit},
};

fn after(moves: &[&str]) -> Headless<Galahad> {
    let mut table = Headless::new(1).unwrap();
    for line in moves {
        table.play(line).unwrap();
    }
    table
}

#[test]
fn passes_the_kit() {
    kit::check::<Galahad>();
}

#[test]
fn passes_the_thorough_kit_in_every_mode() {
    for mode in Galahad::INFO.get_modes() {
        Kit::<Galahad>::new().mode(mode).seeds(1).moves(30).run_thoroughly().unwrap();
    }
}

#[test]
fn passes_the_kit_with_each_option() {
    let kit = || Kit::<Galahad>::new().seeds(1).moves(60);
    kit().set("form", "simple").set("steering", "tap").run().unwrap();
    let rivals = kit().set("tournament", "time").set("players", "6").set("steering", "hold");
    rivals.set("quest", "wild").run().unwrap();
    kit().set("tournament", "shared-life").set("quest", "short").run().unwrap();
}
