//! Damaged, foreign and oversized files, and names that try to leave their folder.

use diskette::Dice;
use serde_json::{Value, json};

use crate::{CASTLE, GAMES, QUICK, support::Sandbox};

const BAD: &str = "saves/wizards-castle/bad.json";

/// Each way in which a save can be bad, and what should be said of it.
pub fn damages(save: &str) -> [(String, &'static str); 6] {
    let with = |key: &str, value: Value| {
        let mut save: Value = serde_json::from_str(save).unwrap();
        save[key] = value;
        save.to_string()
    };
    let out_of_range = {
        fn inflate(value: &mut Value) {
            match value {
                Value::Number(_) => *value = json!(99),
                Value::Object(fields) => fields.values_mut().for_each(inflate),
                _ => {}
            }
        }
        let mut state = serde_json::from_str::<Value>(save).unwrap()["state"].take();
        inflate(&mut state);
        with("state", state)
    };
    [
        (String::new(), "empty"),
        (save[..save.len() / 2].to_owned(), "damaged"),
        ("\x1b[2J\0garbage".to_owned(), "damaged"),
        (out_of_range, "damaged"),
        (json!({"format": 2, "shape": "unheard of"}).to_string(), "newer version"),
        (with("save_version", json!(999)), "newer version"),
    ]
}

#[test]
fn a_bad_save_is_named_and_kept_and_the_previous_one_is_offered() {
    let model = Sandbox::new();
    model.play(&format!("{QUICK} --slot bad"), &["up"]);
    for (contents, why) in damages(&model.read(BAD)) {
        let home = Sandbox::new();
        let good = home.play(&format!("{QUICK} --slot good"), &["up", "up"]).pop().unwrap();
        let previous = home.play(&format!("{QUICK} --slot bad"), &["up"]).pop().unwrap();
        home.play("castle --slot bad", &[]);
        home.write(BAD, &contents);

        for words in [why, "bad.json", "saves recover wizards-castle bad"] {
            home.fails("play castle --slot bad", 1, words);
            home.fails("saves --json", 0, words);
        }
        assert_eq!(home.play(CASTLE, &[])[0]["state"], good["state"]);
        home.ok("saves recover castle bad");
        home.ok("saves clear");
        assert_eq!(home.play("castle --slot bad-recovered", &[])[0]["state"], previous["state"]);
        assert_eq!(home.read(BAD), contents);
        home.ok("saves delete castle bad");
        assert_eq!(home.read(&format!("{BAD}.unread-1")), contents);
    }
}

#[test]
fn a_bad_config_names_its_line_and_is_never_rewritten() {
    let faults = [
        "theme = 'plaid'",
        "volume = 101",
        "mouse = yes",
        "them = 'green'",
        "keys.launcher.undo = 'hyper-u'",
        "program = [{ title = 'x' }]",
    ];
    for fault in faults {
        let (home, config) = (Sandbox::new(), format!("# Mine.\nascii = true\n{fault}\n"));
        home.write("config.toml", &config);
        home.fails("list", 0, "config.toml, line 3: ");
        home.fails("programs add Cat -- cat", 1, "line 3");
        assert_eq!(home.read("config.toml"), config);
    }
    let home = Sandbox::new();
    home.write("config.toml", "\u{feff}[keys.launcher]\r\nundoo = 'u'\r\n");
    home.fails("list", 0, "line 2: [keys.launcher] has no action \"undoo\"");
}

#[test]
fn no_name_leaves_its_folder() {
    let home = Sandbox::new();
    home.write("list.txt", "A RED KITE\n");
    home.play(QUICK, &["up"]);
    home.ok("saves export castle game-1 home/game.json");
    for name in [
        "../x",
        "CON",
        "nul.txt",
        "a/b",
        "a\\b",
        "..",
        "/tmp/x",
        "c:x",
        "x.",
        "x\x1b[2J",
        &"x".repeat(300),
    ] {
        home.fails(&format!("play castle --slot '{name}'"), 2, "name");
        home.fails(&format!("saves delete castle '{name}'"), 2, "name");
        assert!(
            name.contains('\x1b')
                || home.play(CASTLE, &[&format!("/save {name}")])[1]["error"].is_string(),
            "{name}"
        );
        home.write(
            "named.json",
            home.read("game.json").replace("\"game-1\"", &json!(name).to_string()),
        );
        home.ok("saves import home/named.json");
    }
    for name in ["../x", "CON", "a/b", "a\\b", "/tmp/x"] {
        home.fails(&format!("packs import wordplay home/list.txt --name '{name}'"), 1, "name");
    }
    let names = |folder| {
        std::fs::read_dir(home.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("saves"), [CASTLE]);
    assert!(!home.path("packs").exists());
}

#[test]
fn an_imported_game_cannot_send_escape_codes() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    home.ok("saves export castle game-1 home/game.json");
    let mut export: Value = serde_json::from_str(&home.read("game.json")).unwrap();
    let nasty = json!("\x1b]0;owned\x07\u{9b}2J");
    for place in [
        "/slot",
        "/save/status/summary",
        "/save/daily",
        "/save/options/hero",
        "/save/narration/0/text",
        "/moves/0/before/narration/0/text",
        "/moves/0/move",
    ] {
        *export.pointer_mut(place).unwrap() = nasty.clone();
    }
    home.write("game.json", export.to_string());
    let commands = [
        "saves import home/game.json",
        "saves",
        "saves --json",
        "play castle",
        "replay home/game.json",
        "replay home/game.json --check",
        "--plain",
    ];
    let printed: String = commands
        .map(|command| home.run(command, "north\n/undo 9\n"))
        .iter()
        .flat_map(|ran| [&ran.out[..], &ran.err])
        .collect();
    assert!(printed.contains("owned") && !printed.contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn an_import_past_a_limit_is_refused() {
    let home = Sandbox::new();
    home.write("deep.json", "[".repeat(100_000));
    home.write(
        "long.json",
        format!(r#"{{"export":1,"slot":"a","save":{{}},"moves":[{}0]}}"#, "0,".repeat(1_000_000)),
    );
    std::fs::File::create(home.path("huge.json")).unwrap().set_len(65 << 20).unwrap();
    home.fails("saves import home/deep.json", 1, "64 levels");
    home.fails("saves import home/long.json", 1, "1,000,000 moves");
    home.fails("saves import home/huge.json", 1, "64 MB");
    home.fails("packs import wordplay home/huge.json", 1, "32 MB");
    home.fails("saves import home/absent.json", 1, "absent.json");
}

/// Changes a few digits and letters, or cuts a piece out.
fn mutate(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..dice.roll(3) {
        let at = dice.below(bytes.len());
        let digit = (at..bytes.len()).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(at);
        match dice.below(6) {
            0 => bytes[at] = dice.below(256) as u8,
            1 => drop(bytes.drain(at..(at + dice.below(20)).min(bytes.len() - 1))),
            2 => drop(bytes.splice(digit..digit, *b"99")),
            _ => bytes[digit] = b'0' + dice.below(10) as u8,
        }
    }
    bytes
}

#[test]
fn no_mutated_file_causes_a_panic() {
    for (seed, game) in (0..).zip(GAMES) {
        let home = Sandbox::new();
        home.write("config.toml", "volume = 30\n[keys.launcher]\nundo = ['f9']\n[[program]]\ntitle = 'A'\ncommand = 'a'\n");
        let mut talk = home.talk(&format!("{game} --seed 1 --slot a"));
        talk.wander(seed, 40);
        talk.end();
        home.ok(&format!("saves export {game} a home/a.json"));
        let play = format!("play {game} --slot a --no-save --json");
        let readers = [
            (format!("saves/{game}/a.json"), play.as_str()),
            (format!("saves/{game}/a.moves"), &play),
            (format!("records/{game}.jsonl"), "records"),
            ("a.json".to_owned(), "replay home/a.json"),
            ("config.toml".to_owned(), "list"),
        ];
        let mut dice = Dice::new(seed);
        for (file, command) in readers {
            let sound = home.read(&file);
            for round in 0..20 {
                home.write(&file, mutate(&sound, &mut dice));
                let ran = home.run(command, "/undo\n/redo\nwait 9\nnorth\nspin\nnext\n/undo 99\n");
                assert!(
                    (0..=1).contains(&ran.code) && !ran.err.contains("a bug"),
                    "{file}, round {round}: {}",
                    ran.err
                );
            }
            home.write(&file, sound);
        }
    }
}
