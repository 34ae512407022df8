//! A storage that fails at a chosen operation, and knows what a power cut would leave of it.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    ops::Range,
    sync::{Arc, Mutex, MutexGuard},
};

use diskette::{Dice, Lock, MemoryStorage, Storage};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The operation with this number fails, and if it writes, it stops half way.
    Error(usize),
    /// The same, and nothing works afterwards.
    PowerCut(usize),
}

/// What becomes of all that was not synced.
#[derive(Clone, Copy, Debug)]
pub enum Fate {
    Kept,
    Lost,
    /// The names reach the disk, and the contents do not.
    OnlyNames,
    /// Each change of name is kept or lost by this seed, and each file is cut short or has a hole.
    Torn(u64),
}

#[derive(Clone, Default)]
pub struct FailingStorage {
    disk: Arc<Mutex<Disk>>,
    locks: MemoryStorage,
    pub fault: Option<Fault>,
    /// Syncing does nothing for a path that ends like this.
    pub skipped_sync: Option<&'static str>,
}

#[derive(Default)]
struct Disk {
    operations: usize,
    files: Vec<File>,
    /// Each path's place in `files`: as it is seen, and as it has been synced.
    names: Names,
    synced_names: Names,
    changes: Vec<Change>,
}

type Names = BTreeMap<String, usize>;

#[derive(Default)]
struct File {
    bytes: Vec<u8>,
    synced: usize,
}

/// A name going, a name coming, or both in one step.
struct Change {
    gone: Option<String>,
    made: Option<(String, usize)>,
}

impl Change {
    fn apply(&self, names: &mut Names) {
        if let Some(gone) = &self.gone {
            names.remove(gone);
        }
        names.extend(self.made.clone());
    }

    fn is_in(&self, folder: &str) -> bool {
        let path = self.gone.as_ref().or(self.made.as_ref().map(|(path, _)| path)).unwrap();
        path.rsplit_once('/').map_or("", |(own, _)| own) == folder
    }
}

impl Disk {
    fn change(&mut self, gone: Option<&str>, made: Option<(&str, usize)>) {
        let made = made.map(|(path, file)| (path.to_owned(), file));
        let change = Change { gone: gone.map(str::to_owned), made };
        change.apply(&mut self.names);
        self.changes.push(change);
    }

    fn find(&self, path: &str) -> io::Result<usize> {
        Ok(*self.names.get(path).ok_or(ErrorKind::NotFound)?)
    }

    fn create(&mut self, path: &str) -> usize {
        self.files.push(File::default());
        self.change(None, Some((path, self.files.len() - 1)));
        self.files.len() - 1
    }
}

impl FailingStorage {
    pub fn operations(&self) -> usize {
        self.disk.lock().unwrap().operations
    }

    /// What is there when the power comes back.
    pub fn restart(&self, fate: Fate) -> MemoryStorage {
        let disk = self.disk.lock().unwrap();
        let mut dice = Dice::new(if let Fate::Torn(seed) = fate { seed } else { 0 });
        let mut names = disk.synced_names.clone();
        for change in &disk.changes {
            let survives = match fate {
                Fate::Kept | Fate::OnlyNames => true,
                Fate::Lost => false,
                Fate::Torn(_) => dice.below(2) == 0,
            };
            if survives {
                change.apply(&mut names);
            }
        }
        let storage = MemoryStorage::new();
        for (path, file) in names {
            let File { bytes, synced } = &disk.files[file];
            let mut bytes = bytes.clone();
            let tear = synced + dice.below(bytes.len() - synced + 1);
            match fate {
                Fate::Kept => {}
                Fate::Lost | Fate::OnlyNames => bytes.truncate(*synced),
                Fate::Torn(_) if dice.below(2) == 0 => bytes.truncate(tear),
                Fate::Torn(_) => bytes[*synced..tear].fill(0),
            }
            storage.write(&path, &bytes).unwrap();
        }
        storage
    }

    /// Counts an operation. If it is the one to fail, `half` is what it does first.
    fn begin(&self, half: impl FnOnce(&mut Disk)) -> io::Result<MutexGuard<'_, Disk>> {
        let mut disk = self.disk.lock().unwrap();
        let number = disk.operations;
        disk.operations += 1;
        match self.fault {
            Some(Fault::Error(at) | Fault::PowerCut(at)) if at == number => half(&mut disk),
            Some(Fault::PowerCut(at)) if at < number => {}
            _ => return Ok(disk),
        }
        Err(io::Error::other("the disk has failed"))
    }

    fn add(&self, bytes: &[u8], open: impl Fn(&mut Disk) -> usize) -> io::Result<()> {
        let add = |disk: &mut Disk, bytes: &[u8]| {
            let file = open(disk);
            disk.files[file].bytes.extend(bytes);
        };
        let mut disk = self.begin(|disk| add(disk, &bytes[..bytes.len() / 2]))?;
        add(&mut disk, bytes);
        Ok(())
    }

    fn syncs(&self, path: &str) -> bool {
        self.skipped_sync.is_none_or(|ending| !path.ends_with(ending))
    }
}

impl Storage for FailingStorage {
    fn size(&self, path: &str) -> io::Result<u64> {
        let disk = self.begin(|_| ())?;
        Ok(disk.files[disk.find(path)?].bytes.len() as u64)
    }

    fn read(&self, path: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let disk = self.begin(|_| ())?;
        let bytes = &disk.files[disk.find(path)?].bytes;
        let end = range.end.min(bytes.len() as u64) as usize;
        Ok(bytes[end.min(range.start as usize)..end].to_vec())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.add(bytes, |disk| disk.create(path))
    }

    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.add(bytes, |disk| disk.find(path).unwrap_or_else(|_| disk.create(path)))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut disk = self.begin(|_| ())?;
        let file = disk.find(from)?;
        disk.change(Some(from), Some((to, file)));
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let mut disk = self.begin(|_| ())?;
        disk.find(path)?;
        disk.change(Some(path), None);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let disk = self.begin(|_| ())?;
        let names =
            disk.names.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        Ok(names.map(str::to_owned).collect())
    }

    fn lock(&self, path: &str, wait: bool) -> io::Result<Option<Lock>> {
        drop(self.begin(|_| ())?);
        self.locks.lock(path, wait)
    }

    fn sync(&self, path: &str) -> io::Result<()> {
        let mut disk = self.begin(|_| ())?;
        let file = disk.find(path)?;
        if self.syncs(path) {
            disk.files[file].synced = disk.files[file].bytes.len();
        }
        Ok(())
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        let mut disk = self.begin(|_| ())?;
        let Disk { changes, synced_names, .. } = &mut *disk;
        if self.syncs(folder) {
            for change in changes.extract_if(.., |change| change.is_in(folder)) {
                change.apply(synced_names);
            }
        }
        Ok(())
    }
}
