//! Every way in which a terminal or the system can end or stop the program.

use std::{io::Write, path::Path, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};

use crate::{
    CASTLE, QUICK,
    support::{Pty, Sandbox, eventually},
};

fn signal(pid: u32, signal: Signal) {
    kill_process(Pid::from_raw(pid as i32).unwrap(), signal).unwrap();
}

/// Runs a shell script in which `$0` is the program.
fn script(home: &Sandbox, script: &str) -> Pty {
    Pty::open(
        home,
        Path::new("sh"),
        &["-c".into(), script.into(), home.program.display().to_string()],
    )
}

/// Throws a stone, and returns at once when the screen shows it.
fn make_a_move(pty: &mut Pty) {
    pty.expect("Nine stones").send(" ").expect("Eight stones");
}

fn moves(home: &Sandbox) -> u64 {
    home.save("runes", "game-1")["moves"].as_u64().unwrap_or(0)
}

#[test]
fn ctrl_c_and_each_signal_save_and_restore_the_terminal() {
    for ending in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT)] {
        let home = Sandbox::new();
        let mut pty = home.screen("play runes");
        make_a_move(&mut pty);
        // From inside the pause menu too.
        pty.send("\x10").expect("Paused");
        match ending {
            Some(ending) => signal(pty.pid(), ending),
            None => _ = pty.send("\x03"),
        }
        assert_eq!((pty.exit_code(), moves(&home)), (0, 1), "{ending:?}");
        pty.expect_restored();
    }
}

#[test]
fn a_signal_ends_it_even_in_the_middle_of_half_a_key() {
    let home = Sandbox::new();
    let mut pty = home.screen("play runes");
    make_a_move(&mut pty);
    pty.send("\x1b[200~a paste that never ends");
    thread::sleep(Duration::from_millis(100));
    signal(pty.pid(), Signal::TERM);
    assert_eq!((pty.exit_code(), moves(&home)), (0, 1));
    pty.expect_restored();
}

#[test]
fn a_closed_terminal_saves_and_ends_it_even_with_no_sighup() {
    // The last keeps the signal for the shell, so that the program never gets one.
    for start in [
        "exec $0 play runes",
        "trap '' HUP; exec $0 play runes",
        "trap '' HUP; $0 play runes; echo",
    ] {
        let home = Sandbox::new();
        let mut pty = script(&home, start);
        make_a_move(&mut pty);
        pty.hang_up();
        pty.exit_code();
        assert!(moves(&home) >= 1, "{start}");
        home.ok("play runes --slot game-1");
    }
}

#[test]
fn a_signal_saves_a_game_in_a_line_mode() {
    for ending in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Sandbox::new();
        let mut talk = home.talk(QUICK);
        (0..20).for_each(|_| _ = talk.say("up"));
        signal(talk.child.id(), ending);
        eventually("the program ending", || talk.child.try_wait().unwrap().is_some());
        assert_eq!(home.save(CASTLE, "game-1")["moves"], 20);
    }
}

#[test]
fn a_closed_output_pipe_is_a_quiet_exit() {
    let home = Sandbox::new();
    for arguments in [
        &format!("play {QUICK}"),
        "list",
        "--plain",
        "packs export wordplay wordplay",
        "completions bash",
        "man",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = home.command(arguments).stdout(writer).spawn().unwrap();
        drop(child.stdin.as_mut().unwrap().write_all(b"up\n"));
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_comes_back_with_no_time_passed() {
    let home = Sandbox::new().with("PS1", "shell> ").with("ENV", "");
    let ticks = || home.play("galahad --no-save", &[])[0]["state"]["ticks"].as_u64().unwrap();
    home.play("galahad --seed 1", &["wait 1"]);
    let mut pty = Pty::open(&home, Path::new("sh"), &["-i".into()]);
    pty.expect("shell>")
        .send(&format!("'{}' play galahad\r", home.program.display()))
        .expect("F1")
        .send("p");
    eventually("time passing", || ticks() > 1);
    pty.send("\x1a").expect("Stopped").expect_restored();
    pty.send("echo $((6 * 7))z\r").expect("42z");
    let before = ticks();
    thread::sleep(Duration::from_secs(3));
    pty.send("fg\r").expect("F1");
    assert!(pty.screen().alternate_screen());
    pty.escape();
    pty.send("\x03").expect("42z").expect_restored();
    // Up to a second of play may not have reached the disk before the stop; three would be 360.
    assert!(ticks() - before < 240);
}

#[test]
fn ctrl_z_with_no_shell_behind_it_says_so_and_plays_on() {
    let home = Sandbox::new();
    let mut pty = home.screen("play runes");
    pty.expect("Nine stones").send("\x1a").expect("no shell").send(" ").expect("Eight stones");
}

#[test]
fn ctrl_z_saves_before_it_stops() {
    let home = Sandbox::new().with("PS1", "shell> ").with("ENV", "");
    let mut pty = Pty::open(&home, Path::new("sh"), &["-i".into()]);
    pty.expect("shell>").send(&format!("'{}' play {QUICK}\r", home.program.display()));
    pty.expect("Esc leave").send("\x1b[B\x1a").expect("Stopped");
    assert_eq!(home.save(CASTLE, "game-1")["moves"], 1);
    pty.send("kill -9 %1\r");
}
