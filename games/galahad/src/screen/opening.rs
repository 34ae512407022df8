//! The opening page: Gawain's speech, and what the player is to do.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text, widgets::Pixels};

use super::pages::above_keys;
use crate::{
    Galahad,
    info::PICTURES,
    info::{COVER, INFO},
    words,
};

/// The rows of the title, the speech, its speaker, the goal and the last line.
const WORDS: u16 = 8;
/// The blank rows that are wanted between them.
const GAPS: u16 = 3;

pub fn draw(game: &Galahad, canvas: &mut Canvas) {
    let area = above_keys(canvas);
    let (width, height) = COVER.size();
    let spare = area.height.saturating_sub(WORDS);
    let scale = (area.width / width).min(spare.saturating_sub(GAPS) * 2 / height).clamp(1, 3);
    // On a low screen the gaps go, and then the foot of the picture.
    let rows = (height * scale / 2).min(spare);
    let gap = u16::from(spare >= rows + GAPS);
    let mut row = (spare - rows).saturating_sub(gap * GAPS) / 2;

    canvas.centre(area, row, &INFO.title().to_uppercase(), Role::Title);
    row += 1;
    let x = area.x + area.width.saturating_sub(width * scale) / 2;
    cover(Rect::new(x, area.y + row, width * scale, rows), scale, canvas);
    row += rows + gap;
    for line in words::SPEECH {
        canvas.centre(area, row, line, Role::Text);
        row += 1;
    }
    canvas.centre(area, row, "Sir Gawain", Role::Dim);
    row += 1 + gap;
    for line in words::goal(&game.world) {
        canvas.centre(area, row, line, Role::Strong);
        row += 1;
    }
    canvas.centre(area, row + gap, &last_line(game), Role::Accent);
}

fn last_line(game: &Galahad) -> String {
    let mut parts = Vec::new();
    let vows = game.vows.recited().len();
    if vows > 0 {
        parts.push(format!("{} sworn.", text::count(vows, "vow")));
    }
    if let Some(agreed) = &game.tournament {
        parts.push(format!("Player 1 of {} rides first.", agreed.tallies.len()));
    }
    parts.push("Press any key.".to_owned());
    parts.join(" ")
}

/// The picture over the speech, or where there can be no blocks a drawing in characters.
fn cover(frame: Rect, scale: u16, canvas: &mut Canvas) {
    const DRAWING: &str = PICTURES.art("cover in characters").rows();
    if canvas.has_blocks() {
        let (width, height) = COVER.size();
        return Pixels::from(COVER).resized(width * scale, height * scale).draw(canvas, frame);
    }
    let width = DRAWING.lines().map(str::len).max().unwrap_or(0);
    let top = frame.height.saturating_sub(DRAWING.lines().count() as u16) / 2;
    for (row, line) in (top..).zip(DRAWING.lines()) {
        canvas.centre(frame, row, &format!("{line:width$}"), Role::Strong);
    }
}
