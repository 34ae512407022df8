//! Words in tall letters, for a studio that has the room.

use diskette_shared::{
    Canvas, Paint,
    layout::middle,
    ratatui::{layout::Rect, style::Style},
    text,
};

use super::{
    fitting,
    font::{self, Glyph},
    put,
};
use crate::{puzzle::for_board, words::money};

/// The rows that a line takes with its accents.
pub const ROWS: u16 = font::FULL_HEIGHT / 2;
/// The rows that a sum in narrow digits takes.
pub const FIGURE_ROWS: u16 = 3;
const PITCH: u16 = font::WIDTH + 1;

/// Pictures side by side, each with its width.
type Line = Vec<(Glyph, u16)>;

/// Writes the first wording that fits and that the font can spell. If none does, the words are
/// written in ordinary letters.
pub fn draw(canvas: &mut Canvas, area: Rect, wordings: &[String], paint: impl Into<Paint>) {
    let style = canvas.style(paint);
    let tall = wordings.iter().find_map(|words| spell(words, area.width));
    match tall.filter(|_| canvas.has_blocks() && area.height >= ROWS) {
        // With a row to spare, the letters start at the top of a cell.
        Some(line) if area.height > ROWS => {
            write(canvas, middle(area, area.width, ROWS + 1), &line, -1, style);
        }
        Some(line) => write(canvas, area, &line, 0, style),
        None => write_plainly(canvas, area, &fitting(wordings, area.width), style),
    }
}

/// Writes a sum of money in narrow digits, as fully as there is room for.
pub fn figure(canvas: &mut Canvas, area: Rect, dollars: u32, style: Style) {
    let narrow = |digits: String| digits.chars().map(Glyph::narrow).collect::<Option<Line>>();
    let lines = [text::thousands(dollars), dollars.to_string()].map(narrow);
    match lines.iter().flatten().find(|line| width(line) <= area.width) {
        Some(line) => write(canvas, area, line, 1, style),
        None => write_plainly(canvas, area, &money(dollars), style),
    }
}

/// Words broken into lines that can all be written tall in so many columns, if they can be.
pub fn wrap(words: &str, columns: u16) -> Option<Vec<String>> {
    let capitals = for_board(words);
    let lines = text::wrap(&capitals, usize::from((columns + 1) / PITCH));
    lines.into_iter().map(|line| spell(line, columns).map(|_| line.to_owned())).collect()
}

fn spell(words: &str, columns: u16) -> Option<Line> {
    let capitals = for_board(words);
    if capitals.chars().count() > usize::from((columns + 1) / PITCH) {
        return None;
    }
    capitals.chars().map(|c| Some((Glyph::of(c)?, font::WIDTH))).collect()
}

fn width(line: &Line) -> u16 {
    line.iter().map(|(_, width)| width + 1).sum::<u16>().saturating_sub(1)
}

/// Draws a line across the middle of `area`, whose top is at the pixel row `top` of the pictures.
fn write(canvas: &mut Canvas, area: Rect, line: &Line, top: i32, style: Style) {
    let mut left = middle(area, width(line), 1).x;
    for &(glyph, width) in line {
        for (row, x) in (0..area.height).flat_map(|row| (0..width).map(move |x| (row, x))) {
            let cell = glyph.cell(x, top + 2 * i32::from(row));
            put(canvas, left + x, area.y + row, cell, style.not_bold());
        }
        left += width + 1;
    }
}

fn write_plainly(canvas: &mut Canvas, area: Rect, words: &str, style: Style) {
    canvas.centre(middle(area, area.width, 1), 0, words, style.bold());
}
