//! Rids a field of what web pages, word processors and terminals leave in it.

use std::borrow::Cow;

use diskette_shared::text;
use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

const TAGS: [&str; 20] = [
    "a", "b", "big", "br", "code", "div", "em", "font", "i", "img", "li", "p", "s", "small",
    "span", "strong", "sub", "sup", "td", "u",
];

/// A field as plain words on one line, in its own case.
pub fn words(field: &str) -> String {
    let field = without_colours(field);
    let field = without_tags(&field);
    let bold = field.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let field = without_entities(bold.unwrap_or(&field));
    let mut plain = String::with_capacity(field.len());
    for c in field.chars() {
        match c {
            '‘' | '’' | '‚' | '‛' | '´' | 'ʼ' | '′' => plain.push('\''),
            '“' | '”' | '„' | '‟' | '″' => plain.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            // An ellipsis, ligatures and full-width forms all have plain equivalents.
            '…' | '\u{fb00}'..='\u{fb06}' | '\u{ff01}'..='\u{ff5e}' => plain.extend(c.nfkc()),
            // These take no room, and so would be empty boxes on the board.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    let plain = text::clean(&plain).split_whitespace().collect::<Vec<_>>().join(" ");
    if plain.is_ascii() { plain } else { plain.nfc().collect() }
}

/// The start of some text from outside, safe to show in a message.
pub fn quoted(field: &str) -> String {
    format!("\"{}\"", text::fit(&excerpt(field), 60))
}

/// As much of some text from outside as is worth keeping, made safe.
pub fn excerpt(field: &str) -> String {
    text::clean_line(&field.trim().chars().take(200).collect::<String>())
}

/// Drops a terminal's colour codes whole; dropping the escape alone would leave `[31m` behind.
pub fn without_colours(field: &str) -> Cow<'_, str> {
    if !field.contains("\x1b[") {
        return field.into();
    }
    let pieces = field.split("\x1b[").enumerate().map(|(index, piece)| {
        let code = piece.trim_start_matches(|c| matches!(c, ' '..='?'));
        let after = code.strip_prefix(|c| matches!(c, '@'..='~'));
        after.filter(|_| index > 0).unwrap_or(piece)
    });
    pieces.collect()
}

/// Drops HTML tags, even ones that lost their `>`, and an aside that follows a line break.
fn without_tags(field: &str) -> Cow<'_, str> {
    let Some((start, rest)) = field.split_once('<') else { return field.into() };
    let mut kept = start.to_owned();
    let mut last_break = None;
    for piece in rest.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or((piece, ""));
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let is_break = name.eq_ignore_ascii_case("br");
        let is_marked = piece.contains('>') || is_break || tag.starts_with('/');
        if !(is_marked && TAGS.iter().any(|known| known.eq_ignore_ascii_case(name))) {
            kept.extend(["<", piece]);
            continue;
        }
        if is_break {
            last_break = Some(kept.len());
            kept.push(' ');
        }
        if let Some(end) = last_break.filter(|_| !after.trim().is_empty()) {
            if after.trim_start().starts_with(['(', '[']) {
                kept.truncate(end);
                break;
            }
            last_break = None;
        }
        kept.push_str(after);
    }
    kept.into()
}

fn without_entities(field: &str) -> Cow<'_, str> {
    if !field.contains('&') {
        return field.into();
    }
    // Ampersands go first, since pages are often escaped twice over: `&amp;eacute;`.
    let field = field.replace("&amp;amp;", "&").replace("&amp;", "&");
    let mut pieces = field.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((meaning, rest)) => plain.extend([&meaning, rest]),
            None => plain.extend(["&", piece]),
        }
    }
    plain.into()
}

/// What `&name;` stands for. Lists put into capitals have their entities in capitals too.
pub fn entity(name: &str) -> Option<String> {
    if name.len() > 10 {
        return None;
    }
    // Old pages number their curly quotes and dashes as Windows-1252 does.
    if let Some(Ok(byte @ 0x80..=0x9f)) = name.strip_prefix('#').map(str::parse::<u8>) {
        return Some(WINDOWS_1252.decode_without_bom_handling(&[byte]).0.into_owned());
    }
    [name.to_owned(), name.to_ascii_lowercase()].into_iter().find_map(|name| {
        let written = format!("&{name};");
        let meaning = html_escape::decode_html_entities(&written);
        (meaning != written).then(|| meaning.into_owned())
    })
}

/// A spreadsheet runs a cell that starts with one of these marks, unless an apostrophe comes first.
/// A cell that looks guarded already is guarded again, so that just one apostrophe is ours.
pub fn needs_guard(part: &str) -> bool {
    part.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@'])
}

/// A cell without the apostrophes that kept a spreadsheet from running it.
pub fn unguarded(cell: &str) -> String {
    let bare = |part| str::strip_prefix(part, '\'').filter(|it| needs_guard(it)).unwrap_or(part);
    cell.split(';').map(bare).collect::<Vec<_>>().join(";")
}
