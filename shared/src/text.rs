//! Words for people: cleaning, measuring, wrapping and joining them.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Refusal;

/// Removes whatever could steer a terminal or reorder a line. Line breaks stay; a tab is a space.
///
/// ```
/// assert_eq!(diskette_shared::text::clean("a\x1b[2J\tb\n"), "a[2J b\n");
/// ```
pub fn clean(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    spaced.filter(|&c| c == '\n' || !steers(c)).collect()
}

/// Like [`clean`], with line breaks made spaces.
pub fn clean_line(text: &str) -> String {
    clean(text).replace('\n', " ")
}

fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// How many columns of a terminal the text takes.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The text, cut short with an ellipsis if it is wider than `columns`.
///
/// ```
/// assert_eq!(diskette_shared::text::fit("Giolla Dacker", 8), "Giolla …");
/// ```
pub fn fit(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let ellipsis = if columns > 0 { "…" } else { "" };
    format!("{}{ellipsis}", start_of(text, columns.saturating_sub(1)))
}

/// As much of the text as fits in `columns`, never splitting a character from its accents.
fn start_of(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += width(grapheme);
        used > columns
    });
    over.map_or(text, |(end, _)| &text[..end])
}

/// Breaks text into lines of at most `columns`, at spaces where it can.
///
/// ```
/// assert_eq!(diskette_shared::text::wrap("a frog underfoot", 9), ["a frog", "underfoot"]);
/// ```
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let line = first_line(rest, columns);
            lines.push(line.trim_end());
            rest = rest[line.len()..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

fn first_line(text: &str, columns: usize) -> &str {
    let plain = text.get(..=columns).filter(|start| start.is_ascii());
    let head = match plain {
        Some(start) => &start[..columns],
        None if text.len() <= columns => text,
        None => start_of(text, columns),
    };
    if head.is_empty() {
        // Too narrow for even one character, which must go somewhere.
        return text.graphemes(true).next().unwrap_or_default();
    }
    if head.len() == text.len() || text[head.len()..].starts_with(' ') {
        return head;
    }
    head.rfind(' ')
        .map(|space| &head[..space])
        .filter(|words| !words.trim().is_empty())
        .unwrap_or(head)
}

/// Joins things as a sentence would.
///
/// ```
/// assert_eq!(diskette_shared::text::list(&["axe", "gems", "key"]), "axe, gems and key");
/// ```
pub fn list(things: &[impl AsRef<str>]) -> String {
    let things: Vec<_> = things.iter().map(AsRef::as_ref).collect();
    match things.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => things.concat(),
    }
}

/// The text with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number with commas between its thousands.
///
/// ```
/// assert_eq!(diskette_shared::text::thousands(1234567), "1,234,567");
/// ```
pub fn thousands(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut digits = number.unsigned_abs().to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    if number < 0 { format!("-{digits}") } else { digits }
}

/// A number and its noun, which gains an "s" unless there is just one.
///
/// ```
/// assert_eq!(diskette_shared::text::count(3, "flare"), "3 flares");
/// ```
pub fn count(number: impl TryInto<i128>, noun: &str) -> String {
    count_as(number, noun, &format!("{noun}s"))
}

/// A number and a noun whose plural is not made with an "s".
///
/// ```
/// assert_eq!(diskette_shared::text::count_as(1200, "person", "people"), "1,200 people");
/// ```
pub fn count_as(number: impl TryInto<i128>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(i128::MAX);
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

/// Text that was written for a [`Page`](crate::widgets::Page), as lines to print or to read aloud.
///
/// ```
/// # use diskette_shared::text::without_markup;
/// assert_eq!(without_markup("# Spells\nweb\tHolds a foe."), "Spells\nweb: Holds a foe.");
/// ```
pub fn without_markup(page: &str) -> String {
    let plain = |line: &str| line.strip_prefix("# ").unwrap_or(line).replacen('\t', ": ", 1);
    page.lines().map(plain).collect::<Vec<_>>().join("\n")
}

/// A length of time as a clock shows it.
///
/// ```
/// # use diskette_shared::text::clock;
/// assert_eq!([clock(75), clock(3675)], ["1:15", "1:01:15"]);
/// ```
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The known word that `word` is most likely a slip for, if any is close.
///
/// ```
/// assert_eq!(diskette_shared::text::nearest("tkae", ["take", "drop"]), Some("take"));
/// ```
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).collect();
    let slips = known.into_iter().map(|known| (strsim::damerau_levenshtein(&word, known), known));
    let allowed = 1 + word.chars().count() / 4;
    slips
        .filter(|&(slips, _)| slips <= allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, known)| known)
}

/// Checks that a name is safe as a file's name on every system, and cannot leave its folder.
///
/// ```
/// # use diskette_shared::text::check_name;
/// assert!(check_name("Before the dragon").is_ok());
/// assert!(check_name("../x").is_err() && check_name("CON").is_err());
/// ```
pub fn check_name(name: &str) -> Result<(), Refusal> {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    let device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || port.is_some_and(|n| n.chars().count() == 1 && n.chars().all(char::is_numeric));
    let fault = if name.is_empty() {
        "it is empty"
    } else if name.len() > 160 {
        "it is longer than 160 bytes"
    } else if name.contains(|c| steers(c) || r#"/\:*?"<>|"#.contains(c)) {
        r#"it holds a control character or one of / \ : * ? " < > |"#
    } else if name.starts_with(['.', ' ']) || name.ends_with(['.', ' ']) {
        "it starts or ends with a dot or a space"
    } else if device {
        "Windows keeps it for a device"
    } else {
        return Ok(());
    };
    Err(format!("\"{}\" cannot be a name: {fault}. Choose another.", fit(&clean_line(name), 40))
        .into())
}
