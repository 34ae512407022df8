//! Switching the terminal's modes on, and every one of them off again.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

/// The alternate screen, no cursor, no wrapping, bracketed paste, focus reports, and key releases
/// on the terminals that have them. We never ask which those are: the question can block for
/// seconds, and the others ignore the request.
const ON: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[>7u";
const OFF: &str = "\x1b[?2026l\x1b[<1u\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h";
/// Clicks and the wheel, but not movement, which would wake us for nothing.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
/// What else a program that crashed may have left on: other mouse modes, the application keypad,
/// insert mode, the line-drawing character set, and a scrolling region (whose reset moves the cursor).
const STRAYS_OFF: &str =
    "\x1b[?1002l\x1b[?1003l\x1b[?1l\x1b>\x1b[4l\x1b(B\x0f\x1b7\x1b[r\x1b8\x1b[?1047l\x1b[0m";

static ENTERED: AtomicBool = AtomicBool::new(false);

fn send(codes: &[&str]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.concat().as_bytes()).and_then(|()| out.flush())
}

pub fn enter(mouse: bool) -> io::Result<()> {
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    send(&[ON])?;
    if mouse { set_mouse(true) } else { Ok(()) }
}

pub fn set_mouse(on: bool) -> io::Result<()> {
    if cfg!(windows) {
        // There the mouse is a mode of the console, and no escape code.
        use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
        return if on {
            crossterm::execute!(io::stdout(), EnableMouseCapture)
        } else {
            crossterm::execute!(io::stdout(), DisableMouseCapture)
        };
    }
    send(&[if on { MOUSE_ON } else { MOUSE_OFF }])
}

/// Does nothing the second time, and ignores errors: the terminal may have gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        // Windows puts back the raw mode along with the mouse's. Elsewhere raw mode must go first,
        // because writing to a terminal that has stalled may never return.
        if cfg!(windows) {
            drop(set_mouse(false));
        }
        drop(disable_raw_mode());
        drop(send(&[MOUSE_OFF, OFF]));
    }
}

/// Runs another program, and then undoes whatever it did to the terminal.
pub fn undoing_any<T>(guest: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    let line = rustix::termios::tcgetattr(io::stdin());
    let result = guest();
    #[cfg(unix)]
    if let Ok(line) = line {
        // Flushing drops the keys that were typed at the program and that it never read.
        _ = rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Flush, &line);
        _ = rustix::io::ioctl_fionbio(io::stdin(), false);
    }
    drop(send(&[STRAYS_OFF, MOUSE_OFF]));
    result
}
