//! The full screen, driven by keys and clicks.

use std::time::Duration;

use diskette_shared::{Outcome, Request};
use serde_json::json;

use crate::{Table, put_south, quick, staged};

fn press(table: &mut Table, keys: &str) {
    keys.split(' ').for_each(|key| table.press(key));
}

/// Clicks where some words are on an 80 by 24 page.
#[track_caller]
fn click(table: &mut Table, words: &str) {
    let page = table.draw(80, 24);
    let found = page.lines().zip(0..).find_map(|(line, row)| {
        line.find(words).map(|at| (line[..at].chars().count() as u16, row))
    });
    let (column, row) = found.unwrap_or_else(|| panic!("no \"{words}\" on\n{page}"));
    table.click(column, row);
}

#[track_caller]
fn assert_shows(table: &mut Table, words: &str) {
    for (columns, rows) in [(60, 20), (80, 24), (110, 34), (160, 50)] {
        let page = table.draw(columns, rows);
        assert!(page.contains(words), "no \"{words}\" on\n{page}");
    }
}

#[test]
fn a_hero_is_made_with_arrows_digits_and_enter() {
    let mut table = Table::new(1).unwrap();
    press(&mut table, "down enter 2 right right enter 0 enter enter 1 1 n 1 2 enter");
    assert_eq!(table.moves(), ["elf", "male", "2", "0", "6", "leather", "dagger", "no", "12"]);
    assert_shows(&mut table, "Male elf");
}

#[test]
fn the_map_the_legend_the_status_and_the_log_are_in_view_at_every_size() {
    let mut table = quick(1);
    for words in ["[E]", "S sinkhole", "16", "sword, leather", "this door."] {
        assert_shows(&mut table, words);
    }
}

#[test]
fn the_screen_asks_before_leaving_without_the_orb() {
    let mut table = quick(1);
    press(&mut table, "up up enter n");
    assert!(table.moves().is_empty());
    table.press("up");
    assert_shows(&mut table, "Leave without the");
    table.press("y");
    assert_eq!(table.status().outcome(), Some(Outcome::Lost));
    assert_shows(&mut table, "Curses caught: none.");
}

#[test]
fn with_the_orb_there_is_no_question_and_enter_does_not_skip_the_ending() {
    let mut table = staged(|state| state["hero"]["relic"] = json!("Orb of Zot"));
    press(&mut table, "up enter");
    assert_shows(&mut table, "Victory!");
    assert_eq!(table.take_requests(), []);
    table.press("n");
    assert_eq!(table.take_requests(), [Request::NewGame]);
}

#[test]
fn esc_backs_out_of_resigning() {
    let mut table = quick(1);
    press(&mut table, "X esc");
    assert_eq!(table.game(), quick(1).game());
    assert_eq!(
        (table.moves(), table.take_requests()),
        (vec!["resign".into(), "no".into()], vec![])
    );
}

#[test]
fn only_the_keys_that_work_here_are_offered() {
    let mut table = staged(|state| put_south(state, 'P'));
    press(&mut table, "enter f t o g u");
    assert!(table.moves().is_empty() && !table.draw(80, 24).contains("drink"));
    press(&mut table, "down enter");
    assert_eq!(table.moves(), ["south", "drink"]);
}

#[test]
fn the_map_names_the_monster_that_the_lamp_showed() {
    let mut table = staged(|state| put_south(state, 'y'));
    press(&mut table, "space down");
    assert!(table.draw(80, 24).contains("?  gar  ?"));
}

#[test]
fn another_level_is_one_key_away_and_its_rooms_can_be_marked() {
    let mut table = quick(1);
    table.press("5");
    assert_shows(&mut table, "─ Level 5 ─");
    press(&mut table, "down space space esc");
    assert_eq!(table.observe()["marks"], json!({"2,4,5": "danger"}));
    assert_shows(&mut table, "─ Level 1 ─");
    table.press("tab");
    assert_shows(&mut table, "Level 8");
}

#[test]
fn a_teleport_is_picked_on_the_map_and_backing_out_is_free() {
    let mut table = staged(|state| state["hero"]["relic"] = json!("Runestaff"));
    press(&mut table, "t down esc t down down left 3 > enter");
    assert_eq!(table.moves(), ["teleport 3 3 4"]);
}

#[test]
fn a_blind_teleporter_is_not_shown_where_they_are() {
    let page = |at: &str| {
        let mut table = staged(|state| {
            (state["hero"]["blind"], state["hero"]["relic"]) = (json!(true), json!("Runestaff"));
            put_south(state, '.');
            state["castle"]["rooms"][4] = json!(["........"; 8].join(" "));
            state["at"] = json!(at);
        });
        table.press("t");
        table.draw(160, 50)
    };
    assert_eq!(page("2,4,1"), page("6,6,5"));
}

#[test]
fn walking_on_past_a_vendor_ignores_it_and_a_hurried_enter_buys_nothing() {
    let mut table = staged(|state| {
        put_south(state, 'V');
        state["hero"]["gold"] = json!(3000);
    });
    press(&mut table, "down up down enter enter 2 x");
    assert_eq!(table.moves(), ["south", "ignore", "north", "south", "trade", "no", "mace", "done"]);
}

#[test]
fn walking_keys_cast_no_spells() {
    let mut table = staged(|state| {
        put_south(state, 'd');
        (state["hero"]["intelligence"], state["hero"]["strength"]) = (json!(18), json!(18));
    });
    press(&mut table, "s s w d c w");
    assert_eq!(table.moves(), ["south", "cast web"]);
}

#[test]
fn one_blow_too_many_does_not_walk_west() {
    let mut table = staged(|state| {
        put_south(state, 'k');
        state["hero"]["dexterity"] = json!(18);
    });
    press(&mut table, "down a a a a a a");
    assert_eq!((table.observe()["foe"].is_null(), &table.observe()["y"]), (true, &json!(4)));
    table.wait(Duration::from_secs(1));
    table.press("a");
    assert_eq!(table.moves().last().map(String::as_str), Some("west"));
}

#[test]
fn entries_and_neighbouring_rooms_can_be_clicked() {
    let mut table = staged(|state| put_south(state, 'y'));
    click(&mut table, "Space lamp");
    click(&mut table, "south");
    click(&mut table, "gar ");
    click(&mut table, "retreat");
    assert_eq!(table.moves(), ["lamp south", "south", "retreat"]);
}

#[test]
fn a_curse_at_work_shows_its_symptom() {
    let mut table = staged(|state| {
        state["curses"] = json!({"leech": "unnoticed"});
        state["hero"]["gold"] = json!(50);
    });
    press(&mut table, "space down");
    assert_shows(&mut table, "Leaking purse");
}

#[test]
fn a_fall_is_shown_for_a_moment_and_then_the_screen_is_still() {
    let mut table = staged(|state| put_south(state, 'S'));
    assert!(table.is_still());
    table.press("down");
    assert!(table.draw(80, 24).contains("[S]"));
    table.wait(Duration::from_secs(3));
    assert!(table.is_still() && !table.draw(80, 24).contains("[S]"));
}
