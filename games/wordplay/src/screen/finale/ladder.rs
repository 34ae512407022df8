//! The ladder of rivals as a flight of steps, with the player on it.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_top},
    ratatui::layout::Rect,
};

use crate::{cga, rival::Strength, studio::ink_on};

const STEP_WIDTH: u16 = 11;
const STEPS: u16 = Strength::LADDER.len() as u16;

/// How many rows each step is above the last, on a screen so high.
fn rise(screen_rows: u16) -> u16 {
    (screen_rows >= 28).into()
}

/// The rows that it takes: the steps, the player above them, and a gap below.
pub fn rows(screen_rows: u16) -> u16 {
    rise(screen_rows) * (STEPS - 1) + 3
}

/// Draws the steps with so many rivals beaten, and returns the part of `area` that is left below.
pub fn draw(canvas: &mut Canvas, area: Rect, beaten: u32, screen_rows: u16) -> Rect {
    let (own, below) = split_top(area, rows(screen_rows));
    let flight = middle(own, STEPS * STEP_WIDTH, own.height);
    let (flight, _) = split_top(flight, flight.height.saturating_sub(1));
    let facing = Strength::after(beaten);
    for (place, rival) in (0..).zip(Strength::LADDER) {
        let column = Rect { x: flight.x + place * STEP_WIDTH, width: STEP_WIDTH - 1, ..flight };
        let (above, step) = split_top(column, 1 + rise(screen_rows) * (STEPS - 1 - place));
        let (name, style) = if rival.rung() <= beaten {
            (format!("♦ {}", rival.rival()), ink_on(cga::BLACK, cga::LIGHT_GREEN))
        } else if rival == facing {
            (rival.rival().to_owned(), ink_on(cga::BLACK, cga::YELLOW))
        } else {
            (rival.rival().to_owned(), ink_on(cga::GREY, cga::BLUE))
        };
        canvas.fill(step, style);
        canvas.centre(step, 0, &name, style.bold());
        if rival == facing {
            let marker = canvas.style(Role::Strong).bg(canvas.paper());
            canvas.centre(above, above.height.saturating_sub(1), "▼ You", marker);
        }
    }
    below
}
