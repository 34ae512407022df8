//! The rules of 1983.

use std::collections::BTreeSet;

use diskette_shared::{Outcome, Setup};
use serde_json::json;

use crate::table::{Play, Table, all_at, scene_with};

fn old(seed: u64) -> Setup {
    Setup::new(seed).set("rules", "1983")
}

#[test]
fn low_rolls_stand() {
    let strength = |seed| Table::start(old(seed)).unwrap().get("attributes")["strength"].as_u64();
    assert!((0..100).filter_map(strength).min() < Some(7));
}

#[test]
fn every_try_costs_a_turn_but_a_lone_unknown_word_does_not() {
    let mut table = scene_with(old(1), "bright-room", "courtyard");
    for (turn, line) in
        (1..).zip(["go north", "take gems", "polish fountain", "help", "unlock door"])
    {
        table.say(line);
        assert_eq!(table.get("turn"), turn, "{line}");
    }
    for line in ["xyzzy", "", "map", "hint"] {
        table.refused(line);
    }
    assert_eq!(table.choices(), ["south", "east"]);
}

#[test]
fn an_unknown_verb_gets_one_of_three_scoffs() {
    let scoff = |seed| {
        let said = scene_with(old(seed), "bright-room", "courtyard").say("polish fountain");
        said.lines().next().unwrap().to_owned()
    };
    let scoffs: BTreeSet<_> = (0..20).map(scoff).collect();
    assert_eq!(scoffs.iter().filter(|scoff| scoff.contains("polish fountain")).count(), 3);
}

#[test]
fn every_turn_drains_sixteen_in_a_hundred_and_there_is_no_grace() {
    let wait = |seed| scene_with(old(seed), "bright-room", "courtyard").say(&"z. ".repeat(20));
    let lost: usize = (0..50).map(|seed| wait(seed).matches("falls to").count()).sum();
    assert!((880..1040).contains(&lost), "{lost} of 6,000");

    let mut table =
        scene_with(old(1), "mirror-gallery", "marble-room").with("attributes", all_at(1));
    table.say("w");
    assert_eq!(table.status().outcome(), Some(Outcome::Lost));
}

#[test]
fn the_dwarf_kills_the_empty_handed_and_half_of_the_rest_but_takes_no_key() {
    let pay = |seed, pack: &[&str]| {
        let mut table = scene_with(old(seed), "echoing-corridor", "yellow-room").carrying(pack);
        table.say("pay dwarf");
        table
    };
    assert_eq!(pay(1, &[]).get("score"), (100 + 315) / 3);
    assert!((0..20).all(|seed| !pay(seed, &["amulet"]).status().is_finished()));
    let paid = (0..100).map(|seed| pay(seed, &["gems", "axe", "silver-key"]));
    let spared: Vec<_> = paid.filter(|table| !table.status().is_finished()).collect();
    assert!((35..65).contains(&spared.len()));
    assert!(spared.iter().all(|table| table.get("carrying") == json!(["gems", "silver key"])));
}
