//! Saves give back the same game, and damaged ones are refused.

use diskette_shared::{Dice, Game, Outcome, Setup};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use crate::{
    Table,
    bot::{Bot, PATIENCE, State},
    quick,
};

fn at_the_gate(castle: &str, seed: u64) -> Table {
    Table::start(Setup::new(seed).set("castle", castle)).expect("it starts")
}

fn seen(table: &Table) -> State {
    serde_json::from_value(table.observe()).expect("the state has its keys")
}

#[test]
fn saving_and_loading_after_every_move_gives_the_same_game() {
    let classic = [0, (1 << 53) + 1, u64::MAX].map(|seed| ("classic", seed));
    for (castle, seed) in classic.into_iter().chain([("small", 0), ("deep", 0)]) {
        let (mut straight, mut saved) = (at_the_gate(castle, seed), at_the_gate(castle, seed));
        let mut bot = Bot::default();
        for _ in 0..PATIENCE {
            if straight.status().is_finished() {
                break;
            }
            let choice = bot.choose(&straight.choices(), &seen(&straight));
            assert_eq!(saved.play(&choice), straight.play(&choice));
            saved = Table::load(&saved.save().unwrap()).unwrap();
            assert_eq!(saved.game(), straight.game());
        }
        assert!(saved.status().is_finished(), "seed {seed} was not played to its end");
    }
}

#[test]
fn a_save_from_the_first_version_opens_and_can_be_won() {
    let mut table = Table::load(include_str!("first-version.json")).unwrap();
    assert_eq!(table.status().summary(), "level 1, 991 gold");
    assert_eq!(table.observe()["foe"], "chimera");
    let mut bot = Bot::default();
    for _ in 0..PATIENCE {
        if !table.status().is_finished() {
            table.play(&bot.choose(&table.choices(), &seen(&table))).unwrap();
        }
    }
    assert_eq!(table.status().outcome(), Some(Outcome::Won));
}

/// The save of a game that the bot has played for a while, so that every phase comes up.
fn save_after(seed: u64, moves: usize) -> Value {
    let castle = ["classic", "small", "classic", "deep"][(seed % 4) as usize];
    let (mut table, mut bot) = (at_the_gate(castle, seed), Bot::default());
    for _ in 0..moves {
        if !table.status().is_finished() {
            let choice = bot.choose(&table.choices(), &seen(&table));
            table.play(&choice).expect("a choice is accepted");
        }
    }
    serde_json::from_str(&table.save().expect("it saves")).expect("a save is JSON")
}

#[test]
fn a_save_that_could_panic_or_hang_is_refused_with_the_reason() {
    let level = |row: &str| json!([row; 8].join(" "));
    let fight = json!({"foe": "orc", "hit_points": 2, "web": 0, "foe_has_acted": false, "hero_has_acted": false});
    let damage = [
        ("/hero/strength", json!(19), "attribute"),
        ("/hero/dexterity", json!(0), "attribute"),
        ("/at", json!("9,1,1"), "outside the castle"),
        ("/castle/rooms/0", level("........"), "entrance"),
        ("/castle/rooms/3", level("WWWWWWWW"), "warps"),
        ("/castle/rooms/7", level("D......."), "stairs"),
        ("/castle/rooms/2", level("......."), "eight rows of eight"),
        ("/castle/rooms/2", level("ZZZZZZZZ"), "unknown letter"),
        ("/phase", json!({ "fighting": fight }), "does not fit"),
        ("/phase", json!("meeting"), "does not fit"),
        (
            "/phase",
            json!({"gate": {"points": {"attribute": "strength", "left": 99}}}),
            "does not fit",
        ),
    ];
    for (field, value, reason) in damage {
        let mut save: Value = serde_json::from_str(&quick(1).save().unwrap()).unwrap();
        *save["state"].pointer_mut(field).unwrap() = value;
        let why = Table::load(&save.to_string()).err().expect(field).to_string();
        assert!(why.contains(reason), "{field}: {why}");
    }
}

#[test]
fn a_save_with_a_bottomless_sinkhole_is_refused() {
    let mut save: Value = serde_json::from_str(&quick(1).save().unwrap()).unwrap();
    for level in save["state"]["castle"]["rooms"].as_array_mut().unwrap() {
        *level = json!(format!("S{}", &level.as_str().unwrap()[1..]));
    }
    let why = Table::load(&save.to_string()).err().unwrap().to_string();
    assert!(why.contains("no bottom"), "{why}");
}

#[test]
fn a_save_of_the_newer_castles_is_held_to_their_bounds() {
    let damage = [
        ("small", "at", json!("7,1,1"), "outside the castle"),
        ("classic", "plan", json!("small"), "outside the castle"),
        ("deep", "woken", json!(5), "awake"),
    ];
    for (castle, field, value, reason) in damage {
        let mut save: Value =
            serde_json::from_str(&at_the_gate(castle, 1).save().unwrap()).unwrap();
        save["state"][field] = value;
        let why = Table::load(&save.to_string()).err().expect(field).to_string();
        assert!(why.contains(reason), "{field}: {why}");
    }
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Changes one value, usually to another of its type, so that most mutants still load.
fn mutate(state: &mut Value, dice: &mut Dice) {
    const NUMBERS: [u64; 8] = [0, 1, 9, 18, 19, 255, u32::MAX as u64, u64::MAX];
    const WORDS: [&str; 7] =
        ["Runestaff", "Orb of Zot", "plate", "meeting", "resigning", "8,8,8", "é"];
    let mut leaves = leaves(state);
    let leaf = leaves.swap_remove(dice.below(leaves.len()));
    match leaf {
        Value::Number(_) => *leaf = json!(dice.pick(&NUMBERS)),
        Value::Bool(truth) => *truth = !*truth,
        Value::String(level) if level.len() > 60 => {
            let (at, letter) = (dice.below(level.len()), dice.below(12));
            level.replace_range(at..=at, &"WSUDEVd1.+-?"[letter..=letter]);
        }
        _ => *leaf = json!(dice.pick(&WORDS)),
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mutated_save_is_refused_or_plays_on(seed: u64, moves in 0..40usize, changes in 1..4) {
        let (mut save, mut dice) = (save_after(seed, moves), Dice::new(seed));
        (0..changes).for_each(|_| mutate(&mut save["state"], &mut dice));
        if let Ok(mut table) = Table::load(&save.to_string()) {
            table.draw(80, 24);
            for _ in 0..30 {
                let Some(choice) = dice.pick(&table.choices()).cloned() else { break };
                prop_assert!(table.play(&choice).is_ok(), "{choice} is refused");
                prop_assert_eq!(table.game().check(), Ok(()));
                prop_assert!(table.observe().is_object() && !table.game().recap().is_empty());
            }
            table.draw(60, 20);
        }
    }
}
