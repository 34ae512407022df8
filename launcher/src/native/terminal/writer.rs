//! The thread that writes frames. A slow line then costs frames, and never keys or game time.

use std::{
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
    frames: Sender<Vec<u8>>,
    state: Arc<AtomicU8>,
}

impl Writer {
    pub fn start(events: Sender<TerminalEvent>) -> Self {
        let (frames, waiting) = channel::<Vec<u8>>();
        let state = Arc::new(AtomicU8::new(IDLE));
        let shared = Arc::clone(&state);
        thread::spawn(move || {
            for frame in waiting {
                if write(&frame).is_err() {
                    // A terminal that was working and now fails has been closed.
                    signals::leave();
                }
                if shared.swap(IDLE, SeqCst) == BEHIND {
                    drop(events.send(TerminalEvent::Drained));
                }
            }
        });
        Self { frames, state }
    }

    /// Whether the last frame is still on its way. If so, [`TerminalEvent::Drained`] will follow.
    pub fn is_busy(&self) -> bool {
        self.state.compare_exchange(BUSY, BEHIND, SeqCst, SeqCst) != Err(IDLE)
    }

    pub fn send(&self, frame: Vec<u8>) {
        if !frame.is_empty() {
            self.state.store(BUSY, SeqCst);
            drop(self.frames.send(frame));
        }
    }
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
