//! The bag.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Rect, Size},
    widgets::{Art, Pixels},
};

use super::{PICTURES, geometry::Point};

const SMALL: Art = PICTURES.art("bag");
const LARGE: Art = PICTURES.art("large bag");
const LINES: Art = PICTURES.art("bag in characters");

/// The larger bag if it fits in this many rows, or else the smaller.
pub fn size(rows: u16) -> Size {
    if rows >= 20 { Size::new(40, 20) } else { Size::new(22, 11) }
}

/// Where the stones come out.
pub fn mouth(area: Rect) -> Point {
    Point::middle_of(Rect { height: 2, ..area })
}

/// Draws the bag in an area of a [`size`].
pub fn draw(canvas: &mut Canvas, area: Rect) {
    if canvas.has_blocks() {
        let art = if area.height >= 20 { LARGE } else { SMALL };
        let is_plain = canvas.has_hues() && !canvas.has_shades();
        return Pixels::from(art.in_palette(is_plain.into())).draw(canvas, area);
    }
    let small = size(0);
    let (x, top) = (
        area.x + area.width.saturating_sub(small.width) / 2,
        area.bottom().saturating_sub(small.height),
    );
    for (y, line) in (top..).zip(LINES.rows().lines()) {
        canvas.print(x, y, line, Role::Border);
    }
}
