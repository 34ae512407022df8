//! Commands, flags, exit statuses and the line modes.

use serde_json::{Value, json};

use crate::{CASTLE, GAMES, QUICK, support::Sandbox};

fn column(rows: &Value, key: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_list_is_in_menu_order() {
    let list = Sandbox::new().json("list");
    assert_eq!(column(&list, "id"), GAMES);
    assert_eq!([&list[1]["id"], &list[1]["title"]], [CASTLE, "Wizard's Castle"]);
}

#[test]
fn wrong_usage_exits_2_and_says_what_to_do_and_leaves_nothing_behind() {
    let home = Sandbox::new();
    home.fails("play galhad", 2, "Did you mean galahad?");
    home.fails("play casle", 2, "Did you mean wizards-castle?");
    home.fails("play w", 2, "wizards-castle and wordplay");
    home.fails("play castle --seed 18446744073709551616", 2, "--seed");
    home.fails("play castle --seed 1 --daily", 2, "--daily");
    home.fails("play castle --plain --json", 2, "not both");
    home.fails("play castle --set hero", 2, "KEY=VALUE");
    home.fails("play castle --set hero=slow", 2, "quick");
    home.fails("play castle --set villain=quick", 2, "hero");
    assert!(!home.path("saves").exists());
}

#[test]
fn play_resumes_the_latest_unfinished_game_and_new_ones_leave_the_old_alone() {
    let home = Sandbox::new();
    let first = home.play(QUICK, &["up"]).pop().unwrap();
    let second = home.play(QUICK, &["up", "up"]).pop().unwrap();
    assert_eq!(home.play("castle", &[])[0]["state"], second["state"]);
    assert_eq!(home.play("castle --slot game-1", &[])[0]["state"], first["state"]);
    assert_eq!(home.play("castle", &["north"]).pop().unwrap()["outcome"], "lost");
    assert_eq!(home.play("castle", &[])[0]["state"], second["state"]);

    let saves = home.json("saves");
    assert_eq!(column(&saves, "slot"), ["game-2", "game-1"]);
    assert_eq!(
        (&saves[0]["moves"], &saves[0]["outcome"], &saves[1]["outcome"]),
        (&json!(2), &Value::Null, &json!("lost"))
    );
    home.ok("saves clear");
    assert_eq!(column(&home.json("saves"), "slot"), ["game-2"]);
    home.ok("saves delete castle game-2");
    assert_eq!(std::fs::read_dir(home.path("saves/wizards-castle")).unwrap().count(), 0);
    home.fails("saves delete castle game-2", 1, "no slot named");
}

#[test]
fn an_existing_slot_refuses_the_flags_that_start_another_game() {
    let home = Sandbox::new();
    home.play(&format!("{QUICK} --slot mine"), &["up"]);
    let before = home.read("saves/wizards-castle/mine.json");
    for flag in ["--new", "--seed 1", "--set hero=quick", "--ironman"] {
        home.fails(&format!("play castle --slot mine {flag}"), 2, "exists");
    }
    assert_eq!(home.read("saves/wizards-castle/mine.json"), before);
}

#[test]
fn the_daily_game_is_the_same_for_everyone_and_is_resumed_and_makes_a_streak() {
    let (mine, yours) = (Sandbox::new(), Sandbox::new());
    let thrown = mine.play("runes --daily", &["throw"]).pop().unwrap();
    assert_eq!(yours.play("runes --daily", &["throw"])[1]["state"], thrown["state"]);
    mine.play("runes --new", &[]);
    assert_eq!(mine.play("runes --daily", &[])[0]["state"], thrown["state"]);
    assert_eq!(mine.json("records")[3]["daily_streak"], 1);
}

#[test]
fn no_save_writes_nothing() {
    let home = Sandbox::new();
    for game in GAMES {
        let mut talk = home.talk(&format!("{game} --no-save"));
        talk.wander(1, 60);
        assert!(talk.say("/save copy")["error"].is_string());
        talk.end();
    }
    assert!(!home.path("").exists());
}

#[test]
fn every_line_gets_one_answer_and_a_refusal_changes_nothing() {
    let home = Sandbox::new();
    let long = "x".repeat(1 << 20);
    let lines = [
        b"xyzzy".as_slice(),
        b"\xff\xfe",
        long.as_bytes(),
        b"/undo",
        b"/undo -1",
        b"/nonsense",
        b"/save",
        b"/restore absent",
    ];
    let ran = home.run(&format!("play {QUICK} --json"), lines.join(b"\r\n".as_slice()));
    let answers: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, answers.len()), (0, lines.len() + 1));
    for answer in &answers[1..] {
        assert!(answer["error"].as_str().unwrap().len() < 300);
        assert_eq!(answer["state"], answers[0]["state"]);
    }
    assert_eq!(home.save(CASTLE, "game-1")["moves"], 0);
}

