//! The append-only list of moves: one JSON object a line, read from the end.
//!
//! No line is ever changed. A move made after an undo has a lower number than the line before it,
//! and so takes the place of the undone ones. Reading backwards finds the moves that still count
//! without looking at the rest, so an undo costs the same in a game of any age.

use diskette_shared::engine::{Entry, without_bom};
use serde::{Deserialize, Serialize};

use crate::{Error, LARGEST_EXPORT_MB, storage::StoragePath};

/// Reading gives up at a line longer than this, or after this many lines that are no move.
pub(crate) const LONGEST_LINE: u64 = 16 << 20;
const MOST_DAMAGED_LINES: usize = 10_000;
/// No move's line is shorter.
const SHORTEST_LINE: usize = 30;
/// How much of the end of a list its writer remembers, in case the file is replaced under it.
const REMEMBERED: usize = 512 << 10;

/// A line that disowns all bytes from this offset up to itself: moves that were written just
/// before a crash and never reached a snapshot, or half a line left by a full disk.
#[derive(Serialize, Deserialize)]
struct Skip {
    skip_to: u64,
}

pub(crate) struct MoveList {
    folder: StoragePath,
    file: StoragePath,
    /// How many bytes are known to be ours.
    length: u64,
    /// The file's size when we last left it whole.
    last_size: Option<u64>,
    /// Whether the file's name is known to survive a power cut.
    is_anchored: bool,
    /// The last of our bytes, and the offset of the first of them.
    tail: Vec<u8>,
    tail_start: u64,
}

impl MoveList {
    pub fn new(folder: StoragePath, file: StoragePath, length: u64) -> Self {
        Self {
            folder,
            file,
            length,
            last_size: None,
            is_anchored: false,
            tail: Vec::new(),
            tail_start: 0,
        }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Reads the end of the list, to be ready to add to it. If git or an editor has changed its
    /// line endings and `may_write`, they are put back, since the snapshot counts its bytes.
    pub fn open(&mut self, may_write: bool) -> Result<(), Error> {
        let Some(mut size) = self.file.size()? else { return Ok(()) };
        let start = self.file.read(0..REMEMBERED as u64 / 8)?;
        let is_altered = start.contains(&b'\r') || without_bom(&start).len() < start.len();
        if is_altered && may_write {
            let altered = self.file.read_at_most(LARGEST_EXPORT_MB)?.unwrap_or_default();
            let restored = with_plain_line_endings(without_bom(&altered));
            self.file.replace(&restored)?;
            size = restored.len() as u64;
        }
        let end = size.min(self.length);
        self.tail_start = end.saturating_sub(REMEMBERED as u64);
        self.tail = self.file.read(self.tail_start..end)?;
        self.last_size = Some(size);
        Ok(())
    }

    /// Adds moves, and syncs them.
    pub fn append(&mut self, entries: &[Entry]) -> Result<(), Error> {
        let size = self.file.size()?.unwrap_or(0);
        let was_replaced = self.last_size.is_some_and(|last| last != size);
        if entries.is_empty() && !was_replaced {
            return Ok(());
        }
        let new = lines_of(entries)?;
        let mut bytes = Vec::new();
        let ends_a_line = size == 0 || self.file.read(size - 1..size)? == b"\n";
        if size != self.length || !ends_a_line {
            bytes.push(b'\n');
            bytes.extend(lines_of(&[Skip { skip_to: size.min(self.length) }])?);
        }
        if was_replaced {
            bytes.extend(lines_of(&self.remembered())?);
        }
        bytes.extend(&new);

        self.last_size = None;
        self.file.append(&bytes)?;
        self.file.sync()?;
        if size == 0 || !self.is_anchored {
            self.folder.sync_folder()?;
            self.is_anchored = true;
        }
        self.length = size + bytes.len() as u64;
        self.last_size = Some(self.length);
        self.remember(&new);
        Ok(())
    }

    fn remember(&mut self, lines: &[u8]) {
        if self.tail.last().is_some_and(|&last| last != b'\n') {
            self.tail.push(b'\n');
        }
        self.tail.extend(lines);
        if self.tail.len() > 2 * REMEMBERED {
            let forgotten = self.tail.len() - REMEMBERED;
            self.tail.drain(..forgotten);
            self.tail_start += forgotten as u64;
        }
    }

    /// The latest moves, whatever has become of the file.
    pub fn remembered(&self) -> Vec<Entry> {
        Backwards { file: None, unread: self.tail.clone(), start: self.tail_start }.run(0, u64::MAX)
    }

    /// The unbroken run of moves from a checkpoint at or before move `from` to the last move.
    /// Damage shortens the run, and is no error: it costs history and nothing else.
    pub fn read_back_to(&self, from: u64) -> Vec<Entry> {
        self.backwards().run(from, u64::MAX)
    }

    /// As many of the last moves as an export can hold.
    pub fn read_for_export(&self) -> Vec<Entry> {
        self.backwards().run(0, LARGEST_EXPORT_MB << 20)
    }

    fn backwards(&self) -> Backwards<'_> {
        let size = self.file.size().ok().flatten().unwrap_or(0);
        Backwards { file: Some(&self.file), unread: Vec::new(), start: size.min(self.length) }
    }
}

