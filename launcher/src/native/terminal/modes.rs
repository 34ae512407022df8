//! Switching the terminal's modes on, and every one of them off again.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use base64::{Engine, engine::general_purpose::STANDARD};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use crate::{native::surroundings, session::Session};

/// The alternate screen, no cursor, no wrapping, bracketed paste, focus reports, and
/// [`Keyboard::FIRST`]. We never ask what a terminal knows: the question can block for seconds, and
/// it ignores what it does not.
const ON: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[>5u";
const OFF: &str = "\x1b[?2026l\x1b[<1u\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h";
/// Clicks and the wheel, but not movement, which would wake us for nothing.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
/// What else a program that crashed may have left on.
const STRAYS_OFF: [&str; 5] = [
    // Other mouse modes, focus reports, bracketed paste, and the application keypad.
    "\x1b[?1002l\x1b[?1003l\x1b[?1004l\x1b[?2004l\x1b[?1l\x1b>",
    // Insert mode, the line-drawing characters, and xterm's modifyOtherKeys.
    "\x1b[4l\x1b(B\x0f\x1b[>4m",
    // A scrolling region, whose reset moves the cursor.
    "\x1b7\x1b[r",
    // Keyboard flags, of which each screen has a stack of its own.
    "\x1b[?1047h\x1b[<255u\x1b[?1047l\x1b[<255u",
    "\x1b8\x1b[0m\x1b[?7h\x1b[?25h",
];

/// What is asked of a terminal that has kitty's keyboard protocol. Each number is a sum of flags:
/// 1 for unambiguous codes, 2 for repeats and releases, 4 for the base layout's key, 8 for every
/// key as a code, and 16 for its text with it. With 2 but not 8, a kitty before 0.33 sends Enter,
/// Tab and Backspace a second time as they come up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    /// Text comes as text, so that dead keys and input methods work as they do anywhere.
    Typing = 5,
    Shortcuts = 29,
    Releases = 31,
}

impl Keyboard {
    pub const FIRST: Self = Self::Typing;

    pub fn of(session: &Session) -> Self {
        if session.wants_releases() {
            Self::Releases
        } else if session.is_typing() {
            Self::Typing
        } else {
            Self::Shortcuts
        }
    }

    /// Replaces our one entry on the terminal's stack of flags.
    pub fn codes(self) -> String {
        format!("\x1b[<1u\x1b[>{}u", self as u8)
    }
}

static ENTERED: AtomicBool = AtomicBool::new(false);

fn send(codes: &[&str]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.concat().as_bytes())?;
    out.flush()
}

pub fn make_raw() -> io::Result<()> {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    enable_raw_mode()
}

/// Returns the codes that must go before the first frame.
pub fn enter() -> &'static str {
    ENTERED.store(true, SeqCst);
    ON
}

pub fn is_entered() -> bool {
    ENTERED.load(SeqCst)
}

pub fn mouse(on: bool) -> &'static str {
    if on { MOUSE_ON } else { MOUSE_OFF }
}

/// OSC 52, which asks for text to be put on the clipboard.
pub fn copy(text: &str) -> String {
    format!("\x1b]52;c;{}\x1b\\", STANDARD.encode(text))
}

/// On Windows the mouse is a mode of the console, and no escape code.
#[cfg(windows)]
pub fn capture_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        crossterm::execute!(io::stdout(), EnableMouseCapture)
    } else {
        crossterm::execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Puts the terminal back as it was, or waits for the thread that is doing so. Errors are ignored,
/// since the terminal may have gone.
pub fn restore() {
    static RESTORING: Mutex<()> = Mutex::new(());
    let _restoring = RESTORING.lock();
    let was_entered = ENTERED.swap(false, SeqCst);
    // Windows puts back the raw mode along with the mouse's. Elsewhere raw mode must go first,
    // because writing to a terminal that has stalled may never return.
    #[cfg(windows)]
    if was_entered {
        drop(capture_mouse(false));
    }
    drop(disable_raw_mode());
    if was_entered {
        drop(send(&[MOUSE_OFF, OFF]));
    }
}

/// The terminal as it was before another program had it.
pub struct SavedLine {
    #[cfg(unix)]
    settings: rustix::termios::Termios,
}

impl SavedLine {
    /// There is nothing to save where there is no terminal.
    pub fn save() -> Option<Self> {
        if !is_a_screen() {
            return None;
        }
        Some(Self {
            #[cfg(unix)]
            settings: rustix::termios::tcgetattr(io::stdin()).ok()?,
        })
    }

    /// Undoes whatever the program did to the terminal.
    #[cfg_attr(not(unix), allow(clippy::unused_self, reason = "only Unix has settings to keep"))]
    pub fn restore(self) {
        #[cfg(unix)]
        {
            use rustix::termios::{OptionalActions, tcsetattr};
            // Flushing drops the keys that were typed at the program and that it never read.
            _ = tcsetattr(io::stdin(), OptionalActions::Flush, &self.settings);
            _ = rustix::io::ioctl_fionbio(io::stdin(), false);
        }
        drop(send(&[&STRAYS_OFF.concat(), MOUSE_OFF]));
    }
}

/// Whether we are on a terminal that understands escape codes.
pub fn is_a_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && surroundings::variable("TERM") != "dumb"
}
