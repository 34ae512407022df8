//! The full screen, by keys and clicks.

use std::time::Duration;

use diskette_shared::{Limit, Setup};
use serde_json::json;

use crate::{
    fights::fight,
    journeys::SHORTEST_WIN,
    table::{Play, Table, courtyard, scene, scene_with, yellow_room},
};

fn enter(table: &mut Table, line: &str) {
    table.type_text(line);
    table.press("enter");
}

/// Clicks on the last place where some text appears.
fn click_on(table: &mut Table, text: &str) {
    let page = table.draw(80, 24);
    let found = (0..)
        .zip(page.lines())
        .filter_map(|(row, line)| Some((line[..line.rfind(text)?].chars().count(), row)));
    let (column, row) = found.last().unwrap();
    table.click(column as u16, row);
}

fn in_the_kitchen() -> Table {
    let mut table = Table::new(3).unwrap();
    for step in SHORTEST_WIN.split(',').take(18) {
        table.say(step);
        table.fight_well();
    }
    table.wait(Duration::from_secs(30));
    table
}

#[test]
fn the_page_at_each_size() {
    let mut table = in_the_kitchen();
    for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
        insta::assert_snapshot!(format!("kitchen-{columns}x{rows}"), table.draw(columns, rows));
    }
    insta::assert_snapshot!("fight", fight(1, 12).carrying(&["mace", "gems"]).draw(80, 24));
}

#[test]
fn the_map_unrolls_turns_its_pages_and_closes() {
    let mut table = in_the_kitchen();
    enter(&mut table, "map");
    insta::assert_snapshot!("map", table.draw(80, 24));
    table.press("left");
    assert!(table.draw(80, 24).contains("Ballroom"));
    table.press("esc");
    assert!(table.draw(80, 24).contains("Strength") && table.take_requests().is_empty());
}

#[test]
fn tab_completes_verbs_and_nouns_in_sight_but_not_the_answer_to_the_dwarf() {
    let mut table = yellow_room().beside(&["quarterstaff"]);
    for begun in ["tak", "q"] {
        table.type_text(begun);
        table.press("tab");
    }
    table.press("enter");
    assert_eq!(table.get("carrying"), json!(["quarterstaff"]));
    for begun in ["pa", "bri", "giv", "off", "x amu"] {
        table.type_text(begun);
        table.press("tab");
        assert!(table.draw(80, 24).contains(&format!("> {begun}  ")), "{begun}");
        table.press("ctrl-u");
    }
}

#[test]
fn after_an_undo_the_earlier_commands_are_still_in_the_history() {
    let mut table = courtyard();
    enter(&mut table, "wait");
    enter(&mut table, "east");
    for key in ["f2", "up", "enter"] {
        table.press(key);
        table.draw(80, 24);
    }
    assert_eq!((table.get("room"), table.get("turn")), (json!(22), json!(2)));
}

#[test]
fn a_loss_is_shown_on_its_bar() {
    let mut table = scene("mirror-gallery", "marble-room");
    enter(&mut table, "w");
    let page = table.draw(80, 24);
    let bar = page.lines().find(|line| line.contains("│ Charisma")).unwrap();
    assert!(bar.contains('□') && bar.contains("-1"), "{bar}");
}

#[test]
fn a_fight_is_chosen_by_clicks_and_plays_out_blow_by_blow() {
    let mut table = fight(1, 5);
    click_on(&mut table, "1 Strength");
    click_on(&mut table, "5 Wisdom");
    let page = table.draw(80, 24);
    assert!(page.contains("You 30 ■") && !page.contains("You have won"), "{page}");
    table.wait(Duration::from_secs(30));
    assert!(table.draw(80, 24).contains("have won") && table.is_still());
}

#[test]
fn the_map_walks_where_it_is_clicked() {
    let mut table = courtyard();
    click_on(&mut table, "[ ]");
    assert_eq!(table.get("room"), 23);
    click_on(&mut table, "?");
    assert_eq!(table.get("room"), 26);
}

#[test]
fn the_rules_of_1983_show_a_compass_and_no_map() {
    let mut table = scene_with(Setup::new(1).set("rules", "1983"), "bright-room", "courtyard");
    table.press("f5");
    assert!(!table.draw(80, 24).contains('@'));
    click_on(&mut table, "south");
    assert_eq!(table.get("room"), 26);
}

