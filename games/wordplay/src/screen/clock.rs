//! The time allowed for one move, and the pace of a toss-up. They belong to the screen, so a
//! resumed match gets them afresh.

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

/// How long each letter of a toss-up is looked at before the next appears.
const BETWEEN_LETTERS: Duration = Duration::from_millis(1100);

/// Whether the letters of a toss-up are appearing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// They wait for a key, so that none appears while nobody is looking.
    Held,
    /// With the time of the next, once the last has finished turning.
    Running(Option<Duration>),
}

impl Pace {
    pub fn restarted(self) -> Self {
        if self == Self::Held { self } else { Self::Running(None) }
    }

    /// How long until the next letter, counting from now unless the count has begun.
    pub fn until_due(&mut self, now: Duration) -> Option<Duration> {
        let Self::Running(due) = self else { return None };
        Some(due.get_or_insert(now + BETWEEN_LETTERS).saturating_sub(now))
    }

    /// Whether the next letter's time has come. It says so once.
    pub fn take_due(&mut self, now: Duration) -> bool {
        let Self::Running(due) = self else { return false };
        due.take_if(|due| *due <= now).is_some()
    }
}
