//! The list from which a pack is chosen, to play or to edit.

use diskette_shared::{
    Canvas, Event, Keys, Refusal, Role, Ui, layout::split_top, text, widgets::Picker,
};

use crate::{
    actions::{CHOOSE, DOWN, UP},
    packs::{self, Listing},
};

pub struct PackList {
    listings: Vec<Listing>,
    picker: Picker,
    /// Only the pack under the cursor is read, since any of them may be huge.
    about: String,
    folder: String,
}

impl PackList {
    /// The packs as they are now, with the one called `current` chosen.
    pub fn open(current: &str, ui: &mut Ui) -> Result<Self, Refusal> {
        let (listings, folder) =
            ui.shelf(|shelf| Ok((packs::catalogue(shelf)?, shelf.pack_folder())))?;
        let mut picker = Picker::new();
        picker.choose(listings.iter().position(|listing| listing.name == current).unwrap_or(0));
        let mut list = Self { listings, picker, about: String::new(), folder };
        list.look(ui);
        Ok(list)
    }

    pub fn keys(keys: &mut Keys) {
        keys.overlay().letters().offer(CHOOSE).group(&[UP, DOWN], "move");
    }

    /// Moves the cursor, and returns the pack once one is chosen.
    pub fn handle(&mut self, event: &Event, ui: &mut Ui) -> Option<Listing> {
        let (was, len) = (self.picker.chosen(), self.listings.len());
        match event {
            Event::Action(CHOOSE) => return self.listings.get(was).cloned(),
            Event::Picked(row) if *row == was => return self.listings.get(was).cloned(),
            Event::Action(UP) => self.picker.step(-1, len),
            Event::Action(DOWN) => self.picker.step(1, len),
            _ => drop(self.picker.handle(event, len)),
        }
        if self.picker.chosen() != was {
            self.look(ui);
        }
        None
    }

    fn look(&mut self, ui: &mut Ui) {
        if let Some(listing) = self.listings.get(self.picker.chosen()) {
            self.about = ui.shelf(|shelf| Ok(packs::describe(listing, shelf))).unwrap_or_default();
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let rows = self.listings.len().min(20) as u16;
        let inside = canvas.popup(60, rows + 7, "Packs");
        let (list, below) = split_top(inside, inside.height.saturating_sub(5));
        self.picker.draw(canvas, list, self.listings.len(), |row| self.listings[row].name.clone());
        let (about, folder) = split_top(split_top(below, 1).1, 2);
        canvas.paragraph(about, &self.about, Role::Accent);
        let hint =
            format!("Packs and lists dropped into this folder appear here:\n{}", self.folder);
        canvas.paragraph(folder, &text::fit(&hint, 54 + usize::from(folder.width)), Role::Dim);
    }
}
