//! The moves of the line modes, and the words that answer them.

use std::time::Duration;

use diskette_galahad::Galahad;
use diskette_shared::{Game, Headless, Setup};

use super::after;

#[test]
fn the_state_has_the_promised_keys() {
    let state = after(&["wait 30"]).observe();
    assert_eq!(
        (&state["room"], &state["ticks"], &state["lives"]),
        (&"chapel".into(), &30.into(), &1.into())
    );
    assert!(state["x"].is_i64() && state["y"].is_i64() && state["carrying"].is_null());
    assert_eq!(state["things"][0]["kind"], "altar");
    assert!(!state.to_string().contains("grail"));
}

#[test]
fn a_bad_move_is_refused_with_its_reason() {
    let mut table = after(&["wait 1"]);
    for (line, reason) in [
        ("east 0", "from 1 to 36000"),
        ("east 36001", "from 1 to 36000"),
        ("esat 30", "Did you mean \"east\""),
        ("drop", "hold nothing"),
        ("dare", "Nothing is holding"),
        ("take grail", "Name one of these: north, east, south, west, altar, or a pixel"),
        ("attack knight", "strikes by itself"),
        ("vow keys", "before the first step"),
        ("tournament lives 2", "before the first step"),
        ("declare", "no tournament"),
    ] {
        let why = table.play(line).unwrap_err().to_string();
        assert!(why.contains(reason), "{line}: {why}");
    }
}

#[test]
fn the_simple_form_can_be_chosen_from_the_start() {
    let table = Headless::<Galahad>::start(Setup::new(1).set("form", "simple")).unwrap();
    assert_eq!(table.observe(), after(&["select"]).observe());
}

#[test]
fn start_costs_a_life_and_reset_starts_a_new_game() {
    let mut table = after(&["south 30", "start", "wait 144"]);
    assert_eq!(
        (&table.observe()["lives"], &table.observe()["y"]),
        (&2.into(), &after(&[]).observe()["y"])
    );
    table.play("reset").unwrap();
    assert_eq!((&table.observe()["lives"], &table.observe()["ticks"]), (&1.into(), &0.into()));
}

#[test]
fn a_dead_knight_is_told_how_long_to_wait() {
    let mut table = after(&["start", "wait 10"]);
    let told = table.game().describe();
    let (_, advice) = told.split_once("type: ").unwrap();
    assert!(table.play(advice).unwrap().contains("You wake at the Chapel"));
}

#[test]
fn a_player_who_cannot_see_can_fetch_the_sword() {
    let fetched = ["north", "east", "south", "west"].into_iter().any(|exit| {
        let mut table = after(&[]);
        if table.play(&format!("go {exit}")).is_err()
            || !table.game().describe().contains("The sword is")
        {
            return false;
        }
        assert!(table.play("go sword").unwrap().contains("You take the sword."));
        assert!(table.play("map").unwrap().contains("to The White Chapel"));
        table.observe()["carrying"] == "sword"
    });
    assert!(fetched);
}

#[test]
fn the_words_of_a_text_adventure_are_understood() {
    let mut table = after(&["e", "take the sword", "help"]);
    assert_eq!(table.observe()["carrying"], "sword");
    assert_eq!(table.play("drop key").unwrap_err().to_string(), "What you hold is the sword.");
    assert!(table.play("east").unwrap_err().to_string().ends_with("as in: east 60"));
    table.play("drop the sword").unwrap();
    assert!(table.play("map").unwrap().ends_with("The sword lies at The Stone in the Ring."));
}

#[test]
fn vows_are_recalled_beside_the_facts_even_when_broken() {
    let mut table = after(&[
        "vow no-select",
        "vow time 20",
        "vow keys",
        "unvow keys",
        "vow own Spare the moth",
        "select",
    ]);
    let facts = table.play("facts").unwrap();
    assert!(
        facts.starts_with(
            "You swore to leave SELECT alone, succeed in 20 minutes and Spare the moth."
        )
    );
    assert!(facts.contains("Doors: unlocked for you."));
    assert!(table.play("vow time 0").is_err() && table.play("vow own").is_err());
}

#[test]
fn holds_of_one_heading_merge_and_unfold_into_frames() {
    assert_eq!(Galahad::merge("e 3", "east 2").as_deref(), Some("east 5"));
    assert_eq!(Galahad::merge("east 3", "west 2"), None);
    assert_eq!(Galahad::merge("wait 36000", "wait 1"), None);
    let (pieces, waits): (Vec<_>, Vec<_>) = Galahad::unfold("east 5").into_iter().unzip();
    assert_eq!(pieces, ["east 2", "east 2", "east 1"]);
    assert_eq!(waits.iter().sum::<Duration>().as_millis(), 41);
}
