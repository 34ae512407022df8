//! Finding where each key, character or escape sequence ends.

use diskette_shared::{Key, KeyCode};
use encoding_rs::{DecoderResult, Encoding};

use super::ESC;

const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// Bytes to be dropped.
    Nothing,
    Key(Key),
    /// All that follows an Esc, starting with `[` or `O`.
    Sequence(&'a [u8]),
    /// The same, after one more Esc.
    AfterEscape(&'a [u8]),
}

/// A token and its length, or none if more bytes are needed.
type Scanned<'a> = Option<(Token<'a>, usize)>;

/// The first token. If no more bytes are coming, `is_all` makes one of any that there are.
pub fn next<'a>(bytes: &'a [u8], encoding: &'static Encoding, is_all: bool) -> Scanned<'a> {
    let escape = (Token::Key(Key::new(KeyCode::Esc)), 1);
    let whole = match bytes {
        [] => return None,
        [ESC] | [ESC, ESC | b']' | b'P' | b'_'] => None,
        [ESC, ESC, b'[' | b'O', ..] => sequence(&bytes[2..]).map(|scanned| match scanned {
            (Token::Sequence(sequence), length) => (Token::AfterEscape(sequence), 2 + length),
            _ => escape,
        }),
        [ESC, ESC | CTRL_C, ..] => Some(escape),
        [ESC, b'[' | b'O', ..] => sequence(&bytes[1..]).map(|(token, length)| (token, 1 + length)),
        // Anything else after one of these three letters is a key that followed it with Alt.
        [ESC, b']', b'0'..=b'9', ..]
        | [ESC, b'P', b'0'..=b'9' | b'!' | b'$' | b'+' | b'=' | b'>', ..]
        | [ESC, b'_', b'G', ..] => string(bytes),
        [ESC, rest @ ..] => with_alt(rest, encoding),
        _ => character(bytes, encoding),
    };
    if whole.is_some() || !is_all {
        return whole;
    }
    match bytes {
        [ESC] | [ESC, ESC, ..] => Some(escape),
        [ESC, letter @ ..0x80] => with_alt(&[*letter], encoding),
        _ => Some((Token::Nothing, bytes.len())),
    }
}

fn with_alt(bytes: &[u8], encoding: &'static Encoding) -> Scanned<'static> {
    Some(match character(bytes, encoding)? {
        (Token::Key(key), length) => (Token::Key(key.with_alt()), 1 + length),
        (_, length) => (Token::Nothing, 1 + length),
    })
}

/// A control sequence as ECMA-48 shapes it, from its `[` or `O`: parameters, and then a letter.
fn sequence(bytes: &[u8]) -> Scanned<'_> {
    // Two kinds have a fixed length: the Linux console's F1 to F5, and the oldest mouse reports.
    let fixed = match bytes {
        [b'[', b'[', ..] => Some(3),
        [b'[', b'M', ..] => Some(5),
        _ => None,
    };
    for (at, &byte) in bytes.iter().enumerate().skip(1) {
        let is_last = match fixed {
            Some(length) => at + 1 == length,
            // rxvt ends a shifted key with a dollar, which is no letter.
            None if byte == b'$' => bytes[1..at].iter().all(u8::is_ascii_digit),
            None => byte >= b'@',
        };
        if byte < b' ' || (byte > b'~' && fixed != Some(5)) {
            return Some((Token::Nothing, at));
        }
        if is_last {
            return Some((Token::Sequence(&bytes[..=at]), at + 1));
        }
    }
    None
}

/// A terminal's answer to a question that someone else asked.
fn string(bytes: &[u8]) -> Scanned<'_> {
    let end = 1 + bytes[1..].iter().position(|&byte| byte < b' ')?;
    let length = match bytes[end..] {
        [ESC] => return None,
        [ESC, b'\\', ..] => end + 2,
        [BELL, ..] => end + 1,
        _ => end,
    };
    Some((Token::Nothing, length))
}

fn character(bytes: &[u8], encoding: &'static Encoding) -> Scanned<'static> {
    let ctrl = |letter: u8| Key::new(KeyCode::Char(letter.into())).with_ctrl();
    let key = match *bytes.first()? {
        // A line feed is Enter to whoever typed ahead.
        b'\r' | b'\n' => Key::new(KeyCode::Enter),
        b'\t' => Key::new(KeyCode::Tab),
        0x7f => Key::new(KeyCode::Backspace),
        0 => ctrl(b' '),
        byte @ 1..=0x1a => ctrl(b'a' + byte - 1),
        byte @ 0x1b..=0x1f => ctrl(b'3' + byte - 0x1b),
        byte @ ..0x80 => Key::new(KeyCode::Char(byte.into())),
        _ => return beyond_ascii(bytes, encoding),
    };
    Some((Token::Key(key), 1))
}

/// A byte that starts no character is dropped alone.
fn beyond_ascii(bytes: &[u8], encoding: &'static Encoding) -> Scanned<'static> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(16);
    for (length, byte) in (1..).zip(bytes) {
        let (result, _) = decoder.decode_to_string_without_replacement(&[*byte], &mut text, false);
        match text.chars().next() {
            _ if result != DecoderResult::InputEmpty => return Some((Token::Nothing, 1)),
            Some(c) if c.is_control() => return Some((Token::Nothing, length)),
            Some(c) => return Some((Token::Key(Key::new(KeyCode::Char(c))), length)),
            None => {}
        }
    }
    None
}
