//! The time, as a driver hands it in, and dates made from it.

use std::time::Duration;

use diskette_shared::text;
use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::Offset,
};

/// How many seconds the player's clock is ahead of UTC, at a time since 1970.
pub type UtcOffset = fn(Duration) -> i32;

/// The earliest day that has a disk.
pub const FIRST_DAY: Date = Date::constant(1970, 1, 1);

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
    clock_at(moment, offset).date()
}

fn clock_at(moment: u64, offset: UtcOffset) -> DateTime {
    let offset = Offset::from_seconds(offset(Duration::from_millis(moment))).unwrap_or(Offset::UTC);
    offset.to_datetime(Timestamp::from_millisecond(moment as i64).unwrap_or_default())
}

pub fn spelt(day: Date) -> String {
    day.strftime("%-d %b %Y").to_string()
}

pub fn month(day: Date) -> String {
    day.strftime("%B %Y").to_string()
}

/// The days of the month that starts with `first`.
pub fn days_of(first: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(first), |day| day.tomorrow().ok())
        .take(first.days_in_month() as usize)
}

/// When the next day begins in UTC, by the player's own clock.
pub fn next_day(now: Now, offset: UtcOffset) -> String {
    const DAY: u64 = 24 * 3600 * 1000;
    let then = clock_at((now.millis() / DAY + 1) * DAY, offset);
    let day = if then.date() == date_at(now.millis(), offset) { "today" } else { "tomorrow" };
    match (then.hour(), then.minute()) {
        (0, 0) => "at midnight".to_owned(),
        (hour, minute) => format!("at {hour:02}:{minute:02} {day}"),
    }
}

/// Reads a day as a player gives it. No day after `today` has a disk yet.
pub fn parse_day(written: &str, today: Date) -> Result<Date, String> {
    let day = match written.trim().to_lowercase().as_str() {
        "today" => Ok(today),
        "yesterday" => today.yesterday(),
        date => Date::strptime("%Y-%m-%d", date),
    };
    match day {
        Ok(day) if day > today => Err(format!("{day} is in the future. Today is {today} in UTC.")),
        Ok(day) if day >= FIRST_DAY => Ok(day),
        _ => Err(format!(
            "\"{}\" is not a day since 1970. Write it like {today}, or as \"yesterday\".",
            text::fit(written, 40)
        )),
    }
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
        _ => spelt(then),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_day_begins_at_midnight_utc_and_is_told_in_local_time() {
        let noon = Now::new(Duration::ZERO, Duration::from_secs(522_158_400));
        assert_eq!(next_day(noon, |_| 0), "at midnight");
        assert_eq!(next_day(noon, |_| -5 * 3600), "at 19:00 today");
        assert_eq!(next_day(noon, |_| 5 * 3600 + 1800), "at 05:30 tomorrow");
        assert_eq!(next_day(noon, |_| 13 * 3600), "at 13:00 today");
    }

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
