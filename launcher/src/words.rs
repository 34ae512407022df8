//! The launcher's sentences that more than one front end says.

use std::{
    fmt::Write,
    sync::atomic::{AtomicBool, Ordering},
};

use diskette_saves::Record;
use diskette_shared::{
    Outcome,
    engine::{Card, Save},
    text,
};
use jiff::{Timestamp, tz::TimeZone};

/// Whether `--ascii` is in force. It is global because even the last error message must obey it.
static ASCII: AtomicBool = AtomicBool::new(false);

pub fn use_ascii(ascii: bool) {
    ASCII.store(ascii, Ordering::Relaxed);
}

/// Text as it may go to standard output or error.
pub fn printable(words: &str) -> String {
    let words = text::clean(words);
    if words.is_ascii() || !ASCII.load(Ordering::Relaxed) {
        return words;
    }
    words
        .split('\n')
        .map(|line| deunicode::deunicode(&line.replace('·', "-")))
        .collect::<Vec<_>>()
        .join("\n")
}

/// JSON as it may go to standard output: what a terminal could obey is escaped, and under
/// `--ascii` so is all that is not ASCII.
pub fn printable_json(json: String) -> String {
    if json.bytes().fold(0, u8::max) < 0x7f {
        return json;
    }
    let ascii = ASCII.load(Ordering::Relaxed);
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c >= '\u{7f}' && (ascii || c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            c.encode_utf16(&mut [0; 2])
                .iter()
                .for_each(|unit| _ = write!(escaped, "\\u{unit:04x}"));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// How long ago a moment was, given in milliseconds since 1970.
pub fn ago(moment: u64) -> String {
    let then = Timestamp::from_millisecond(moment as i64).unwrap_or_default();
    ago_at(then, Timestamp::now(), TimeZone::system)
}

fn ago_at(then: Timestamp, now: Timestamp, zone: impl FnOnce() -> TimeZone) -> String {
    match now.duration_since(then).as_mins() {
        ..1 => return "just now".to_owned(),
        minutes @ ..60 => return format!("{} ago", text::count(minutes, "minute")),
        _ => {}
    }
    let zone = zone();
    let (then, today) = (zone.to_datetime(then).date(), zone.to_datetime(now).date());
    match today.duration_since(then).as_hours() / 24 {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days @ ..15 => format!("{days} days ago"),
        _ => then.strftime("%-d %b %Y").to_string(),
    }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        _ => "ended",
    }
}

/// The marks that a playthrough carries, such as ", ironman".
pub fn marks(save: &Save) -> String {
    [(save.ironman, ", ironman"), (save.assisted, ", assisted")]
        .iter()
        .filter(|(set, _)| *set)
        .map(|(_, mark)| *mark)
        .collect()
}

/// How a game came out, in a line to pass on. The seed comes early, so that it survives a cut.
pub fn share(card: &Card, save: &Save) -> Option<String> {
    let daily = save.daily.as_ref().map(|day| format!(" (daily {day})")).unwrap_or_default();
    let (seed, outcome) = (save.seed, outcome(save.status.outcome?));
    Some(format!(
        "{}, seed {seed}{daily}: {outcome}{} - {}",
        card.title,
        marks(save),
        save.status.summary
    ))
}

/// The line to share, without the game's title if there is no room for it.
pub fn share_within(columns: usize, card: &Card, save: &Save) -> Option<String> {
    let line = share(card, save)?;
    let short = line.strip_prefix(&format!("{}, ", card.title)).map(str::to_owned);
    short.filter(|_| text::width(&line) > columns).or(Some(line))
}

/// The command that deals the same game again.
pub fn same_game(program: &str, card: &Card, save: &Save) -> String {
    let usual = |key: &str, value: &str| {
        card.questions().any(|asked| asked.key == key && asked.default == value)
    };
    let mut command = format!("{program} play {} --seed {}", card.id, save.seed);
    for (key, value) in save.options.iter().filter(|(key, value)| !usual(key, value)) {
        _ = write!(command, " --set {key}={}", shell_words::quote(value));
    }
    command
}

/// Plays and wins, in a few words.
pub fn tally(record: &Record) -> String {
    let apart = [(record.ironman_wins, "ironman"), (record.assisted_wins, "assisted")];
    let apart: Vec<_> = apart
        .iter()
        .filter(|(wins, _)| *wins > 0)
        .map(|(wins, kind)| format!("{wins} {kind}"))
        .collect();
    let mut tally = text::count(record.plays, "play");
    if record.wins + record.losses > 0 {
        _ = write!(tally, ", {}", text::count(record.wins, "win"));
    }
    if !apart.is_empty() {
        _ = write!(tally, " ({})", apart.join(", "));
    }
    tally
}

/// One game's records, as a heading and lines of a term and its value.
pub fn record(card: &Card, record: &Record) -> String {
    let mut page = format!("# {}\n", card.title);
    if let Some(damage) = &record.damage {
        _ = writeln!(page, "{damage}");
    }
    if record.plays == 0 {
        return page + "Not played yet.\n";
    }
    _ = writeln!(
        page,
        "Games\t{}\nTime played\t{}",
        tally(record),
        text::clock(record.seconds_played)
    );
    if record.longest_daily_streak > 0 {
        let now = text::count(record.daily_streak, "day");
        _ = writeln!(page, "Daily streak\t{now} (longest {})", record.longest_daily_streak);
    }
    for best in &record.best {
        let mark = if best.assisted { " (assisted)" } else { "" };
        _ = writeln!(page, "{}\t{}{mark}", text::capital(&best.figure.name), best.figure.shown());
    }
    page
}

/// A page with headings and terms, as lines that read well aloud.
pub fn aloud(page: &str) -> String {
    let lines =
        page.lines().map(|line| line.strip_prefix("# ").unwrap_or(line).replacen('\t', ": ", 1));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn credit(card: &Card) -> String {
    card.credit
        .map(|(year, machine, author)| format!("{author}, {year}, {machine}"))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yesterday_is_the_players_own_yesterday() {
        let at = |moment: &str| moment.parse::<Timestamp>().unwrap();
        let said = |then, hours| {
            ago_at(at(then), at("1986-07-20T01:00Z"), || TimeZone::fixed(jiff::tz::offset(hours)))
        };
        assert_eq!(said("1986-07-19T22:00Z", 0), "yesterday");
        assert_eq!(said("1986-07-19T22:00Z", -5), "today");
        assert_eq!(said("1986-07-20T00:59Z", 0), "1 minute ago");
        assert_eq!(said("1986-07-21T00:00Z", 0), "just now");
        assert_eq!(said("1986-07-17T12:00Z", 0), "3 days ago");
        assert_eq!(said("1986-05-02T12:00Z", 0), "2 May 1986");
    }

    #[test]
    fn json_never_carries_a_raw_control_character() {
        assert_eq!(printable_json("\"é\u{9b}2J\u{7f}\"".to_owned()), r#""é\u009b2J\u007f""#);
    }
}
