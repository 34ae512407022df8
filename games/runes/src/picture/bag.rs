//! The bag.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Rect, Size},
    widgets::Pixels,
};

use super::{colours, geometry::Point};

const SMALL: &str = include_str!("../../data/bag.txt");
const LARGE: &str = include_str!("../../data/bag-large.txt");
const LINES: &str = include_str!("../../data/bag-lines.txt");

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
        let rows = if area.height >= 20 { LARGE } else { SMALL };
        let is_plain = canvas.has_hues() && !canvas.has_shades();
        let art = if is_plain { colours::plain_art(rows) } else { colours::art(rows) };
        return Pixels::from(art).draw(canvas, area);
    }
    let small = size(0);
    let (x, top) = (
        area.x + area.width.saturating_sub(small.width) / 2,
        area.bottom().saturating_sub(small.height),
    );
    for (y, line) in (top..).zip(LINES.lines()) {
        canvas.print(x, y, line, Role::Border);
    }
}
