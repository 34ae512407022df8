//! The terminal: the only module that knows crossterm, escape codes and signals.

mod keyboard;
mod modes;
mod painter;
pub mod signals;

use std::{
    io::{self, Write},
    time::Duration,
};

use crossterm::event;
use diskette_shared::{
    engine::Input,
    ratatui::{
        buffer::Buffer,
        layout::{Position, Size},
    },
};

use self::{keyboard::Report, painter::Painter};
use crate::{failure::Failure, theme::Rendition};

/// What ended a wait.
#[derive(Debug)]
pub enum Happening {
    Input(Input),
    FocusLost,
    /// The program was suspended, and is back.
    Resumed,
    /// Ctrl-Z was pressed where no shell could take over.
    NoShell,
    /// The time is up, the size has changed, or another thread has news.
    Other,
}

/// The full screen. Dropping it, even in a panic, puts the terminal back as it was.
pub struct Terminal {
    painter: Painter,
    size: Size,
    mouse: bool,
}

impl Terminal {
    pub fn open(mouse: bool) -> Result<Self, Failure> {
        let mut terminal = Self { painter: Painter::default(), size: Size::ZERO, mouse };
        // This makes crossterm listen for the signal that `signals::nudge` sends.
        event::poll(Duration::ZERO)?;
        signals::watch_screen();
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> Result<(), Failure> {
        modes::enter(self.mouse)?;
        self.painter.forget();
        self.size = crossterm::terminal::size()?.into();
        Ok(())
    }

    pub fn size(&self) -> Size {
        // A terminal can claim any size, and each cell costs memory.
        Size::new(self.size.width.min(2000), self.size.height.min(1000))
    }

    pub fn set_mouse(&mut self, mouse: bool) -> Result<(), Failure> {
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            modes::set_mouse(mouse)?;
        }
        Ok(())
    }

    /// Sends whatever differs from the last page.
    pub fn show(
        &mut self,
        page: &Buffer,
        cursor: Option<Position>,
        rendition: Rendition,
    ) -> Result<(), Failure> {
        let codes = self.painter.paint(page, cursor, rendition);
        if !codes.is_empty() {
            let mut out = io::stdout().lock();
            out.write_all(codes).and_then(|()| out.flush()).map_err(gone)?;
        }
        Ok(())
    }

    /// Sleeps until something happens, or for `limit` if there is one.
    pub fn wait(&mut self, limit: Option<Duration>) -> Result<Happening, Failure> {
        loop {
            if let Some(happening) = self.heed_signals()? {
                return Ok(happening);
            }
            if !event::poll(poll_time(limit)).map_err(gone)? {
                return Ok(Happening::Other);
            }
            match keyboard::translate(event::read().map_err(gone)?) {
                Some(Report::Input(input)) => return Ok(Happening::Input(input)),
                Some(Report::FocusLost) => return Ok(Happening::FocusLost),
                Some(Report::Interrupt) => return Err(Failure::Goodbye),
                Some(Report::Suspend) => return self.suspend(),
                Some(Report::Redraw) => {
                    self.painter.forget();
                    return Ok(Happening::Other);
                }
                Some(Report::Size(size)) => {
                    if std::mem::replace(&mut self.size, size) != size {
                        self.painter.forget();
                    }
                    return Ok(self.heed_signals()?.unwrap_or(Happening::Other));
                }
                None if limit.is_some() => return Ok(Happening::Other),
                None => {}
            }
        }
    }

    fn heed_signals(&mut self) -> Result<Option<Happening>, Failure> {
        if signals::told_to_leave() {
            return Err(Failure::Goodbye);
        }
        if signals::take_suspension() {
            return self.suspend().map(Some);
        }
        if signals::take_continuation() {
            // We were stopped without warning, and the shell has had the terminal meanwhile.
            modes::leave();
            return self.enter().map(|()| Some(Happening::Resumed));
        }
        Ok(None)
    }

    fn suspend(&mut self) -> Result<Happening, Failure> {
        if !signals::can_suspend() {
            return Ok(Happening::NoShell);
        }
        self.hand_over(signals::suspend).map(|()| Happening::Resumed)
    }

    /// Gives someone else a clean terminal, and takes it back whatever they did to it.
    pub fn hand_over<T>(&mut self, guest: impl FnOnce() -> T) -> Result<T, Failure> {
        modes::leave();
        let result = guest();
        signals::take_continuation();
        if signals::told_to_leave() {
            return Err(Failure::Goodbye);
        }
        self.enter().map(|()| result)
    }

    /// Like [`hand_over`](Self::hand_over), for a program that may leave any mode set.
    pub fn lend<T>(&mut self, guest: impl FnOnce() -> T) -> Result<T, Failure> {
        self.hand_over(|| modes::undoing_any(guest))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// A terminal that was working and now fails has been closed.
fn gone(_: io::Error) -> Failure {
    Failure::Goodbye
}

/// crossterm sleeps for whole milliseconds and spins through the rest, so it is asked for a whole
/// number and a sliver that the sleep's own lateness uses up.
fn poll_time(limit: Option<Duration>) -> Duration {
    // Windows has no way for another thread to end the wait, so there it is never long.
    let longest =
        if cfg!(unix) { Duration::from_secs(7 * 24 * 3600) } else { Duration::from_millis(250) };
    let millis = limit.unwrap_or(longest).min(longest).as_micros().div_ceil(1000).max(1);
    Duration::from_micros(millis as u64 * 1000 + 50)
}
