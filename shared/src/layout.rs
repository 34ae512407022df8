//! Cutting a page into parts. Each part lies within the area that it was cut from, however small.
//!
//! ```
//! use diskette_shared::{layout, ratatui::layout::Rect};
//!
//! let (heading, body) = layout::split_top(Rect::new(0, 0, 80, 24), 2);
//! assert_eq!((heading.height, body.y, body.height), (2, 2, 22));
//! assert_eq!(layout::middle(body, 40, 100), Rect::new(20, 2, 40, 22));
//!
//! let (all, nothing) = layout::split_left(body, 500);
//! assert!(all == body && nothing.is_empty());
//! ```

use ratatui::layout::Rect;

/// A rectangle of this size in the middle of `area`, and no larger than it.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first rows of `area`, and the rest.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// The first columns of `area`, and the rest.
pub fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}
