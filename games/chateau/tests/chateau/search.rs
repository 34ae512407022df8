//! Proves games of riddles winnable, by typing at them. It shares no code with the dealer's own check.

use std::collections::{BTreeMap, BTreeSet};

use diskette_chateau::Chateau;
use diskette_shared::{Dice, Game, Host, Outcome, Setup};
use serde_json::Value;

use crate::{
    riddles::{RIDDLES, riddles},
    table::{Play, Table},
};

/// Walks every open door, takes what it can, and tries the answer to each riddle that it meets.
struct Search {
    game: Chateau,
    host: Host,
    /// The rooms seen on this sweep.
    been: BTreeSet<u64>,
    /// Where each door that has been tried leads, unless it ends the game.
    doors: BTreeMap<(u64, String), Option<u64>>,
}

impl Search {
    fn from(table: &Table) -> Self {
        Self {
            game: table.game().clone(),
            host: Host::detached(1),
            been: BTreeSet::new(),
            doors: BTreeMap::new(),
        }
    }

    fn seen(&self) -> Value {
        serde_json::to_value(self.game.observe()).unwrap()
    }

    /// As in the launcher, a refused line changes nothing.
    fn type_in(&mut self, line: &str) -> bool {
        let mut game = self.game.clone();
        let is_accepted = game.play(line, &mut self.host).is_ok();
        if is_accepted {
            self.game = game;
        }
        is_accepted
    }

    fn do_what_can_be_done(&mut self, seen: &Value) {
        let room = seen["room_name"].as_str().unwrap().to_lowercase().replace(' ', "-");
        let creature =
            seen["monster"].as_str().unwrap_or(if seen["dwarf"] == true { "dwarf" } else { "" });
        let creature = creature.to_lowercase().replace(' ', "-");
        if seen["riddles"]["here"][0].is_string() {
            for (key, known) in RIDDLES.iter() {
                if *key == creature || known.room.as_ref() == Some(&room) {
                    self.type_in(&known.solution);
                }
            }
        }
        if seen["here"][0].is_string() {
            self.type_in("take all");
        }
        if seen["locked"][0].is_string() {
            self.type_in("unlock door");
        }
    }

    fn sweep(&mut self, seen: &Value) {
        let room = seen["room"].as_u64().unwrap();
        self.been.insert(room);
        self.do_what_can_be_done(seen);
        for way in seen["exits"].as_array().unwrap() {
            let way = way.as_str().unwrap();
            let known = self.doors.get(&(room, way.to_owned()));
            if known.is_some_and(|beyond| beyond.is_none_or(|beyond| self.been.contains(&beyond))) {
                continue;
            }
            let here = self.game.clone();
            if self.game.play(way, &mut self.host).is_err() {
                self.game = here;
                continue;
            }
            let there = self.seen();
            let beyond = there["room"].as_u64().filter(|_| there["exits"][0].is_string());
            self.doors.insert((room, way.to_owned()), beyond);
            if beyond.is_none_or(|beyond| self.been.contains(&beyond)) {
                self.game = here;
                continue;
            }
            self.sweep(&there);
            let ways = ["north", "south", "east", "west", "up", "down"];
            let back = ways[ways.iter().position(|each| *each == way).unwrap() ^ 1];
            self.game.play(back, &mut self.host).unwrap();
        }
    }

    /// Sweeps until nothing more can be scored, walks out, and returns the final state.
    fn win(mut self) -> Value {
        let mut seen = self.seen();
        while seen["riddles"]["solved"] != 38 {
            self.been.clear();
            self.sweep(&seen);
            let before = std::mem::replace(&mut seen, self.seen());
            if ["score", "carrying"].iter().all(|&key| seen[key] == before[key]) {
                break;
            }
        }
        self.type_in("go to draughty gallery");
        self.type_in("up");
        assert_eq!(self.game.status().outcome(), Some(Outcome::Won));
        self.seen()
    }
}

fn assert_cleared_without_a_fight(setup: Setup) {
    let seed = setup.seed();
    let mut table = Table::start(setup).unwrap();
    table.say("down");
    let end = Search::from(&table).win();
    assert_eq!((&end["riddles"]["solved"], &end["kills"]), (&38.into(), &0.into()), "seed {seed}");
    assert_eq!(end["treasure"], 2218, "seed {seed}");
}

#[test]
fn every_riddle_can_be_solved_and_the_castle_left_without_a_fight() {
    for seed in 0..8 {
        assert_cleared_without_a_fight(riddles(seed));
    }
    for seed in 0..3 {
        assert_cleared_without_a_fight(riddles(seed).set("castle", "shuffled"));
    }
}

#[test]
#[ignore = "too slow for every run"]
fn a_thousand_seeds_of_riddles_can_be_cleared_without_a_fight() {
    for seed in 0..1000 {
        assert_cleared_without_a_fight(riddles(seed));
    }
}

#[test]
fn no_amount_of_fighting_dropping_and_drinking_makes_a_game_unwinnable() {
    for seed in 0..4 {
        let mut table = Table::start(riddles(seed)).unwrap();
        let mut dice = Dice::new(seed);
        for _ in 0..250 {
            let mut choices = table.choices();
            choices.extend(["drop all", "throw it", "pay dwarf"].map(str::to_owned));
            drop(table.play(dice.pick(&choices).unwrap()));
            if table.status().is_finished() {
                table.undo().unwrap();
            }
            assert_eq!(table.game().check(), Ok(()));
        }
        if table.get("fight").is_object() {
            table.say("flee");
        }
        Search::from(&table).win();
    }
}

#[test]
fn doing_as_the_hints_say_gets_one_past_the_riddles() {
    for seed in 0..4 {
        let castle = if seed < 3 { "1983" } else { "shuffled" };
        let mut table = Table::start(riddles(seed).set("castle", castle)).unwrap();
        for _ in 0..1000 {
            let Ok(hint) = table.play("hint") else { break };
            let route = hint
                .split_once("From here, go ")
                .and_then(|(_, route)| route.split([',', '.']).next());
            let typed =
                hint.split_once("Type \"").and_then(|(_, command)| command.split('"').next());
            if let Some(command) = route.or(typed) {
                table.say(command);
            }
        }
        assert_eq!(table.status().outcome(), Some(Outcome::Won), "seed {seed}");
    }
}
