//! Strokes as the ASCII characters that lean the same way.

use diskette_shared::{Canvas, ratatui::style::Style};

use super::geometry::Stroke;

/// The character for a shallow stroke in each fifth of a row, from the top.
const LEVELS: [&str; 5] = ["\"", "-", "-", ".", "_"];

/// A steep stroke gets one character in each row that it crosses, and a shallow one in each column.
pub fn trace(canvas: &mut Canvas, strokes: &[Stroke], style: Style) {
    let is_steep = |[from, to]: &Stroke| (to.y - from.y).abs() > 0.7 * (to.x - from.x).abs();
    let mut put = |x: f32, y: f32, mark| {
        if x >= 0.0 && y >= 0.0 {
            canvas.print(x as u16, (y / 2.0) as u16, mark, style);
        }
    };
    for &[from, to] in strokes.iter().filter(|stroke| !is_steep(stroke)) {
        let slope = (to.y - from.y) / (to.x - from.x);
        for x in middles(from.x, to.x, 1.0) {
            let y = from.y + (x - from.x) * slope;
            put(x, y, LEVELS[(y / 2.0 * 5.0) as usize % 5]);
        }
    }
    // Steep strokes go on top, since they are the staves that a rune hangs on.
    for &[from, to] in strokes.iter().filter(|stroke| is_steep(stroke)) {
        let lean = (to.x - from.x) / (to.y - from.y);
        let mark = match lean {
            ..-0.22 => "/",
            0.22.. => "\\",
            _ => "|",
        };
        // A slash is steeper than a true diagonal, which would be all gaps with one to a row.
        if lean.abs() > 0.85 {
            for x in middles(from.x, to.x, 1.0) {
                put(x, from.y + (x - from.x) / lean, mark);
            }
        }
        for y in middles(from.y, to.y, 2.0) {
            put(from.x + (y - from.y) * lean, y, mark);
        }
    }
}

/// The middles of the cells of this size that lie between two places.
fn middles(one: f32, other: f32, size: f32) -> impl Iterator<Item = f32> {
    let cell = |place: f32| (place / size).round() as i32;
    (cell(one.min(other))..cell(one.max(other))).map(move |cell| (cell as f32 + 0.5) * size)
}
