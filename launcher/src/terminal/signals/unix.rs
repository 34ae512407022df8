//! Signals on Unix. Threads that sleep until one arrives pass it on to the main thread.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc, Once,
        atomic::{AtomicBool, AtomicI32, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, getpgrp, getsid, kill_current_process_group, kill_process};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
    low_level::{exit, raise},
};

use super::{CONTINUED, LEAVE, SUSPEND, save_and_exit};

/// How long the main thread has to leave by itself, and then how long saving may take.
const GRACE: Duration = Duration::from_millis(700);
const LAST_RESORT: Duration = Duration::from_millis(1100);

/// The process id of the program that has the terminal, or 0.
static GUEST: AtomicI32 = AtomicI32::new(0);
/// Whether Ctrl-C is meant for such a program.
static HOSTING: AtomicBool = AtomicBool::new(false);
static ON_SCREEN: AtomicBool = AtomicBool::new(false);

/// Ends the main thread's wait for a key. crossterm wakes for a change of size, so we feign one.
pub fn nudge() {
    if ON_SCREEN.load(SeqCst) {
        drop(raise(SIGWINCH));
    }
}

pub fn watch_lines() {
    watch(&[]);
}

pub(in crate::terminal) fn watch_screen() {
    ON_SCREEN.store(true, SeqCst);
    watch(&[SIGTSTP, SIGCONT]);
    // A closed terminal sends no signal to a process that is not in its foreground, and crossterm
    // spins on one. Asking for no events leaves only the hang-up to wake this thread.
    #[cfg(target_os = "linux")]
    thread::spawn(|| {
        use rustix::event::{PollFd, PollFlags, poll};
        let input = io::stdin();
        while poll(&mut [PollFd::new(&input, PollFlags::empty())], None)
            == Err(rustix::io::Errno::INTR)
        {}
        leave();
    });
}

fn watch(also: &[i32]) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // A file size limit should fail the write, as a full disk does, and not kill the game.
        drop(signal_hook::flag::register(SIGXFSZ, Arc::default()));
        let Ok(mut signals) = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP].iter().chain(also))
        else {
            return;
        };
        thread::spawn(move || signals.forever().for_each(heed));
    });
}

fn heed(signal: i32) {
    let hosting = HOSTING.load(SeqCst);
    match signal {
        // The guest is stopping too, and the shell waits for us both.
        SIGTSTP if hosting && can_suspend() => return drop(raise(SIGSTOP)),
        SIGINT | SIGQUIT | SIGTSTP if hosting => return,
        SIGTSTP => SUSPEND.store(true, SeqCst),
        SIGCONT => CONTINUED.store(true, SeqCst),
        _ => leave(),
    }
    nudge();
}

fn leave() -> ! {
    LEAVE.store(true, SeqCst);
    if let Some(guest) = Pid::from_raw(GUEST.load(SeqCst)) {
        // To a game, a hang-up means "save and go".
        _ = kill_process(guest, Signal::HUP);
    }
    if ON_SCREEN.load(SeqCst) {
        nudge();
        thread::sleep(GRACE);
    }
    thread::spawn(save_and_exit);
    thread::sleep(LAST_RESORT);
    exit(1)
}

/// Whether there is a shell to bring us back. A terminal that ran us directly has none.
pub(in crate::terminal) fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as Ctrl-Z would, and returns once it is continued.
pub(in crate::terminal) fn suspend() {
    _ = kill_current_process_group(Signal::STOP);
}

/// Runs a program in our own process group, so that the terminal's Ctrl-C reaches it.
pub fn host_guest(command: &mut Command) -> io::Result<ExitStatus> {
    watch_lines();
    HOSTING.store(true, SeqCst);
    let status = command.spawn().and_then(|mut guest| {
        GUEST.store(guest.id() as i32, SeqCst);
        guest.wait()
    });
    GUEST.store(0, SeqCst);
    // The Ctrl-C that ended the guest may still be on its way to the watching thread.
    thread::sleep(Duration::from_millis(100));
    HOSTING.store(false, SeqCst);
    status
}
