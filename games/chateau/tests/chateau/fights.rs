//! Monsters and combat.

use diskette_shared::{Game, Request, Setup};
use serde_json::json;

use crate::table::{Play, Table, all_at, scene_with};

fn lair(seed: u64) -> Table {
    scene_with(Setup::new(seed), "bright-room", "courtyard").facing("grendel")
}

/// A fight, past the period of grace, with a monster that has every attribute at `theirs`.
pub fn fight(seed: u64, theirs: u8) -> Table {
    let fight = json!({"monster": "grendel", "attributes": all_at(theirs), "walked": false});
    lair(seed).with("fight", fight).with("turn", json!(40))
}

#[test]
fn a_monster_attacks_three_turns_in_ten() {
    let ambushes = (0..600).filter(|&seed| lair(seed).say("wait").contains("squeaks")).count();
    assert!((150..210).contains(&ambushes), "{ambushes} of 600");
}

#[test]
fn a_fight_takes_two_different_attributes_and_nothing_else() {
    let mut table = fight(1, 10);
    assert_eq!(table.choices().len(), 15);
    assert!(table.choices().contains(&"strength wisdom".to_owned()));
    for line in ["strength", "wisdom wisdom", "1 2 3", "1 7", "east", "drop all", "wait"] {
        assert!(table.refused(line).contains("strength wisdom"), "{line}");
    }
    assert!(table.refused("strength wisdm").contains("Did you mean \"wisdom\"?"));
    table.say("save 12");
    assert_eq!(table.take_requests(), [Request::Save("12".into())]);
    assert!(table.say("x grendel").contains("fens"));
    for line in ["strength wisdom", "STR WIS", "1 5", "15", "use strength and wisdom", "1,5"] {
        assert!(
            fight(1, 10).say(line).starts_with("With Strength and Wisdom you have 30"),
            "{line}"
        );
    }
}

#[test]
fn the_best_weapon_adds_its_rank() {
    let said = fight(1, 18).carrying(&["axe", "morning-star", "mace"]).say("1 2");
    assert!(said.contains("the morning star you have 36; Grendel has 36. You are level"));
}

#[test]
fn the_stakes_are_told_first_and_a_defeat_cuts_both_attributes() {
    let mut table = fight(1, 20).with("attributes", all_at(8));
    assert!(table.game().describe().contains("Intelligence 8 against 20; a defeat leaves 4."));
    assert!(table.say("intelligence constitution").contains("You are beaten"));
    let left = table.get("attributes");
    assert_eq!(left["intelligence"], 4);
    assert!(left["constitution"].as_u64() <= Some(4));
    assert_eq!((table.get("monster"), table.get("kills")), (json!(null), json!(0)));
}

#[test]
fn rounds_fall_as_the_odds_say_and_only_a_lead_wins() {
    let (mut rounds, mut wounds) = (0, 0);
    for seed in 0..500 {
        let mut table = fight(seed, 15);
        let said = table.say("intelligence wisdom");
        let tallies: Vec<(u8, u8)> = (said.lines().filter_map(|line| line.strip_suffix(')')))
            .map(|line| line.rsplit('(').next().unwrap().split_once(" against ").unwrap())
            .map(|(ours, theirs)| (ours.parse().unwrap(), theirs.parse().unwrap()))
            .collect();
        let (ours, theirs) = tallies[tallies.len() - 1];
        assert_eq!(table.get("kills"), u8::from(ours > theirs));
        assert_eq!(table.get("turn"), 40);
        rounds += tallies.len();
        wounds += tallies.len() - usize::from(30 - theirs);
    }
    assert!((1800..2200).contains(&rounds), "{rounds} rounds in 500 fights");
    assert!((39..47).contains(&(wounds * 100 / rounds)), "{wounds} wounds");
}

#[test]
fn a_long_walk_stops_at_an_ambush() {
    let stopped = (0..20).filter(|&seed| {
        let mut table = lair(seed).edit(|state| {
            state["visited"] = json!(["bright-room", "courtyard", "garden-shed"]);
            state["room"] = json!("garden-shed");
        });
        table.say("go to bright room");
        let fighting = table.get("fight").is_object();
        assert_eq!(table.get("room"), if fighting { 22 } else { 23 });
        fighting
    });
    assert!((1..20).contains(&stopped.count()));
}

#[test]
fn whoever_dies_of_wounds_was_warned_and_may_live_by_choosing_again() {
    let frail = |seed| fight(seed, 1).edit(|state| state["attributes"]["dexterity"] = json!(1));
    assert!(frail(1).game().recap().contains("wounds could kill you"));
    assert!(!fight(1, 1).game().recap().contains("wounds could kill you"));
    let mut deaths = 0;
    for seed in 0..10 {
        let mut table = frail(seed);
        let mut pairs = table.choices().into_iter();
        while table.say(&pairs.next().unwrap()).contains("your wounds are too many") {
            deaths += 1;
            table.undo().unwrap();
        }
        assert!(!table.status().is_finished());
    }
    assert!(deaths > 0);
}

#[test]
fn a_monster_deals_its_first_wound_in_its_own_way() {
    for seed in 0..20 {
        let said = fight(seed, 1).say("1 2");
        assert_eq!(said.matches("tries your arm").count(), usize::from(said.contains("falls to")));
    }
}

#[test]
fn the_stakes_are_read_out_once_and_again_only_when_asked_for() {
    for line in ["hint", "x grendel", "inventory", "look", "resign"] {
        let mut table = lair(1);
        table.say("attack");
        assert!(table.game().describe().contains("a defeat leaves"));
        table.say(line);
        assert_eq!(table.game().describe(), "", "{line}");
        assert!(table.game().recap().contains("a defeat leaves"), "{line}");
        assert!(table.say("stats").contains("a defeat leaves"), "{line}");
    }
}
