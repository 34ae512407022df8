//! Shares the page out between the story and the panels.

use diskette_shared::ratatui::layout::Rect;

/// Lines longer than this are tiring to read, however wide the terminal is.
const WIDEST_STORY: u16 = 84;
/// A frame round six attributes.
const ATTRIBUTE_ROWS: u16 = 8;
/// A frame round a whole floor, at the smallest scale and at the scale of boxes.
const SMALL_MAP_ROWS: u16 = 11;
const LARGE_MAP_ROWS: u16 = 21;

/// Panels that are stacked share a line, so each begins on the last row of the one above.
pub struct Layout {
    pub heading: Rect,
    pub story: Rect,
    pub rule: Rect,
    pub prompt: Rect,
    pub map: Rect,
    /// On a tall page, a strip for the other floors.
    pub strip: Option<Rect>,
    pub attributes: Rect,
    pub pack: Rect,
}

impl Layout {
    pub fn side_width(page: Rect) -> u16 {
        match (page.width, page.height) {
            (140.., 28..) => 80,
            (104.., 34..) => 44,
            (100.., _) => 38,
            (76.., _) => 32,
            _ => 23,
        }
    }

    /// `pack_lines` is how many lines the pack needs.
    pub fn of(page: Rect, pack_lines: u16) -> Self {
        let side_width = Self::side_width(page);
        let width = page.width.saturating_sub(side_width + 2).min(WIDEST_STORY);
        let x = page.x + page.width.saturating_sub(width + side_width + 2) / 2;
        let left = |y: u16, height: u16| Rect::new(x + 1, page.y + y, width, height);
        let side = |y: u16, height: u16| Rect::new(x + width + 2, page.y + y, side_width, height);

        let side_by_side = side_width >= 80;
        let spare = page.height.saturating_sub(SMALL_MAP_ROWS + ATTRIBUTE_ROWS);
        let pack_rows = if side_by_side { 0 } else { spare.min(5).max(pack_lines) + 1 };
        let upper = page.height.saturating_sub(ATTRIBUTE_ROWS + pack_rows) + 1;
        let has_strip = side_by_side && upper >= LARGE_MAP_ROWS + SMALL_MAP_ROWS;
        let map_rows = if has_strip { upper + 1 - SMALL_MAP_ROWS } else { upper };
        let mut attributes = side(upper - 1, ATTRIBUTE_ROWS);
        let mut pack = side(upper + ATTRIBUTE_ROWS - 2, pack_rows + 1);
        if side_by_side {
            attributes.width = side_width / 2 + 4;
            let width = side_width + 1 - attributes.width;
            pack = Rect { x: attributes.right() - 1, width, ..attributes };
        }
        Self {
            heading: Rect::new(x, page.y, width + 2, 1),
            story: left(1, page.height.saturating_sub(3)),
            rule: left(page.height.saturating_sub(2), 1),
            prompt: left(page.height.saturating_sub(1), 1),
            map: side(0, map_rows),
            strip: has_strip.then(|| side(map_rows - 1, SMALL_MAP_ROWS)),
            attributes,
            pack,
        }
    }
}
