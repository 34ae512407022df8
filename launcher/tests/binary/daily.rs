//! Modes, `today` and the records' history, on the command line.

use serde_json::{Value, json};

use crate::{CASTLE, GAMES, QUICK, support::Sandbox};

const DAY: &str = "1986-07-19";

fn state(home: &Sandbox, arguments: &str) -> Value {
    let ran = home.run(&format!("{arguments} --no-save --json"), "");
    serde_json::from_str::<Value>(&ran.out).expect(&ran.err)["state"].take()
}

#[test]
fn every_mode_of_every_game_starts_and_classic_is_the_default() {
    let home = Sandbox::new();
    for game in home.json("list").as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        let play = |flags: &str| state(&home, &format!("play {id} {flags}"));
        assert_eq!(play("--seed 3 --mode classic"), play("--seed 3"), "{id}");
        for mode in game["modes"].as_array().unwrap() {
            assert!(play(&format!("--seed 3 --mode {}", mode["id"])).is_object());
            assert!(
                mode["minutes"].as_u64() > Some(0) && mode["about"].as_str().unwrap().len() <= 92
            );
        }
        let daily = play(&format!("--daily --date {DAY} --mode {}", game["daily_mode"]));
        assert_eq!(state(&home, &format!("today {id} --date {DAY}")), daily);
    }
    home.fails("play runes --mode many", 2, "It has classic, norns and three");
}

#[test]
fn set_overrides_a_mode_and_the_options_decide_which_records_it_joins() {
    let home = Sandbox::new();
    for flags in ["--mode three --set stones=1", "--set stones=3", "--mode three"] {
        home.play(&format!("runes {flags}"), &["throw all", "next", "next", "next"]);
    }
    let records = home.json("records runes")[0].take();
    let modes = |key: &str| {
        records[key].as_array().unwrap().iter().map(|one| one["mode"].clone()).collect::<Value>()
    };
    assert_eq!(modes("history"), json!(["three", "three", "classic"]));
    assert_eq!(modes("best"), json!(["classic", "three"]));
}

#[test]
fn a_days_game_is_new_then_playing_then_done_even_without_its_slot() {
    let home = Sandbox::new();
    let runes = || home.json(&format!("today --date {DAY}"))[3].take();
    let games = home
        .json("today")
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["game"].clone())
        .collect::<Value>();
    assert_eq!(games, json!(GAMES));
    home.play(&format!("runes --daily --date {DAY}"), &["throw"]);
    let new = runes();
    assert_eq!(
        [&new["progress"], &new["share"], &new["date"]],
        [&json!("new"), &Value::Null, &json!(DAY)]
    );

    home.run(&format!("today runes --date {DAY}"), "throw all\n");
    assert_eq!([&runes()["progress"], &runes()["share"]], [&json!("playing"), &Value::Null]);
    let nine = home.play(&format!("runes --daily --date {DAY}"), &[]);
    assert_eq!(nine[0]["state"]["in_hand"], 8, "--daily alone goes on with its own game");

    let ran = home.run(&format!("today runes --date {DAY}"), "next\nnext\nnext\n");
    assert!(ran.out.contains("Next on the day's disk is Galahad"), "{}", ran.out);
    home.ok("saves clear");
    let done = runes();
    assert_eq!(done["progress"], "done");
    let lead = done["summary"].as_str().unwrap().rsplit_once("led by ").unwrap().1;
    for key in ["share", "share_words"] {
        let share = done[key].as_str().unwrap();
        assert!(share.contains(DAY) && share.contains(" cast") && !share.contains(lead), "{share}");
    }
    assert_eq!(home.json("records")[3]["longest_daily_streak"], 0);
}

#[test]
fn only_a_day_that_has_come_can_be_played() {
    let home = Sandbox::new();
    for command in ["today", "today runes", "play runes --daily"] {
        home.fails(&format!("{command} --date 2999-01-01"), 2, "in the future");
        home.fails(&format!("{command} --date 1986-02-30"), 2, "is not a day");
        home.fails(&format!("{command} --date 07/04/1986"), 2, "is not a day");
    }
    home.fails(&format!("play runes --date {DAY}"), 2, "--daily");
    assert_eq!(home.json("saves"), json!([]));
}

#[test]
fn a_win_after_an_undone_death_stands_beside_the_first_outcome() {
    let home = Sandbox::new();
    home.play(&format!("{QUICK} --slot a"), &["north", "/undo"]);
    let mut save = home.save(CASTLE, "a");
    save["state"]["hero"]["relic"] = json!("Orb of Zot");
    home.write("saves/wizards-castle/a.json", save.to_string());
    home.play("castle --slot a", &["north"]);
    home.play("castle --slot a", &["/undo", "north"]);

    let record = home.json("records castle")[0].take();
    assert_eq!([&record["wins"], &record["losses"], &record["wins_after_undo"]], [0, 1, 1]);
    let [game] = &record["history"].as_array().unwrap()[..] else { panic!("{record}") };
    assert_eq!([&game["outcome"], &game["seed"], &game["mode"]], ["lost", "7", "classic"]);
    assert!(game["at"].as_str().unwrap().ends_with('Z') && game["daily"].is_null());
    assert!(home.ok("records").contains("0 wins, 1 won after undo"));
}

#[test]
fn the_records_of_0_1_count_as_classic() {
    let home = Sandbox::new();
    home.write("records/runes.jsonl", include_str!("../fixtures/0.1/home/records/runes.jsonl"));
    let game = home.json("records runes")[0]["history"][0].take();
    assert_eq!(
        [&game["mode"], &game["outcome"], &game["at"]],
        [&json!("classic"), &json!("ended"), &Value::Null]
    );
    home.write("saves/runes/read.json", include_str!("../fixtures/0.1/home/saves/runes/read.json"));
    assert_eq!(
        home.json("records runes")[0]["history"][0]["seed"],
        home.save("runes", "read")["seed"]
    );
}

#[cfg(unix)]
#[test]
fn plain_mode_asks_before_leaving_the_castle_only_on_a_terminal() {
    let home = Sandbox::new();
    assert!(home.run(&format!("play {QUICK} --plain"), "n\n").out.contains("lost"));
    let mut pty = home.screen(&format!("play {QUICK} --plain"));
    pty.send("n\r").expect("Leave without the Orb?").send("n\r").expect("think better");
    pty.send("n\ry\r").expect("lost");
    home.screen(&format!("play {QUICK} --json"))
        .send("n\r")
        .until("a loss", |pty| pty.output().contains(r#""outcome":"lost""#));
}

#[test]
fn wordplay_knows_a_days_seed_and_deals_that_days_puzzle() {
    let home = Sandbox::new();
    assert_eq!(state(&home, &format!("today wordplay --date {DAY}"))["pack"], "daily");
    assert_eq!(state(&home, "today wordplay")["pack"], "daily");
}

#[test]
fn the_days_five_games_take_about_half_an_hour() {
    let listed = Sandbox::new().json("list");
    let minutes = |game: &Value| {
        let mut modes = game["modes"].as_array().unwrap().iter();
        modes.find(|mode| mode["id"] == game["daily_mode"]).unwrap()["minutes"].as_u64().unwrap()
    };
    let total: u64 = listed.as_array().unwrap().iter().map(minutes).sum();
    assert!((25..=35).contains(&total), "{total}");
}
