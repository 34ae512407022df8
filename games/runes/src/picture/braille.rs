//! Strokes as braille dots, which are fainter than blocks but can show a finer line.

use diskette_shared::ratatui::layout::Position;

use super::geometry::{Point, Stroke, distance_to, near};

/// Unicode's bit for each dot, in reading order.
const BITS: [u8; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/// The dots that the strokes cover in a cell. However small `width` is, a stroke is never broken.
pub fn dots(cell: Position, strokes: &[Stroke], width: f32) -> u8 {
    let mut dots = 0;
    for stroke @ [from, to] in near(cell, strokes, width) {
        let longer = (to.x - from.x).abs().max((to.y - from.y).abs());
        let reach = width.max(longer / from.distance(to).max(f32::EPSILON) / 2.0) / 2.0;
        for (dot, bit) in (0..).zip(BITS) {
            if distance_to(stroke, Point::in_cell(cell, dot % 2, dot / 2, 2)) < reach {
                dots |= bit;
            }
        }
    }
    dots
}

pub fn symbol(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ')
}