#[test]
fn quitting_saves_and_reads_no_further() {
    for word in ["q", "QUIT", "/quit"] {
        let home = Sandbox::new();
        assert_eq!(home.play(QUICK, &["up", word, "up"]).len(), 3);
        assert_eq!(home.save(CASTLE, "game-1")["moves"], 1);
    }
}

#[test]
fn the_numbered_menu_chains_to_a_game_and_back() {
    let home = Sandbox::new();
    home.play(QUICK, &[]);
    let ran = home.run("--plain", "9\n2\nup\nquit\n4\nthrow\n/quit\nquit\n");
    assert_eq!((ran.code, ran.out.matches("5. Galahad").count()), (0, 3));
    assert!(
        ran.out.contains("no number 9")
            && ran.out.contains("2. Wizard's Castle (continue: level 1")
    );
    assert_eq!(
        (&home.save(CASTLE, "game-1")["moves"], &home.save("runes", "game-1")["moves"]),
        (&json!(1), &json!(1))
    );
}

#[test]
fn the_home_flag_outranks_the_variable() {
    let home = Sandbox::new();
    home.play(&format!("{QUICK} --home elsewhere"), &[]);
    assert!(
        home.folder().join("elsewhere/saves/wizards-castle/game-1.json").exists()
            && !home.path("").exists()
    );
}

#[test]
fn completions_and_the_manual_page_know_the_commands() {
    let home = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.ok(&format!("completions {shell}")).contains("ironman"), "{shell}");
    }
    assert!(home.ok("completions bash").contains(CASTLE));
    assert!(home.ok("play --help").contains("hero=custom|quick"));
    let page = home.ok("man");
    assert!(
        page.contains(".TH diskette 1") && page.contains("ironman") && page.contains("recover")
    );
}

#[test]
fn a_pack_goes_out_and_comes_back_and_appears_from_a_chosen_folder() {
    let home = Sandbox::new();
    std::fs::write(home.folder().join("mine.csv"), "category,puzzle\nThing,A RED KITE\n").unwrap();
    home.ok("packs import wordplay mine.csv");
    home.fails("packs import wordplay mine.csv", 1, "--replace");
    assert_eq!(
        home.ok("packs export wordplay mine").lines().collect::<Vec<_>>(),
        ["category,puzzle", "Thing,A RED KITE"]
    );
    home.fails("packs list castle", 1, "has no packs");

    std::fs::rename(home.path("packs/wordplay"), home.folder().join("moved")).unwrap();
    assert!(!home.ok("packs list wordplay").contains("mine"));
    home.write(
        "config.toml",
        format!("[packs]\nwordplay = '{}'", home.folder().join("moved").display()),
    );
    assert!(home.ok("packs list wordplay").contains("mine"));
}

#[test]
fn lines_sent_together_are_all_answered_though_the_next_is_only_begun() {
    let home = Sandbox::new();
    let mut talk = home.talk("runes --seed 1");
    let input = talk.child.stdin.as_mut().unwrap();
    std::io::Write::write_all(input, b"throw\nthrow\nthr").unwrap();
    for in_hand in [8, 7] {
        talk.listen();
        assert_eq!(talk.last["state"]["in_hand"], in_hand);
    }
    assert_eq!(talk.say("ow")["state"]["in_hand"], 6);
    talk.end();
}
