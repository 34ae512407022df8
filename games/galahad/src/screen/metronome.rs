//! From the screen's clock to ticks of the simulation, with nothing lost to rounding.

use std::time::Duration;

use crate::time::{self, SECOND, Ticks};

/// After a stall the game drops what is beyond this, and does not rush on with nobody at the keys.
const MOST_AT_ONCE: Ticks = SECOND / 4;

#[derive(Default)]
pub struct Metronome {
    /// The time up to which ticks have been given out.
    counted: Duration,
}

impl Metronome {
    pub fn starting(now: Duration) -> Self {
        Self { counted: now }
    }

    /// The whole ticks that have passed since the last call.
    pub fn take(&mut self, now: Duration) -> Ticks {
        let ticks = now.saturating_sub(self.counted).as_nanos() / time::duration(1).as_nanos();
        if ticks > MOST_AT_ONCE.into() {
            self.counted = now;
            return MOST_AT_ONCE;
        }
        self.counted += time::duration(1) * ticks as Ticks;
        ticks as Ticks
    }

    /// How long it is until so many more ticks will have passed.
    pub fn until(&self, ticks: Ticks, now: Duration) -> Duration {
        (self.counted + time::duration(1) * ticks).saturating_sub(now)
    }
}
