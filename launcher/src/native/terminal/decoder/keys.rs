//! What each escape sequence means.

use diskette_shared::{Key, KeyCode, Keystroke, Stroke, ratatui::layout::Position};

use crate::input::Input;

/// What was held, as bits. A sequence carries their sum plus one.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;
/// Super, Hyper and Meta, whose shortcuts are the desktop's.
const OTHERS: u32 = 8 | 16 | 32;
const CAPS_LOCK: u32 = 64;

/// kitty numbers the keys that type nothing within Unicode's private use area.
const PRIVATE: std::ops::RangeInclusive<u32> = 57344..=63743;
const F13: u32 = 57376;
const KEYPAD_0: u32 = 57399;
/// The keypad, from its point to the 5 that has no Num Lock.
const KEYPAD_POINT: u32 = 57409;
const KEYPAD: [KeyCode; 19] = {
    use KeyCode::{
        Char, Delete, Down, End, Enter, Home, Insert, Left, PageDown, PageUp, Right, Up,
    };
    [
        Char('.'),
        Char('/'),
        Char('*'),
        Char('-'),
        Char('+'),
        Enter,
        Char('='),
        Char(','),
        Left,
        Right,
        Up,
        Down,
        PageUp,
        PageDown,
        Home,
        End,
        Insert,
        Delete,
        Char('5'),
    ]
};

pub enum Report {
    Key(ReportedKey),
    /// What an input method has made of several keys.
    Text(Vec<char>),
    Input(Input),
    PasteBegins,
}

#[derive(Clone, Copy)]
pub struct ReportedKey {
    pub keystroke: Keystroke,
    /// The same whatever is held, and in any layout: the sequence's letter and number.
    pub physical: (u8, u32),
}

/// A sequence's numbers: fields parted by semicolons, each with parts parted by colons.
struct Numbers(Vec<Vec<Option<u32>>>);

impl Numbers {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let number =
            |part: &str| if part.is_empty() { Some(None) } else { part.parse().ok().map(Some) };
        let fields = std::str::from_utf8(bytes).ok()?.split(';');
        fields.map(|field| field.split(':').map(number).collect()).collect::<Option<_>>().map(Self)
    }

    fn get(&self, field: usize, part: usize) -> Option<u32> {
        *self.0.get(field)?.get(part)?
    }

    fn held(&self) -> u32 {
        self.get(1, 0).unwrap_or(1).saturating_sub(1)
    }

    fn stroke(&self) -> Stroke {
        match self.get(1, 1) {
            Some(2) => Stroke::Repeat,
            Some(3) => Stroke::Release,
            _ => Stroke::Press,
        }
    }

    fn text(&self) -> Vec<char> {
        let codes = self.0.get(2).into_iter().flatten().flatten();
        codes.filter_map(|&code| char::from_u32(code)).filter(|c| !c.is_control()).collect()
    }
}

pub fn moves_the_cursor(keystroke: Keystroke) -> bool {
    let is_an_arrow = matches!(
        keystroke.key().code(),
        KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down
    );
    is_an_arrow && keystroke.stroke() == Stroke::Press
}

/// What a sequence means, given from its `[` or `O` to its letter.
pub fn report(sequence: &[u8]) -> Option<Report> {
    let press = |code| Some(Report::Input(Key::new(code).into()));
    match *sequence {
        [b'[', b'O'] => Some(Report::Input(Input::FocusLost)),
        [b'[', b'2', b'0', b'0', b'~'] => Some(Report::PasteBegins),
        [b'[', b'[', letter @ b'A'..=b'E'] => press(KeyCode::F(letter - b'A' + 1)),
        [b'[', b'G'] => press(KeyCode::Char('5')),
        [b'O', b'M'] => press(KeyCode::Enter),
        [b'O', letter @ b'j'..=b'y'] => press(KeyCode::Char((letter - b'j' + b'*').into())),
        [b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.saturating_sub(b' ')));
            mouse(button, x, y)
        }
        [b'[', b'<', ref numbers @ .., b'M'] => {
            let numbers = Numbers::parse(numbers)?;
            mouse(numbers.get(0, 0)?, numbers.get(1, 0)?, numbers.get(2, 0)?)
        }
        [b'[', ref numbers @ .., b'u'] => by_code(&Numbers::parse(numbers)?),
        [b'[', ref numbers @ .., letter @ (b'~' | b'$' | b'^' | b'@')] => {
            by_number(&Numbers::parse(numbers)?, letter)
        }
        [kind, ref numbers @ .., letter] => by_letter(kind, &Numbers::parse(numbers)?, letter),
        _ => None,
    }
}

fn mouse(button: u32, x: u32, y: u32) -> Option<Report> {
    let cell = |from_one: u32| u16::try_from(from_one.checked_sub(1)?).ok();
    // These three bits are Shift, Alt and Ctrl.
    Some(Report::Input(match button & !(4 | 8 | 16) {
        0 => Input::Click(Position::new(cell(x)?, cell(y)?)),
        64 => Input::Scroll(-1),
        65 => Input::Scroll(1),
        _ => return None,
    }))
}

