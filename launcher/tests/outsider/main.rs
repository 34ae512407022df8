//! Someone else's program, built on the library, with a game that panics wherever it is told to.
//!
//! With `MY_DISK_HOME` set this executable is that program. Otherwise it is the tests that run it.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod faulty;
#[path = "../support/mod.rs"]
mod support;

use std::{env, process::ExitCode};

use diskette::Launcher;
use faulty::Faulty;
use libtest_mimic::{Arguments, Trial};
use serde_json::json;
use support::Sandbox;

fn main() -> ExitCode {
    if env::var_os("MY_DISK_HOME").is_some() {
        let launcher = if env::var_os("BESIDE").is_some() {
            Launcher::diskette()
        } else {
            Launcher::new("my-disk", "My Disk")
        };
        return launcher.with::<Faulty>().run();
    }
    macro_rules! trials {
        ($($test:ident),*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*] };
    }
    let trials = trials![
        it_has_its_own_name_home_and_menu,
        bash_completes_its_commands_despite_the_hyphen_in_its_name,
        one_call_puts_it_beside_the_others_with_their_saves,
        a_panic_in_a_line_mode_exits_1_with_the_save_intact,
        a_panic_under_play_restores_the_terminal,
        ctrl_c_ends_it_while_a_game_or_a_replay_is_busy,
        a_panic_on_the_screen_goes_back_to_the_menu,
        a_panic_in_a_hook_that_needs_no_playthrough_is_a_message
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn my_disk() -> Sandbox {
    Sandbox::of(env::current_exe().unwrap(), "MY_DISK_HOME")
}

/// A home with a game of one move, in which the next move sets off a panic in `hook`.
fn primed(hook: &str) -> Sandbox {
    let home = my_disk();
    home.play("faulty", &["step"]);
    home.with("PANIC_IN", hook)
}

fn assert_intact(home: Sandbox, hook: &str) {
    let resumed = home.with("PANIC_IN", "").play("faulty --slot game-1", &["/undo"]);
    assert_eq!(
        (&resumed[0]["state"]["steps"], &resumed[1]["state"]["steps"]),
        (&json!(1), &json!(0)),
        "{hook}"
    );
}

fn bash_completes_its_commands_despite_the_hyphen_in_its_name() {
    let script = my_disk().ok("completions bash");
    let states =
        script.lines().filter_map(|line| line.trim().strip_prefix("cmd=\"my")?.strip_suffix('"'));
    let cases: Vec<_> = states.map(|state| format!(" my{state})")).collect();
    assert!(cases.len() > 10 && cases.iter().all(|case| script.contains(case)), "{cases:?}");
}

fn it_has_its_own_name_home_and_menu() {
    let home = my_disk();
    let about = "The game with its usual options.";
    let modes = json!([{"id": "classic", "title": "Classic", "about": about, "minutes": null}]);
    let game =
        json!({"id": "faulty", "title": "Faulty Towers", "modes": modes, "daily_mode": "classic"});
    assert_eq!(home.json("list"), json!([game]));
    assert!(
        home.ok("--help").contains("Usage: my-disk")
            && !home.ok("--help").to_lowercase().contains("diskette")
    );
    home.screen("").expect("My Disk").expect("1 Faulty Towers");
    if cfg!(target_os = "linux") {
        let data = home.folder().join("data");
        let home = home
            .with("MY_DISK_HOME", "")
            .with("XDG_DATA_HOME", &data)
            .with("XDG_CONFIG_HOME", &data);
        home.play("faulty", &[]);
        assert!(data.join("my-disk/saves/faulty/game-1.json").exists());
    }
}

fn one_call_puts_it_beside_the_others_with_their_saves() {
    let ours = Sandbox::new();
    let ids = ours.json("list");
    let theirs = my_disk().with("BESIDE", "1").with("DISKETTE_HOME", ours.path(""));
    assert_eq!(theirs.json("list")[ids.as_array().unwrap().len()]["id"], "faulty");
    for id in ids.as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()) {
        assert_eq!(ours.play(id, &[])[0]["state"], theirs.play(id, &[])[0]["state"]);
    }
}

fn a_panic_in_a_line_mode_exits_1_with_the_save_intact() {
    for hook in ["play", "clone", "serialize", "status", "merge", "observe", "choices", "describe"]
    {
        let home = primed(hook);
        let ran =
            home.run("play faulty --json", if hook == "merge" { "stay\nstay\n" } else { "step\n" });
        assert!(
            ran.code == 1
                && ran.err.contains(&format!("Faulty Towers stopped with a bug: the {hook} hook")),
            "{hook}: {}",
            ran.err
        );
        assert!(!ran.err.contains("panicked"));
        if hook == "merge" {
            assert_eq!(ran.out.lines().count(), 2, "the move before the panic is answered");
        }
        assert_intact(home, hook);
    }
}

fn a_panic_under_play_restores_the_terminal() {
    let home = primed("draw");
    let mut pty = home.screen("play faulty");
    assert_eq!(pty.expect("1 steps").send(" ").exit_code(), 1);
    pty.expect_restored().expect("stopped with a bug");
    assert_intact(home, "draw");
}

fn ctrl_c_ends_it_while_a_game_or_a_replay_is_busy() {
    for keys in ["\r ", "sw\x1b[F"] {
        let home = primed("").with("HANG", "1");
        let mut pty = home.screen("");
        pty.expect("Continue:").send(keys);
        support::eventually("the game hanging", || home.folder().join("hanging").exists());
        assert_eq!(pty.send("\x03").exit_code(), 0);
        pty.expect_restored();
        assert_eq!(home.save("faulty", "game-1")["moves"], 1);
    }
}

fn a_panic_on_the_screen_goes_back_to_the_menu() {
    for hook in ["play", "status", "keys", "handle", "moved", "draw", "new", "resume"] {
        let home = primed(hook);
        let mut pty = home.screen("");
        pty.expect("Continue:")
            .send("\r ")
            .expect(&format!("a bug: the {hook} hook"))
            .expect("Seed and options");
        assert_eq!(pty.send("q").exit_code(), 0);
        assert_intact(home, hook);
    }
}

fn a_panic_in_a_hook_that_needs_no_playthrough_is_a_message() {
    primed("start").fails("play faulty --new", 1, "the start hook");
    primed("list_packs").fails("packs list faulty", 1, "the list_packs hook");
    primed("check").fails("play faulty --slot game-1", 1, "the check hook");
    for (hook, keys) in [("start", "n"), ("lobby", "n"), ("check", "s"), ("unfold", "sw")] {
        let home = primed(hook);
        home.screen("").expect("My Disk").send(keys).expect("stopped with");
        assert_intact(home, hook);
    }
}
