//! Being told to leave, to stop or to go on, and saving first.

#[cfg(not(unix))]
#[path = "elsewhere.rs"]
mod system;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::{Sender, channel},
    },
    thread,
    time::Duration,
};

use diskette_saves::Autosaver;
pub use system::{can_suspend, host, suspend};

use super::terminal::{self, TerminalEvent};

/// How long the screen's thread has to leave by itself. It may be in a long replay seek, or in a
/// game that has hung.
const GRACE: Duration = Duration::from_millis(700);
/// How long a stalled terminal, and a stalled disk, are waited for after that.
const TO_RESTORE: Duration = Duration::from_millis(800);
const TO_SAVE: Duration = Duration::from_secs(10);

static LEAVING: AtomicBool = AtomicBool::new(false);
static AUTOSAVER: OnceLock<Autosaver> = OnceLock::new();
static SCREEN: OnceLock<Sender<TerminalEvent>> = OnceLock::new();

/// Heeds signals from now on, where there is no full screen. Call it once.
pub fn watch() {
    let start_heeding = catch(None);
    start_heeding();
}

/// Starts to catch signals. They wait until the function returned is called, and are then heeded or
/// passed on to the full screen, if there is one. Call it once.
pub fn catch(screen: Option<Sender<TerminalEvent>>) -> impl FnOnce() {
    if let Some(screen) = screen {
        SCREEN.get_or_init(|| screen);
    }
    system::catch(SCREEN.get().is_some())
}

pub fn save_on_leaving(autosaver: Autosaver) {
    AUTOSAVER.get_or_init(|| autosaver);
}

pub fn is_leaving() -> bool {
    LEAVING.load(SeqCst)
}

fn tell_screen(event: TerminalEvent) {
    if let Some(screen) = SCREEN.get() {
        drop(screen.send(event));
    }
}

/// Asks the main thread to save and leave, and does both from another thread if it does not.
pub fn leave() {
    if LEAVING.swap(true, SeqCst) {
        return;
    }
    system::hang_up_on_the_program();
    tell_screen(TerminalEvent::Leave);
    thread::spawn(|| {
        if SCREEN.get().is_some() {
            thread::sleep(GRACE);
        }
        let is_saved = finishes_in(TO_SAVE, || {
            if let Some(autosaver) = AUTOSAVER.get() {
                autosaver.close();
            }
        });
        finishes_in(TO_RESTORE, terminal::restore);
        std::process::exit(i32::from(!is_saved));
    });
}

fn finishes_in(limit: Duration, work: fn()) -> bool {
    let (sender, finished) = channel();
    thread::spawn(move || {
        work();
        sender.send(())
    });
    finished.recv_timeout(limit).is_ok()
}
