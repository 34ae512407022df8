//! Which packs there are: the stock ones inside the program, and the files in the pack folder.

use std::sync::Arc;

use diskette_shared::{Refusal, Shelf, text};

use super::{IndexedPack, Pack, transfer};

/// The pack that a first match uses.
pub const MAIN: &str = "wordplay";

const EXTENSION: &str = ".txt";
/// The shelf reads no larger file, so none is written.
const LARGEST: usize = 32_000_000;

pub const STOCK: [(&str, &str); 6] = [
    (MAIN, include_str!("../../packs/wordplay.txt")),
    ("children", include_str!("../../packs/children.txt")),
    ("kitchen", include_str!("../../packs/kitchen.txt")),
    ("nature", include_str!("../../packs/nature.txt")),
    ("stories", include_str!("../../packs/stories.txt")),
    ("travel", include_str!("../../packs/travel.txt")),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stock(&'static str),
    File(String),
}

/// A pack that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub source: Source,
}

fn stock() -> impl Iterator<Item = Listing> {
    STOCK.iter().map(|&(name, text)| Listing { name: name.to_owned(), source: Source::Stock(text) })
}

/// The stock pack with this name, in any case.
fn stock_named(name: &str) -> Option<Listing> {
    stock().find(|listing| listing.name.eq_ignore_ascii_case(name))
}

fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// A name without whatever looks like a file's extension. "Vol. 2" keeps its number.
pub fn stem(name: &str) -> &str {
    let is_extension = |ending: &str| {
        ending.len() <= 5
            && ending.starts_with(|c: char| c.is_ascii_alphabetic())
            && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    match name.trim().rsplit_once('.') {
        Some((stem, ending)) if is_extension(ending) && !stem.is_empty() => stem,
        _ => name.trim(),
    }
}

/// Every pack. A file goes by its name without the extension, unless that is taken.
pub fn catalogue(shelf: &mut Shelf) -> Result<Vec<Listing>, Refusal> {
    let mut files = shelf.packs()?;
    files.sort_by_cached_key(|file| (stem(file).to_lowercase(), !file.ends_with(EXTENSION)));
    let mut listings: Vec<_> = stock().collect();
    for file in files {
        let taken = stock_named(stem(&file)).is_some()
            || listings
                .last()
                .and_then(Listing::file)
                .is_some_and(|last| same_name(stem(last), stem(&file)));
        let name = if taken { &file } else { stem(&file) }.to_owned();
        listings.push(Listing { name, source: Source::File(file) });
    }
    Ok(listings)
}

/// The pack with this name, in any case and with or without an extension.
pub fn find(shelf: &mut Shelf, name: &str) -> Result<Listing, Refusal> {
    if let Some(listing) = stock_named(name) {
        return Ok(listing);
    }
    let listings = catalogue(shelf)?;
    let exact = listings.iter().find(|listing| listing.name == name);
    let alike = |name| listings.iter().find(|listing| same_name(&listing.name, name));
    exact.or_else(|| alike(name)).or_else(|| alike(stem(name))).cloned().ok_or_else(|| {
        let names: Vec<_> = listings.iter().take(12).map(|listing| &listing.name).collect();
        let (name, names) = (text::fit(name, 40), text::list(&names));
        format!("There is no pack called \"{name}\". The packs include {names}.").into()
    })
}

/// The pack with this name, if it has a puzzle to play.
pub fn playable(shelf: &mut Shelf, name: &str) -> Result<(Listing, Arc<IndexedPack>), Refusal> {
    let listing = find(shelf, name)?;
    let pack = listing.open_indexed(shelf)?;
    if pack.puzzles().is_empty() {
        return Err(format!("The pack \"{}\" has no puzzles yet.", listing.name).into());
    }
    Ok((listing, pack))
}

impl Listing {
    pub fn is_stock(&self) -> bool {
        matches!(self.source, Source::Stock(_))
    }

    pub fn file(&self) -> Option<&str> {
        if let Source::File(file) = &self.source { Some(file) } else { None }
    }

    pub fn open(&self, shelf: &mut Shelf) -> Result<Arc<Pack>, Refusal> {
        Ok(Arc::clone(&self.open_indexed(shelf)?.pack))
    }

    /// A file is looked at for every puzzle, so that changes to it are seen at once, but it is worked
    /// through only when it has changed.
    pub fn open_indexed(&self, shelf: &mut Shelf) -> Result<Arc<IndexedPack>, Refusal> {
        match &self.source {
            Source::Stock(text) => {
                shelf.cached(&self.name, || Ok(IndexedPack::of(Pack::parse(text))))
            }
            Source::File(file) => shelf.cached_pack(file, |bytes| {
                transfer::read_dropped(bytes, file).map(IndexedPack::of)
            }),
        }
    }

    /// Whether this is a file in our own format, which a save can replace without loss.
    pub fn is_native(&self, shelf: &mut Shelf) -> Result<bool, Refusal> {
        let Some(file) = self.file() else { return Ok(false) };
        Ok(shelf.pack(file)?.is_some_and(|bytes| super::format::recognise(&bytes).is_some()))
    }
}

/// Where a pack of some name would be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    file: String,
    /// Whether a pack already has the name.
    pub taken: bool,
}

impl Place {
    /// Refuses a name that no file can have, and the names of the stock packs.
    pub fn named(shelf: &mut Shelf, typed: &str) -> Result<Self, Refusal> {
        text::check_name(typed.trim())?;
        let name = stem(typed).trim_end();
        if let Some(stock) = stock_named(name) {
            let name = stock.name.to_uppercase();
            return Err(format!("{name} is a stock pack, which cannot be changed.").into());
        }
        let wanted = format!("{name}{EXTENSION}");
        text::check_name(&wanted)?;
        let files = shelf.packs()?;
        let taken = files.iter().any(|file| same_name(stem(file), name));
        // Some disks do not tell capitals from small letters, so neither do we.
        let existing = files.iter().find(|file| **file == wanted);
        let existing = existing.or_else(|| files.iter().find(|file| same_name(file, &wanted)));
        Ok(Self { file: existing.cloned().unwrap_or(wanted), taken })
    }

    pub fn listing(&self) -> Listing {
        Listing { name: stem(&self.file).to_owned(), source: Source::File(self.file.clone()) }
    }

    pub fn write(&self, shelf: &mut Shelf, pack: &Pack) -> Result<(), Refusal> {
        let text = pack.write();
        if text.len() > LARGEST {
            return Err("That pack would be larger than 32 MB. Split it in two.".into());
        }
        shelf.set_pack(&self.file, text)
    }
}
