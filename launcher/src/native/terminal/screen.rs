//! The terminal while we have it.

use std::{io, sync::mpsc::Sender};

use diskette_shared::ratatui::layout::{Position, Rect, Size};

use super::{
    TerminalEvent,
    modes::{self, Keyboard},
    painter::Painter,
    reader::Reader,
    writer::Writer,
};
use crate::session::Session;

/// Dropping it, even in a panic, puts the terminal back as it was.
pub struct Screen {
    events: Sender<TerminalEvent>,
    /// There is none while someone else has the terminal.
    reader: Option<Reader>,
    writer: Writer,
    painter: Painter,
    size: Size,
    /// What goes out with the next frame.
    preface: String,
    /// The modes that are on.
    mouse: bool,
    keyboard: Keyboard,
}

impl Screen {
    pub fn open(events: Sender<TerminalEvent>) -> io::Result<Self> {
        let mut screen = Self {
            writer: Writer::new(events.clone()),
            events,
            reader: None,
            painter: Painter::default(),
            size: Size::ZERO,
            preface: String::new(),
            mouse: false,
            keyboard: Keyboard::FIRST,
        };
        screen.enter()?;
        Ok(screen)
    }

    /// Takes the terminal. No key is heard until [`listen`](Self::listen).
    pub fn enter(&mut self) -> io::Result<()> {
        modes::make_raw()?;
        self.preface.insert_str(0, modes::enter());
        self.mouse = false;
        self.keyboard = Keyboard::FIRST;
        self.measure()
    }

    pub fn listen(&mut self) -> io::Result<()> {
        self.reader = Some(Reader::start(self.events.clone())?);
        Ok(())
    }

    pub fn leave(&mut self) {
        self.reader = None;
        self.preface.clear();
        modes::restore();
    }

    fn measure(&mut self) -> io::Result<()> {
        self.size = crossterm::terminal::size()?.into();
        self.repaint();
        Ok(())
    }

    /// Tells the session of a new size at once, before any key that follows.
    pub fn resize(&mut self, session: &mut Session) -> io::Result<()> {
        self.measure()?;
        self.fit(session);
        Ok(())
    }

    pub fn copy(&mut self, text: &str) {
        self.preface += &modes::copy(text);
    }

    /// The next frame is sent whole.
    pub fn repaint(&mut self) {
        self.painter.forget();
    }

    fn fit(&self, session: &mut Session) {
        session.fit(Rect::from((Position::ORIGIN, self.size)));
    }

    /// Sends whatever differs from the last frame, unless the terminal is still busy with that.
    #[cfg_attr(not(windows), allow(clippy::unnecessary_wraps, reason = "it can fail on Windows"))]
    pub fn show(&mut self, session: &mut Session) -> io::Result<()> {
        self.fit(session);
        let Some((picture, cursor)) = session.picture() else { return Ok(()) };
        if self.writer.is_busy() {
            return Ok(());
        }
        let mut codes = std::mem::take(&mut self.preface).into_bytes();
        if self.mouse != session.wants_mouse() {
            self.mouse = session.wants_mouse();
            #[cfg(windows)]
            modes::capture_mouse(self.mouse)?;
            codes.extend(modes::mouse(self.mouse).bytes());
        }
        let keyboard = Keyboard::of(session);
        if self.keyboard != keyboard {
            self.keyboard = keyboard;
            codes.extend(keyboard.codes().bytes());
            // A terminal that does not know these may take them for "restore the cursor".
            self.painter.forget_place();
        }
        codes.extend(self.painter.paint(picture, session.context.mapper(), cursor));
        self.writer.send(codes);
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
    }
}
