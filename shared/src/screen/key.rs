//! Keys, and their names in `config.toml` and on screen.

use std::{fmt, str::FromStr};

use crate::Refusal;

/// A key, apart from what was held down with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyCode {
    /// A character as typed, a space included.
    Char(char),
    /// A function key, from 1.
    F(u8),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// Escape.
    Esc,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Insert.
    Insert,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

/// Each key that has a name: as it is written in a file, and as it is shown.
const NAMES: [(KeyCode, &str, &str); 15] = [
    (KeyCode::Char(' '), "space", "Space"),
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Enter, "enter", "Enter"),
    (KeyCode::Esc, "esc", "Esc"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::Backspace, "backspace", "Bksp"),
    (KeyCode::Delete, "delete", "Del"),
    (KeyCode::Insert, "insert", "Ins"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "pageup", "PgUp"),
    (KeyCode::PageDown, "pagedown", "PgDn"),
];

/// A key with what was held down. It is written `k`, `K`, `space`, `pageup`, `f5`, `ctrl-s`,
/// `alt-b` or `shift-left`. `backtab` is `shift-tab`.
///
/// ```
/// # use diskette_shared::{Key, KeyCode};
/// let key: Key = "ctrl-s".parse()?;
/// assert_eq!(key, Key::new(KeyCode::Char('s')).with_ctrl());
/// assert_eq!(key.typed(), None);
/// # Ok::<(), diskette_shared::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Key {
    code: KeyCode,
    ctrl: bool,
    alt: bool,
    /// Never set for a character, whose shift is part of the character.
    shift: bool,
}

impl Key {
    /// The key alone.
    pub const fn new(code: KeyCode) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    /// The same with Ctrl held.
    pub const fn with_ctrl(mut self) -> Self {
        self.ctrl = true;
        self
    }

    /// The same with Alt held.
    pub const fn with_alt(mut self) -> Self {
        self.alt = true;
        self
    }

    /// The same with Shift held, which makes a letter a capital.
    pub const fn with_shift(mut self) -> Self {
        match self.code {
            KeyCode::Char(c) => self.code = KeyCode::Char(c.to_ascii_uppercase()),
            _ => self.shift = true,
        }
        self
    }

    /// Which key it is.
    pub const fn code(self) -> KeyCode {
        self.code
    }

    /// Whether Ctrl was held.
    pub const fn ctrl(self) -> bool {
        self.ctrl
    }

    /// Whether Alt was held.
    pub const fn alt(self) -> bool {
        self.alt
    }

    /// Whether Shift was held, or the key is a capital letter.
    pub const fn shift(self) -> bool {
        self.shift || matches!(self.code, KeyCode::Char(c) if c.is_ascii_uppercase())
    }

    /// The character that the key types, unless it is a shortcut or types none.
    pub fn typed(self) -> Option<char> {
        match self.code {
            KeyCode::Char(c) if !self.ctrl && !self.alt && !c.is_control() => Some(c),
            _ => None,
        }
    }

    pub(crate) fn unshifted(self) -> Self {
        let code = match self.code {
            KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
            code => code,
        };
        Self { code, shift: false, ..self }
    }
}

impl FromStr for Key {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        let unknown = || {
            format!("\"{name}\" is not a key. Keys are written like k, space, up, f5 or ctrl-s.")
                .into()
        };
        let named = NAMES.iter().find(|(_, written, shown)| {
            name.eq_ignore_ascii_case(written) || name.eq_ignore_ascii_case(shown)
        });
        if let Some(&(code, ..)) = named {
            return Ok(Self::new(code));
        }
        if name.eq_ignore_ascii_case("backtab") {
            return Ok(Self::new(KeyCode::Tab).with_shift());
        }
        let mut letters = name.chars();
        if let (Some(only), None) = (letters.next(), letters.next()) {
            return Ok(Self::new(KeyCode::Char(only)));
        }
        if let Some((held, rest)) = name.split_once(['-', '+']) {
            let key = Self::from_str(rest).map_err(|_| unknown())?;
            return match held.to_ascii_lowercase().as_str() {
                "ctrl" if key.typed().is_some() => Ok(key.unshifted().with_ctrl()),
                "ctrl" => Ok(key.with_ctrl()),
                "alt" => Ok(key.with_alt()),
                "shift" => Ok(key.with_shift()),
                _ => Err(unknown()),
            };
        }
        let function = name.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
        function
            .filter(|number| (1..=24).contains(number))
            .map(KeyCode::F)
            .map(Self::new)
            .ok_or_else(unknown)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (held, name) in [(self.ctrl, "Ctrl-"), (self.alt, "Alt-"), (self.shift, "Shift-")] {
            if held {
                out.write_str(name)?;
            }
        }
        match (NAMES.iter().find(|(code, ..)| *code == self.code), self.code) {
            (Some((.., shown)), _) => out.write_str(shown),
            (_, KeyCode::Char(c)) if self.ctrl => write!(out, "{}", c.to_ascii_uppercase()),
            (_, KeyCode::Char(c)) => write!(out, "{c}"),
            (_, KeyCode::F(number)) => write!(out, "F{number}"),
            (_, other) => write!(out, "{other:?}"),
        }
    }
}
