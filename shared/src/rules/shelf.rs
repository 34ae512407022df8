//! A game's documents that outlive a playthrough.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{
    Refusal,
    engine::{ShelfPart, ShelfStore, without_bom},
    text::check_name,
};

/// **Notes** that the game keeps for itself, such as remembered settings, and **packs**: files in
/// a folder that the player can see, fill and pass on.
///
/// Reach it through [`Host::consult`](crate::Host::consult) or [`Ui::shelf`](crate::Ui::shelf).
/// No other copy of the program can use it meanwhile, and its writes take effect together once
/// the work has succeeded. Every name must pass [`check_name`].
pub struct Shelf {
    store: Arc<dyn ShelfStore>,
    lock: Option<Box<dyn Any>>,
    /// What has been written but not yet stored; `None` is a removal.
    pending: BTreeMap<(ShelfPart, String), Option<Vec<u8>>>,
    index: Option<Arc<RawValue>>,
}

impl Shelf {
    pub(crate) fn new(store: Arc<dyn ShelfStore>) -> Self {
        Self { store, lock: None, pending: BTreeMap::new(), index: None }
    }

    /// The note with this name, if there is one. A damaged note is a refusal.
    pub fn note<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Refusal> {
        let Some(bytes) = self.read(ShelfPart::Notes, &note_file(name)?)? else { return Ok(None) };
        let note = serde_json::from_slice(without_bom(&bytes));
        note.map(Some).map_err(|why| format!("The stored \"{name}\" is damaged: {why}.").into())
    }

    /// Writes a note. If the old one cannot be read as a `T`, a copy of it is kept.
    pub fn set_note<T>(&mut self, name: &str, note: &T) -> Result<(), Refusal>
    where
        T: Serialize + DeserializeOwned,
    {
        let file = note_file(name)?;
        if self.note::<T>(name).is_err()
            && let Some(old) = self.read(ShelfPart::Notes, &file)?
        {
            let copy = format!("{file}.{:016x}.damaged", crate::engine::hash(&old));
            self.pending.insert((ShelfPart::Notes, copy), Some(old));
        }
        let bytes = serde_json::to_vec(note).map_err(|why| why.to_string())?;
        self.pending.insert((ShelfPart::Notes, file), Some(bytes));
        Ok(())
    }

    /// Removes a note, if it is there.
    pub fn remove_note(&mut self, name: &str) -> Result<(), Refusal> {
        self.pending.insert((ShelfPart::Notes, note_file(name)?), None);
        Ok(())
    }

    /// The names of all notes, in order.
    pub fn notes(&mut self) -> Result<Vec<String>, Refusal> {
        let files = self.list(ShelfPart::Notes)?;
        Ok(files.iter().filter_map(|file| file.strip_suffix(".json")).map(str::to_owned).collect())
    }

    /// What was last given to [`set_index`](Self::set_index), if that still counts. It does not once
    /// anything but the game has added or removed a note, and some storages keep none at all.
    pub fn index<T: DeserializeOwned>(&mut self) -> Option<T> {
        self.lock();
        let index = self.index.clone().or_else(|| self.store.index())?;
        serde_json::from_str(index.get()).ok()
    }

    /// Keeps something that has been worked out from the [`notes`](Self::notes), for a game that has
    /// thousands. Set it again whenever the game's own writes change it.
    ///
    /// ```
    /// # use diskette_shared::{Host, Refusal};
    /// # Host::detached(1).consult(|shelf, _| {
    /// let letters = match shelf.index() {
    ///     Some(letters) => letters,
    ///     None => shelf.notes()?.len(),
    /// };
    /// shelf.set_note(&format!("letter-{letters}"), &"Dear Sir".to_owned())?;
    /// shelf.set_index(&(letters + 1))?;
    /// # assert_eq!(shelf.index(), Some(1));
    /// # Ok(()) })?;
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn set_index(&mut self, index: &impl Serialize) -> Result<(), Refusal> {
        let json = serde_json::value::to_raw_value(index).map_err(|why| why.to_string())?;
        self.index = Some(json.into());
        Ok(())
    }

    /// The names of the files in the pack folder, with their extensions, in order.
    pub fn packs(&mut self) -> Result<Vec<String>, Refusal> {
        self.list(ShelfPart::Packs)
    }

    /// The contents of a file in the pack folder, if it is there. Past 32 MB it is refused.
    pub fn pack(&mut self, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        check_name(file)?;
        self.read(ShelfPart::Packs, file)
    }

    /// Writes a file in the pack folder, replacing any of that name.
    pub fn set_pack(&mut self, file: &str, contents: impl Into<Vec<u8>>) -> Result<(), Refusal> {
        check_name(file)?;
        self.pending.insert((ShelfPart::Packs, file.to_owned()), Some(contents.into()));
        Ok(())
    }

    /// Where the pack folder is, to tell the player. It is chosen in the launcher's settings.
    pub fn pack_folder(&self) -> String {
        self.store.pack_folder()
    }

