//! Saves come from strangers.

use std::{sync::LazyLock, time::Duration};

use diskette_galahad::Galahad;
use diskette_shared::{Game, Headless, Setup};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::after;

static SAVE: LazyLock<Value> = LazyLock::new(|| {
    let table = after(&[
        "vow time 5",
        "vow own hurry",
        "tournament time 3",
        "wait 4000",
        "go east",
        "east 200",
    ]);
    serde_json::from_str(&table.save().unwrap()).unwrap()
});

/// The JSON pointer of everything inside a value.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let inner: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, value)| (at.to_string(), value)).collect()
        }
        _ => Vec::new(),
    };
    let deeper =
        inner.into_iter().flat_map(|(name, value)| pointers(value, &format!("{path}/{name}")));
    deeper.chain([path.to_owned()]).collect()
}

/// Values that are right for some field or other, and values at the limits of every type.
fn strange_values() -> Vec<Value> {
    let spot = |x: i64| json!({"room": "chapel", "at": {"x": x, "y": 0}});
    let mut values = vec![json!(null), json!([]), json!({}), json!(true)];
    for number in
        [-1, 0, 1, 6, 47, 79, 80, 255, 1 << 30, i32::MIN.into(), i32::MAX.into(), u32::MAX.into()]
    {
        values.extend([
            json!(number),
            json!({"leaping": {"towards": "north", "pixels": number}}),
            json!({"porting": {"left": number, "to": spot(number)}}),
            json!({"pulled": {"left": number, "towards": "east", "to": spot(number)}}),
            json!({"gripped": {"left": number, "towards": "west"}}),
            json!({"dying": {"left": number, "cause": "water"}}),
            json!({"lit": {"left": number}}),
            json!({"spent": {"left": number, "spot": spot(number)}}),
            json!({"following": {"edge": "east", "to": spot(number)}}),
            json!({"ticks": number, "lives": number, "simple": false}),
        ]);
    }
    let words = [
        "chapel",
        "borne",
        "striking",
        "threatening",
        "hunting",
        "grail",
        "grenade",
        "over",
        "\u{1b}[2J",
    ];
    values.extend(words.map(Value::from));
    values.push(json!({"bearing": null}));
    values
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Nearly every change is refused, so each case tries many and keeps those that load.
    #[test]
    fn a_mutated_save_never_panics(changes in prop::collection::vec(any::<(Index, Index)>(), 60)) {
        let (mut save, values) = (SAVE.clone(), strange_values());
        let places = pointers(&save["state"], "");
        let (creatures, rest): (Vec<_>, Vec<_>) = places.iter().partition(|place| place.contains("creatures"));
        for (turn, (place, value)) in changes.into_iter().enumerate() {
            let mut state = save["state"].clone();
            let place = place.get(if turn % 3 == 0 { &creatures } else { &rest });
            if let Some(field) = state.pointer_mut(place) {
                *field = value.get(&values).clone();
            }
            if serde_json::from_value::<Galahad>(state.clone()).is_ok_and(|game| game.check().is_ok()) {
                save["state"] = state;
            }
        }
        let mut table = Headless::<Galahad>::load(&save.to_string()).unwrap();
        for key in ["tab", "p", "right", "space"] {
            table.press(key);
            table.wait(Duration::from_millis(50));
            table.draw(60, 20);
        }
        for line in ["facts", "map", "go west", "north 200", "start", "wait 400", "declare"] {
            drop(table.play(line));
            drop((table.observe(), table.game().recap()));
        }
        prop_assert!(table.reload().is_ok());
    }
}

#[test]
fn a_dealt_save_with_forged_blessings_and_creatures_plays_on() {
    let table = Headless::<Galahad>::start(Setup::new(1).set("quest", "short")).unwrap();
    let mut save: Value = serde_json::from_str(&table.save().unwrap()).unwrap();
    let world = &mut save["state"]["world"];
    let far = json!({"room": "grail-shrine", "at": {"x": 79, "y": 47}});
    world["blessings"] = json!({"shrine": "grail-shrine", "relics": 255});
    world["journeys"] = json!([{"from": "chapel", "to": far, "wall": "north"}]);
    world["seen"] = json!(["chapel", "grail-shrine"]);
    world["creatures"] = SAVE["state"]["world"]["creatures"].clone();
    let mut table = Headless::<Galahad>::load(&save.to_string()).unwrap();
    for line in ["start", "wait 200", "map"] {
        table.play(line).unwrap();
    }
    table.press("tab");
    table.draw(60, 20);
    assert_eq!(table.observe()["room"], "chapel");
}

#[test]
fn an_impossible_save_is_refused_with_its_fault() {
    for (place, value, fault) in [
        ("/world/knight/body/at/x", json!(80), "off the map"),
        ("/world/knight/body/room", json!("camelot"), "no room called"),
        ("/world/creatures/0/name", json!("grendel"), "no creature called"),
        ("/tournament/player", json!(4), "tournament"),
    ] {
        let mut save = SAVE.clone();
        *save["state"].pointer_mut(place).unwrap() = value;
        let why = Headless::<Galahad>::load(&save.to_string()).err().unwrap().to_string();
        assert!(why.contains(fault), "{why}");
    }
}
