//! A line of tall letters, for a studio that has the room.

use diskette_shared::{Canvas, Role, layout::middle, ratatui::layout::Rect};

use super::{font, font::Glyph, put};

pub const ROWS: u16 = 4;
const PITCH: usize = font::WIDTH + 1;

/// Writes the first wording that fits and that the font can spell, if any does.
pub fn draw(canvas: &mut Canvas, area: Rect, wordings: &[String], role: Role) {
    let Some(glyphs) = wordings.iter().find_map(|words| spell(words, area.width)) else { return };
    let area = middle(area, (glyphs.len() * PITCH).saturating_sub(1) as u16, ROWS);
    let style = canvas.style(role).not_bold();
    for (left, glyph) in (area.x..).step_by(PITCH).zip(glyphs) {
        let Some(glyph) = glyph else { continue };
        for (row, x) in (0..area.height).flat_map(|row| (0..font::WIDTH).map(move |x| (row, x))) {
            put(canvas, left + x as u16, area.y + row, glyph.cell(x, row.into()), style);
        }
    }
}

/// A picture for each character, and none for a space.
fn spell(words: &str, columns: u16) -> Option<Vec<Option<Glyph>>> {
    let glyph =
        |c: char| if c == ' ' { Some(None) } else { Glyph::of(c.to_ascii_uppercase()).map(Some) };
    (words.len() * PITCH <= columns.into()).then(|| words.chars().map(glyph).collect())?
}