fn with_held(code: KeyCode, held: u32) -> Key {
    let mut key = Key::new(code);
    if held & SHIFT != 0 {
        key = key.with_shift();
    }
    if held & ALT != 0 {
        key = key.with_alt();
    }
    if held & CTRL != 0 {
        key = key.with_ctrl();
    }
    key
}

/// A release is passed on whatever is held by then, since its press may have been.
fn reported(keystroke: Keystroke, held: u32, physical: (u8, u32)) -> Option<Report> {
    if held & OTHERS != 0 && keystroke.stroke() != Stroke::Release {
        return None;
    }
    Some(Report::Key(ReportedKey { keystroke, physical }))
}

/// Such as `ESC [ 1 ; 5 D` or `ESC O P`.
fn by_letter(kind: u8, numbers: &Numbers, letter: u8) -> Option<Report> {
    let mut held = match (kind, numbers.get(0, 0)) {
        (_, None | Some(1)) => numbers.held(),
        (b'O', Some(held)) => held.saturating_sub(1),
        _ => return None,
    };
    // rxvt writes an arrow's letter small for Shift or Ctrl.
    match (kind, letter) {
        (_, b'Z') | (b'[', b'a'..=b'd') => held |= SHIFT,
        (_, b'a'..=b'd') => held |= CTRL,
        _ => {}
    }
    let code = match letter {
        b'A' | b'a' => KeyCode::Up,
        b'B' | b'b' => KeyCode::Down,
        b'C' | b'c' => KeyCode::Right,
        b'D' | b'd' => KeyCode::Left,
        b'E' => KeyCode::Char('5'),
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::Tab,
        _ => return None,
    };
    reported(Keystroke::new(with_held(code, held), numbers.stroke()), held, (letter, 0))
}

/// Such as `ESC [ 15 ~`. rxvt ends it with another sign for Shift, Ctrl or both.
fn by_number(numbers: &Numbers, sign: u8) -> Option<Report> {
    let number = numbers.get(0, 0)?;
    let held = match sign {
        b'$' => SHIFT,
        b'^' => CTRL,
        b'@' => SHIFT | CTRL,
        _ => numbers.held(),
    };
    let function = |first: u32, key: u8| KeyCode::F((number - first) as u8 + key);
    let code = match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => function(11, 1),
        17..=21 => function(17, 6),
        23..=26 => function(23, 11),
        28 | 29 => function(28, 15),
        31..=34 => function(31, 17),
        // xterm's modifyOtherKeys.
        27 => key_code(numbers.get(2, 0)?)?,
        KEYPAD_POINT.. => key_code(number)?,
        _ => return None,
    };
    reported(Keystroke::new(with_held(code, held), numbers.stroke()), held, (b'~', number))
}

/// kitty's `ESC [ code : shifted : base ; held : stroke ; text u`.
fn by_code(numbers: &Numbers) -> Option<Report> {
    let own = numbers.get(0, 0)?;
    let base = numbers.get(0, 2);
    let held = numbers.held();
    let text = numbers.text();
    if own == 0 || text.len() > 1 {
        return Some(Report::Text(text));
    }
    let base_key = base.and_then(key_code).map(|code| with_held(code, held));
    let is_a_shortcut = held & (CTRL | ALT) != 0;
    let key = match (key_code(own)?, base_key) {
        (KeyCode::Char(c), Some(base_key)) if is_a_shortcut && !c.is_ascii() => base_key,
        (KeyCode::Char(c), _) if !is_a_shortcut => {
            let shifted = numbers.get(0, 1).and_then(char::from_u32);
            Key::new(KeyCode::Char(
                text.first().copied().unwrap_or_else(|| typed(c, shifted, held)),
            ))
        }
        (code, _) => with_held(code, held),
    };
    let mut keystroke = Keystroke::new(key, numbers.stroke());
    if let Some(base_key) = base_key {
        keystroke = keystroke.with_base(base_key);
    }
    reported(keystroke, held, (b'u', base.unwrap_or(own)))
}

/// What a key types, where the terminal has not said.
fn typed(c: char, shifted: Option<char>, held: u32) -> char {
    let is_shifted = held & SHIFT != 0;
    if c.is_alphabetic() && held & CAPS_LOCK != 0 {
        return if is_shifted { c } else { capital(c) };
    }
    if is_shifted { shifted.unwrap_or_else(|| capital(c)) } else { c }
}

fn capital(c: char) -> char {
    c.to_uppercase().next().unwrap_or(c)
}

/// Shift, Caps Lock and the like are keys too, and mean nothing alone.
fn key_code(number: u32) -> Option<KeyCode> {
    match number {
        9 => Some(KeyCode::Tab),
        13 => Some(KeyCode::Enter),
        27 => Some(KeyCode::Esc),
        127 => Some(KeyCode::Backspace),
        KEYPAD_0..KEYPAD_POINT => char::from_digit(number - KEYPAD_0, 10).map(KeyCode::Char),
        _ if (F13..F13 + 12).contains(&number) => Some(KeyCode::F((number - F13) as u8 + 13)),
        _ if PRIVATE.contains(&number) => {
            KEYPAD.get(number.checked_sub(KEYPAD_POINT)? as usize).copied()
        }
        _ => char::from_u32(number).filter(|c| !c.is_control()).map(KeyCode::Char),
    }
}
