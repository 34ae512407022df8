//! Whole games, from the hut to an ending.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use diskette_shared::{Dice, Outcome, Setup};
use serde_json::Value;

use crate::table::{Play, Table};

pub const SHORTEST_WIN: &str = "down,east,south,south,west,south,down,north,west,west,up,north,north,west,west,take silver key,east,south,unlock door,west,west,south,up";

/// Follows a route using only what `choices` offers, and fights at random. True if it gets out.
fn follow<'a>(
    table: &mut Table,
    route: impl IntoIterator<Item = &'a str>,
    dice: &mut Dice,
) -> bool {
    for step in route {
        if table.status().is_finished() {
            return false;
        }
        assert!(table.choices().iter().any(|choice| choice == step), "{step}");
        table.say(step);
        let choices = table.choices();
        if choices.first().is_some_and(|choice| choice.starts_with("strength")) {
            table.say(dice.pick(&choices).unwrap());
        }
    }
    table.status().outcome() == Some(Outcome::Won)
}

#[test]
fn the_shortest_route_wins_on_a_thousand_seeds_however_badly_one_fights() {
    for seed in 0..1000 {
        let mut table = Table::new(seed).unwrap();
        assert!(follow(&mut table, SHORTEST_WIN.split(','), &mut Dice::new(seed)), "seed {seed}");
        assert_eq!(table.get("turn"), 23);
    }
}

/// Searches a saved castle breadth first, keeping clear of the dwarf and of one key if asked to.
fn solve(state: &Value, without: &str) -> Option<Vec<String>> {
    const LOCKS: [(&str, &str); 2] = [("silver-key", "kitchen"), ("golden-key", "rocky-vault")];
    // For each lock: 0 while its key lies about, 1 once that is carried, and 2 once it is open.
    let start = ("woodland-hut", [0; 2]);
    let (mut came, mut frontier) = (BTreeMap::new(), VecDeque::from([start]));
    while let Some(at @ (room, progress)) = frontier.pop_front() {
        if room == "daylight" {
            let steps = std::iter::successors(came.get(&at), |(before, _)| came.get(before));
            let mut route: Vec<String> =
                steps.map(|(_, step): &(_, String)| step.clone()).collect();
            route.reverse();
            return Some(route);
        }
        let (mut moves, mut free) = (Vec::new(), room != "yellow-room");
        for (which, (key, lock)) in LOCKS.into_iter().enumerate() {
            let mut further = progress;
            further[which] += 1;
            if progress[which] == 0 && state["lying"][key] == room && key != without {
                moves.push(((room, further), format!("take {}", key.replace('-', " "))));
            } else if progress[which] == 1 && room == lock {
                moves.push(((room, further), "unlock door".to_owned()));
            }
            free &= room != lock || progress[which] == 2;
        }
        let exits = state["shuffled"][room]["exits"].as_object().unwrap().iter().filter(|_| free);
        moves.extend(exits.map(|(way, next)| ((next.as_str().unwrap(), progress), way.clone())));
        for (next, step) in moves {
            came.entry(next).or_insert_with(|| {
                frontier.push_back(next);
                (at, step)
            });
        }
    }
    None
}

#[test]
fn shuffled_castles_are_all_different_and_each_is_won_with_both_keys() {
    win_shuffled_castles(300);
}

#[test]
#[ignore = "too slow for every run"]
fn a_thousand_shuffled_castles_are_all_different_and_each_is_won_with_both_keys() {
    win_shuffled_castles(1000);
}

fn win_shuffled_castles(seeds: u64) {
    let mut plans = BTreeSet::new();
    for seed in 0..seeds {
        let mut table = Table::start(Setup::new(seed).set("castle", "shuffled")).unwrap();
        table.reload().expect("a plan that cannot be drawn does not load");
        let state = table.saved();
        assert_eq!((solve(&state, "silver-key"), solve(&state, "golden-key")), (None, None));
        let route = solve(&state, "").unwrap();
        assert_eq!(state["grace"], route.len() + 7, "seed {seed}");
        assert!(
            follow(&mut table, route.iter().map(String::as_str), &mut Dice::new(seed)),
            "seed {seed}"
        );
        assert!(plans.insert(state["shuffled"].to_string()));
    }
}

