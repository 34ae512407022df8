//! Keeping a key that is held down to leave one page from acting on the next.
//!
//! Most terminals report an auto-repeat as one more press, so the two are told apart by time. When
//! the key that changed the page comes again, it waits a moment. If a third follows at once the key
//! is being held, and is ignored until it stops. If none does, it was pressed twice, and acts.

use std::time::Duration;

use diskette_shared::{Key, Keystroke, Stroke};

/// No keyboard waits longer than this before it starts to repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(1100);
/// Keyboards repeat faster than this, and people do not.
const WAIT_FOR_A_THIRD: Duration = Duration::from_millis(120);
/// Repeats that stop for this long have ended.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct HeldKey(Option<Watched>);

struct Watched {
    key: Key,
    state: State,
    until: Duration,
}

#[derive(Clone, Copy)]
enum State {
    MayBeHeld,
    Waiting(Keystroke),
    Held,
}

impl HeldKey {
    /// This key has just changed the page.
    pub fn watch(&mut self, key: Key, now: Duration) {
        self.0 = Some(Watched { key, state: State::MayBeHeld, until: now + LONGEST_DELAY });
    }

    /// Whether a keystroke is to be kept from the page, for now or for good.
    pub fn holds_back(&mut self, keystroke: Keystroke, now: Duration) -> bool {
        let Some(watched) = &mut self.0 else { return false };
        if watched.key != keystroke.key() || keystroke.stroke() == Stroke::Release {
            return false;
        }
        watched.state = match (keystroke.stroke(), watched.state) {
            (Stroke::Press, _) if now >= watched.until => return false,
            (Stroke::Press, State::MayBeHeld) => State::Waiting(keystroke),
            _ => State::Held,
        };
        let is_held = matches!(watched.state, State::Held);
        watched.until = now + if is_held { LONGEST_GAP } else { WAIT_FOR_A_THIRD };
        true
    }

    /// Ends the watch, and returns the press that was waiting, if one was.
    pub fn stop(&mut self) -> Option<Keystroke> {
        match self.0.take()?.state {
            State::Waiting(keystroke) => Some(keystroke),
            State::MayBeHeld | State::Held => None,
        }
    }

    /// When a press that is waiting turns out to be a real one.
    pub fn deadline(&self) -> Option<Duration> {
        match self.0.as_ref()? {
            Watched { state: State::Waiting(_), until, .. } => Some(*until),
            _ => None,
        }
    }
}
