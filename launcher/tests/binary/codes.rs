//! Passing a game on as one line.

use serde_json::{Value, json};

use crate::{GAMES, support::Sandbox};

fn answers(home: &Sandbox, arguments: &str) -> Vec<Value> {
    let printed = home.ok(&format!("{arguments} --json"));
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn last_state(home: &Sandbox, code: &str) -> Value {
    answers(home, &format!("open {code}")).pop().unwrap()["state"].take()
}

#[test]
fn the_deal_of_any_stock_mode_fits_in_60_safe_characters_and_deals_the_same_game() {
    let home = Sandbox::new();
    let friend = Sandbox::new();
    for game in home.json("list").as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        for mode in game["modes"].as_array().unwrap().iter().map(|mode| &mode["id"]) {
            let dealt =
                home.play(&format!("{id} --mode {mode} --slot {mode} --seed {}", u64::MAX), &[]);
            let code = home.ok(&format!("code {id} {mode}")).trim().to_owned();
            let is_safe = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
            assert!(code.len() <= 60 && code.chars().all(is_safe), "{code}");
            assert_eq!(answers(&friend, &format!("open {code}")), dealt);
        }
    }
    assert_eq!(
        friend.json("saves").as_array().unwrap().len(),
        home.json("saves").as_array().unwrap().len()
    );
}

#[test]
fn a_whole_game_of_each_kind_is_replayed_to_the_same_end_and_writes_nothing() {
    let home = Sandbox::new();
    let friend = Sandbox::new();
    for game in GAMES {
        for (slot, seed) in [("seeded", "--seed 5"), ("unseeded", "")] {
            let mut talk = home.talk(&format!("{game} --slot {slot} {seed}"));
            talk.wander(1, 60);
            if talk.last["text"].as_str().unwrap().starts_with("Undone") {
                talk.say("/redo");
            }
            let end = talk.last["state"].clone();
            talk.end();
            assert_eq!(
                last_state(&friend, &home.ok(&format!("code {game} {slot} --moves"))),
                end,
                "{game} {slot}"
            );
        }
    }
    assert!(!friend.path("").exists());
}

#[test]
fn galahads_whole_quest_fits_in_2000_characters() {
    let home = Sandbox::new();
    let route = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../games/galahad/tests/routes/full.txt"
    ));
    home.run("play galahad --seed 1 --slot quest --json", route.unwrap());
    let code = home.ok("code galahad quest --moves");
    assert!(code.len() <= 2000, "{}", code.len());
    assert_eq!(answers(&Sandbox::new(), &format!("open {code}")).pop().unwrap()["outcome"], "won");
}

#[test]
fn a_deal_names_the_pack_that_it_needs_and_a_whole_game_needs_none() {
    let home = Sandbox::new();
    home.write("packs/wordplay/class.txt", "# WORDPLAY pack\n[Word]\nHARBOUR\nLANTERN\n");
    let end = home
        .play("wordplay --seed 1 --set pack=class --slot a", &["give up", "next"])
        .pop()
        .unwrap();
    let friend = Sandbox::new();
    friend.fails(&format!("open {}", home.ok("code wordplay a")), 1, "no pack called \"class\"");
    assert_eq!(friend.json("saves"), json!([]));
    assert_eq!(last_state(&friend, &home.ok("code wordplay a --moves")), end["state"]);
}

#[test]
fn a_deal_that_drew_on_the_shelf_says_that_its_code_deals_another() {
    let home = Sandbox::new();
    home.play("wordplay --slot own", &["spin"]);
    home.play("wordplay --slot seeded --seed 4", &["spin"]);
    assert!(home.run("code wordplay own", "").err.contains("deals another"));
    assert_eq!(home.run("code wordplay seeded", "").err, "");
}

#[test]
fn with_a_site_a_code_is_a_link() {
    let home = Sandbox::new();
    let dealt = home.play("runes --seed 1 --slot a", &[]);
    let code = home.ok("code runes a");
    home.write("config.toml", "site = \"https://example.org/disk/\"");
    let link = home.ok("code runes a");
    assert_eq!(link, format!("https://example.org/disk/#{code}"));
    assert_eq!(answers(&home, &format!("open '{link}' --no-save")), dealt);
    assert_eq!(home.json("saves").as_array().unwrap().len(), 1);
    home.write("config.toml", "site = \"example.org\"");
    assert!(home.run("code runes a", "").err.contains("line 1: site is an address"));
}

/// Codes are stored data: these are never made again.
#[test]
fn codes_of_format_1_open() {
    let home = Sandbox::new();
    for line in include_str!("../fixtures/codes/1.jsonl").lines() {
        let kept: Value = serde_json::from_str(line).unwrap();
        let state = last_state(&home, kept["code"].as_str().unwrap());
        crate::releases::assert_holds(&state, &kept["state"], &kept["code"].to_string());
    }
}

#[cfg(unix)]
#[test]
fn one_key_copies_the_result_by_osc_52() {
    let home = Sandbox::new();
    let mut pty = home.screen(&format!("play {}", crate::QUICK));
    pty.expect("Esc").send("\x1b[A").expect("Leave without the Orb?").send("y").expect("seed 7");
    // This much of the base64 is "Wizard's Castle: lost".
    pty.send("\x1b[19~")
        .expect("Staff")
        .until("a copy", |pty| pty.output().contains("\x1b]52;c;V2l6YXJkJ3MgQ2FzdGxlOiBsb3N0"));
}
