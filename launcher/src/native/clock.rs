//! The system's clocks.

use std::time::{Duration, Instant, SystemTime};

use crate::time::Now;

/// Reads the time for a [`Session`](crate::Session).
#[derive(Clone, Copy, Debug)]
pub struct Clock(Instant);

impl Clock {
    /// A clock whose [elapsed](Now::elapsed) time starts now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time.
    pub fn now(self) -> Now {
        Now::new(self.0.elapsed(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    /// How long it is until a [deadline](crate::Session::deadline).
    pub fn until(self, deadline: Duration) -> Duration {
        deadline.saturating_sub(self.0.elapsed())
    }
}
