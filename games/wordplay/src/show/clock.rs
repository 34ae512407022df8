//! The time allowed for one move. It belongs to the screen, so a resumed match gets it afresh.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: u64,
    /// The time used before `since`, when the clock was last started.
    used: Duration,
    since: Option<Duration>,
}

impl Clock {
    /// A clock that has not been started.
    pub fn allowing(seconds: u64) -> Self {
        Self { seconds, used: Duration::ZERO, since: None }
    }

    pub fn run(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        (self.used, self.since) = (self.elapsed(now), None);
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.used + self.since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn seconds_left(&self, now: Duration) -> u64 {
        self.seconds.saturating_sub(self.elapsed(now).as_secs())
    }

    /// How long until it shows another second.
    pub fn until_tick(&self, now: Duration) -> Duration {
        Duration::from_nanos(u64::from(1_000_000_000 - self.elapsed(now).subsec_nanos()))
    }
}
