//! The append-only list of moves: one JSON object a line, read from the end.
//!
//! Nothing in the file is ever changed. A move made after an undo has a lower number than the line
//! before it, and so takes the place of the undone ones. Reading backwards finds the moves that
//! still count without looking at the rest, so an undo costs the same in a game of any age.

use std::{
    fs::{File, OpenOptions},
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use diskette_shared::engine::Entry;
use serde::{Deserialize, Serialize};

use crate::{Error, error::Doing, files};

/// A line that disowns all bytes from this offset up to itself: moves that were written just
/// before a crash and never reached a snapshot, or half a line left by a full disk.
#[derive(Serialize, Deserialize)]
struct Skip {
    skip_to: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    path: PathBuf,
    /// How many bytes are known to be ours. The writer moves it on, and readers stop at it.
    length: Arc<AtomicU64>,
}

impl MoveList {
    pub fn new(path: PathBuf, length: u64) -> Self {
        Self { path, length: Arc::new(length.into()) }
    }

    pub fn length(&self) -> u64 {
        self.length.load(Ordering::Acquire)
    }

    pub fn append(&self, entries: &[Entry]) -> Result<(), Error> {
        if entries.is_empty() {
            return Ok(());
        }
        files::make_folder_for(&self.path)?;
        self.write_lines(entries).doing("write", &self.path)
    }

    fn write_lines(&self, entries: &[Entry]) -> io::Result<()> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(&self.path)?;
        let found = file.metadata()?.len();
        let mut lines = Vec::new();
        let mut last = [b'\n'];
        if let Some(end) = found.checked_sub(1) {
            file.seek(SeekFrom::Start(end))?;
            file.read_exact(&mut last)?;
        }
        if found != self.length() || last != [b'\n'] {
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, &Skip { skip_to: found.min(self.length()) })?;
            lines.push(b'\n');
        }
        for entry in entries {
            serde_json::to_writer(&mut lines, entry)?;
            lines.push(b'\n');
        }
        file.write_all(&lines)?;
        self.length.store(found + lines.len() as u64, Ordering::Release);
        Ok(())
    }

    /// The unbroken run of moves from a checkpoint at or before move `from` to the last move.
    /// Damage shortens the run, and is no error: it costs history and nothing else.
    pub fn read_back_to(&self, from: u64) -> Vec<Entry> {
        let Ok(mut lines) = Backwards::open(self) else { return Vec::new() };
        let mut entries: Vec<Entry> = Vec::new();
        while let Ok(Some(line)) = lines.previous() {
            let Ok(entry) = serde_json::from_slice::<Entry>(&line) else {
                if let Ok(Skip { skip_to }) = serde_json::from_slice(&line) {
                    lines.skip_to(skip_to);
                }
                continue;
            };
            match entries.last().map(|later| later.n) {
                _ if entry.n == 0 || entry.n == u64::MAX => continue,
                Some(later) if entry.n >= later => continue,
                Some(later) if entry.n + 1 < later => break,
                _ => {}
            }
            let far_enough = entry.n <= from.max(1) && entry.before.is_some();
            entries.push(entry);
            if far_enough {
                break;
            }
        }
        while entries.pop_if(|oldest| oldest.before.is_none()).is_some() {}
        entries.reverse();
        entries
    }
}

/// The lines of a file, last first.
struct Backwards {
    file: File,
    /// The bytes not yet handed out, and where in the file they begin.
    unread: Vec<u8>,
    start: u64,
}

impl Backwards {
    fn open(list: &MoveList) -> io::Result<Self> {
        let file = File::open(&list.path)?;
        Ok(Self { start: file.metadata()?.len().min(list.length()), unread: Vec::new(), file })
    }

    /// Only ever goes back, so that no file can send the reader round in a circle.
    fn skip_to(&mut self, offset: u64) {
        self.unread
            .truncate(usize::try_from(offset.saturating_sub(self.start)).unwrap_or(usize::MAX));
        self.start = self.start.min(offset);
    }

    fn previous(&mut self) -> io::Result<Option<Vec<u8>>> {
        loop {
            if let Some(end) = self.unread.iter().rposition(|&byte| byte == b'\n') {
                return Ok(Some(self.unread.split_off(end)));
            }
            if self.start == 0 {
                return Ok(Some(std::mem::take(&mut self.unread)).filter(|line| !line.is_empty()));
            }
            let more = self.start.min(self.unread.len().max(32 << 10) as u64);
            self.start -= more;
            let mut earlier = vec![0; more as usize];
            self.file.seek(SeekFrom::Start(self.start))?;
            self.file.read_exact(&mut earlier)?;
            earlier.append(&mut self.unread);
            self.unread = earlier;
        }
    }
}
