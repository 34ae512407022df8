//! A code as text: `GAME_VERSION_LENGTH_BODY`.
//!
//! The body is bytes in URL-safe base64, and then eight hex digits that check the game, the version
//! and those bytes. `LENGTH` counts the body, and tells a code that was cut short from one that was
//! mistyped. Every later version must keep this frame, so that this one can say that it is later.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use diskette_shared::{engine::hash, text};

const VERSION: u32 = 1;
const CHECK_DIGITS: usize = 8;
/// The longest body, which a terminal's paste and a command line can both carry.
pub const LONGEST: usize = 60_000;

/// Why some text is not a code that can be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("That is not a code. A code starts with a game's id, and then _1_.")]
    NoCode,
    #[error("That code is cut short. Copy it again, to its very end.")]
    CutShort,
    #[error("That code is mistyped: some character in it is wrong. Capitals matter.")]
    Mistyped,
    #[error("That code is from a newer version (code format {0}). Upgrade to open it.")]
    Newer(u32),
    #[error("That code is longer than the limit of {}.", text::count(LONGEST, "character"))]
    TooLong,
}

pub fn write(game: &str, bytes: &[u8]) -> String {
    frame(game, VERSION, bytes)
}

fn frame(game: &str, version: u32, bytes: &[u8]) -> String {
    let encoded = URL_SAFE_NO_PAD.encode(bytes);
    let length = encoded.len() + CHECK_DIGITS;
    format!("{game}_{version}_{length}_{encoded}{}", check(game, version, &encoded))
}

fn check(game: &str, version: u32, encoded: &str) -> String {
    let hash = hash(format!("{game}_{version}_{encoded}").as_bytes());
    format!("{:08x}", (hash ^ (hash >> 32)) as u32)
}

/// Finds the code in some text, which may be a link, a whole message, or wrapped over lines. Returns
/// the game's id and the bytes.
pub fn read(pasted: &str) -> Result<(String, Vec<u8>), Fault> {
    // What chat and mail add: escapes, quoting, and invisible places to break a line.
    let pasted = &pasted.replace(['\\', '>', '\u{ad}', '\u{200b}', '\u{2060}'], "");
    let found = heads(pasted).find_map(|(game, rest)| Some((game, numbers(rest)?)));
    let Some((game, (version, length, rest))) = found else {
        let is_a_stump =
            |(_, rest): (_, &str)| rest.bytes().all(|byte| b"0123456789_".contains(&byte));
        return Err(if heads(pasted.trim()).any(is_a_stump) {
            Fault::CutShort
        } else {
            Fault::NoCode
        });
    };
    if length > LONGEST {
        return Err(Fault::TooLong);
    }
    let game = game.to_lowercase();
    let body = gather(rest, length);
    let (encoded, digits) = body.split_at(body.len().saturating_sub(CHECK_DIGITS));
    let is_sound = digits == check(&game, version, encoded);
    if !is_sound && body.len() < length && is_the_end(rest, body.len()) {
        return Err(Fault::CutShort);
    }
    if !is_sound || body.len() != length {
        return Err(Fault::Mistyped);
    }
    if version > VERSION {
        return Err(Fault::Newer(version));
    }
    Ok((game, URL_SAFE_NO_PAD.decode(encoded).map_err(|_| Fault::Mistyped)?))
}

/// Each word that could be a game's id before an underscore, and all that follows that.
fn heads(pasted: &str) -> impl Iterator<Item = (&str, &str)> {
    pasted.match_indices('_').filter_map(|(at, _)| {
        let before = pasted[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        let game = &pasted[before.len()..at];
        if game.is_empty() { None } else { Some((game, &pasted[at + 1..])) }
    })
}

/// The version, the length, and what follows them.
fn numbers(rest: &str) -> Option<(u32, usize, &str)> {
    let (version, rest) = rest.split_once('_')?;
    let (length, rest) = rest.split_once('_')?;
    Some((version.parse().ok()?, length.parse::<u32>().ok()? as usize, rest))
}

fn is_in_a_body(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}

/// The body: one word, or as many as make up its length.
fn gather(rest: &str, length: usize) -> String {
    let mut body = String::new();
    for c in rest.chars() {
        // An underscore after the end closes Markdown's italics.
        if is_in_a_body(c) && body.len() <= LONGEST && (c != '_' || body.len() != length) {
            body.push(c);
        } else if !c.is_whitespace() || body.len() >= length {
            break;
        }
    }
    body
}

/// Whether nothing that could be part of a body follows the first `taken` characters that are.
fn is_the_end(rest: &str, taken: usize) -> bool {
    rest.chars().filter(|&c| is_in_a_body(c)).nth(taken).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BYTES: &[u8] = b"\xfb\xff\xfe some bytes";

    #[test]
    fn a_code_is_found_however_it_was_passed_on() {
        let code = write("my-game", BYTES);
        let (start, end) = code.split_at(20);
        for pasted in [
            format!("  {code}\r\n"),
            format!("<https://example.org/my_site/#{code}>"),
            format!("I won! Try \"{code}\"."),
            format!("{start}\r\n  {end} and tell me"),
            format!("> {start}\n> {end}"),
            format!("_M{}_", &code[1..]),
            format!("{}\u{200b}{end}", start.replace('_', "\\_")),
        ] {
            assert_eq!(read(&pasted), Ok(("my-game".to_owned(), BYTES.to_vec())), "{pasted}");
        }
    }

    #[test]
    fn a_code_cut_anywhere_after_its_game_is_cut_short() {
        let code = write("my-game", BYTES);
        for end in "my-game_".len()..code.len() {
            assert_eq!(read(&code[..end]), Err(Fault::CutShort), "{}", &code[..end]);
            assert_eq!(read(&format!("{}…", &code[..end.max(14)])), Err(Fault::CutShort));
        }
    }

    #[test]
    fn any_one_wrong_or_extra_character_is_a_mistyping() {
        let code = write("my-game", BYTES);
        let header_marks = [7, 9, 12];
        for at in (0..code.len()).filter(|at| !header_marks.contains(at)) {
            let mut typed = code.clone();
            typed.replace_range(at..=at, if &code[at..=at] == "7" { "8" } else { "7" });
            assert_eq!(read(&typed), Err(Fault::Mistyped), "{typed}");
        }
        assert_eq!(read(&format!("{code}x")), Err(Fault::Mistyped));
        assert_eq!(read(&code.replacen("IH", "I!", 1)), Err(Fault::Mistyped));
        assert_eq!(read(&code.to_uppercase()), Err(Fault::Mistyped));
    }

    #[test]
    fn a_later_version_and_a_vast_length_are_named() {
        assert_eq!(read(&frame("my-game", 2, BYTES)), Err(Fault::Newer(2)));
        assert_eq!(read("my-game_1_4000000000_AAAA"), Err(Fault::TooLong));
        assert_eq!(read("hello there"), Err(Fault::NoCode));
    }
}
