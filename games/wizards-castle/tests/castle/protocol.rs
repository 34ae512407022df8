//! What the line modes and the menu are told.

use diskette_shared::{Game, Request, Setup};
use serde_json::{Value, json};

use crate::{Table, put_south, quick, staged};

#[test]
fn the_state_starts_at_the_entrance_with_all_else_unknown() {
    let state = quick(5).observe();
    let figures =
        ["x", "y", "level", "strength", "intelligence", "dexterity", "gold", "flares", "turn"];
    assert_eq!(figures.map(|key| state[key].as_u64().unwrap()), [1, 4, 1, 8, 8, 16, 0, 0, 2]);
    assert_eq!((&state["foe"], &state["treasures"]), (&Value::Null, &json!([])));
    let mut map = [["????????"; 8]; 8];
    map[0][0] = "???E????";
    assert_eq!(state["map"], json!(map));
}

#[test]
fn the_blind_are_given_no_position_and_no_map() {
    let mut table = staged(|state| state["hero"]["blind"] = json!(true));
    let state = table.observe();
    assert!(["x", "y", "level"].iter().all(|key| state[key].is_null()));
    assert_eq!(state["map"], json!(vec![["????????"; 8]; 8]));
    assert!(table.play("map").is_err());
    assert!(table.game().recap().starts_with("Somewhere in the dark: the entrance."));
    assert_eq!(table.status().summary(), "blind, 0 gold");
}

#[test]
fn nothing_shown_depends_on_a_secret() {
    let shown = |mut table: Table| {
        let told = ["map", "look", "where", "pack", "route 3 4 1", "route monster"]
            .map(|query| table.play(query));
        (table.observe(), table.choices(), table.game().recap(), told, table.draw(160, 50))
    };
    let other = staged(|state| {
        put_south(state, 'd');
        state["castle"]["orb"] = json!("2,2,2");
        state["castle"]["leech"] = json!("1,4,1");
        state["curses"] = json!({"lethargy": "unnoticed"});
        state["hero"]["durability"] = json!(1);
    });
    assert_eq!(shown(other), shown(quick(1)));
}

#[test]
fn a_fight_names_the_foe_and_never_its_hit_points() {
    let facing = |hit_points: u8| {
        let table = staged(|state| {
            put_south(state, 't');
            let fight = json!({"foe": "troll", "hit_points": hit_points, "web": 0, "foe_has_acted": true, "hero_has_acted": true});
            (state["at"], state["phase"]) = (json!("2,4,1"), json!({ "fighting": fight }));
        });
        (table.observe(), table.game().recap())
    };
    assert_eq!(facing(8).0["foe"], "troll");
    assert_eq!(facing(8), facing(1));
}

#[test]
fn the_menu_gives_the_level_and_the_gold() {
    let table = staged(|state| (state["at"], state["hero"]["gold"]) = (json!("1,1,3"), json!(412)));
    assert_eq!(table.status().summary(), "level 3, 412 gold");
}

#[test]
fn questions_and_nonsense_are_no_moves() {
    let mut table = quick(1);
    for query in ["map", "map 5", "help", "look", "pack", "status", "where"] {
        assert!(!table.play(query).unwrap().is_empty());
    }
    for nonsense in ["xyzzy", "lamp", "lamp sideways", "attack", "new"] {
        assert!(table.play(nonsense).is_err(), "{nonsense}");
    }
    assert_eq!((table.game(), table.moves().len()), (quick(1).game(), 0));
}

#[test]
fn help_lists_the_commands_the_letters_and_the_treasures() {
    let help = quick(1).play("h").unwrap();
    for fact in ["teleport 3 5 2: to a row", "S: a sinkhole", "Opal Eye: cures blindness"] {
        assert!(help.contains(fact), "{fact}");
    }
}

#[test]
fn the_map_is_told_in_words() {
    let mut table = staged(|state| put_south(state, 't'));
    table.play("lamp south").unwrap();
    table.play("mark 2 6 1 danger").unwrap();
    assert_eq!(
        table.play("map").unwrap(),
        "The map of level 1. You are at row 1, column 4, level 1.\n\
         Row 1: column 4, the entrance, where you are.\n\
         Row 2: column 4, a troll; column 6, an unknown room, marked danger.\n\
         Still unknown: 62 rooms."
    );
    let state = table.observe();
    assert_eq!(
        (&state["seen"], &state["marks"]),
        (&json!({"2,4,1": "troll"}), &json!({"2,6,1": "danger"}))
    );
}

#[test]
fn a_revealed_game_shows_everything_and_is_kept_out_of_the_records() {
    let revealed = Table::start(Setup::new(1).set("hero", "quick").set("reveal", "on")).unwrap();
    assert!(!revealed.observe()["map"].to_string().contains('?'));
    assert_ne!(revealed.status(), quick(1).status());
    assert_eq!(revealed.status(), quick(1).status().unrecorded());
}

#[test]
fn after_the_end_there_is_only_another_game() {
    let mut table = quick(1);
    table.play("north").unwrap();
    assert!(table.choices().is_empty() && table.play("south").is_err());
    table.play("new").unwrap();
    assert_eq!(table.take_requests(), [Request::NewGame]);
}

#[test]
fn the_choices_offer_every_room_in_time_to_a_blind_teleporter() {
    let mut offered = std::collections::BTreeSet::new();
    for turn in 0..64 {
        let table = staged(|state| {
            (state["hero"]["blind"], state["hero"]["relic"]) = (json!(true), json!("Runestaff"));
            state["turn"] = json!(turn);
        });
        offered.extend(table.choices().into_iter().filter(|choice| choice.starts_with("teleport")));
    }
    assert_eq!(offered.len(), 512);
}

#[test]
fn a_route_is_told_in_stretches_and_takes_no_turn() {
    let mut table = staged(|state| {
        state["chart"]["known"][0] = json!(["--------"; 8].join(" "));
        state["castle"]["rooms"][0] = json!(format!("...E.... {}", ["........"; 7].join(" ")));
    });
    let route = table.play("route 3 5 1").unwrap();
    assert_eq!(route, "To reach row 3, column 5, level 1, go south 2 rooms, east.");
    assert_eq!(table.play("route home").unwrap(), "You are there already.");
    assert!(table.play("route 1 1 2").is_err() && table.play("route 9").is_err());
    assert!(table.moves().is_empty());
}

#[test]
fn a_move_tells_only_what_it_changed_and_the_rest_can_be_asked_for() {
    let mut table = staged(|state| put_south(state, '.'));
    assert_eq!(table.play("lamp south").unwrap(), "The lamp shows an empty room to the south.");
    assert_eq!(table.play("south").unwrap(), "Now row 2.");
    assert_eq!(table.game().describe(), "");
    assert_eq!(
        table.play("where").unwrap(),
        "Row 2, column 4, level 1: an empty room. Next door: the entrance north."
    );
    let status = table.play("status").unwrap();
    assert!(status.contains("on turn 4. Strength 8, intelligence 8, dexterity 16. 0 gold"));
    assert!(!table.draw(160, 50).contains("Now row"));
}

#[test]
fn no_idle_remark_comes_back_before_all_the_others() {
    let remarks: Vec<_> = include_str!("../../src/words/asides.txt").lines().collect();
    let (mut table, mut heard) = (quick(3), Vec::new());
    for _ in 0..12 * (remarks.len() + 1) {
        let said = table.play("up").unwrap();
        heard.extend(remarks.iter().position(|remark| said.contains(remark)));
    }
    assert_eq!(heard.pop(), Some(heard[0]));
    heard.sort_unstable();
    assert!(heard.into_iter().eq(0..remarks.len()));
}