/// Every move that can be read in the last `bytes` of a list, whether or not it still counts.
pub(crate) fn every_line(file: &StoragePath, bytes: u64) -> Vec<Entry> {
    let size = file.size().ok().flatten().unwrap_or(0);
    let text = file.read(size.saturating_sub(bytes)..size).unwrap_or_default();
    let lines = without_bom(&text).split(|byte| matches!(byte, b'\n' | b'\r'));
    let lines = lines.filter(|line| line.len() >= SHORTEST_LINE);
    lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
}

/// Each as JSON on a line. A state that came from a reformatted export may hold line breaks, which
/// in JSON can only be spacing.
fn lines_of(values: &[impl Serialize]) -> Result<Vec<u8>, Error> {
    let mut lines = Vec::new();
    for value in values {
        let line = serde_json::to_vec(value).map_err(|why| Error::Unsound(why.to_string()))?;
        lines.extend(line.into_iter().filter(|byte| !matches!(byte, b'\n' | b'\r')));
        lines.push(b'\n');
    }
    Ok(lines)
}

fn with_plain_line_endings(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for (at, &byte) in text.iter().enumerate() {
        match (byte, text.get(at + 1)) {
            (b'\r', Some(b'\n')) => {}
            (b'\r', _) => plain.push(b'\n'),
            _ => plain.push(byte),
        }
    }
    plain
}

/// The lines of a file, last first.
struct Backwards<'a> {
    /// Where the bytes before `start` are, if they can be had.
    file: Option<&'a StoragePath>,
    /// The bytes not yet handed out, and where in the file they begin.
    unread: Vec<u8>,
    start: u64,
}

impl Backwards<'_> {
    /// The moves that count, back to a checkpoint at or before move `from`, in `room` bytes.
    fn run(mut self, from: u64, mut room: u64) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut damaged = 0;
        while damaged < MOST_DAMAGED_LINES
            && let Some(line) = self.previous()
        {
            let Ok(entry) = serde_json::from_slice::<Entry>(&line) else {
                match serde_json::from_slice(&line) {
                    Ok(Skip { skip_to }) => self.skip_to(skip_to),
                    Err(_) => damaged += 1,
                }
                continue;
            };
            match entries.last().map(|later| later.n) {
                _ if entry.n == 0 || entry.n == u64::MAX => continue,
                Some(later) if entry.n >= later => continue,
                Some(later) if entry.n + 1 < later => break,
                _ => {}
            }
            room = room.saturating_sub(line.len() as u64);
            let far_enough = entry.n <= from.max(1) && entry.before.is_some();
            entries.push(entry);
            if far_enough || room == 0 {
                break;
            }
        }
        while entries.pop_if(|oldest| oldest.before.is_none()).is_some() {}
        entries.reverse();
        entries
    }

    /// Only ever goes back, so that no file can send the reader round in a circle.
    fn skip_to(&mut self, offset: u64) {
        let kept = usize::try_from(offset.saturating_sub(self.start)).unwrap_or(usize::MAX);
        self.unread.truncate(kept);
        self.start = self.start.min(offset);
    }

    fn previous(&mut self) -> Option<Vec<u8>> {
        loop {
            if let Some(end) = self.unread.iter().rposition(|&byte| byte == b'\n') {
                return Some(self.unread.split_off(end));
            }
            if self.start == 0 {
                return Some(std::mem::take(&mut self.unread)).filter(|line| !line.is_empty());
            }
            if self.unread.len() as u64 >= LONGEST_LINE {
                return None;
            }
            let end = self.start;
            self.start -= end.min(self.unread.len().max(32 << 10) as u64);
            let mut earlier = self.file?.read(self.start..end).ok()?;
            earlier.append(&mut self.unread);
            self.unread = earlier;
        }
    }
}