    /// The player's own date, as `2026-12-25`, for dating what goes on the shelf. Under
    /// [`Headless`](crate::Headless) it is always `1986-01-01`.
    pub fn today(&self) -> String {
        self.store.today()
    }

    /// What `make` returns, unless the last call had the same `key`: then what it returned then.
    /// This saves working through a large pack again for every move.
    ///
    /// ```
    /// # use diskette_shared::{Host, Refusal};
    /// # Host::detached(1).consult(|shelf, _| {
    /// let words = "one two three";
    /// let count = shelf.cached(words, || Ok(words.split(' ').count()))?;
    /// assert_eq!(shelf.cached::<usize>(words, || Err("not asked".into()))?, count);
    /// # Ok(()) })?;
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn cached<T: Any + Send + Sync>(
        &self,
        key: impl Hash,
        make: impl FnOnce() -> Result<T, Refusal>,
    ) -> Result<Arc<T>, Refusal> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        if let Some(value) = self.store.cache().get(hasher.finish()) {
            return Ok(value);
        }
        let value = Arc::new(make()?);
        self.store.cache().set(hasher.finish(), value.clone());
        Ok(value)
    }

    /// What `make` makes of a pack's contents, [`cached`](Self::cached) until the file changes. A large
    /// file is not even read meanwhile.
    pub fn cached_pack<T: Any + Send + Sync>(
        &mut self,
        file: &str,
        make: impl FnOnce(&[u8]) -> Result<T, Refusal>,
    ) -> Result<Arc<T>, Refusal> {
        check_name(file)?;
        let gone = || Refusal::from(format!("The file {file} has gone."));
        if !self.pending.contains_key(&(ShelfPart::Packs, file.to_owned()))
            && let Some(stamp) = self.store.pack_stamp(file)
        {
            let read = || self.store.read(ShelfPart::Packs, file)?.ok_or_else(gone);
            return self.cached((file, stamp), || make(&read()?));
        }
        let bytes = self.pack(file)?.ok_or_else(gone)?;
        self.cached((file, &bytes), || make(&bytes))
    }

    fn lock(&mut self) {
        self.lock.get_or_insert_with(|| self.store.lock());
    }

    fn read(&mut self, part: ShelfPart, file: &str) -> Result<Option<Vec<u8>>, Refusal> {
        self.lock();
        match self.pending.get(&(part, file.to_owned())) {
            Some(written) => Ok(written.clone()),
            None => self.store.read(part, file),
        }
    }

    fn list(&mut self, part: ShelfPart) -> Result<Vec<String>, Refusal> {
        self.lock();
        let mut files: BTreeSet<_> = self.store.list(part)?.into_iter().collect();
        for ((_, file), contents) in self.pending.iter().filter(|((of, _), _)| *of == part) {
            if contents.is_some() {
                files.insert(file.clone());
            } else {
                files.remove(file);
            }
        }
        Ok(files.into_iter().filter(|file| check_name(file).is_ok()).collect())
    }

    /// Stores what was written, and lets go of the shelf.
    pub(crate) fn commit(mut self) -> Result<(), Refusal> {
        if self.pending.is_empty() && self.index.is_none() {
            return Ok(());
        }
        self.lock();
        let written = self.pending.iter().try_for_each(|((part, file), contents)| {
            self.store.write(*part, file, contents.as_deref())
        });
        self.store.finish_writes(self.index.take());
        written
    }
}

fn note_file(name: &str) -> Result<String, Refusal> {
    let file = format!("{name}.json");
    check_name(&file).map(|()| file)
}

/// A file to be taken in as a pack, with what the player asked for.
///
/// ```
/// # use diskette_shared::Import;
/// let import = Import::new("films.csv", "Title,THE BIG SLEEP").named("Films").set("header", "no");
/// assert_eq!(import.name(), Some("Films"));
/// assert!(!import.replaces());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Import {
    file_name: String,
    bytes: Vec<u8>,
    name: Option<String>,
    replace: bool,
    settings: BTreeMap<String, String>,
}

impl Import {
    /// A file's name, without its folder, and its contents.
    pub fn new(file_name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let file_name = crate::text::clean_line(file_name);
        Self {
            file_name,
            bytes: bytes.into(),
            name: None,
            replace: false,
            settings: BTreeMap::new(),
        }
    }

    /// Names the pack, as `--name` does.
    pub fn named(mut self, name: &str) -> Self {
        self.name = Some(name.to_owned());
        self
    }

    /// Allows a pack of the same name to be replaced, as `--replace` does.
    pub fn replacing(mut self) -> Self {
        self.replace = true;
        self
    }

    /// Says how the file is to be read, as `--set KEY=VALUE` does.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.settings.insert(key.trim().to_lowercase(), value.to_owned());
        self
    }

    /// The file's name.
    pub fn file_name(&self) -> &str {
        &self.file_name
    }

    /// The file's contents, in whatever encoding they came.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The name asked for, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether a pack of the same name may be replaced.
    pub fn replaces(&self) -> bool {
        self.replace
    }

    /// Each key and value given. The game should refuse a key that it does not know.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}
