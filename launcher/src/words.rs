//! The launcher's sentences that more than one front end says.

use std::fmt::Write;

use diskette_saves::{Ending, Record};
use diskette_shared::{Info, Mode, Outcome, engine::Save, text};
use jiff::civil::Date;

use crate::theme::ascii;

/// Text as it may go to standard output or error.
pub fn printable(words: &str, ascii: bool) -> String {
    let words = text::clean(words);
    if words.is_ascii() || !ascii {
        return words;
    }
    ascii::spelt(&words)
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
    marks_of(save.ironman, save.assisted)
}

pub fn marks_of(ironman: bool, assisted: bool) -> String {
    let ironman = if ironman { ", ironman" } else { "" };
    let assisted = if assisted { ", assisted" } else { "" };
    format!("{ironman}{assisted}")
}

/// How a game came out, with its marks.
pub fn ending(ending: &Ending) -> String {
    let told = format!("{}{}", outcome(ending.outcome), marks_of(ending.ironman, ending.assisted));
    match &ending.summary {
        Some(summary) => format!("{told}: {summary}"),
        None => told,
    }
}

/// How a saved game stands. `when` is when it was played.
pub fn standing(save: &Save, when: &str) -> String {
    let ended = save.status.outcome().map(|ended| format!("{}: ", outcome(ended)));
    let moves = text::count(save.moves, "move");
    format!(
        "{}{} ({moves}, {when}{})",
        ended.unwrap_or_default(),
        save.status.summary(),
        marks(save)
    )
}

/// A game's title, with its mode unless that is classic.
pub fn title_in_mode(info: &Info, mode: Mode) -> String {
    if mode.is_classic() {
        return info.title().to_owned();
    }
    format!("{} ({})", info.title(), mode.title().to_lowercase())
}

/// How long a mode takes, after `lead`, or nothing if that is not known.
pub fn length(mode: Mode, lead: &str) -> String {
    let minutes = mode.get_minutes().map(|minutes| text::count(minutes, "minute"));
    minutes.map(|minutes| format!("{lead}about {minutes}")).unwrap_or_default()
}

pub fn disk_of(day: Date, today: Date) -> String {
    let whose = if day == today { "Today's disk," } else { "The disk of" };
    format!("{whose} {}", day.strftime("%a %-d %b %Y"))
}

pub fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// Text cut or filled out to a width.
pub fn padded(words: &str, width: usize) -> String {
    let words = text::fit(words, width);
    format!("{words}{}", " ".repeat(width - text::width(&words)))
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
    let mut command = format!("{program} play {} --seed {}", info.id(), save.seed);
    for (key, value) in save.options.iter().filter(|(key, value)| !info.is_default(key, value)) {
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
    if record.wins_after_undo > 0 {
        _ = write!(tally, ", {} won after undo", text::thousands(record.wins_after_undo));
    }
    tally
}

pub fn streak(record: &Record) -> String {
    format!("{} (longest {})", text::count(record.daily_streak, "day"), record.longest_daily_streak)
}

/// One game's totals and best results, as lines of a term and its value.
pub fn record(record: &Record) -> String {
    if record.plays == 0 {
        return "Not played yet.\n".to_owned();
    }
    let mut page = format!("Games\t{}\n", tally(record));
    _ = writeln!(page, "Time played\t{}", text::clock(record.seconds_played));
    if record.longest_daily_streak > 0 {
        _ = writeln!(page, "Daily streak\t{}", streak(record));
    }
    for best in &record.best {
        let mode =
            if best.mode == Mode::CLASSIC { String::new() } else { format!(", {}", best.mode) };
        let mark = if best.assisted { " (assisted)" } else { "" };
        _ = writeln!(page, "{}{mode}\t{}{mark}", text::capital(best.fact.name()), best.fact);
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

/// Who made a game or its original, for the menu.
pub fn credit(info: &Info) -> String {
    match (info.get_credit(), info.get_author()) {
        (Some((year, machine, author)), None) => format!("{author}, {year}, {machine}"),
        (Some((_, _, original)), Some((year, author))) => {
            format!("{author}, {year}, after {original}")
        }
        (None, Some((year, author))) => format!("{author}, {year}"),
        (None, None) => String::new(),
    }
}

/// The same in sentences, for the help.
pub fn full_credit(info: &Info) -> String {
    let own = info.get_author().map(|(year, author)| format!("By {author}, {year}."));
    let original = info.get_credit().map(|(year, machine, author)| {
        format!("After the original by {author}, {year}, {machine}.")
    });
    own.into_iter().chain(original).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_never_carries_a_raw_control_character() {
        assert_eq!(printable_json("\"é\u{9b}2J\u{7f}\"".to_owned(), false), r#""é\u009b2J\u007f""#);
    }
}
