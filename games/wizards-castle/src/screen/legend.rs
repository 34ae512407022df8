//! The map's letters: their colours and their meanings.

use diskette_shared::{
    Canvas, Role,
    layout::split_left,
    ratatui::{layout::Rect, style::Style},
};

/// The long names come first, so that they share a column.
const MEANINGS: [(&str, &str); 15] = [
    ("E", "entrance"),
    ("T", "treasure"),
    ("S", "sinkhole"),
    ("M", "monster"),
    ("V", "vendor"),
    ("F", "flares"),
    ("C", "chest"),
    (".", "empty"),
    ("G", "gold"),
    ("P", "pool"),
    ("W", "warp"),
    ("B", "book"),
    ("U", "up"),
    ("D", "down"),
    ("O", "orb"),
];

pub fn style(canvas: &Canvas, letter: u8) -> Style {
    match letter {
        b'M' => canvas.style(Role::Bad),
        b'V' => canvas.style(Role::Good),
        b'T' | b'G' | b'C' | b'F' => canvas.style(Role::Title),
        b'E' | b'U' | b'D' => canvas.style(Role::Strong),
        b'P' | b'O' | b'B' => canvas.style(Role::Accent),
        b'W' | b'S' => canvas.hue(0xff55ff),
        b'?' => canvas.style(Role::Border),
        _ => canvas.style(Role::Text),
    }
}

/// Fills `area` column by column, spreading out any width that is left over.
pub fn draw(canvas: &mut Canvas, area: Rect) {
    let columns = MEANINGS.chunks(area.height.max(1).into());
    let width = |column: &[(&str, &str)]| {
        column.iter().map(|(_, meaning)| meaning.len() as u16 + 2).max().unwrap_or(0)
    };
    let spare = area.width.saturating_sub(columns.clone().map(width).sum());
    let gap = spare / (columns.len() as u16 - 1).max(1);
    let mut rest = area;
    for column in columns {
        for (row, &(letter, meaning)) in (0..).zip(column) {
            let (ink, dim) = (style(canvas, letter.as_bytes()[0]), canvas.style(Role::Dim));
            canvas.row(rest, row, &[(letter, ink), (" ", dim), (meaning, dim)]);
        }
        rest = split_left(rest, width(column) + gap).1;
    }
}
