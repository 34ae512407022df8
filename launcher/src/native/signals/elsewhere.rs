//! Signals on Windows, where there is only Ctrl-C, and only while the console is not raw.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

const GLANCE: Duration = Duration::from_millis(100);

/// Whether Ctrl-C is meant for another program.
static HOSTING: AtomicBool = AtomicBool::new(false);

pub(super) fn catch(_on_screen: bool) -> impl FnOnce() {
    let interrupted = Arc::new(AtomicBool::new(false));
    let caught = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted));
    let watch = move || {
        while !interrupted.swap(false, SeqCst) || HOSTING.load(SeqCst) {
            thread::sleep(GLANCE);
        }
        super::leave();
    };
    move || {
        if caught.is_ok() {
            thread::spawn(watch);
        }
    }
}

pub(super) fn hang_up_on_the_program() {}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() {}

pub fn host(command: &mut Command) -> io::Result<ExitStatus> {
    let mut child = command.spawn()?;
    HOSTING.store(true, SeqCst);
    let status = child.wait();
    // The Ctrl-C that ended the program must be seen and dropped before the next one counts.
    thread::sleep(2 * GLANCE);
    HOSTING.store(false, SeqCst);
    status
}
