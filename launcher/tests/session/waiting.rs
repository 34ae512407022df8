//! What is written later, so that no key waits for the storage and standing still wears no disk.

use std::{
    io,
    ops::Range,
    sync::{Arc, Mutex},
    thread::{self, ThreadId},
};

use diskette::{Environment, Interface, Launcher, Lock, MemoryStorage, Start, Storage};
use serde_json::Value;

use crate::player::{Player, saved};

/// In Galahad's ticks.
const SECOND: u64 = 120;

/// Notes the thread of each change and each sync.
#[derive(Clone, Default)]
struct Watched {
    files: MemoryStorage,
    writers: Arc<Mutex<Vec<ThreadId>>>,
}

impl Watched {
    fn writing(&self) -> &MemoryStorage {
        self.writers.lock().unwrap().push(thread::current().id());
        &self.files
    }

    /// How often this thread has written since it last asked.
    fn take_own_writes(&self) -> usize {
        let writers = std::mem::take(&mut *self.writers.lock().unwrap());
        writers.into_iter().filter(|&writer| writer == thread::current().id()).count()
    }
}

impl Storage for Watched {
    fn size(&self, path: &str) -> io::Result<u64> {
        self.files.size(path)
    }

    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        self.files.read(path, range)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.writing().write(path, bytes)
    }

    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.writing().append(path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.writing().rename(from, to)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.writing().remove(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn lock(&self, path: &str, wait: bool) -> io::Result<Option<Lock>> {
        self.files.lock(path, wait)
    }

    fn sync(&self, path: &str) -> io::Result<()> {
        self.writing().sync(path)
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        self.writing().sync_folder(folder)
    }
}

#[test]
fn no_key_of_a_cast_writes_to_the_storage_though_it_goes_into_the_journal() {
    let storage = Watched::default();
    let start = Start::game("runes").seed(1).set("stones", "1");
    let mut player =
        Player::of(&Launcher::diskette(), start, storage.clone(), Environment::new(1)).unwrap();
    player.session.save_in_background(|| ());
    storage.take_own_writes();
    for _ in 0..3 {
        player.press("space").wait(5000);
    }
    player.press("f2 f3");
    assert_eq!(storage.take_own_writes(), 0);

    player.session.flush(player.now).unwrap();
    assert_eq!(storage.files.list("shelves/runes").unwrap().len(), 1);
    assert!(storage.files.lock("shelves/runes/.lock", false).unwrap().is_some());
}

#[test]
fn standing_still_writes_a_snapshot_every_half_minute_and_yet_a_kill_loses_under_a_second() {
    let storage = MemoryStorage::new();
    let in_the_snapshot =
        || saved(&storage, "galahad", "game-1")["state"]["world"]["ticks"].as_u64().unwrap();
    let on_resuming = || {
        let start = Start::game("galahad").no_save();
        let json = Environment::new(1).interface(Interface::Json);
        let mut other = Player::of(&Launcher::diskette(), start, storage.clone(), json).unwrap();
        let answer: Value = serde_json::from_str(&other.say("look")).unwrap();
        answer["state"]["ticks"].as_u64().unwrap()
    };
    let mut player = Player::at(Start::game("galahad").seed(1), &storage);
    player.press("enter").wait(1750);
    let at_first = in_the_snapshot();
    player.wait(20_000);
    assert_eq!(in_the_snapshot(), at_first);
    assert!((21 * SECOND..=22 * SECOND).contains(&on_resuming()));
    player.wait(10_000);
    assert!(in_the_snapshot() >= 30 * SECOND);
    assert!((31 * SECOND..=32 * SECOND).contains(&on_resuming()));

    player.press("left").wait(750);
    assert!(in_the_snapshot() >= 32 * SECOND);
    assert!(storage.size("saves/galahad/.game-1.idle").is_err());
}
