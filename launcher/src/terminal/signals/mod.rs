//! Being told to leave, to stop or to go on, and saving first.

#[cfg(not(unix))]
#[path = "elsewhere.rs"]
mod system;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

use diskette_saves::Scribe;
pub use system::*;

static LEAVE: AtomicBool = AtomicBool::new(false);
static SUSPEND: AtomicBool = AtomicBool::new(false);
static CONTINUED: AtomicBool = AtomicBool::new(false);

/// The writers that must finish if the main thread cannot be waited for.
static SCRIBES: Mutex<Vec<(u64, Scribe)>> = Mutex::new(Vec::new());

pub fn told_to_leave() -> bool {
    LEAVE.load(Ordering::SeqCst)
}

pub(super) fn take_suspension() -> bool {
    SUSPEND.swap(false, Ordering::SeqCst)
}

pub(super) fn take_continuation() -> bool {
    CONTINUED.swap(false, Ordering::SeqCst)
}

fn scribes() -> MutexGuard<'static, Vec<(u64, Scribe)>> {
    SCRIBES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, a signal that ends the process lets its scribe finish first.
pub struct Watch(u64);

pub fn close_on_leaving(scribe: Scribe) -> Watch {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let number = NEXT.fetch_add(1, Ordering::Relaxed);
    scribes().push((number, scribe));
    Watch(number)
}

impl Drop for Watch {
    fn drop(&mut self) {
        scribes().retain(|(number, _)| *number != self.0);
    }
}

/// Ends the process from another thread, because the main one is blocked or stuck.
fn save_and_exit() -> ! {
    let open = scribes().clone();
    for (_, scribe) in open {
        scribe.close();
    }
    super::modes::leave();
    std::process::exit(0)
}
