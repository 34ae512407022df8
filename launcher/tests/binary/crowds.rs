//! Many saves, a long journal and a large pack, for which there are short cuts.

use std::fs;

use serde_json::Value;

use crate::{
    CASTLE, QUICK,
    support::{Sandbox, eventually},
};

const INDEX: &str = "indexes/saves/wizards-castle.json";

fn snapshot(name: &str) -> String {
    format!("saves/wizards-castle/{name}.json")
}

/// Saves `game-1` to `game-150`, of which each is a minute newer than the last and has its own seed.
fn crowded() -> Sandbox {
    let home = Sandbox::new();
    home.play(QUICK, &[]);
    let first = home.read(&snapshot("game-1"));
    let saved_at = format!("\"saved_at\": {}", home.save(CASTLE, "game-1")["saved_at"]);
    for number in 1..=150 {
        let save = first.replace(&saved_at, &format!("\"saved_at\": {}", number * 60_000));
        let save = save.replace("\"seed\": \"7\"", &format!("\"seed\": \"{number}\""));
        home.write(&snapshot(&format!("game-{number}")), save);
    }
    home
}

/// Continues, and returns the name of the slot in which a move then lands.
fn continued(home: &Sandbox) -> String {
    home.play(CASTLE, &["up"]);
    home.json("saves")[0]["slot"].as_str().unwrap().to_owned()
}

/// Makes a change as a sync tool would, once the file system's clock has moved on.
fn from_outside(home: &Sandbox, folder: &str, change: impl Fn()) {
    let modified = |path: &str| fs::metadata(home.path(path)).unwrap().modified().unwrap();
    eventually("the clock has moved on", || {
        home.write("tick", "tock");
        modified("tick") > modified(folder)
    });
    change();
}

#[test]
fn continuing_among_many_saves_reads_only_the_first_few_once_they_are_known() {
    let home = crowded();
    assert_eq!(continued(&home), "game-150");
    home.play(QUICK, &["up"]);
    home.run("--plain", "saves 2\nrename 1 best\n");

    // Written in place, this leaves the folder as it was, and so only a reading of all would find it.
    home.write(&snapshot("game-3"), "damaged");
    assert_eq!(home.run("play castle", "").err, "");
    assert_eq!(continued(&home), "best");
    fs::remove_file(home.path(INDEX)).unwrap();
    for _ in 0..2 {
        assert!(home.run("play castle", "").err.contains("game-3.json"));
    }
}

#[test]
fn a_save_that_arrives_among_many_is_the_one_continued() {
    let home = crowded();
    home.play(CASTLE, &[]);
    let other = Sandbox::new();
    other.play(QUICK, &[]);
    from_outside(&home, "saves/wizards-castle", || {
        home.write(&snapshot("arrived"), other.read(&snapshot("game-1")));
    });
    assert_eq!(continued(&home), "arrived");
}

#[test]
fn when_the_first_few_of_many_saves_are_gone_the_next_is_found_and_not_an_older_one() {
    let home = crowded();
    home.play(CASTLE, &[]);
    assert!(home.run("--plain", "saves 2\nrename 149 old\n").out.contains("now called old"));
    for number in 119..=150 {
        home.ok(&format!("saves delete castle game-{number}"));
    }
    assert_eq!(continued(&home), "game-118");
}

#[test]
fn a_damaged_index_costs_nothing_and_no_save_writes_none() {
    let home = crowded();
    home.play("castle --no-save", &[]);
    assert!(!home.path(INDEX).exists());
    home.play(CASTLE, &[]);
    home.write(INDEX, &home.read(INDEX)[..40]);
    assert_eq!(continued(&home), "game-150");
}

#[cfg(unix)]
#[test]
fn the_saves_page_comes_to_hold_all_of_many_saves() {
    let home = crowded();
    home.play(CASTLE, &[]);
    home.write("last-choice", CASTLE);
    let mut screen = home.screen("");
    screen.expect("Continue:").send("s").expect("game-149").expect_gone("reading the rest");
    screen.send("\x1b[F").expect("game-1 ");
}

#[test]
fn a_long_journal_numbers_a_new_cast_knows_an_old_one_and_sees_one_that_arrives() {
    let home = Sandbox::new();
    let number = |seed: u32| {
        let answers = home.play(&format!("runes --seed {seed} --set stones=1"), &["throw", "next"]);
        let said = answers[2].to_string();
        said.split("This is cast ").nth(1).unwrap().split(' ').next().unwrap().to_owned()
    };
    let plant = |number: u32| home.write(&format!("shelves/runes/cast-{number:04}-0.json"), "{}");
    assert_eq!(number(1), "1");
    (2..=300).for_each(plant);
    assert_eq!([number(2), number(3), number(1), number(2)], ["301", "302", "1", "301"]);
    assert!(home.path("indexes/shelves/runes.json").exists());
    from_outside(&home, "shelves/runes", || plant(400));
    assert_eq!(number(4), "401");
}

#[test]
fn a_change_to_a_large_pack_is_seen_at_the_next_puzzle() {
    let home = Sandbox::new();
    let pack = |category: &str| {
        let padding = "# a long preface\n".repeat(20_000);
        format!("# WORDPLAY pack\n{padding}[{category}]\nRED FOX\nGREY OWL\n")
    };
    let file = "packs/wordplay/large.txt";
    home.write(file, pack("Early"));
    let mut talk = home.talk("wordplay --set players=Ann --set pack=large");
    assert_eq!(talk.last["state"]["category"], "Early");
    from_outside(&home, file, || home.write(file, pack("Later")));
    talk.say("give up");
    assert_eq!(talk.say("next")["state"]["category"], "Later");
    talk.end();
}

#[test]
fn a_move_that_is_much_work_is_followed_by_a_checkpoint() {
    let home = Sandbox::new();
    home.play("galahad --seed 1", &["wait 400", "wait 400", "wait 36000", "wait 400", "wait 400"]);
    let moves = home.read("saves/galahad/game-1.moves");
    let has_checkpoint = |line| serde_json::from_str::<Value>(line).unwrap()["before"].is_object();
    let checkpoints: Vec<_> = moves.lines().map(has_checkpoint).collect();
    assert_eq!(checkpoints, [true, false, false, true, false]);
}
