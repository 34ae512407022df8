//! The real binary in a real kitty and a real xterm, under three keyboard layouts.
//!
//! They need the programs that `.ci/run` installs, and so are ignored unless asked for:
//! `cargo test --test real_terminals -- --ignored --test-threads 1`.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod desk;
#[path = "../support/mod.rs"]
mod support;

use desk::Desk;
use serde_json::Value;
use support::{Sandbox, eventually};

const KITTY: &[&str] = &[
    "kitty",
    "--config=NONE",
    "--override=remember_window_size=no",
    "--override=initial_window_width=80c",
    "--override=initial_window_height=24c",
];
const XTERM: &[&str] = &["xterm", "-fa", "Monospace", "-geometry", "80x24", "-e"];
const MENU: &str = "Seed and options";

/// Each layout, what `a s d Backspace Left f` types in it, and where its Q is.
const LAYOUTS: [(&str, &str, &str); 3] =
    [("us", "afs", "q"), ("fr", "qfs", "a"), ("ru", "фаы", "q")];

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn kitty() {
    for (layout, typed, q) in LAYOUTS {
        let desk = start(KITTY, layout);
        edit_at_a_prompt(&desk, typed);
        desk.tap("ctrl+u super+e ctrl+alt+b s").tap("left left left").tap("f");
        desk.expect(&format!("> {} ", typed.chars().skip(1).collect::<String>()));
        desk.tap("ctrl+p").expect("Back to the game").tap("Escape").expect("Esc leave");
        begin_to_ride(&desk);
        ride_with_releases(&desk, layout);
        desk.picture(&format!("kitty-{layout}"));
        desk.hold_until_it_repeats(q).let_go(q).tap("r").expect("Time played");
        leave_after_a_crashed_program(&desk);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm() {
    for (layout, typed, q) in LAYOUTS {
        let desk = start(XTERM, layout);
        edit_at_a_prompt(&desk, typed);
        begin_to_ride(&desk);
        ride_without_releases(&desk);
        assert!(desk.text().contains('▀'), "the full picture");
        desk.picture(&format!("xterm-{layout}"));
        // xterm never says where a key is, so a Russian letter is no hotkey there.
        if layout != "ru" {
            desk.tap("caps-lock d");
            keeps_on(&desk, "east");
            desk.tap("caps-lock").hold_until_it_repeats(q).let_go(q).tap("r").expect("Time played");
        }
    }
}

/// Types `diskette` at a shell's prompt. Enter comes up only once it runs, and must not act there.
fn start(terminal: &[&str], layout: &str) -> Desk {
    let home = Sandbox::new();
    home.write("crash.sh", r"printf '\033[>1u\033[?1049h\033[>9u'; kill -KILL $$");
    home.ok("programs add Crash -- sh home/crash.sh");
    home.play("galahad --seed 1", &["wait 1"]);
    let desk = Desk::open(terminal, home);
    desk.type_text("diskette").layout(layout).hold("enter");
    eventually("the program starting", || {
        desk.log("out.log").windows(8).any(|code| code == b"\x1b[?1049h")
    });
    desk.let_go("enter").expect(MENU);
    desk
}

fn edit_at_a_prompt(desk: &Desk, typed: &str) {
    desk.tap("up").expect("► 6 Crash").tap("Down enter").expect("Esc leave");
    desk.tap("a s d backspace left f").expect(&format!("> {typed} "));
    desk.tap("f3").expect("nothing to redo");
}

fn begin_to_ride(desk: &Desk) {
    desk.tap("Escape").expect(MENU).tap("up up enter").expect("Paused");
}

/// Galahad's latest move, and how long he has been at it, as far as they have been saved.
fn latest(desk: &Desk) -> (String, u64) {
    let idle = std::fs::read_to_string(desk.home.path("saves/galahad/.game-1.idle"));
    let list = desk.home.read("saves/galahad/game-1.moves") + &idle.unwrap_or_default();
    let lines = list.lines().rev().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let moves: Vec<_> = lines.filter_map(|line| Some(line["move"].as_str()?.to_owned())).collect();
    let word = moves[0].split(' ').next().unwrap();
    let ticks = moves.iter().map_while(|own| own.strip_prefix(word)?.trim().parse::<u64>().ok());
    (word.to_owned(), ticks.sum())
}

/// Waits until he has done one thing for longer than any tap or step lasts.
#[track_caller]
fn keeps_on(desk: &Desk, doing: &str) {
    eventually(doing, || {
        let (word, ticks) = latest(desk);
        word == doing && ticks >= 60
    });
}

fn ride_with_releases(desk: &Desk, layout: &str) {
    desk.tap("left");
    keeps_on(desk, "wait");
    assert!(desk.home.read("saves/galahad/game-1.moves").contains("steering hold"));
    desk.hold("up");
    keeps_on(desk, "north");
    desk.let_go("up");
    keeps_on(desk, "wait");
    // On a French keyboard this is the only way to a 4, and Shift often comes up first.
    let walk = if layout == "fr" { "shift 4" } else { "a" };
    desk.hold(walk);
    keeps_on(desk, "west");
    desk.let_go(walk);
    keeps_on(desk, "wait");
}

fn ride_without_releases(desk: &Desk) {
    desk.tap("up");
    keeps_on(desk, "north");
    desk.tap("keypad-5");
    keeps_on(desk, "wait");
    desk.hold_until_it_repeats("left");
    keeps_on(desk, "west");
    desk.let_go("left");
    keeps_on(desk, "wait");
}

/// Ctrl-C must end the launcher, and then still work in the shell.
fn leave_after_a_crashed_program(desk: &Desk) {
    desk.tap("Escape").expect(MENU).tap("Down enter").expect("Crash was stopped by");
    desk.tap("ctrl+c");
    eventually("the shell", || !desk.text().contains(MENU));
    desk.type_text("cat").tap("enter ctrl+c").expect("^C");
}
