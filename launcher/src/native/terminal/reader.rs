//! The thread that reads a Unix terminal's bytes.

use std::{
    io::{self, PipeReader, PipeWriter},
    os::fd::AsRawFd,
    sync::mpsc::Sender,
    thread::{self, JoinHandle},
};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::{TerminalEvent, decoder::Decoder};
use crate::native::{signals, surroundings};

/// Dropping it stops the thread, so that whoever has the terminal next gets every key.
pub struct Reader(Option<(PipeWriter, JoinHandle<()>)>);

impl Reader {
    pub fn start(events: Sender<TerminalEvent>) -> io::Result<Self> {
        let (stop, wake) = io::pipe()?;
        Ok(Self(Some((wake, thread::spawn(move || read(&stop, &events))))))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.0.take() {
            drop(wake);
            drop(thread.join());
        }
    }
}

/// Reads until the other end of `stop` is closed, or the terminal is.
fn read(stop: &PipeReader, events: &Sender<TerminalEvent>) {
    let mut decoder = Decoder::new(surroundings::encoding(surroundings::variable));
    let mut bytes = [0; 4096];
    loop {
        let mut watched = [stop.as_raw_fd(), io::stdin().as_raw_fd()].map(|fd| pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        });
        let decoded = match poll(&mut watched, decoder.patience()) {
            Ok(0) => decoder.give_up(),
            Ok(_) if watched[0].revents != 0 => return,
            Ok(_) => match rustix::io::read(io::stdin(), &mut bytes) {
                Ok(length @ 1..) => decoder.feed(&bytes[..length]),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                // A closed terminal sends no signal to a process that is not in its foreground.
                _ => return signals::leave(),
            },
            Err(filedescriptor::Error::Poll(cause))
                if cause.kind() == io::ErrorKind::Interrupted =>
            {
                continue;
            }
            Err(_) => return signals::leave(),
        };
        for event in decoded {
            if matches!(&event, TerminalEvent::Input(input) if input.is_ctrl('c')) {
                return signals::leave();
            }
            drop(events.send(event));
        }
    }
}
