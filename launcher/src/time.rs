//! The time, as a driver hands it in, and dates made from it.

use std::time::Duration;

use diskette_shared::text;
use jiff::{Timestamp, civil::Date, tz::Offset};

/// How many seconds the player's clock is ahead of UTC, at a time since 1970.
pub type UtcOffset = fn(Duration) -> i32;

/// A reading of both clocks. A session never reads one itself, so a test can run at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    elapsed: Duration,
    since_1970: Duration,
}

impl Now {
    /// `elapsed` is from a clock that never goes back, and may start anywhere. It times games and
    /// [deadlines](crate::Session::deadline). `since_1970` dates saves and picks the daily game.
    pub const fn new(elapsed: Duration, since_1970: Duration) -> Self {
        Self { elapsed, since_1970 }
    }

    /// The clock that never goes back.
    pub const fn elapsed(self) -> Duration {
        self.elapsed
    }

    /// Both clocks, moved on.
    #[must_use]
    pub const fn after(self, time: Duration) -> Self {
        Self::new(self.elapsed.saturating_add(time), self.since_1970.saturating_add(time))
    }

    /// Milliseconds since 1970, as saves hold them.
    pub(crate) fn millis(self) -> u64 {
        self.since_1970.as_millis() as u64
    }

    /// The date in UTC, so that everyone has the same daily game at the same moment.
    pub(crate) fn today(self) -> Date {
        date_at(self.millis(), |_| 0)
    }
}

/// The player's own date at a moment, given in milliseconds since 1970.
pub fn date_at(moment: u64, offset: UtcOffset) -> Date {
    let offset = Offset::from_seconds(offset(Duration::from_millis(moment))).unwrap_or(Offset::UTC);
    offset.to_datetime(Timestamp::from_millisecond(moment as i64).unwrap_or_default()).date()
}

/// How long before `now` a moment was.
pub fn ago(moment: u64, now: Now, offset: UtcOffset) -> String {
    match now.millis().saturating_sub(moment) / 60_000 {
        0 => return "just now".to_owned(),
        minutes @ ..60 => return format!("{} ago", text::count(minutes, "minute")),
        _ => {}
    }
    let then = date_at(moment, offset);
    match date_at(now.millis(), offset).duration_since(then).as_hours() / 24 {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days @ ..15 => format!("{days} days ago"),
        _ => then.strftime("%-d %b %Y").to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yesterday_is_the_players_own_yesterday() {
        let at = |moment: &str| moment.parse::<Timestamp>().unwrap().as_millisecond() as u64;
        let now = Now::new(Duration::ZERO, Duration::from_millis(at("1986-07-20T01:00Z")));
        let said = |then| ago(at(then), now, |_| 0);
        assert_eq!(said("1986-07-19T22:00Z"), "yesterday");
        assert_eq!(ago(at("1986-07-19T22:00Z"), now, |_| -5 * 3600), "today");
        assert_eq!(said("1986-07-20T00:59Z"), "1 minute ago");
        assert_eq!(said("1986-07-21T00:00Z"), "just now");
        assert_eq!(said("1986-07-17T12:00Z"), "3 days ago");
        assert_eq!(said("1986-05-02T12:00Z"), "2 May 1986");
    }
}
