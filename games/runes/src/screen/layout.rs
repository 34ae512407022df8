//! The page shared out between the cloth and the pane beside it.

use diskette_shared::{
    Canvas,
    layout::{split_left, split_top},
    ratatui::layout::Rect,
};

use crate::picture::cloth::Cloth;

/// Lines longer than this are tiring to read.
const WIDEST_PANE: u16 = 64;

#[derive(Clone, Copy)]
pub struct Layout {
    pub cloth: Cloth,
    pub pane: Rect,
}

impl Layout {
    pub fn of(canvas: &mut Canvas) -> Self {
        // The launcher takes one more row when a finished game's screen is still. It is spared
        // from the start, so that nothing jumps.
        let area = canvas.area();
        let rows = area.height.min(canvas.buffer().area.height.saturating_sub(2));
        let side = (rows / 5).min((area.width / 5 * 3).saturating_sub(2) / 10).max(1);
        let (cloth_width, gap) = (Cloth::width(side), (side / 3).max(1));
        let pane_width = area.width.saturating_sub(cloth_width + gap + 1).min(WIDEST_PANE);
        let x = area.x + area.width.saturating_sub(cloth_width + gap + pane_width) / 2;
        let cloth = Cloth::new(Rect { x, width: cloth_width, height: rows, ..area }, side);
        let (top, bottom) = (cloth.whole.y, area.y + rows);
        let height = bottom.saturating_sub(top).min(cloth.whole.height.max(24));
        Self { cloth, pane: Rect::new(x + cloth_width + gap, top, pane_width, height) }
    }
}

/// What is left of `area` below its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    split_top(area, rows).1
}

/// What is left of `area` to the right of its first columns.
pub fn beyond(area: Rect, columns: u16) -> Rect {
    split_left(area, columns).1
}
