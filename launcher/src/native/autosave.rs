//! The thread that writes saves, so that no key waits for the disk.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, TryRecvError, sync_channel},
    },
    thread,
};

use diskette_saves::Autosaver;

use crate::{environment::Interface, session::Session};

pub const THREAD: &str = "diskette-autosave";

impl Session {
    /// Has a thread do the saving that [`tick`](Self::tick) would do. That thread calls `wake` when
    /// there is something to tell the player, which the next tick then does. It ends with the session.
    pub fn save_in_background(&mut self, wake: impl Fn() + Send + 'static) {
        if self.saving_thread.is_some() {
            return;
        }
        let (sender, work) = sync_channel(1);
        let sender = Arc::new(sender);
        let autosaver = self.context.autosaver.clone();
        let while_alive = Arc::downgrade(&sender);
        // A program that sends lines without a pause would never let go of the shelf.
        let takes_notes = self.context.environment.interface == Interface::Screen;
        autosaver.on_work(takes_notes, move || {
            if let Some(sender) = while_alive.upgrade() {
                // If the channel is full, the thread is about to look anyway.
                _ = sender.try_send(());
            }
        });
        let thread = thread::Builder::new().name(THREAD.to_owned());
        if thread.spawn(move || write(&autosaver, &work, wake)).is_ok() {
            self.saving_thread = Some(Box::new(sender));
        }
    }
}

fn write(autosaver: &Autosaver, work: &Receiver<()>, wake: impl Fn()) {
    loop {
        let round = autosaver.write_pending();
        if round.has_news {
            wake();
        }
        let has_ended = match round.rest {
            Some(rest) => {
                thread::sleep(rest);
                work.try_recv() == Err(TryRecvError::Disconnected)
            }
            None => work.recv().is_err(),
        };
        if has_ended {
            return;
        }
    }
}
