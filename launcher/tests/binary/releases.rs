//! What earlier releases stored and answered. Their fixtures are never regenerated.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{GAMES, support::Sandbox};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Near its end, "put it on" dropped what had just been taken.
#[test]
fn a_released_game_with_a_line_that_now_means_something_else_opens_and_plays_on() {
    let home = Sandbox::new();
    let export = fixture("scripts/misparsed-0.1.json").display().to_string();
    home.ok(&format!("saves import '{export}'"));
    home.fails(&format!("replay '{export}' --check"), 1, "put it on");
    let answers = home.play("chateau", &["/undo", "west", "/undo"]);
    assert_eq!(answers[0]["state"]["room_name"], "Bright Room");
    assert!(answers[1]["error"].as_str().unwrap().contains("other rules"));
    assert_eq!(answers[3]["state"], answers[0]["state"]);
}

#[test]
fn the_first_releases_files_still_open() {
    let home = Sandbox::new();
    let fixtures = fixture("0.1");
    copy_folder(&fixtures.join("home"), &home.path(""));
    let expected: Value =
        serde_json::from_str(&std::fs::read_to_string(fixtures.join("expected.json")).unwrap())
            .unwrap();
    for (command, answer) in expected["commands"].as_object().unwrap() {
        assert_holds(&home.json(command), answer, command);
    }
    assert!(home.run("packs list wordplay", "").out.contains("kept"));
    for game in GAMES {
        let export = fixtures.join(format!("exports/{game}.json")).display().to_string();
        let other = Sandbox::new();
        other.ok(&format!("saves import '{export}'"));
        other.ok(&format!("replay '{export}' --check"));
        for home in [&home, &other] {
            let mut talk = home.talk(game);
            assert_holds(&talk.last["state"], &expected["states"][game], game);
            assert!(talk.say("/undo")["error"].is_null(), "{game}");
            talk.wander(1, 10);
            assert_eq!(talk.end(), "");
        }
    }
}

/// Its home has a game in each mode, in a slot of that name. Each is there as an export and a code too.
#[test]
fn the_files_of_release_0_2_still_open() {
    let home = Sandbox::new();
    copy_folder(&fixture("0.2/home"), &home.path(""));
    let expected: Value =
        serde_json::from_str(include_str!("../fixtures/0.2/expected.json")).unwrap();
    for (command, answer) in expected["commands"].as_object().unwrap() {
        assert_holds(&home.json(command), answer, command);
    }
    assert!(home.ok("packs export wordplay kept").contains("AÑO NUEVO"));
    assert!(home.play("runes --no-save", &["journal 1"])[1].to_string().contains("It rained"));
    for kept in expected["games"].as_array().unwrap() {
        let [game, slot, code] = ["game", "slot", "code"].map(|key| kept[key].as_str().unwrap());
        let answers = home.play(&format!("{game} --slot {slot}"), &["/undo", "/redo"]);
        assert!(answers[1]["error"].is_null(), "{game} {slot}");
        assert_holds(&answers[2]["state"], &kept["state"], slot);
        let export = fixture(&format!("0.2/exports/{game}-{slot}.json")).display().to_string();
        home.ok(&format!("replay '{export}' --check"));
        let replayed = home.ok(&format!("open {code} --json --no-save"));
        let last: Value = serde_json::from_str(replayed.lines().last().unwrap()).unwrap();
        assert_holds(&last["state"], &kept["state"], code);
    }
}

#[test]
fn a_seed_and_its_moves_reach_the_state_that_they_reached_in_the_first_release() {
    follow(include_str!("../fixtures/scripts/0.1.jsonl"));
}

#[test]
fn a_seed_and_its_moves_reach_the_state_that_they_reached_in_release_0_2() {
    follow(include_str!("../fixtures/scripts/0.2.jsonl"));
}

/// Each line is a game as a release played it: its flags, its moves, and its `state` after some of them.
fn follow(scripts: &str) {
    let mut games = Vec::new();
    for line in scripts.lines() {
        let script: Value = serde_json::from_str(line).unwrap();
        let start = script["start"].as_str().unwrap();
        let moves = script["moves"].as_array().unwrap();
        let moves: Vec<_> = moves.iter().map(|command| command.as_str().unwrap()).collect();
        let answers = Sandbox::new().play(start, &moves);
        for (made, state) in script["states"].as_object().unwrap() {
            let answer = &answers[made.parse::<usize>().unwrap()];
            assert_holds(&answer["state"], state, &format!("{start}, move {made}"));
        }
        games.push(start.split(' ').next().unwrap().to_owned());
    }
    games.dedup();
    assert_eq!(games, GAMES);
}

/// A later version may add keys, but must keep those there were.
#[track_caller]
pub fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => fields
            .iter()
            .for_each(|(key, field)| assert_holds(&found[key], field, &format!("{place}.{key}"))),
        (Value::Array(found), Value::Array(items)) if found.len() >= items.len() => {
            found.iter().zip(items).for_each(|(found, item)| assert_holds(found, item, place))
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
