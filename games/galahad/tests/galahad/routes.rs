//! Recorded games, played through the real rules with every creature at large. If the land or the
//! rules have changed, `cargo run -p diskette-galahad --example route` finds them anew.

use diskette_galahad::Galahad;
use diskette_shared::{Headless, Outcome, Setup};
use serde_json::{Value, json};

/// The state at the end of a route, which must win with its last move and on its first life.
fn won_by(route: &str, setup: Setup) -> Value {
    let mut table = Headless::<Galahad>::start(setup).unwrap();
    for line in route.lines() {
        assert_eq!(table.status().outcome(), None);
        table.play(line).unwrap();
    }
    assert_eq!(table.status().outcome(), Some(Outcome::Won));
    assert_eq!(table.observe()["lives"], 1);
    table.observe()
}

#[test]
fn the_full_form_can_be_won() {
    let end = won_by(include_str!("../routes/full.txt"), Setup::new(1));
    assert_eq!(end["form"], "full");
    assert_eq!(
        end["touched"],
        json!(["wedge", "grenade", "gold-key", "red-key", "blue-key", "grail"])
    );
}

#[test]
fn the_simple_form_can_be_won_without_a_key_however_it_is_chosen() {
    for setup in [Setup::new(1), Setup::new(1).set("form", "simple")] {
        let end = won_by(include_str!("../routes/simple.txt"), setup);
        assert_eq!(
            (&end["form"], &end["touched"]),
            (&json!("simple"), &json!(["grenade", "grail"]))
        );
    }
}

#[test]
fn the_full_form_can_be_won_by_taps_and_without_a_diagonal() {
    let route = include_str!("../routes/taps.txt");
    assert!(!route.contains("theast") && !route.contains("thwest"));
    let end = won_by(route, Setup::new(1));
    assert_eq!((&end["form"], &end["steering"]), (&json!("full"), &json!("tap")));
}

#[test]
fn a_wild_quest_can_be_won() {
    let end = won_by(include_str!("../routes/wild.txt"), Setup::new(1).set("quest", "wild"));
    let touched = end["touched"].as_array().unwrap();
    assert!(["gold-key", "red-key", "blue-key"].iter().all(|key| touched.contains(&json!(key))));
}

#[test]
fn a_short_quest_can_be_won() {
    let end = won_by(include_str!("../routes/short.txt"), Setup::new(1).set("quest", "short"));
    assert_eq!(end["quest"], "short");
}
