//! Where the panels go, at any size from 60 by 18 up.

use diskette_shared::{
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
};

use super::atlas;

/// Past this, more room only carries the panels further apart.
const LARGEST: (u16, u16) = (170, 54);

/// How large the map is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// The columns and rows from one room to the next.
    pub across: u16,
    pub down: u16,
    /// The rows under the map that the legend takes; with none, it goes beside the map.
    pub legend: u16,
    /// The least width and height of canvas that it needs.
    needs: (u16, u16),
}

const TINY: Scale = Scale { across: 3, down: 1, legend: 0, needs: (0, 0) };
const SCALES: [Scale; 4] = [
    Scale { across: 10, down: 3, legend: 2, needs: (140, 38) },
    Scale { across: 9, down: 3, legend: 2, needs: (121, 38) },
    Scale { across: 6, down: 2, legend: 4, needs: (100, 32) },
    Scale { across: 4, down: 1, legend: 4, needs: (80, 21) },
];

impl Scale {
    /// Whether there is room for lines between the rooms.
    pub fn is_ruled(self) -> bool {
        self.down > 1
    }

    /// The rows of the map itself, with the column numbers.
    pub fn rows(self, side: u8) -> u16 {
        1 + u16::from(side) * self.down + u16::from(self.is_ruled())
    }
}

pub struct Layout {
    pub scale: Scale,
    pub header: Rect,
    pub map: Rect,
    pub sheet: Rect,
    /// The room's panel, and the log under it.
    pub side: Rect,
    /// All the levels; empty unless there is room to spare.
    pub atlas: Rect,
}

impl Layout {
    /// `rooms` is how many there are to a row. Fewer are drawn wider, in a panel of the same width.
    pub fn of(canvas: Rect, rooms: u8) -> Self {
        let area = middle(canvas, LARGEST.0, LARGEST.1);
        let fits = |scale: &Scale| area.width >= scale.needs.0 && area.height >= scale.needs.1;
        let scale = SCALES.into_iter().find(fits).unwrap_or(TINY);
        let map_height = scale.rows(rooms) + scale.legend + 2;
        let (header, body) = split_top(area, 1);
        let spare = body.height >= map_height + 6 + atlas::STRIP && area.width >= 78;
        let (body, atlas) = split_top(body, body.height - if spare { atlas::STRIP } else { 0 });
        let (left, side) = split_left(body, 8 * scale.across + u16::from(scale.is_ruled()) + 6);
        let (map, sheet) = split_top(left, map_height);
        let scale = Scale { across: 8 * scale.across / u16::from(rooms), ..scale };
        Self { scale, header, map, sheet, side, atlas }
    }
}
