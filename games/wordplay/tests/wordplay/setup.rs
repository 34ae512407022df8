//! The setup screen, and the settings that it remembers.

use serde_json::json;

use super::*;

/// The setup screen with no match in play.
pub fn lobby() -> Table {
    let mut table = stock(0, &[("players", "Ann"), ("rounds", "1")]);
    solve(&mut table);
    table.open_lobby();
    table
}

fn names(table: &Table) -> Vec<Value> {
    let players = seen(table, "players");
    players.as_array().into_iter().flatten().map(|player| player["name"].clone()).collect()
}

#[test]
fn it_gives_the_credit_the_idea_the_folder_and_the_last_totals() {
    let mut table = lobby();
    for words in
        ["Jerry Schonewille", "Spin the wheel", "BANKRUPT!", "(in memory)", "Last totals: Ann $200"]
    {
        assert_shows(&mut table, words);
    }
    assert!(table.is_still());
}

#[test]
fn one_key_starts_three_rounds_against_an_easy_rival_and_spins() {
    let mut table = lobby();
    table.press("space");
    assert_eq!(table.moves(), ["spin"]);
    assert_eq!(names(&table), ["Player 1", "Abacus"]);
    let settings = ["rounds", "timer", "pack"].map(|key| seen(&table, key));
    assert_eq!(settings, [json!(3), json!(null), json!("wordplay")]);

    table.restart(Setup::unseeded(9)).unwrap();
    assert!(table.moves().is_empty(), "the next match spun by itself too");
}

#[test]
fn settings_come_back_next_time_unless_an_option_overrules_them() {
    let mut table = lobby();
    press(&mut table, "down enter");
    table.type_text("Zoë");
    press(&mut table, "enter down left down left down left left left down right right");
    press(&mut table, "down enter down enter esc");

    table.restart(Setup::unseeded(1)).unwrap();
    assert_eq!(names(&table), ["Zoë", "Player 2", "Turbo"]);
    let settings = ["rounds", "timer", "pack"].map(|key| seen(&table, key));
    assert_eq!(settings, [json!(null), json!(10), json!("children")]);
    table.restart(Setup::unseeded(1).set("timer", "off")).unwrap();
    assert_eq!((seen(&table, "timer"), names(&table).len()), (json!(null), 3));
    table.open_lobby();
    assert_shows(&mut table, "10 seconds");
}

#[test]
fn a_name_that_is_too_long_is_asked_for_again() {
    let mut table = lobby();
    click_on(&mut table, "Seat 1");
    table.type_text("Bartholomew");
    table.press("enter");
    assert_shows(&mut table, "will not do");
    press(&mut table, "backspace enter space");
    assert_eq!(names(&table)[0], "Bartholome");
}

#[test]
fn damaged_settings_give_the_first_ones_and_a_message() {
    let mut table = lobby();
    table.shelf(|shelf| shelf.set_note("settings", &json!({"players": 7}))).unwrap();
    table.restart(Setup::unseeded(1)).unwrap();
    assert!(table.said().contains("settings are damaged") && names(&table).len() == 2);
    table.open_lobby();
    assert_shows(&mut table, "damaged");
}

#[test]
fn a_remembered_pack_that_has_gone_gives_the_stock_one_and_a_message() {
    let mut table = lobby();
    let settings = json!({"players": "Ann", "rounds": "3", "timer": "off", "pack": "lost"});
    table.shelf(|shelf| shelf.set_note("settings", &settings)).unwrap();
    table.restart(Setup::unseeded(1)).unwrap();
    assert!(table.said().contains("\"lost\" is gone") && seen(&table, "pack") == "wordplay");
    table.open_lobby();
    assert_shows(&mut table, "\"lost\" is gone");
}

#[test]
fn a_pack_dropped_into_the_folder_appears_in_the_list_at_once() {
    let mut table = lobby();
    put_file(&table, "party.csv", "puzzle,category\nparty hat,Thing\n");
    click_on(&mut table, "Puzzles");
    table.press("up");
    assert_shows(&mut table, "1 puzzle, 1 unused");
    press(&mut table, "enter space");
    assert_eq!(answer(&table), "PARTY HAT");
}

#[test]
fn a_match_goes_on_from_the_setup_screen_but_with_a_new_puzzle_after_the_editor() {
    let mut table = line_modes::after_a_cash_spin("[Thing]\nTEA POT\nTIN HAT\n");
    table.play("t").unwrap();
    assert!(table.play("new puzzle").is_err());
    let (first, before) = (answer(&table), table.observe());
    table.press("=");
    assert_shows(&mut table, "In play, round 1 of 3: Ann $0");
    table.press("c");
    assert_eq!(table.observe(), before);

    press(&mut table, "f5 f5 esc c");
    assert!(answer(&table) != first && seen(&table, "called") == json!([]));
    let kept = ["players", "round", "unused"];
    assert_eq!(kept.map(|key| seen(&table, key)), kept.map(|key| before[key].clone()));
    let second = answer(&table);
    table.reload().unwrap();
    assert_eq!(answer(&table), second);
}

#[test]
fn a_save_carried_to_a_fresh_shelf_keeps_its_puzzle() {
    let mut table = lobby();
    press(&mut table, "e esc enter");
    let mut elsewhere = Table::load(&table.save().unwrap()).unwrap();
    elsewhere.reload().unwrap();
    assert_eq!(answer(&elsewhere), answer(&table));
}

#[test]
fn a_rival_and_a_pack_are_described_as_they_are_chosen() {
    let mut table = lobby();
    press(&mut table, "down down right right");
    assert_shows(&mut table, "Turbo weighs every letter.");
    press(&mut table, "down down down down right");
    assert_shows(&mut table, "Short, easy puzzles");
}
