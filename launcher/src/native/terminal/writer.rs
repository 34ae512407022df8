//! Writing frames without waiting. What the terminal will not take at once is left to a thread, so a
//! slow line costs frames, and never keys or game time.

use std::{
    fs::File,
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::SeqCst},
        mpsc::{Sender, channel},
    },
    thread,
};

use super::{TerminalEvent, modes};
use crate::native::signals;

/// A frame is written in pieces of this size, so that leaving need not wait for the whole of it.
const PIECE: usize = 2048;

const IDLE: u8 = 0;
const BUSY: u8 = 1;
/// Busy, and a frame has been dropped for that.
const BEHIND: u8 = 2;

pub struct Writer {
    /// The terminal, opened so that a write never waits.
    at_once: Option<File>,
    /// To the thread, once one has been needed.
    frames: Option<Sender<Vec<u8>>>,
    events: Sender<TerminalEvent>,
    state: Arc<AtomicU8>,
}

impl Writer {
    pub fn new(events: Sender<TerminalEvent>) -> Self {
        Self { at_once: open_without_waiting(), frames: None, events, state: Arc::default() }
    }

    fn thread(&mut self) -> &Sender<Vec<u8>> {
        self.frames.get_or_insert_with(|| {
            let (frames, waiting) = channel::<Vec<u8>>();
            let state = Arc::clone(&self.state);
            let events = self.events.clone();
            thread::spawn(move || {
                for frame in waiting {
                    if write(&frame).is_err() {
                        // A terminal that was working and now fails has been closed.
                        signals::leave();
                    }
                    if state.swap(IDLE, SeqCst) == BEHIND {
                        drop(events.send(TerminalEvent::Drained));
                    }
                }
            });
            frames
        })
    }

    /// Whether the last frame is still on its way. If so, [`TerminalEvent::Drained`] will follow.
    pub fn is_busy(&self) -> bool {
        self.state.compare_exchange(BUSY, BEHIND, SeqCst, SeqCst) != Err(IDLE)
    }

    pub fn send(&mut self, mut frame: Vec<u8>) {
        if frame.is_empty() || !modes::is_entered() {
            return;
        }
        let taken = self.at_once.as_mut().and_then(|terminal| terminal.write(&frame).ok());
        frame.drain(..taken.unwrap_or(0));
        if !frame.is_empty() {
            self.state.store(BUSY, SeqCst);
            drop(self.thread().send(frame));
        }
    }
}

/// Standard output is shared with the shell, so it is opened anew. A serial line is left to the thread,
/// which waits for each frame to drain.
#[cfg(target_os = "linux")]
fn open_without_waiting() -> Option<File> {
    use rustix::fs::{Mode, OFlags, open};

    let name = rustix::termios::ttyname(io::stdout(), Vec::new()).ok()?;
    if !name.as_bytes().starts_with(b"/dev/pts/") {
        return None;
    }
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    open(name, flags, Mode::empty()).ok().map(File::from)
}

#[cfg(not(target_os = "linux"))]
fn open_without_waiting() -> Option<File> {
    None
}

fn write(frame: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for piece in frame.chunks(PIECE) {
        if !modes::is_entered() {
            return Ok(());
        }
        out.write_all(piece)?;
        out.flush()?;
    }
    drop(out);
    // On a serial line, frames would otherwise queue up in the system, and be late.
    #[cfg(unix)]
    let _ = rustix::termios::tcdrain(io::stdout());
    Ok(())
}
