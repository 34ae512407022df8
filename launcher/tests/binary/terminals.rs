//! What real terminals send, and terminals that are slow, old or frozen.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::{
    CASTLE, QUICK,
    support::{Pty, Sandbox, eventually},
};

const MENU: &str = "Seed and options";

fn galahad(home: &Sandbox) -> Value {
    home.play("galahad --no-save", &[])[0]["state"].take()
}

fn ticks(home: &Sandbox) -> u64 {
    galahad(home)["ticks"].as_u64().unwrap()
}

fn riding(home: &Sandbox) -> Pty {
    home.play("galahad --seed 1", &["wait 1"]);
    let mut pty = home.screen("play galahad");
    pty.expect("Paused").send("p").expect("walk");
    pty
}

/// Lets a second of the game pass.
fn ride_on(home: &Sandbox) {
    let before = ticks(home);
    eventually("time passing", || ticks(home) > before + 120);
}

/// The keyboard flags that were asked for last.
fn flags(pty: &Pty) -> String {
    let output = pty.output();
    let (_, rest) = output.rsplit_once("\x1b[>").unwrap_or_default();
    rest.chars().take_while(char::is_ascii_digit).collect()
}

#[test]
fn releases_are_asked_for_only_where_they_are_used_and_never_without_every_key_as_a_code() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.expect(MENU).until("shortcuts", |pty| flags(pty) == "29");
    pty.send("1").until("typing", |pty| flags(pty) == "5");
    pty.escape().expect(MENU).send("5").until("releases", |pty| flags(pty) == "31");
    pty.send("\x10").until("shortcuts", |pty| flags(pty) == "29");
    pty.send("\x03").expect_restored();
    let output = pty.output();
    assert_eq!(output.matches("\x1b[>").count(), output.matches("\x1b[<1u").count());
}

#[test]
fn keypad_5_stops_galahad_and_an_unknown_sequence_stops_nothing() {
    let home = Sandbox::new();
    let mut pty = riding(&home);
    let room = galahad(&home)["room"].take();
    pty.send("\x1b[D\x1b[E\x1b[?1;2$y\x1b[99;");
    for _ in 0..3 {
        ride_on(&home);
    }
    assert_eq!(galahad(&home)["room"], room);
}

#[test]
fn shortcuts_work_on_a_russian_layout() {
    let home = Sandbox::new();
    let mut pty = home.screen("play runes");
    pty.expect("Nine stones").send("\x1b[1079::112;5u").expect("Paused");
    assert_eq!(pty.send("\x1b[1089::99;5u").exit_code(), 0);
}

#[test]
fn esc_and_an_arrow_in_one_read_leave_no_stray_key() {
    let home = Sandbox::new();
    home.play(QUICK, &[]);
    let mut pty = home.screen("");
    pty.expect(MENU).send("\x1b\x1b[D").send("2").expect("Esc leave");
    pty.send("\x1b\x1b[D").expect(MENU).send("1").expect("Esc leave");
    pty.send("take the torch\x1b\x1b[Dlit ").expect("take the lit torch");
    pty.send("\x03").exit_code();
    assert_eq!(home.json("saves").as_array().unwrap().len(), 2);
    assert_eq!(home.save(CASTLE, "game-1")["moves"], 0);
}

#[test]
fn a_held_q_leaves_the_game_and_not_the_menu() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.expect(MENU).send("2").expect("Esc leave");
    pty.send(&"q".repeat(30)).send("r").expect("Not played yet");
}

#[test]
fn super_and_ctrl_alt_type_nothing() {
    let home = Sandbox::new();
    home.screen("play chateau")
        .expect("Esc leave")
        .send("(\x1b[101;9u\x1b[98;7u\x1b\x02\x05)")
        .expect("> ()");
}

#[test]
fn ctrl_c_is_heard_after_a_paste_that_never_ends_and_after_a_missing_program() {
    let home = Sandbox::new();
    home.ok("programs add Ghost -- no-such-program");
    for keys in ["\x1b[200~no end", "6"] {
        let mut pty = home.screen("");
        pty.expect(MENU).send(keys);
        assert_eq!(pty.send("\x03").exit_code(), 0, "{keys:?}");
        pty.expect_restored();
    }
    let mut pty = home.screen("");
    assert_eq!(pty.expect(MENU).send("6").expect("was not found").send("\x03").exit_code(), 0);
}

/// Has whole frames sent until more is owed than the system will hold.
fn stall(pty: &mut Pty, home: &Sandbox) {
    pty.stall(true);
    let before = ticks(home);
    eventually("time passing on a stalled terminal", || {
        pty.send("\x0c");
        ticks(home) > before + 240
    });
}

#[test]
fn a_stalled_terminal_costs_frames_and_no_game_time() {
    let home = Sandbox::new();
    let mut pty = riding(&home);
    stall(&mut pty, &home);
    pty.send("\x10").stall(false).expect("Back to the game");
}

#[test]
fn ctrl_c_and_sigterm_save_and_exit_0_on_a_stalled_terminal() {
    for by_signal in [false, true] {
        let home = Sandbox::new();
        let mut pty = riding(&home);
        stall(&mut pty, &home);
        let before = ticks(&home);
        if by_signal {
            kill_process(Pid::from_raw(pty.pid() as i32).unwrap(), Signal::TERM).unwrap();
        } else {
            pty.send("\x03");
        }
        assert_eq!(pty.exit_code(), 0);
        assert!(ticks(&home) >= before);
    }
}

#[test]
fn stock_xterm_gets_the_full_picture() {
    let home = Sandbox::new()
        .with("COLORTERM", "")
        .with("TERM", "xterm")
        .with("XTERM_VERSION", "XTerm(379)");
    assert!(riding(&home).expect("▀").output().contains("38;2;"));
}

#[test]
fn a_terminal_that_is_not_utf_8_gets_ascii_and_loses_no_key() {
    for (name, value) in
        [("LC_ALL", "de_DE.ISO-8859-1"), ("LC_ALL", "ru_RU.KOI8-R"), ("TERM", "vt100")]
    {
        let home = Sandbox::new().with(name, value);
        let mut pty = home.screen("");
        pty.expect(MENU).send_bytes(b"\xe9r").expect("Not played yet");
        assert!(pty.output().is_ascii(), "{value}");
    }
    for locale in ["C", ""] {
        Sandbox::new()
            .with("LC_ALL", locale)
            .with("LC_CTYPE", "")
            .with("LANG", "")
            .screen("")
            .expect("► 1");
    }
}

#[test]
fn data_in_a_pipe_is_the_same_in_any_locale() {
    let question = ["ask où?"];
    let latin = Sandbox::new().with("LC_ALL", "de_DE.ISO-8859-1");
    assert_eq!(
        latin.play("runes --seed 1", &question),
        Sandbox::new().play("runes --seed 1", &question)
    );
}

#[test]
fn both_screens_keyboard_flags_are_reset_after_another_program() {
    let home = Sandbox::new();
    home.write("guest.sh", r"printf '\033[>1u\033[?1049h\033[>9u'; kill -KILL $$");
    home.ok("programs add Guest -- sh home/guest.sh");
    for (arguments, keys) in [("", "6"), ("play guest", "")] {
        let mut pty = home.screen(arguments);
        if !keys.is_empty() {
            pty.expect(MENU).send(keys);
        }
        let output = pty.expect("was stopped by").output();
        let (_, after) = output.split_once("\x1b[>9u").unwrap();
        assert!(after.contains("\x1b[?1047h\x1b[<255u\x1b[?1047l\x1b[<255u"));
    }
}