#[test]
fn either_castle_can_be_won_from_the_choices_under_the_rules_of_1983() {
    for castle in ["1983", "shuffled"] {
        let wins = (0..60).filter(|&seed| {
            let mut table =
                Table::start(Setup::new(seed).set("rules", "1983").set("castle", castle)).unwrap();
            let route = match castle {
                "1983" => SHORTEST_WIN.split(',').map(str::to_owned).collect(),
                _ => solve(&table.saved(), "").unwrap(),
            };
            follow(&mut table, route.iter().map(String::as_str), &mut Dice::new(seed))
        });
        assert!((1..50).contains(&wins.count()), "{castle}");
    }
}

#[test]
fn doing_as_the_hints_say_gets_one_out_of_any_castle() {
    for seed in 0..30 {
        let castle = if seed < 5 { "1983" } else { "shuffled" };
        let mut table = Table::start(Setup::new(seed).set("castle", castle)).unwrap();
        for _ in 0..400 {
            let Ok(hint) = table.play("hint") else { break };
            let route = hint
                .split_once("From here, go ")
                .and_then(|(_, route)| route.split([',', '.']).next());
            if let Some(command) = route.or(hint.split('"').nth(1)) {
                table.say(command);
            }
        }
        assert_eq!(table.status().outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

/// Picks from the choices, preferring what it has tried least in each room, and undoes each death.
/// Returns every ending that it met, and notes the rooms and objects.
fn ramble(setup: Setup, seen: &mut BTreeSet<String>) -> BTreeSet<String> {
    let (mut dice, mut table) = (Dice::new(setup.seed()), Table::start(setup).unwrap());
    let (mut tried, mut endings) = (BTreeMap::new(), BTreeSet::new());
    // A rambler tires long before the Keep, so most are first led part of the way.
    let led = dice.below(20);
    follow(&mut table, SHORTEST_WIN.split(',').take(led), &mut dice);
    if table.status().is_finished() {
        return endings;
    }
    for _ in 0..150 {
        let (room, mut choices) = (table.get("room").to_string(), table.choices());
        choices.retain(|choice| !choice.starts_with("drop") && !choice.starts_with("attack"));
        dice.shuffle(&mut choices);
        let choice = choices
            .into_iter()
            .min_by_key(|choice| tried.get(&(room.clone(), choice.clone())).copied());
        let choice = choice.unwrap();
        table.say(&choice);
        table.fight_well();
        *tried.entry((room, choice)).or_insert(0) += 1;
        let state = table.observe();
        seen.insert(state["room"].to_string());
        seen.extend(state["here"].as_array().unwrap().iter().map(Value::to_string));
        if table.status().is_finished() {
            endings.insert(table.status().summary().split(',').next().unwrap().to_owned());
            table.undo().unwrap();
        }
    }
    table.say("resign");
    table.say("yes");
    endings.insert(table.status().summary().split(',').next().unwrap().to_owned());
    endings
}

#[test]
fn every_room_object_and_ending_is_reached_in_play() {
    let (mut seen, mut endings) = (BTreeSet::from(["27".to_owned()]), BTreeSet::new());
    for seed in 0..60 {
        let rules = if seed % 3 == 0 { "1983" } else { "fair" };
        endings.extend(ramble(Setup::new(seed).set("rules", rules), &mut seen));
    }
    assert_eq!(seen.len(), 44 + 20, "{seen:?}");
    assert_eq!(endings.len(), 10, "{endings:?}");
}

#[test]
fn a_save_of_the_first_version_opens_in_the_middle_of_its_fight() {
    let mut table = Table::load(include_str!("save-v1.json")).unwrap();
    assert_eq!(
        (table.get("room_name"), table.get("monster")),
        ("Dark Nook".into(), "Crowtherwood".into())
    );
    assert!(table.say("strength constitution").contains("you have 25; the Crowtherwood has 19"));
}
