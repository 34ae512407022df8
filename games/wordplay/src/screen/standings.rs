//! The teams as a table, where there is no room for a board each.

use diskette_shared::{
    Canvas, Role,
    layout::{split_left, split_top},
    ratatui::layout::Rect,
    text,
};

use super::{playback::Picture, podiums::Podium};
use crate::{rules::Player, words::money};

/// The columns for each sum, unless one needs more.
const SUM: usize = 7;

/// The columns in which every name is whole.
pub fn width(players: &[Player]) -> u16 {
    let longest = players.iter().map(|player| text::width(&player.name)).max().unwrap_or(0);
    (longest + 2 * SUM + 6) as u16
}

/// Draws the table, and returns the row below it.
pub fn draw(canvas: &mut Canvas, area: Rect, picture: &Picture) -> u16 {
    let sums = picture.players.iter().flat_map(|player| [player.bank, player.total]);
    let each = sums.map(|sum| money(sum).len() + 1).max().unwrap_or(0).max(SUM);
    canvas.right(area, 0, &format!("{:>each$}{:>each$} ", "round", "total"), Role::Dim);
    let rows = split_top(area, 1).1;
    for (seat, line) in rows.rows().take(picture.players.len()).enumerate() {
        let podium = Podium::of(picture, seat);
        let (player, (words, figures)) = (podium.player, podium.styles());
        canvas.fill(line, words);
        let sums = format!("{:>each$}{:>each$} ", money(player.bank), money(player.total));
        canvas.right(line, 0, &sums, figures);
        let (name, _) = split_left(line, line.width.saturating_sub(sums.len() as u16));
        let marker = format!("{}{} ", seat + 1, if podium.active { '►' } else { ' ' });
        let free_spin = if player.free_spins > 0 { "♦" } else { "" };
        let room = usize::from(name.width).saturating_sub(3 + text::width(free_spin));
        let fitted = text::fit(&player.name, room);
        canvas.row(name, 0, &[(&marker, words), (&fitted, words.bold()), (free_spin, figures)]);
    }
    (rows.y + picture.players.len() as u16).min(area.bottom())
}
