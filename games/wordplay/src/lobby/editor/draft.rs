//! The pack on the editor's desk.

use std::sync::Arc;

use diskette_shared::{Refusal, Shelf};
use serde::{Deserialize, Serialize};

use crate::packs::{self, Listing, Marks, Pack, Place};

/// The shelf's copy of changes that have not been saved. The editor asks before dropping them, but
/// a closed terminal does not.
const UNSAVED: &str = "unsaved-pack";

#[derive(Serialize, Deserialize)]
struct Unsaved {
    name: String,
    file: String,
}

pub struct Draft {
    pub listing: Listing,
    pub marks: Marks,
    pack: Arc<Pack>,
    /// What the file held when it was last read or written here.
    on_file: Arc<Pack>,
    changed: bool,
}

impl Draft {
    pub fn open(listing: Listing, shelf: &mut Shelf) -> Result<Self, Refusal> {
        let (pack, marks) = (listing.open(shelf)?, Marks::of(&listing, shelf).unwrap_or_default());
        Ok(Self { listing, marks, on_file: Arc::clone(&pack), pack, changed: false })
    }

    /// The changes that were left unsaved last time, if there are any.
    pub fn rescued(shelf: &mut Shelf) -> Option<Self> {
        let Unsaved { name, file } = shelf.note(UNSAVED).ok()??;
        let listing = packs::find(shelf, &name)
            .or_else(|_| Place::named(shelf, &name).map(|place| place.listing()))
            .ok()?;
        let marks = Marks::of(&listing, shelf).unwrap_or_default();
        let on_file = listing.open(shelf).unwrap_or_default();
        Some(Self { listing, marks, pack: Arc::new(Pack::parse(&file)), on_file, changed: true })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn is_changed(&self) -> bool {
        self.changed
    }

    /// Changes the pack. The change stands even if the shelf cannot keep its copy.
    pub fn edit(
        &mut self,
        shelf: &mut Shelf,
        change: impl FnOnce(&mut Pack),
    ) -> Result<(), Refusal> {
        change(Arc::make_mut(&mut self.pack));
        self.changed = true;
        shelf.set_note(
            UNSAVED,
            &Unsaved { name: self.listing.name.clone(), file: self.pack.write() },
        )
    }

    pub fn forget_unsaved(shelf: &mut Shelf) -> Result<(), Refusal> {
        shelf.remove_note(UNSAVED)
    }

    /// Whether writing there would replace anything but this pack as it was opened. Another program
    /// may have changed the file since.
    pub fn would_overwrite(&self, place: &Place, shelf: &mut Shelf) -> Result<bool, Refusal> {
        let own = place.listing().source == self.listing.source
            && self.listing.is_native(shelf)?
            && self.listing.open(shelf)? == self.on_file;
        Ok(place.taken && !own)
    }

    pub fn clear_marks(&mut self, shelf: &mut Shelf) -> Result<(), Refusal> {
        self.marks = Marks::default();
        self.marks.keep(&self.listing, shelf)
    }

    /// Tidies up once the file is safely written: the marks of changed puzzles go, and so does the
    /// shelf's copy.
    pub fn saved_to(&mut self, place: &Place, shelf: &mut Shelf) -> Result<(), Refusal> {
        (self.listing, self.changed) = (place.listing(), false);
        self.on_file = self.listing.open(shelf)?;
        self.marks = Marks::of(&self.listing, shelf).unwrap_or_default();
        self.marks.prune(&self.pack);
        self.marks.keep(&self.listing, shelf)?;
        Self::forget_unsaved(shelf)
    }
}
