//! How fair the game is to a careful stranger, who knows only what the game tells.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use diskette_shared::{Outcome, Setup};
use serde_json::Value;

use crate::table::{Play, Table};

fn names(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap().to_owned()).collect()
}

/// Heads for the nearest untried exit, heeds warnings, picks things up and fights when it must.
#[derive(Default)]
struct Explorer {
    /// For each room, the exits that gave no warning, and where those tried have led.
    chart: BTreeMap<String, BTreeMap<String, Option<String>>>,
    /// Rooms with a lock or a dwarf that could not be passed with what was then in the pack.
    barred: BTreeSet<String>,
    /// How many commands it has typed, and how many words it has been given to read, leaving out
    /// its looks through doors, for which a person reads the room.
    commands: usize,
    words: usize,
}

impl Explorer {
    fn wins(&mut self, table: &mut Table) -> bool {
        while !table.status().is_finished() {
            let room = table.get("room_name").as_str().unwrap().to_owned();
            let command = self.chore(table, &room).unwrap_or_else(|| self.step(table, &room));
            let answer = table.say(&command);
            let reached = table.get("room_name").as_str().map(str::to_owned);
            if let Some(exit) = self.chart.get_mut(&room).and_then(|exits| exits.get_mut(&command))
            {
                *exit = reached;
            }
            let fight = table.fight_well();
            self.commands += 1 + usize::from(!fight.is_empty());
            self.words += answer.split(' ').count() + fight.split_whitespace().count();
            assert!(table.get("turn").as_u64() < Some(2000), "it is going round in circles");
        }
        table.status().outcome() == Some(Outcome::Won)
    }

    /// What wants doing before walking on.
    fn chore(&mut self, table: &Table, room: &str) -> Option<String> {
        let (seen, choices) = (table.observe(), table.choices());
        let offered =
            |start: &str| choices.iter().find(|choice| choice.starts_with(start)).cloned();
        let spare = names(&seen["carrying"]).iter().any(|thing| !thing.ends_with("key"));
        let key_here = names(&seen["here"]).into_iter().find(|thing| thing.ends_with("key"));
        if let Some(key) = key_here {
            self.barred.clear();
            let junk = choices
                .iter()
                .find(|choice| choice.starts_with("drop") && !choice.ends_with("key"));
            return junk.cloned().or(Some(format!("take {key}")));
        }
        if seen["dwarf"] == true && !spare {
            self.barred.insert(room.to_owned());
        }
        let chore = offered("unlock").or(offered("pay")).or(offered("take"));
        if chore.is_none() && !names(&seen["locked"]).is_empty() {
            self.barred.insert(room.to_owned());
            return Some("back".to_owned());
        }
        chore
    }

    fn step(&mut self, table: &mut Table, room: &str) -> String {
        let exits = self.chart.entry(room.to_owned()).or_default();
        for way in names(&table.get("exits")) {
            let view = table.say(&format!("look {way}"));
            if let Some((_, name)) = view.split_once(" lies the ") {
                exits.insert(way, Some(name.trim_end_matches('.').to_owned()));
            } else if view.contains("Nothing warns you off") {
                exits.insert(way, None);
            }
        }
        let mut frontier = VecDeque::from([(room, None::<&String>)]);
        let mut reached = BTreeSet::from([room]);
        while let Some((at, first)) = frontier.pop_front() {
            // A room left in a hurry has no chart yet, and is worth another look.
            let Some(exits) = self.chart.get(at) else { return first.cloned().unwrap() };
            for (way, beyond) in exits {
                let first = first.unwrap_or(way);
                match beyond {
                    None => return first.clone(),
                    Some(next) if !self.barred.contains(next) && reached.insert(next) => {
                        frontier.push_back((next, Some(first)));
                    }
                    Some(_) => {}
                }
            }
        }
        panic!("there is nowhere left to try");
    }
}

fn wins_in_200(castle: &str) -> usize {
    let start = |seed| Table::start(Setup::new(seed).set("castle", castle)).unwrap();
    let mut explorers: Vec<_> = (0..200).map(|_| Explorer::default()).collect();
    let mut wins = 0;
    for (seed, explorer) in (0..).zip(&mut explorers) {
        wins += usize::from(explorer.wins(&mut start(seed)));
    }
    let median = |figure: fn(&Explorer) -> usize| {
        let mut figures: Vec<_> = explorers.iter().map(figure).collect();
        figures.sort_unstable();
        figures[100]
    };
    let commands = median(|explorer| explorer.commands);
    let words = median(|explorer| explorer.words);
    println!(
        "castle={castle}: {wins} wins in 200; a median of {commands} commands and {words} words"
    );
    wins
}

#[test]
fn a_careful_stranger_usually_gets_out_of_either_castle() {
    assert!((120..170).contains(&wins_in_200("1983")));
    assert!((100..180).contains(&wins_in_200("shuffled")));
}
