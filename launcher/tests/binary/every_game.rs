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
