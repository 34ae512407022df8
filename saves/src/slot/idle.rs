//! The [idle](diskette_shared::Host::idle) moves that have been made since a snapshot.
//!
//! They are worth no snapshot of their own, so each is a short line in a file that the next snapshot
//! removes. It is never synced: it is there for a process that is killed.

use diskette_shared::engine::Save;
use serde::{Deserialize, Serialize};

use super::{HeldSlot, IDLE, Slot};
use crate::Error;

/// No more of the file is read than this many bytes.
const LONGEST: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Line {
    /// When the snapshot that it follows was saved.
    after: u64,
    #[serde(rename = "move")]
    command: String,
}

impl Slot {
    /// The idle moves that follow this snapshot, up to the first that is damaged.
    pub fn idle_moves(&self, save: &Save) -> Vec<String> {
        let bytes = self.file(IDLE).read(0..LONGEST).unwrap_or_default();
        let lines = serde_json::Deserializer::from_slice(&bytes).into_iter::<Line>();
        let own = lines.map_while(Result::ok).filter(|line| line.after == save.saved_at);
        own.map(|line| line.command).collect()
    }
}

impl HeldSlot {
    pub(crate) fn add_idle_moves(&self, after: u64, commands: Vec<String>) -> Result<(), Error> {
        let mut bytes = Vec::new();
        for command in commands {
            serde_json::to_writer(&mut bytes, &Line { after, command })
                .map_err(|why| Error::Unsound(why.to_string()))?;
            bytes.push(b'\n');
        }
        self.slot().change(|| self.slot().file(IDLE).append(&bytes))
    }

    pub(crate) fn forget_idle_moves(&self) -> Result<(), Error> {
        self.slot().file(IDLE).remove()
    }
}
