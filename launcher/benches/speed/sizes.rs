//! What grows with use: saves, records, moves, the journal and packs.

use std::{
    fmt::Write,
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use jiff::{ToSpan, civil::date};
use serde_json::{Value, json};

use crate::{
    compare::{CASTLE, GAMES, Subject, UNDO, compare, playing, pressing, starting},
    probe::{OUR_FRAME, Probe},
    support::Sandbox,
};

/// A home with so many castles, each with the four files that a played slot has.
pub fn home_with_saves(slots: usize) -> Sandbox {
    let home = Sandbox::new();
    home.play(CASTLE, &["up"; 40]);
    home.play("castle", &["up"]);
    for (dot, ending) in [("", "json"), ("", "previous"), ("", "moves"), (".", "lock")] {
        let file = |slot| format!("saves/wizards-castle/{dot}game-{slot}.{ending}");
        let contents = home.read(&file(1));
        for slot in 2..=slots {
            home.write(&file(slot), &contents);
        }
    }
    home.write("last-choice", "wizards-castle");
    // Whoever made these saves by playing has been through them before.
    home.play("castle", &[]);
    rustix::fs::sync();
    home
}

/// Each game, won on each day of a year.
pub fn add_a_year_of_records(home: &Sandbox) {
    let mut marks = String::new();
    for day in date(2025, 1, 1).series(1.day()).take(365) {
        let id = day.to_string();
        let played = json!({"id": id, "daily": id, "mark": "played"});
        let outcome = json!({
            "id": id, "daily": id, "mark": "outcome", "outcome": "won", "summary": "a good day",
            "assisted": false, "ironman": false, "facts": [],
        });
        let time = json!({"id": id, "mark": "time", "seconds": 300});
        write!(marks, "\n{played}\n{outcome}\n{time}").unwrap();
    }
    for game in GAMES {
        home.write(&format!("records/{game}.jsonl"), &marks);
        assert_eq!(home.run(&format!("records {game}"), "").err, "");
    }
}

fn timed<'a>(name: &'a str, mut work: impl FnMut() + 'a) -> Subject<'a> {
    let sample = move |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (name, Box::new(sample))
}

pub fn saves() {
    let few = home_with_saves(10);
    let many = home_with_saves(10_000);
    let homes = [("among 10 saves", &few), ("among 10,000", &many)];
    let continuing =
        homes.map(|(name, home)| starting(name, home, &home.program, "play castle", OUR_FRAME));
    compare("Continuing the latest game, to its first picture", continuing.into());
    let whole_run = homes.map(|(name, home)| timed(name, || drop(home.play("castle", &["up"]))));
    compare("The same in --json, with one move, to the exit", whole_run.into());

    let opening = homes.map(|(name, home)| -> Subject {
        let sample = move |_| {
            let mut probe = Probe::start(home, &home.program, "");
            probe.until("Continue:");
            probe.settle(Duration::from_millis(20));
            probe.time_key("s", OUR_FRAME)
        };
        (name, Box::new(sample))
    });
    compare("Opening the saves page", opening.into());

    let stranger = many.path("saves/wizards-castle/stranger");
    fs::write(stranger, "").unwrap();
    let probe = playing(&many, "castle");
    let taken = probe.until(OUR_FRAME) - probe.started;
    println!("  Continuing once, after something else has changed the folder: {taken:.0?}");
}

pub fn journal() {
    const CAST: [&str; 10] =
        ["throw all", "next", "next", "next", "next", "next", "next", "next", "next", "next"];
    let cast = |home: &Sandbox| {
        let began = Instant::now();
        let answers = home.play("runes --new", &CAST);
        let taken = began.elapsed();
        assert!(answers[CAST.len()].to_string().contains("in your journal"));
        taken
    };
    let entries = |home: &Sandbox| {
        let files =
            fs::read_dir(home.path("shelves/runes")).unwrap().map(|file| file.unwrap().path());
        files.filter(|file| file.extension().is_some()).collect::<Vec<_>>()
    };
    let empty = Sandbox::new();
    let full = Sandbox::new();
    cast(&empty);
    let entry = fs::read(&entries(&empty)[0]).unwrap();
    for number in 1..=10_000 {
        full.write(&format!("shelves/runes/cast-{number:04}-{number:016x}.json"), &entry);
    }
    rustix::fs::sync();
    let first = |_| {
        for file in entries(&empty) {
            fs::remove_file(file).unwrap();
        }
        cast(&empty)
    };
    compare(
        "A cast of nine runes in --json, from the start to the exit",
        vec![
            ("the first", Box::new(first)),
            ("with 10,000 in the journal", Box::new(|_| cast(&full))),
        ],
    );
}

pub fn pack() {
    let home = Sandbox::new();
    let mut dice = diskette::Dice::new(1);
    let mut pack = "# WORDPLAY pack\n[Thing]\n".to_owned();
    while pack.len() < 30_000_000 {
        for end in [' ', ' ', ' ', '\n'] {
            pack.extend((0..6).map(|_| char::from(b'A' + dice.below(26) as u8)));
            pack.push(end);
        }
    }
    home.write("packs/wordplay/huge.txt", pack);
    rustix::fs::sync();
    let rounds = |name, flags: &str| {
        let mut talk =
            home.talk(&format!("wordplay --set players=Ann --set rounds=endless {flags}"));
        timed(name, move || {
            for line in ["give up", "next"] {
                assert_eq!(talk.say(line)["error"], Value::Null);
            }
        })
    };
    compare(
        "A round of WORDPLAY, given up",
        vec![
            rounds("on the stock pack", "--set pack=wordplay"),
            rounds("on a 30 MB pack", "--set pack=huge"),
            rounds("the same with a seed", "--set pack=huge --seed 1"),
        ],
    );
}

pub fn waits() {
    let home = Sandbox::new();
    home.play("galahad --seed 1", &["wait 36000"; 400]);
    let mut talk = home.talk("galahad");
    sleep(Duration::from_millis(100));
    let mut slowest = Duration::ZERO;
    for _ in 0..20 {
        let began = Instant::now();
        assert_eq!(talk.say("/undo")["error"], Value::Null);
        slowest = slowest.max(began.elapsed());
    }
    println!("\nUndo after 400 moves of \"wait 36000\"\n  {slowest:.1?}, the slowest of twenty");
}

pub fn age() {
    let (young, old) = (Sandbox::new(), Sandbox::new());
    for (home, moves) in [(&young, 100), (&old, 100_000)] {
        assert_eq!(home.run(&format!("play {CASTLE}"), "up\n".repeat(moves)).code, 0);
    }
    let resuming = |name, home| {
        starting(name, home, Path::new(env!("CARGO_BIN_EXE_diskette")), "play castle", OUR_FRAME)
    };
    let fresh = Sandbox::new();
    fresh.play(CASTLE, &[]);
    compare(
        "Resuming a game",
        vec![resuming("a fresh one", &fresh), resuming("100,000 moves old", &old)],
    );

    let undoing = |name, home| -> Subject {
        let sample = move |_| {
            let mut probe = playing(home, "castle");
            probe.settle(Duration::from_millis(20));
            let taken = probe.time_key(UNDO, OUR_FRAME);
            probe.time_key("\x1bOR", OUR_FRAME);
            probe.settle(Duration::from_millis(70));
            taken
        };
        (name, Box::new(sample))
    };
    compare(
        "The first undo after resuming (a frame is 16.7 ms)",
        vec![undoing("at move 100", &young), undoing("at move 100,000", &old)],
    );
    let moving =
        |name, home| pressing(name, playing(home, "castle"), OUR_FRAME, &["\x1b[C"], &[UNDO]);
    compare("A move", vec![moving("at move 100", &young), moving("at move 100,000", &old)]);
}
