//! The full screen, driven by keys and clicks.

use std::time::Duration;

use diskette_shared::{Game, Limit, Outcome, Request};
use serde_json::json;

use crate::{Table, put_south, quick, restaged, staged};

pub fn press(table: &mut Table, keys: &str) {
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
pub fn assert_shows(table: &mut Table, words: &str) {
    for (columns, rows) in [(60, 20), (80, 24), (110, 34), (160, 50)] {
        let page = table.draw(columns, rows);
        assert!(page.contains(words), "no \"{words}\" on\n{page}");
    }
}

#[test]
fn a_hero_is_made_with_arrows_digits_and_enter() {
    let mut table = Table::new(1).unwrap();
    press(&mut table, "up enter 2 right right enter 0 enter enter 1 1 n 1 2 enter");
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
fn a_book_does_not_deny_that_a_salve_would_cure_it() {
    for (seed, harm) in [(2, "stuck"), (16, "blind")] {
        let setup = diskette_shared::Setup::new(seed).set("castle", "small").set("hero", "quick");
        let mut table = Table::start(setup.set("reveal", "on")).unwrap();
        table.play("go to book").unwrap();
        let told = table.play("open").unwrap();
        assert!(told.contains(harm) && !told.contains("Only"), "{told}");
    }
}

#[test]
fn the_screen_asks_before_leaving_without_the_orb() {
    let mut table = quick(1);
    press(&mut table, "up n");
    assert!(table.moves().is_empty());
    table.press("up");
    assert!(table.question().unwrap().starts_with("Leave without the Orb?"));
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
    press(&mut table, "enter f t o u g esc");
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
    press(&mut table, "down up down enter enter");
    assert_eq!(table.moves(), ["south", "ignore", "north", "south", "trade", "done"]);
    assert_eq!(table.observe()["gold"], 3000);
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

#[test]
fn enter_alone_makes_the_ready_made_hero_and_so_does_one_key() {
    let (mut slow, mut fast) = (Table::new(1).unwrap(), Table::new(1).unwrap());
    press(&mut slow, &["enter"; 8].join(" "));
    fast.press("5");
    assert_eq!(fast.game(), quick(1).game());
    let mut made = slow.observe();
    made["sex"] = fast.observe()["sex"].clone();
    assert_eq!(made, fast.observe());
}

#[test]
fn a_fight_gives_the_odds_through_armour_and_warns_of_a_last_blow() {
    let mut table = staged(|state| {
        put_south(state, 'd');
        (state["hero"]["strength"], state["hero"]["dexterity"]) = (json!(6), json!(18));
        state["hero"]["intelligence"] = json!(18);
        state["hero"]["treasures"] = json!(["Silmaril"]);
    });
    press(&mut table, "down right");
    let lines = ["You hit 90%, for 3.", "It hits 3%, for 6.", "It breaks weapons."];
    for words in lines.into_iter().chain(["One hit kills you!", "no getting past it", "c cast"]) {
        assert_shows(&mut table, words);
    }
}

#[test]
fn a_vendors_wares_are_one_list_which_says_what_would_be_wasted() {
    let mut table = staged(|state| {
        put_south(state, 'V');
        (state["hero"]["gold"], state["hero"]["dexterity"]) = (json!(5000), json!(18));
    });
    press(&mut table, "down t");
    for words in ["strength potion", "dexterity potion", "plate", "2,000", "goodbye"] {
        assert_shows(&mut table, words);
    }
    assert!(!table.draw(80, 24).contains("dagger"));
    assert_eq!(table.draw(60, 20).matches(" 1,000").count(), 3);
    press(&mut table, "down down down");
    assert_shows(&mut table, "It would be wasted.");
    press(&mut table, "enter up enter enter 4");
    assert_eq!(table.moves()[2..], ["buy intelligence", "buy intelligence", "buy plate"]);
}

#[test]
fn exploring_is_one_key_and_one_undo_and_is_shown_as_a_walk() {
    let mut table = quick(1);
    table.press("e");
    let unknown = |table: &mut Table| table.draw(80, 24).matches('?').count();
    let at_first = unknown(&mut table);
    table.wait(Duration::from_secs(2));
    assert!(table.is_still() && unknown(&mut table) < at_first);
    assert_eq!(table.moves(), ["explore"]);
    table.undo().unwrap();
    assert_eq!(table.game(), quick(1).game());
}

#[test]
fn the_lamp_goes_all_round_on_one_key_and_a_goal_takes_two() {
    let mut table = staged(|state| put_south(state, 'V'));
    press(&mut table, "r G");
    assert_shows(&mut table, "v vendor");
    table.press("v");
    assert_eq!(table.moves(), ["lamp all", "go to vendor"]);
}

#[test]
fn the_map_remembers_a_warp_that_was_tried() {
    let mut table = staged(|state| put_south(state, 'W'));
    table.press("down");
    assert_eq!(table.moves(), ["south"]);
    assert_eq!(table.observe()["tried_warps"]["2,4,1"], "cross");
    assert_eq!(table.observe()["marks"], json!({}));
    assert!(table.play("map 1").unwrap().contains("column 4, a warp, not the Orb"));

    let mut table = restaged(table, |state| {
        state["at"] = json!("1,4,1");
        state["phase"] = json!("exploring");
    });
    assert!(table.game().sketch().contains(" Wx"));
    press(&mut table, "m down");
    assert_shows(&mut table, "Not the Orb.");
    press(&mut table, "space space space");
    assert_eq!(table.moves().last().unwrap(), "unmark 2 4 1");
    assert_eq!(table.observe()["tried_warps"]["2,4,1"], "cross");
}

#[test]
fn in_the_overview_an_unseen_level_does_not_look_empty() {
    let mut table = quick(1);
    table.press("tab");
    assert!(table.draw(80, 24).matches('?').count() >= 511);
}

#[test]
fn the_overview_of_the_small_castle_numbers_its_levels_at_every_size() {
    let setup = diskette_shared::Setup::new(1).set("castle", "small").set("hero", "quick");
    let mut table = Table::start(setup).unwrap();
    table.press("tab");
    assert_shows(&mut table, "Level 3");
}

/// Three rooms south of the entrance, with a vendor on the way home.
fn far_from_home() -> Table {
    let mut table = staged(|state| {
        put_south(state, 'V');
        let mut level = state["castle"]["rooms"][0].as_str().unwrap_or_default().to_owned();
        for room in [21, 30] {
            level.replace_range(room..=room, "P");
        }
        state["castle"]["rooms"][0] = json!(level);
    });
    press(&mut table, "down down down");
    table
}

#[test]
fn a_far_room_is_walked_to_one_move_at_a_time() {
    let mut table = far_from_home();
    press(&mut table, "m n");
    assert_shows(&mut table, "3 steps away");
    table.press("enter");
    table.wait(Duration::from_secs(5));
    assert_eq!(table.moves()[4..], ["north", "north", "ignore", "north"]);
    assert!(table.is_still() && table.observe()["room"] == "entrance");
}

#[test]
fn with_reduced_motion_a_far_walk_takes_no_time() {
    let mut table = far_from_home();
    table.limit(Limit::ReducedMotion);
    press(&mut table, "m n enter");
    table.wait(Duration::from_millis(5));
    assert_eq!(table.moves()[4..], ["north", "north", "ignore", "north"]);
    assert!(table.is_still() && table.observe()["room"] == "entrance");
}

#[test]
fn any_key_stops_a_walk() {
    let mut table = far_from_home();
    press(&mut table, "m n enter z");
    table.wait(Duration::from_secs(5));
    assert_eq!(table.moves()[4..], ["north"]);
}

#[test]
fn after_a_vision_the_map_opens_at_the_place_that_it_named() {
    let mut table = staged(|state| {
        put_south(state, 'O');
        state["hero"]["strength"] = json!(18);
    });
    table.press("down");
    let named = (0..20).find_map(|_| {
        table.press("enter");
        let said = table.said();
        let (_, place) = said.split_once(" at row ")?;
        Some(
            place
                .chars()
                .filter(char::is_ascii_digit)
                .take(3)
                .map(String::from)
                .collect::<Vec<_>>(),
        )
    });
    press(&mut table, "m space");
    assert_eq!(table.observe()["marks"], json!({ named.unwrap().join(","): "star" }));
}

#[test]
fn the_ending_lays_the_castle_bare_even_to_the_blind() {
    let mut table = staged(|state| {
        (state["castle"]["orb"], state["hero"]["blind"]) = (json!("2,3,7"), json!(true));
    });
    press(&mut table, "up y");
    assert_shows(&mut table, "The Orb of Zot was at row 2, column 3, level 7.");
    click(&mut table, "laid bare");
    let page = table.draw(80, 24);
    assert!(page.contains("Z is the Orb of Zot") && !page.contains('?'), "{page}");
}

#[test]
fn the_whole_castle_has_its_legend_and_the_missed_relics_at_every_size() {
    let mut table = quick(1);
    press(&mut table, "X y tab");
    for words in ["S sinkhole", "Runestaff", "Orb of Zot", "Level 8"] {
        assert_shows(&mut table, words);
    }
    assert!(table.draw(160, 50).contains(" dra "));
}

#[test]
fn the_blind_are_shown_no_legend() {
    let mut table = staged(|state| state["hero"]["blind"] = json!(true));
    assert_shows(&mut table, "The way out is");
    assert!(!table.draw(80, 24).contains("sinkhole"));
}

#[test]
fn the_log_says_when_an_answer_begins_out_of_sight() {
    let mut table = staged(|state| {
        state["hero"]["treasures"] = json!(["Ruby Red", "Opal Eye", "Green Gem", "Silmaril"]);
    });
    table.press("i");
    assert!(table.draw(60, 20).contains("PgUp") && !table.draw(160, 50).contains("PgUp"));
}
