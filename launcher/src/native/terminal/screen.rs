//! The terminal while we have it.

use std::{io, sync::mpsc::Sender};

use diskette_shared::ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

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
    page: Buffer,
    size: Size,
    /// What goes out with the next frame.
    clipboard: String,
    /// The modes that are on.
    mouse: bool,
    keyboard: Keyboard,
}

impl Screen {
    pub fn open(events: Sender<TerminalEvent>) -> io::Result<Self> {
        let mut screen = Self {
            writer: Writer::start(events.clone()),
            events,
            reader: None,
            painter: Painter::default(),
            page: Buffer::default(),
            size: Size::ZERO,
            clipboard: String::new(),
            mouse: false,
            keyboard: Keyboard::FIRST,
        };
        screen.enter()?;
        Ok(screen)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        // The reader comes before any writing, so that Ctrl-C is heard even if that stalls.
        modes::make_raw()?;
        self.reader = Some(Reader::start(self.events.clone())?);
        modes::enter()?;
        self.mouse = false;
        self.keyboard = Keyboard::FIRST;
        self.measure()
    }

    pub fn leave(&mut self) {
        self.reader = None;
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
        self.render(session);
        Ok(())
    }

    pub fn copy(&mut self, text: &str) {
        self.clipboard = modes::copy(text);
    }

    /// The next frame is sent whole.
    pub fn repaint(&mut self) {
        self.painter.forget();
    }

    fn render(&mut self, session: &mut Session) -> Option<Position> {
        let size = session.context.environment.clamp(self.size);
        self.page.resize(Rect::from((Position::ORIGIN, size)));
        session.render(self.page.area, &mut self.page)
    }

    /// Sends whatever differs from the last frame, unless the terminal is still busy with that.
    #[cfg_attr(not(windows), allow(clippy::unnecessary_wraps, reason = "it can fail on Windows"))]
    pub fn show(&mut self, session: &mut Session) -> io::Result<()> {
        let cursor = self.render(session);
        if self.writer.is_busy() {
            return Ok(());
        }
        let mut codes = std::mem::take(&mut self.clipboard).into_bytes();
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
        codes.extend(self.painter.paint(&self.page, cursor));
        self.writer.send(codes);
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
    }
}
