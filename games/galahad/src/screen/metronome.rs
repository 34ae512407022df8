//! From the screen's clock to ticks of the simulation, with nothing lost to rounding.

use std::time::Duration;

use crate::time::{self, SECOND, Ticks};

/// After a stall the game drops what is beyond this, and does not rush on with nobody at the keys.
const MOST_AT_ONCE: Ticks = SECOND / 4;

#[derive(Default)]
pub struct Metronome {
    began: Duration,
    /// The ticks given out since then.
    counted: Ticks,
}

impl Metronome {
    pub fn starting(now: Duration) -> Self {
        Self { began: now, counted: 0 }
    }

    /// The whole ticks that have passed since the last call.
    pub fn take(&mut self, now: Duration) -> Ticks {
        let passed = (now.saturating_sub(self.began) * SECOND).as_secs();
        let ticks = passed.saturating_sub(self.counted.into());
        if ticks > MOST_AT_ONCE.into() {
            *self = Self::starting(now);
            return MOST_AT_ONCE;
        }
        self.counted += ticks as Ticks;
        ticks as Ticks
    }

    /// How long it is until so many more ticks will have passed.
    pub fn until(&self, ticks: Ticks, now: Duration) -> Duration {
        (self.began + time::duration(self.counted + ticks)).saturating_sub(now)
    }
}
