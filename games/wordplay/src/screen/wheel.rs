//! The wheel seen edge on: a column of wedges that rolls past one pointer for each player.

use diskette_shared::{
    Canvas, Role,
    colour::shade,
    layout::split_left,
    ratatui::{
        layout::Rect,
        style::{Color, Style},
    },
};

use super::playback::Picture;
use crate::{
    cga,
    rules::{Segment, WEDGES, Wedge, Wheel},
    studio::{ink_on, put, wedges},
};

/// How many of so many columns the wheel and its pointers take.
pub fn width(columns: u16) -> u16 {
    match columns {
        ..78 => 13,
        78..110 => 16,
        110..144 => 20,
        144.. => 26,
    }
}

/// The wheel's rim, measured in half rows from the top of the column.
struct Rim {
    wheel: Wheel,
    landing: Option<usize>,
    /// Whether the wedge landed on has a black frame. It is lit white, as the paper may be.
    framed: bool,
    /// The height of a wedge, and of the column.
    wedge: i32,
    height: i32,
    /// How far round the wheel the top of the column is.
    offset: i32,
}

impl Rim {
    /// The wedge at a height, and how far down that wedge the height is.
    fn at(&self, y: i32) -> (usize, i32) {
        let round = (y + self.offset).rem_euclid(self.wedge * WEDGES as i32);
        ((round / self.wedge) as usize, round % self.wedge)
    }

    /// The ink and ground at a height. The rim darkens as it curves away below the pointers.
    fn colours(&self, y: i32) -> (u32, u32) {
        let (place, down) = self.at(y);
        let (ink, ground) = wedges::colours(self.wheel.wedge(place), place + self.wheel.number());
        if self.landing == Some(place) {
            let is_edge = down != self.wedge / 2 && down != self.wedge / 2 - 1;
            return (cga::BLACK, if self.framed && is_edge { cga::BLACK } else { cga::WHITE });
        }
        let depth = ((y - down) * 100 / self.height.max(1) - 40).max(0) as u32;
        (ink, shade(ground, 100 - depth / 3))
    }

    /// The wedge whose name belongs on a row: the row that holds the wedge's middle.
    fn named_on(&self, row: i32) -> Option<usize> {
        let (place, down) = self.at(2 * row + 1);
        (down == self.wedge / 2 || down == self.wedge / 2 + 1).then_some(place)
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, picture: &Picture) {
    let table = &picture.sight.table;
    let (pointers, column) = split_left(area, if area.width > 13 { area.width / 5 } else { 2 });
    let rows = if area.height >= 36 { 3 } else { 2 };
    // The first pointer is on the second wedge from the top.
    let first = rows + rows / 2;
    let wedge = 2 * rows;
    let offset = (picture.wheel_at * f64::from(wedge)).round() as i32 + rows - (2 * first + 1);
    let height = 2 * i32::from(column.height);
    let framed = canvas.paper() == Color::Reset;
    let rim = Rim { wheel: table.wheel(), landing: table.landing(), framed, wedge, height, offset };

    let blocks = canvas.has_blocks();
    for (row, line) in (0..).zip(column.rows()) {
        let style =
            if blocks { solid(canvas, line, &rim, row) } else { ruled(canvas, line, &rim, row) };
        if let Some(place) = rim.named_on(row) {
            if rim.landing == Some(place) {
                canvas.fill(line, style);
                let ends = if blocks && framed { ink_on(cga::YELLOW, cga::BLACK) } else { style };
                canvas.row(line, 0, &[("»", ends)]);
                canvas.right(line, 0, "«", ends);
            }
            canvas.centre(line, 0, &rim.wheel.wedge(place).to_string(), style);
        }
    }
    for seat in 0..table.players.len() {
        let in_control = seat == table.turn && table.in_play() && table.segment == Segment::Wheel;
        let (mark, role) = if in_control { ('►', Role::Title) } else { ('-', Role::Dim) };
        let row = first + seat as i32 * rows;
        canvas.right(pointers, row as u16, &format!("{}{mark}", seat + 1), role);
    }
    canvas.clickable(column, crate::actions::SPIN);
}

/// Paints one row in the wedges' colours, and returns the style for a name on it.
fn solid(canvas: &mut Canvas, line: Rect, rim: &Rim, row: i32) -> Style {
    let ((ink, upper), (_, lower)) = (rim.colours(2 * row), rim.colours(2 * row + 1));
    if rim.at(2 * row).0 == rim.at(2 * row + 1).0 {
        canvas.fill(line, ink_on(ink, upper));
    } else {
        for x in line.x..line.right() {
            put(canvas, x, line.y, "▀", ink_on(upper, lower));
        }
    }
    ink_on(ink, upper).bold()
}

/// Rules one row if a wedge starts on it, and returns the style for a name on it.
fn ruled(canvas: &mut Canvas, line: Rect, rim: &Rim, row: i32) -> Style {
    let (place, down) = rim.at(2 * row + 1);
    let (fill, end) = if down < 2 { ("─", "┼") } else { (" ", "│") };
    let rule = format!("{end}{}{end}", fill.repeat(line.width.saturating_sub(2).into()));
    canvas.row(line, 0, &[(&rule, Role::Border)]);
    canvas.style(match rim.wheel.wedge(place) {
        _ if rim.landing == Some(place) => Role::Selected,
        Wedge::Bankrupt | Wedge::LoseATurn => Role::Bad,
        Wedge::FreeSpin => Role::Good,
        Wedge::Cash(1000..) => Role::Title,
        Wedge::Cash(_) => Role::Text,
    })
}
