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

pub(super) fn watch(_on_screen: bool) {
    let interrupted = Arc::new(AtomicBool::new(false));
    if signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted)).is_ok() {
        thread::spawn(move || {
            while !interrupted.swap(false, SeqCst) || HOSTING.load(SeqCst) {
                thread::sleep(GLANCE);
            }
            super::leave();
        });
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
