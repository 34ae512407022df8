//! The scenery that the match, the setup screen and the editor have in common.

pub mod board;
mod boxes;
mod font;
pub mod sign;
pub mod sounds;
pub mod wedges;

use diskette_shared::{
    Action, Canvas, Role,
    layout::split_top,
    ratatui::{
        layout::Rect,
        style::{Color, Style},
    },
    text,
};

/// Text in one colour on another.
pub fn ink_on(ink: u32, ground: u32) -> Style {
    Style::new().fg(Color::from_u32(ink)).bg(Color::from_u32(ground))
}

/// Sets one cell to a symbol that is known to be one column wide. The scenery has hundreds, and this
/// spares measuring each.
pub fn put(canvas: &mut Canvas, x: u16, y: u16, symbol: &str, style: Style) {
    if canvas.area().contains((x, y).into()) {
        canvas.buffer()[(x, y)].set_symbol(symbol).set_style(style);
    }
}

/// The first wording that fits, or else the last cut short.
pub fn fitting(wordings: &[String], columns: u16) -> String {
    let fits = wordings.iter().find(|wording| text::width(wording) <= columns.into());
    fits.or(wordings.last()).map(|wording| text::fit(wording, columns.into())).unwrap_or_default()
}

/// Draws keys with their labels, wrapped to `area`, each of them clickable.
pub fn buttons(canvas: &mut Canvas, area: Rect, offers: &[(Action, &str)]) {
    let (mut x, mut y) = (area.x, area.y);
    for &(action, label) in offers {
        let key = canvas.key_name(action);
        let width = (text::width(&key) + 1 + text::width(label)) as u16;
        if x > area.x && x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let button = Rect::new(x, y, width, 1).intersection(area);
        let (bold, plain) = (canvas.style(Role::Accent).bold(), canvas.style(Role::Text));
        canvas.row(button, 0, &[(&key, bold), (" ", plain), (label, plain)]);
        canvas.clickable(button, action);
        x += width + 2;
    }
}

/// Draws a question over the page, with the keys that answer it.
pub fn question(canvas: &mut Canvas, title: &str, words: &str, answers: &[(Action, &str)]) {
    let width = text::width(words).clamp(40, 48);
    let rows = text::wrap(words, width).len() as u16;
    let inside = canvas.popup(width as u16 + 4, rows + 4, title);
    let below = canvas.paragraph(inside, words, Role::Text);
    buttons(canvas, split_top(below, 1).1, answers);
}
