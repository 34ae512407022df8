//! What the launcher promises of all five games alike.

use diskette::Dice;
use serde_json::Value;

use crate::{GAMES, support::Sandbox};

#[test]
fn each_resumes_exactly_and_undoes_after_a_restart_and_replays_in_another_home() {
    for (game, seed) in
        GAMES.into_iter().flat_map(|game| [0, (1 << 53) + 1, u64::MAX].map(|seed| (game, seed)))
    {
        let home = Sandbox::new();
        let mut talk = home.talk(&format!("{game} --seed {seed} --slot a"));
        let opening = talk.last["state"].clone();
        talk.wander(seed, 80);
        let last = talk.last["state"].clone();
        talk.end();
        assert_eq!(home.save(game, "a")["seed"], seed.to_string());

        let file = home.folder().join("a.json").display().to_string();
        home.ok(&format!("saves export {game} a '{file}'"));
        let other = Sandbox::new();
        assert!(other.ok(&format!("replay '{file}' --check")).contains("agrees"));
        assert!(other.ok(&format!("replay '{file}'")).contains("\n> "));
        other.ok(&format!("saves import '{file}'"));
        for home in [&home, &other] {
            let answers = home.play(game, &["/undo", "/redo", "/undo 1000"]);
            let states: Vec<_> = answers.iter().map(|answer| &answer["state"]).collect();
            assert!(answers.iter().all(|answer| answer["error"].is_null()), "{game}: {answers:?}");
            assert_eq!([states[0], states[2], states[3]], [&last, &last, &opening], "{game}");
        }
    }
}

#[test]
fn each_answers_random_lines_in_plain_ascii_prose() {
    const SCRAPS: [&str; 16] = [
        "north",
        "take",
        "all",
        "1",
        "-1",
        "9999999999999",
        "é",
        "漢",
        "\x1b[31m",
        "\u{9b}",
        "/undo",
        "/redo",
        "/help",
        "spin",
        "throw",
        "wait",
    ];
    for (seed, game) in (0..).zip(GAMES) {
        let home = Sandbox::new();
        let mut talk = home.talk(&format!("{game} --seed {seed} --no-save"));
        let (mut dice, mut lines) = (Dice::new(seed), Vec::new());
        for _ in 0..600 {
            let choice = dice
                .pick(talk.last["choices"].as_array().unwrap())
                .and_then(Value::as_str)
                .unwrap_or("/undo");
            let mut words: Vec<_> = choice.split(' ').collect();
            while dice.chance(1, 3) {
                let place = dice.below(words.len() + 1);
                words.truncate(place);
                words.push(SCRAPS[dice.below(SCRAPS.len())]);
            }
            let (line, before) = (words.join(" "), talk.last["state"].clone());
            if ["q", "again"].contains(&line.as_str()) {
                continue;
            }
            let answer = talk.say(&line);
            assert!(answer["error"].is_null() || answer["state"] == before, "{game}: {line}");
            lines.push(line);
        }
        talk.end();
        let prose = |flag| {
            home.run(
                &format!("play {game} --seed {seed} --no-save --plain {flag}"),
                lines.join("\n"),
            )
        };
        let (plain, ascii) = (prose(""), prose("--ascii"));
        assert_eq!((plain.code, ascii.code), (0, 0));
        let drawn = plain
            .out
            .chars()
            .find(|&c| (c.is_control() && c != '\n') || ('\u{2500}'..'\u{2900}').contains(&c));
        assert_eq!(drawn, None, "{game}");
        assert!(ascii.out.is_ascii(), "{game}");
    }
}

/// These files were written by the first release. They are never regenerated.
#[test]
fn the_first_releases_files_still_open() {
    let (home, fixtures) = (
        Sandbox::new(),
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1"),
    );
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

/// Each line is a game as the first release played it: its flags, its moves, and its `state` after
/// some of them. The file is never regenerated.
#[test]
fn a_seed_and_its_moves_reach_the_state_that_they_reached_in_the_first_release() {
    let mut games = Vec::new();
    for line in include_str!("../fixtures/scripts/0.1.jsonl").lines() {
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
fn assert_holds(found: &Value, expected: &Value, place: &str) {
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

fn copy_folder(from: &std::path::Path, to: &std::path::Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