#[test]
fn a_full_pack_never_hides_a_row_of_the_fight() {
    let pack =
        ["dilithium-crystals", "healing-potion", "quarterstaff", "morning-star", "copper-pieces"];
    let page = fight(1, 5).carrying(&pack).draw(60, 20);
    assert!(page.contains("6 Con") && page.contains("1-6 pick two"), "{page}");
    assert!(page.contains("│ crystals,    4 more │"), "{page}");
}

#[test]
fn naming_two_attributes_shows_their_tallies_before_enter() {
    let mut table = fight(1, 12).carrying(&["mace"]);
    table.type_text("1 5");
    let page = table.draw(80, 24);
    assert!(page.contains("You 34 ■") && page.contains("Foe 24 ■"), "{page}");
}

#[test]
fn a_full_pack_still_shows_what_each_thing_is_worth() {
    let page = courtyard().carrying(&["axe", "sword", "dagger", "mace", "diadem"]).draw(80, 24);
    assert!(page.contains(" 141 │") && page.contains(" +4 │"), "{page}");
}

#[test]
fn the_small_map_shows_stairs_under_the_walker_and_crosses_out_a_deadly_door() {
    assert!(scene("courtyard", "garden-shed").draw(80, 24).contains("[@▽]"));
    let mut table = scene("ladder-foot", "mirror-gallery");
    enter(&mut table, "look east");
    assert!(table.draw(80, 24).contains("[@]───x"));
    click_on(&mut table, "x   ");
    assert_eq!(table.get("room"), 18);
}

#[test]
fn words_stand_in_for_a_portrait_that_cannot_be_shown() {
    assert!(fight(1, 5).draw(80, 24).contains('▀'));
    for limit in [Limit::Ascii, Limit::NoColour] {
        let mut table = fight(1, 5);
        table.limit(limit);
        assert!(table.draw(80, 24).contains("A grey hulk from the fens"), "{limit:?}");
    }
}

#[test]
fn with_reduced_motion_a_fight_is_told_at_once() {
    let mut table = fight(1, 5);
    table.limit(Limit::ReducedMotion);
    enter(&mut table, "1 5");
    assert!(table.draw(80, 24).contains("have won") && table.is_still());
}

#[test]
fn the_start_of_a_long_answer_is_a_click_away() {
    let mut table = Table::new(1).unwrap();
    enter(&mut table, "look. look. look. look");
    click_on(&mut table, "PgUp for the start");
    assert!(table.draw(80, 24).contains("PgDn for more"));
}

#[test]
fn the_stakes_say_what_a_defeat_would_cost_and_spell_out_a_fatal_one() {
    let page = fight(1, 12).edit(|state| state["attributes"]["wisdom"] = json!(5)).draw(80, 24);
    assert!(page.contains("15 > 12    -8") && page.contains("5 < 12 fatal"), "{page}");
}

#[test]
fn a_narrow_page_shortens_a_long_pack_and_leaves_the_map_its_rows() {
    let pack = ["dilithium-crystals", "healing-potion", "silver-key", "ebony-ring"];
    let page = courtyard().carrying(&pack).draw(60, 20);
    assert!(page.contains("crystals, potion,") && page.contains("silver key, ring"), "{page}");
}

#[test]
fn a_large_map_names_what_was_left_in_each_room() {
    let mut table = courtyard().facing("grendel").beside(&["diadem"]);
    table.press("f5");
    let page = table.draw(160, 50);
    for words in ["Bright Room", "Grendel", "diadem"] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
fn a_death_has_its_sum_at_every_size_with_a_picture_or_without() {
    for limit in [Limit::ReducedMotion, Limit::NoColour] {
        let mut table = scene("ladder-foot", "mirror-gallery");
        table.limit(limit);
        enter(&mut table, "east");
        for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
            let page = table.draw(columns, rows);
            assert_eq!(page.matches("Divided by").count(), 1, "{page}");
            assert_eq!(page.contains('▀'), matches!(limit, Limit::ReducedMotion), "{page}");
        }
    }
}
