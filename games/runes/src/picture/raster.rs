//! Strokes as the dots of character cells.

use diskette_shared::ratatui::layout::{Position, Rect};

use super::geometry::{Point, Stroke};

/// How a cell is cut into dots: two across, and this many down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    /// Solid and bold, but too coarse for a small rune.
    Quadrants = 2,
    /// Twice as fine, and faint.
    Braille = 4,
}

impl Grain {
    /// The middle of a cell's dot. Dots are numbered in reading order.
    pub fn dot(self, cell: Position, dot: u8) -> Point {
        // Slightly off the middle, so that a line between two dots takes exactly one of them.
        let (across, down) = (f32::from(dot % 2) + 0.51, f32::from(dot / 2) + 0.51);
        let y = 2.0 * f32::from(cell.y) + down * self.dot_height();
        Point { x: f32::from(cell.x) + across / 2.0, y }
    }

    fn dot_height(self) -> f32 {
        2.0 / f32::from(self as u8)
    }

    /// The character that shows these dots, one to a bit.
    pub fn symbol(self, dots: u8) -> char {
        const QUADRANTS: [char; 16] =
            [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
        const BRAILLE_BITS: [u32; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
        match self {
            Self::Quadrants => QUADRANTS[usize::from(dots % 16)],
            Self::Braille => {
                let raised = (0..8).filter(|dot| dots >> dot & 1 == 1).map(|dot| BRAILLE_BITS[dot]);
                char::from_u32(0x2800 + raised.sum::<u32>()).unwrap_or(' ')
            }
        }
    }
}

/// Each cell of `area`, in reading order, with the dots that the strokes cover in it. However small
/// `width` is, a stroke is never broken.
pub fn trace(area: Rect, strokes: &[Stroke], grain: Grain, width: f32) -> Vec<(Position, u8)> {
    let mut cells: Vec<_> = area.positions().map(|cell| (cell, 0)).collect();
    for &[from, to] in strokes {
        let length = from.distance(to).max(f32::EPSILON);
        let (east, south) = ((to.x - from.x) / length, (to.y - from.y) / length);
        let reach = width.max(south.abs() / 2.0).max(east.abs() * grain.dot_height()) / 2.0;
        let covers = |dot: Point, reach: f32| {
            let (x, y) = (dot.x - from.x, dot.y - from.y);
            let along = (x * east + y * south).clamp(0.0, length);
            (x - along * east).powi(2) + (y - along * south).powi(2) < reach * reach
        };
        for (cell, dots) in &mut cells {
            // Most cells are nowhere near, and one test of a dot in the middle shows it.
            if covers(Grain::Braille.dot(*cell, 2), reach + 1.2) {
                for dot in (0..2 * grain as u8).filter(|&dot| covers(grain.dot(*cell, dot), reach))
                {
                    *dots |= 1 << dot;
                }
            }
        }
    }
    cells
}
