//! Files that something else has moved, replaced or changed: a sync tool, git, or a person.

use std::fs;

use serde_json::Value;

use crate::{CASTLE, QUICK, support::Sandbox};

fn file(name: &str) -> String {
    format!("saves/wizards-castle/{name}")
}

/// A home with a game of this many moves, whose last two snapshots are whole.
fn played(seed: u64, moves: usize) -> Sandbox {
    let home = Sandbox::new();
    home.play(&format!("castle --seed {seed} --set hero=quick"), &vec!["up"; moves]);
    home.play(CASTLE, &[]);
    home
}

fn bring(from: &Sandbox, name: &str, to: &Sandbox, new_name: &str) {
    to.write("arriving", from.read(&file(name)));
    fs::rename(to.path("arriving"), to.path(&file(new_name))).unwrap();
}

/// Exports a slot and checks the export, and returns what both said.
fn export(home: &Sandbox, slot: &str) -> String {
    home.ok(&format!("saves export castle '{slot}' out.json"))
        + &home.run("replay out.json --check", "").out
}

#[track_caller]
fn assert_whole(home: &Sandbox, slot: &str, moves: usize) {
    let said = export(home, slot);
    assert!(said.ends_with(&format!("agrees with its recording: {moves} moves.\n")), "{said}");
}

#[test]
fn a_slot_whose_snapshot_has_gone_is_listed_and_recovered_and_its_name_is_not_reused() {
    let home = played(7, 5);
    fs::remove_file(home.path(&file("game-1.json"))).unwrap();
    let previous = home.read(&file("game-1.previous"));
    assert!(home.ok("saves").contains("Damaged:\n  wizards-castle game-1  can be recovered"));
    home.play(CASTLE, &["/new"]);
    home.fails("play castle --slot game-1", 1, "saves recover wizards-castle game-1");
    assert_eq!(home.read(&file("game-1.previous")), previous);
    home.ok("saves recover castle game-1");
    assert_whole(&home, "game-1-recovered", 5);
}

#[test]
fn a_game_that_arrives_in_an_open_slot_and_the_one_being_played_both_survive() {
    let theirs = played(8, 20);
    for order in [
        ["game-1.json", "game-1.moves", "game-1.previous"],
        ["game-1.moves", "game-1.previous", "game-1.json"],
    ] {
        let home = played(7, 5);
        let mut talk = home.talk(CASTLE);
        talk.say("/save settled");
        for name in order {
            bring(&theirs, name, &home, name);
        }
        talk.say("up");
        assert!(talk.end().contains("Both are kept: this one goes on in the slot game-2"));
        assert_whole(&home, "game-1", 20);
        assert_whole(&home, "game-2", 6);
    }
}

#[test]
fn a_conflict_copy_is_a_slot_and_finds_its_own_moves_under_either_name() {
    let theirs = played(8, 20);
    for copy in
        ["game-1 (conflicted copy 1986-07-19)", "game-1.sync-conflict-19860719-120000-ABCDEFG"]
    {
        let home = played(7, 5);
        // The tool has settled the snapshot's conflict one way, and the move list's the other.
        bring(&theirs, "game-1.json", &home, &format!("{copy}.json"));
        bring(&home, "game-1.moves", &home, &format!("{copy}.moves"));
        bring(&theirs, "game-1.moves", &home, "game-1.moves");
        assert_eq!(home.json("saves").as_array().unwrap().len(), 2);
        assert_whole(&home, "game-1", 5);
        assert_whole(&home, copy, 20);
    }
}

#[test]
fn a_snapshot_beside_another_games_moves_is_not_exported_as_whole() {
    let home = played(7, 12);
    bring(&played(8, 20), "game-1.moves", &home, "game-1.moves");
    let said = export(&home, "game-1");
    assert!(said.contains("the last 0 of its 12 moves") && !said.contains("agrees"), "{said}");
    let answers = home.play(CASTLE, &["/undo"]);
    assert!(answers[1]["error"].is_string() && answers[1]["state"] == answers[0]["state"]);
}

fn spoil(home: &Sandbox, numbers: std::ops::RangeInclusive<usize>, spoilt: fn(&str) -> String) {
    let mut list = String::new();
    for (number, line) in (1..).zip(home.read(&file("game-1.moves")).lines()) {
        list += &if numbers.contains(&number) { spoilt(line) } else { line.to_owned() };
        list += "\n";
    }
    home.write(&file("game-1.moves"), list);
}

fn turn(answer: &Value) -> u64 {
    answer["state"]["turn"].as_u64().unwrap()
}

#[test]
fn one_spoilt_line_costs_no_history() {
    let ways: [fn(&str) -> String; 3] =
        [|line| "#".repeat(line.len()), |_| "{".to_owned(), |line| format!("garbage{line}")];
    for (line, way) in [1, 2, 16, 31].into_iter().flat_map(|line| ways.map(|way| (line, way))) {
        let home = played(7, 31);
        spoil(&home, line..=line, way);
        let answers = home.play(CASTLE, &["/undo", "/undo 30"]);
        assert_eq!(
            [turn(&answers[0]) - 1, turn(&answers[0]) - 31],
            [turn(&answers[1]), turn(&answers[2])],
            "{line}"
        );
    }
}

#[test]
fn undo_reaches_as_far_as_worse_damage_allows_and_says_how_far() {
    let home = played(7, 150);
    spoil(&home, 2..=20, |line| "#".repeat(line.len()));
    let answers = home.play(CASTLE, &["/undo 140"]);
    let reached = 150 - (turn(&answers[0]) - turn(&answers[1]));
    let said = answers[1]["text"].as_str().unwrap();
    assert!(
        reached <= 100 && said.contains(&format!("no further back than move {reached}:")),
        "{said}"
    );
}

#[test]
fn changed_line_endings_cost_no_history() {
    let home = played(7, 31);
    for name in ["game-1.moves", "game-1.json"] {
        home.write(&file(name), home.read(&file(name)).replace('\n', "\r\n"));
    }
    assert_whole(&home, "game-1", 31);
    home.play(CASTLE, &["up", "/undo 3"]);
    assert_whole(&home, "game-1", 29);
}

#[test]
fn a_save_dated_ahead_does_not_win_over_the_game_just_played() {
    let home = played(8, 3);
    let mut save = home.save(CASTLE, "game-1");
    save["saved_at"] = (save["saved_at"].as_u64().unwrap() + 86_400_000).into();
    home.write(&file("game-1.json"), save.to_string());
    let just_played = home.play(QUICK, &["up"]).pop().unwrap();
    assert_eq!(home.play(CASTLE, &[])[0]["state"], just_played["state"]);
}

#[test]
fn what_a_killed_import_left_is_swept_up_and_nothing_else_is() {
    let home = played(7, 1);
    let litter = [
        file(".half.pending"),
        file("half.moves"),
        file("half.draft"),
        file(".half.lock"),
        "packs/wordplay/.mine.txt.diskette-part".to_owned(),
        "packs/wordplay/.tmpAbC123".to_owned(),
    ];
    for name in litter.iter().chain([&file("stray.moves")]) {
        home.write(name, "half");
    }
    home.ok("saves");
    assert_eq!(litter.iter().find(|name| home.path(name).exists()), None);
    assert!(home.path(&file("stray.moves")).exists());
}
