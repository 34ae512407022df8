//! Keeping a panic that will be caught and reported from being printed over the screen.

use std::{panic, sync::Mutex, thread};

use crate::failure::Guard;

static PANICKED_AT: Mutex<Option<String>> = Mutex::new(None);

/// Silences the panics of this thread and of the autosaver's, and returns a guard that says where
/// each one was.
pub fn hush() -> Guard {
    let usual = panic::take_hook();
    let main = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        let here = thread::current();
        if here.id() == main {
            if let Ok(mut place) = PANICKED_AT.lock() {
                *place = panic.location().map(ToString::to_string);
            }
        } else if here.name() != Some(super::autosave::THREAD) {
            usual(panic);
        }
    }));
    GUARD
}

pub const GUARD: Guard = Guard { locate: || PANICKED_AT.lock().ok()?.take() };
