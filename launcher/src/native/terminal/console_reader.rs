//! The thread that reads a Windows console's events.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::Sender,
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crossterm::event::{self, Event};

use super::TerminalEvent;
use crate::{input::Input, native::signals};

/// Nothing can end crossterm's wait from outside, so it is never long.
const GLANCE: Duration = Duration::from_millis(100);

/// Dropping it stops the thread, so that whoever has the console next gets every key.
pub struct Reader {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Reader {
    pub fn start(events: Sender<TerminalEvent>) -> io::Result<Self> {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let thread = thread::Builder::new().spawn(move || {
            while !stopped.load(SeqCst) {
                if read(&events).is_err() {
                    return signals::leave();
                }
            }
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.stop.store(true, SeqCst);
        drop(self.thread.take().map(JoinHandle::join));
    }
}

fn read(events: &Sender<TerminalEvent>) -> io::Result<()> {
    if !event::poll(GLANCE)? {
        return Ok(());
    }
    match event::read()? {
        Event::Resize(..) => drop(events.send(TerminalEvent::Resized)),
        event => match Input::from_crossterm(event) {
            Some(input) if input.is_ctrl('c') => signals::leave(),
            Some(input) => drop(events.send(TerminalEvent::Input(input))),
            None => {}
        },
    }
    Ok(())
}
