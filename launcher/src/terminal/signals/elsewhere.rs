//! Signals on Windows, where there is only Ctrl-C, and only while the console is not raw.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use super::save_and_exit;

const GLANCE: Duration = Duration::from_millis(200);

/// Whether Ctrl-C is meant for another program.
static HOSTING: AtomicBool = AtomicBool::new(false);

/// Here the main thread looks for news by itself, a few times a second.
pub fn nudge() {}

pub fn watch_lines() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let interrupted = Arc::new(AtomicBool::new(false));
        if signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))
            .is_ok()
        {
            thread::spawn(move || {
                while !interrupted.swap(false, SeqCst) || HOSTING.load(SeqCst) {
                    thread::sleep(GLANCE);
                }
                save_and_exit();
            });
        }
    });
}

pub(in crate::terminal) fn watch_screen() {}

pub(in crate::terminal) fn can_suspend() -> bool {
    false
}

pub(in crate::terminal) fn suspend() {}

pub fn host_guest(command: &mut Command) -> io::Result<ExitStatus> {
    watch_lines();
    HOSTING.store(true, SeqCst);
    let status = command.status();
    // The Ctrl-C that ended the guest must be seen and dropped before the next one counts.
    thread::sleep(2 * GLANCE);
    HOSTING.store(false, SeqCst);
    status
}
