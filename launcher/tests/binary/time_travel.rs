//! Undo, copies, replays and records.

use serde_json::{Value, json};

use crate::{CASTLE, QUICK, support::Sandbox};

fn turn(answer: &Value) -> u64 {
    answer["state"]["turn"].as_u64().unwrap()
}

#[test]
fn undo_goes_thousands_of_moves_deep_in_one_sitting_and_after_a_restart() {
    let home = Sandbox::new();
    let mut lines = vec!["up"; 10_000];
    lines.extend(["/undo 9990", "/redo 2000"]);
    let played = home.play(QUICK, &lines);
    assert_eq!(
        (&played[10_001]["state"], &played[10_002]["state"]),
        (&played[10]["state"], &played[2010]["state"])
    );
    let undone = home.play(CASTLE, &[vec!["/undo"; 1100], vec!["/redo 99999"]].concat());
    assert_eq!(
        (&undone[1100]["state"], &undone[1101]["state"]),
        (&played[910]["state"], &played[10_000]["state"])
    );
}

#[test]
fn the_dice_go_back_too_and_a_new_move_ends_the_redo() {
    let home = Sandbox::new();
    let walk = ["up"; 30];
    let played = home
        .play(QUICK, &[&walk[..], &["/undo 30"], &walk, &["/undo 2", "down", "/redo"]].concat());
    assert_eq!(played[1..=30], played[32..=61]);
    assert_eq!(played[64]["error"], "There is nothing to redo.");
    assert_eq!(home.play(CASTLE, &["/redo", "/undo"])[2]["state"], played[28]["state"]);
}

#[test]
fn a_defeat_can_be_undone_after_a_restart_and_counts_once() {
    let home = Sandbox::new();
    let ending = home.play(QUICK, &["north"]).pop().unwrap();
    assert!(
        ending["text"]
            .as_str()
            .unwrap()
            .contains("diskette play wizards-castle --seed 7 --set hero=quick")
    );
    let again = home.play("castle --slot game-1", &["/undo", "north"]);
    assert_eq!(
        again.iter().map(|answer| &answer["outcome"]).collect::<Vec<_>>(),
        [&json!("lost"), &Value::Null, &json!("lost")]
    );
    home.play(&format!("{QUICK} --set reveal=on"), &["north"]);
    let record = &home.json("records")[1];
    assert_eq!(
        (&record["game"], &record["plays"], &record["losses"], &record["wins"]),
        (&json!(CASTLE), &json!(1), &json!(1), &json!(0))
    );
    assert_eq!(home.save(CASTLE, "game-1")["assisted"], true);
}

#[test]
fn an_ironman_game_has_no_undo_and_no_copies() {
    let home = Sandbox::new();
    home.play(&format!("{QUICK} --slot other"), &[]);
    let answers = home.play(
        &format!("{QUICK} --ironman"),
        &["up", "/undo", "/redo", "/save copy", "/restore other"],
    );
    assert!(
        answers[2..].iter().all(|answer| answer["error"].as_str().unwrap().contains("ironman"))
    );
    home.fails("saves recover castle game-1", 1, "ironman");
    assert_eq!(home.json("saves").as_array().unwrap().len(), 2);
}

#[test]
fn a_named_copy_can_be_restored_again_and_again_and_nothing_is_replaced() {
    let home = Sandbox::new();
    let lines = [
        "up",
        "/save here",
        "/save here",
        "up",
        "/restore here",
        "up",
        "up",
        "/restore here",
        "/undo",
    ];
    let answers = home.play(QUICK, &lines);
    assert!(answers[3]["error"].as_str().unwrap().contains("already"));
    assert_eq!(answers.iter().map(turn).collect::<Vec<_>>(), [2, 3, 3, 3, 4, 3, 4, 5, 3, 2]);
    assert_eq!(
        ["here", "game-1", "game-2"].map(|slot| home.save(CASTLE, slot)["moves"].clone()),
        [1, 2, 3]
    );
}

#[test]
fn a_parsers_bare_save_and_restore_mean_the_latest_copy_even_after_a_restart() {
    let home = Sandbox::new();
    let played =
        home.play("chateau --seed 1", &["restore", "save", "down", "save", "wait", "restore"]);
    assert!(
        played[1]["error"].is_string() && played[4]["text"].as_str().unwrap().contains("copy-2")
    );
    assert_eq!(played[6]["state"], played[3]["state"]);
    assert_eq!(home.play("chateau", &["wait", "restore"])[2]["state"], played[3]["state"]);
}

#[test]
fn continuing_means_the_game_and_not_its_copy() {
    let home = Sandbox::new();
    home.play(QUICK, &["up", "/save here"]);
    home.play(CASTLE, &["up"]);
    assert_eq!(["here", "game-1"].map(|slot| home.save(CASTLE, slot)["moves"].clone()), [1, 2]);
}

#[test]
fn an_import_never_replaces_a_slot_and_an_export_never_replaces_a_document() {
    let home = Sandbox::new();
    home.play(&format!("{QUICK} --slot mine"), &["up"]);
    home.ok("saves export castle mine game.json");
    home.play(CASTLE, &["up"]);
    assert!(home.ok("saves import game.json").contains("mine-2"));
    assert_eq!(["mine", "mine-2"].map(|slot| home.save(CASTLE, slot)["moves"].clone()), [2, 1]);
    home.write("letter.txt", "Dear Zot");
    home.fails("saves export castle mine home/letter.txt", 1, "--replace");
    assert_eq!(home.read("letter.txt"), "Dear Zot");
}

#[test]
fn checking_a_replay_names_the_move_where_it_parts_and_the_rules_that_made_it() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"; 50]);
    home.ok("saves export castle game-1 home/game.json");
    let export = home.read("game.json");
    let check = |forged: String, code, why| {
        assert_ne!(forged, export);
        home.write("forged.json", forged);
        home.fails("replay home/forged.json --check", code, why);
    };
    check(
        export.replace(r#""n":41,"move":"up""#, r#""n":41,"move":"south""#),
        1,
        "at move 41 (\"south\")",
    );
    check(export.replace(r#""n":9,"move":"up""#, r#""n":9,"move":"xyzzy""#), 1, "at move 9");
    check(export.replace(r#""seed": "7""#, r#""seed": "8""#), 1, "at move 1 ");
    check(export.replace(r#""rules_version":1"#, r#""rules_version":99"#), 0, "other rules");
}

#[test]
fn a_damaged_move_list_costs_history_and_never_the_game() {
    let damages: [fn(&str) -> String; 4] = [
        |_| String::new(),
        |moves| moves[..moves.len() / 2].to_owned(),
        |moves| "\0".repeat(moves.len()),
        |moves| moves.replace("\"up\"", "\"uq\""),
    ];
    for damage in damages {
        let home = Sandbox::new();
        let last = home.play(QUICK, &["up"; 50]).pop().unwrap();
        home.write(
            "saves/wizards-castle/game-1.moves",
            damage(&home.read("saves/wizards-castle/game-1.moves")),
        );
        let answers = home.play(CASTLE, &["/undo", "up", "up"]);
        assert!(answers[1]["error"].as_str().unwrap().contains("damaged"));
        assert_eq!(answers[1]["state"], last["state"]);
        assert_eq!(home.play(CASTLE, &["/undo 2"])[1]["state"], last["state"]);
    }
}
