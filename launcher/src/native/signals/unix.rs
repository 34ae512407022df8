//! Signals on Unix, where a thread sleeps until one arrives.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
};

use rustix::process::{Pid, Signal, getpgrp, getsid, kill_current_process_group, kill_process};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    flag,
    iterator::Signals,
    low_level::raise,
};

use super::{TerminalEvent, is_leaving, leave, tell_screen};

/// The program that has the terminal, for which Ctrl-C is then meant.
static PROGRAM: Mutex<Option<Pid>> = Mutex::new(None);
/// Raised by the signal's handler itself, and lowered when that program ends. So the Ctrl-C that
/// ended it is not taken for ours, however late the watching thread runs, and the next one is.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

fn program() -> MutexGuard<'static, Option<Pid>> {
    PROGRAM.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn catch(on_screen: bool) -> impl FnOnce() {
    // A file size limit should fail the write, as a full disk does, and not kill the game.
    drop(flag::register(SIGXFSZ, Arc::default()));
    for signal in [SIGINT, SIGQUIT] {
        drop(flag::register(signal, Arc::clone(&INTERRUPTED)));
    }
    let mut watched = vec![SIGINT, SIGQUIT, SIGTERM, SIGHUP];
    if on_screen {
        watched.extend([SIGTSTP, SIGCONT, SIGWINCH]);
    }
    let signals = Signals::new(watched);
    move || {
        if let Ok(mut signals) = signals {
            thread::spawn(move || signals.forever().for_each(heed));
        }
    }
}

fn heed(signal: i32) {
    let is_hosting = program().is_some();
    match signal {
        SIGINT | SIGQUIT => {
            if !is_hosting && INTERRUPTED.load(SeqCst) {
                leave();
            }
        }
        // The program is stopping too, and the shell waits for us both.
        SIGTSTP if is_hosting && can_suspend() => drop(raise(SIGSTOP)),
        SIGTSTP | SIGCONT | SIGWINCH if is_hosting => {}
        SIGTSTP => tell_screen(TerminalEvent::Suspend),
        SIGCONT => tell_screen(TerminalEvent::Continued),
        SIGWINCH => tell_screen(TerminalEvent::Resized),
        _ => leave(),
    }
}

/// To a game, a hang-up means "save and go".
pub(super) fn hang_up_on_the_program() {
    if let Some(program) = *program() {
        _ = kill_process(program, Signal::HUP);
    }
}

/// Whether there is a shell to bring us back. A terminal that ran us directly has none.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as Ctrl-Z would, and returns once it is continued.
pub fn suspend() {
    _ = kill_current_process_group(Signal::STOP);
}

/// Runs a program in our own process group, so that the terminal's Ctrl-C reaches it.
pub fn host(command: &mut Command) -> io::Result<ExitStatus> {
    // A signal that comes meanwhile waits to learn whether the program has started.
    let mut starting = program();
    if is_leaving() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let mut child = command.spawn()?;
    *starting = Some(Pid::from_child(&child));
    drop(starting);

    let status = child.wait();
    INTERRUPTED.store(false, SeqCst);
    *program() = None;
    status
}
