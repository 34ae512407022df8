//! The room where there are too few colours or no blocks: two characters to a cell.

use diskette_shared::{
    Canvas, Role,
    ratatui::{layout::Rect, style::Style},
};

use super::{
    figures::{Figure, SOLID, Substance},
    stage::Window,
};
use crate::{
    land::{CELL, Cell, Ground, ROWS},
    scenery,
    space::Side,
};

pub fn draw(ground: Ground, tick: u64, figures: &[Figure], window: Window, canvas: &mut Canvas) {
    for cell in Cell::all() {
        let (glyphs, ink) = scenery::glyphs(ground, cell, tick);
        let style = canvas.hue(ink);
        for (x, glyph) in (cell.corner().x..).zip(glyphs.chars()) {
            put(canvas, window, (x, cell.row), glyph, style);
        }
    }
    for figure in figures.iter().filter(|figure| figure.presence > SOLID / 4) {
        let Figure { sprite, corner, facing, substance, .. } = *figure;
        let (width, height) = sprite.art.size();
        let style = canvas.hue(sprite.ink()).bold();
        let style = if substance == Substance::Light { style } else { style.reversed() };
        let lines = sprite.text.lines();
        let across = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0) as i32;
        let left = corner.x + (i32::from(width) - across) / 2;
        let foot = (corner.y + i32::from(height) - 1).div_euclid(CELL);
        // A knight who falls in the doorway at the foot of a room must still be seen.
        let foot = foot.min(ROWS - 2 + lines.clone().count() as i32);
        for (row, line) in (0..).zip(lines.rev()) {
            for (x, glyph) in (0..).zip(line.chars()).filter(|&(_, glyph)| glyph != '·') {
                let (x, glyph) = if facing == Side::East {
                    (x, glyph)
                } else {
                    (across - 1 - x, mirrored(glyph))
                };
                put(canvas, window, (left + x, foot - row), glyph, style);
            }
        }
    }
}

/// Writes one character at a column and a row of the room.
fn put(canvas: &mut Canvas, window: Window, (x, row): (i32, i32), glyph: char, style: Style) {
    let Window { area, origin, scale } = window;
    let (Ok(x), Ok(y)) = (u16::try_from(x - origin.x), u16::try_from(row - origin.y / CELL)) else {
        return;
    };
    let block = Rect::new(area.x + x * scale, area.y + y * scale, scale, scale);
    for position in block.intersection(area).positions() {
        let cell = &mut canvas.buffer()[position];
        cell.set_char(glyph).set_style(style);
    }
}

fn mirrored(glyph: char) -> char {
    const PAIRS: &[u8] = b"()[]{}<>/\\";
    let place = PAIRS.iter().position(|&half| char::from(half) == glyph);
    place.map_or(glyph, |place| PAIRS[place ^ 1].into())
}

/// Blanks a row, since words among the ground's own characters could not be read.
pub fn make_way(line: Rect, canvas: &mut Canvas) {
    canvas.fill(line, Role::Text);
}
