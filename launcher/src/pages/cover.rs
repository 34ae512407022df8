//! Cover art at whatever size there is room for.

use diskette_shared::{
    Canvas,
    ratatui::layout::Rect,
    widgets::{Art, Pixels, Sheet},
};

/// The cover of whatever has none of its own.
const BLANK_DISK: Art = Sheet::new(include_str!("blank_disk.txt")).art("disk");

/// A cover is read when it is first shown, and resized only when the room changes.
pub struct Cover {
    art: Art,
    sized: Option<Pixels>,
}

impl Cover {
    pub fn of(art: Option<Art>) -> Self {
        Self { art: art.unwrap_or(BLANK_DISK), sized: None }
    }

    /// Fills `area`, which should be four times as many columns as rows.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let size = (area.width, area.height * 2);
        self.sized.take_if(|picture| picture.size() != size);
        self.sized
            .get_or_insert_with(|| Pixels::from(self.art).resized(size.0, size.1))
            .draw(canvas, area);
    }
}
