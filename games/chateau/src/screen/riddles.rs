//! The panel of riddles that have been met and not yet solved.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use super::{Click, panels::frame};
use crate::state::Chateau;

/// Those in this room come first, and stand out. A click on any other walks there.
pub fn draw(game: &Chateau, canvas: &mut Canvas, area: Rect) {
    let title = format!("To solve: {} left", game.open_riddles().count());
    let inside = frame(canvas, area, &title);
    let mut met = game.riddles_met();
    if met.is_empty() {
        canvas.row(inside, 0, &[("none in sight", Role::Dim)]);
    }
    if met.len() > inside.height.into() {
        let shown = inside.height.saturating_sub(1);
        canvas.row(
            inside,
            shown,
            &[(&format!("and {} more", met.len() - usize::from(shown)), Role::Dim)],
        );
        met.truncate(shown.into());
    }
    for (line, (riddle, room)) in inside.rows().zip(met) {
        let name = text::capital(riddle.name().trim_start_matches("the "));
        let is_here = room == game.room;
        canvas.row(line, 0, &[(&name, if is_here { Role::Title } else { Role::Text })]);
        let place = if is_here { "here" } else { &room.label };
        if name.len() + place.len() < line.width.into() {
            canvas.right(line, 0, place, Role::Dim);
        }
        if !is_here {
            canvas.tag(line, Click::Command(format!("go to {}", room.key().replace('-', " "))));
        }
    }
}
