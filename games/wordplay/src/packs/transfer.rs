//! Packs coming in and going out: `packs import`, `packs export` and `packs list`.

use std::collections::HashSet;

use diskette_shared::{Import, Refusal, Shelf, text};

use super::{Listing, Marks, Pack, Place, Tally, catalogue, export::to_csv, find, format};
use crate::lists::{self, Reading, report};

/// A pack that has been read but not yet written, with the account of its reading.
pub struct Arrival {
    pack: Pack,
    report: String,
}

impl Arrival {
    /// Reads a pack of ours, layouts and all, or a list of any other kind.
    pub fn read(import: &Import) -> Result<Self, Refusal> {
        let (file, settings) = (import.file_name(), import.settings().collect::<Vec<_>>());
        match format::recognise(import.bytes()) {
            Some(text) if settings.is_empty() => Self::of_pack(Pack::parse(&text)),
            Some(_) => Err(format!("{file} is a WORDPLAY pack, so it needs no --set.").into()),
            None => {
                let Reading { puzzles, alphabet, report, .. } =
                    lists::read(import.bytes(), file, &settings)?;
                Ok(Self { pack: Pack { alphabet, puzzles, ..Pack::default() }, report })
            }
        }
    }

    fn of_pack(mut pack: Pack) -> Result<Self, Refusal> {
        let mut seen = HashSet::new();
        let listed = pack.puzzles.len();
        pack.puzzles.retain(|puzzle| seen.insert(puzzle.fingerprint()));
        let faults = std::mem::take(&mut pack.faults);
        let notes = vec!["Read as a WORDPLAY pack.".to_owned()];
        let report = report::of(&pack.puzzles, listed - pack.puzzles.len(), notes, &[], &faults)?;
        Ok(Self { pack, report })
    }

    /// Writes the pack, and returns the whole report.
    pub fn shelve(&self, place: &Place, shelf: &mut Shelf) -> Result<String, Refusal> {
        place.write(shelf, &self.pack)?;
        let (name, folder) = (place.listing().name, shelf.pack_folder());
        Ok(format!("{}\nSaved as the pack \"{name}\" in {folder}.", self.report))
    }
}

/// Reads a file that was put straight into the pack folder, whatever its kind.
pub(super) fn read_dropped(bytes: &[u8], file: &str) -> Result<Pack, Refusal> {
    match format::recognise(bytes) {
        Some(text) => Ok(Pack::parse(&text)),
        None if bytes.trim_ascii().is_empty() => Ok(Pack::default()),
        None => {
            let Reading { puzzles, alphabet, refused, .. } = lists::read(bytes, file, &[])
                .map_err(|why| format!("{file} cannot be played as it is: import it. {why}"))?;
            let mut pack = Pack { alphabet, puzzles, faults: refused, ..Pack::default() };
            // It names no alphabet, so it is played in English letters wherever it can be.
            drop(pack.set_alphabet(None));
            Ok(pack)
        }
    }
}

pub fn import(import: &Import, shelf: &mut Shelf) -> Result<String, Refusal> {
    let place = Place::named(shelf, import.name().unwrap_or(import.file_name()))
        .map_err(|why| format!("{why} Give the pack another name with --name."))?;
    if place.taken && !import.replaces() {
        let name = place.listing().name;
        let ways = "Give this one another name with --name, or use --replace.";
        return Err(format!("There is already a pack called \"{name}\". {ways}").into());
    }
    let mut report = Arrival::read(import)?.shelve(&place, shelf)?;
    if report.contains("--set ") && !import.replaces() {
        report += " To read it again with --set, add --replace.";
    }
    Ok(report)
}

pub fn export(name: &str, shelf: &mut Shelf) -> Result<String, Refusal> {
    Ok(as_list(&*find(shelf, name)?.open(shelf)?))
}

pub fn as_list(pack: &Pack) -> String {
    let rows =
        pack.puzzles.iter().map(|it| [it.category(), it.text(), it.clue().unwrap_or_default()]);
    to_csv(&rows.collect::<Vec<_>>())
}

pub fn list(shelf: &mut Shelf) -> Result<Vec<String>, Refusal> {
    let listings = catalogue(shelf)?;
    let widest = listings.iter().map(|listing| text::width(&listing.name)).max().unwrap_or(0);
    let line = |listing: &Listing| {
        let padding = " ".repeat(widest - text::width(&listing.name));
        format!("{}{padding}  {}", listing.name, about(listing, shelf))
    };
    Ok(listings.iter().map(line).collect())
}

/// A pack's counts, and under them its first comment, which usually says what it holds.
pub fn describe(listing: &Listing, shelf: &mut Shelf) -> String {
    let pack = listing.open(shelf).unwrap_or_default();
    let comment = pack.comments.first().map_or("", |line| line.trim_start_matches(['#', ' ']));
    format!("{}\n{}", about(listing, shelf), text::fit(comment, 54)).trim_end().to_owned()
}

/// "706 puzzles, 700 unused, stock", or why the pack cannot be read.
fn about(listing: &Listing, shelf: &mut Shelf) -> String {
    let pack = match listing.open_indexed(shelf) {
        Ok(pack) => pack,
        Err(why) => return why.to_string().lines().next().unwrap_or_default().to_owned(),
    };
    let Tally { puzzles, unused } = Marks::of(listing, shelf).unwrap_or_default().tally(&pack);
    let mut parts = vec![text::count(puzzles, "puzzle"), text::thousands(unused) + " unused"];
    parts.extend(listing.is_stock().then(|| "stock".to_owned()));
    let faults = pack.pack.faults.len();
    if faults > 0 {
        parts.push(text::count(faults, "faulty line"));
    }
    parts.join(", ")
}
