//! The launcher's sentences that more than one front end says.

use std::fmt::Write;

use diskette_saves::Record;
use diskette_shared::{Info, Outcome, engine::Save, text};

/// Text as it may go to standard output or error.
pub fn printable(words: &str, ascii: bool) -> String {
    let words = text::clean(words);
    if words.is_ascii() || !ascii {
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
pub fn printable_json(json: String, ascii: bool) -> String {
    if json.bytes().fold(0, u8::max) < 0x7f {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if c >= '\u{7f}' && (ascii || c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                _ = write!(escaped, "\\u{unit:04x}");
            }
        } else {
            escaped.push(c);
        }
    }
    escaped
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
    let ironman = if save.ironman { ", ironman" } else { "" };
    let assisted = if save.assisted { ", assisted" } else { "" };
    format!("{ironman}{assisted}")
}

/// How a game came out, in a line to pass on. The seed comes early, so that it survives a cut.
pub fn share(info: &Info, save: &Save) -> Option<String> {
    let daily = save.daily.as_ref().map(|day| format!(" (daily {day})")).unwrap_or_default();
    let seed = save.seed;
    let outcome = outcome(save.status.outcome()?);
    Some(format!(
        "{}, seed {seed}{daily}: {outcome}{} - {}",
        info.title(),
        marks(save),
        save.status.summary()
    ))
}

/// The line to share, without the game's title if there is no room for it.
pub fn share_within(columns: usize, info: &Info, save: &Save) -> Option<String> {
    let line = share(info, save)?;
    if text::width(&line) <= columns {
        return Some(line);
    }
    line.strip_prefix(&format!("{}, ", info.title())).map(str::to_owned)
}

/// The command that deals the same game again.
pub fn same_game(program: &str, info: &Info, save: &Save) -> String {
    let usual = |key: &str, value: &str| {
        info.get_settings().iter().any(|own| own.key() == key && own.default_value() == value)
    };
    let mut command = format!("{program} play {} --seed {}", info.id(), save.seed);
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
pub fn record(info: &Info, record: &Record) -> String {
    let mut page = format!("# {}\n", info.title());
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
        _ = writeln!(page, "{}\t{}{mark}", text::capital(best.fact.name()), best.fact);
    }
    page
}

/// How much a game has been played, with its marks.
pub fn effort(save: &Save) -> String {
    let moves = text::count(save.moves, "move");
    format!("{moves}, {} played{}", text::clock(save.seconds_played), marks(save))
}

/// The parts that are not empty, with a blank line between them.
pub fn joined(parts: &[&str]) -> String {
    let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\n\n")
}

/// A page with headings and terms, as lines that read well aloud.
pub fn aloud(page: &str) -> String {
    let lines =
        page.lines().map(|line| line.strip_prefix("# ").unwrap_or(line).replacen('\t', ": ", 1));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn credit(info: &Info) -> String {
    info.get_credit()
        .map(|(year, machine, author)| format!("{author}, {year}, {machine}"))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_never_carries_a_raw_control_character() {
        assert_eq!(printable_json("\"é\u{9b}2J\u{7f}\"".to_owned(), false), r#""é\u009b2J\u007f""#);
    }
}
