//! The table of natural commands in `phrases.txt`, and saves from before the parser understood them.

use serde_json::Value;

use crate::table::{Play, Table, courtyard, kitchen, scene, yellow_room};

fn scene_named(name: &str) -> Table {
    match name {
        "hut" => Table::new(1).unwrap(),
        "courtyard" => {
            courtyard().carrying(&["amulet", "ebony-ring", "healing-potion"]).beside(&["axe"])
        }
        "dwarf" => yellow_room().carrying(&["gems", "amulet"]),
        "calopus" => courtyard().carrying(&["sword"]).facing("calopus"),
        "kitchen" => kitchen().carrying(&["silver-key", "healing-potion"]),
        "chest" => scene("marble-room", "cursed-glass").carrying(&["amulet"]),
        _ => panic!("there is no scene {name}"),
    }
}

/// A value of the state as the table writes it.
fn written(value: &Value) -> String {
    match value.as_array() {
        Some(items) => {
            items.iter().map(|item| item.as_str().unwrap()).collect::<Vec<_>>().join(",")
        }
        None => value.to_string(),
    }
}

#[test]
fn every_natural_command_does_what_was_meant_and_nothing_else() {
    let mut scene = "";
    let mut commands = 0;
    let mut faults = Vec::new();
    for line in include_str!("phrases.txt").lines().filter(|line| !line.starts_with('#')) {
        let [command, change, words] = line.split(" | ").collect::<Vec<_>>()[..] else {
            scene = line.trim_matches(['[', ']']);
            continue;
        };
        let mut table = scene_named(scene);
        let before = table.observe();
        let answer = table.play(command).unwrap_or_else(|why| why.to_string());
        let is_as_meant = match change.split_once('=') {
            Some((key, value)) => {
                written(&table.get(key)) == value && table.get(key) != before[key]
            }
            None => table.observe() == before,
        };
        if !is_as_meant || !answer.contains(words) || !table.take_requests().is_empty() {
            faults.push(format!("{command}: {answer:.120}"));
        }
        commands += 1;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(commands >= 160);
}
