//! The cloth, and the stones at rest on it.

use diskette_shared::{
    Canvas, Role,
    ratatui::{
        layout::{Margin, Rect},
        style::{Color, Style},
    },
    widgets::Pixels,
};

use super::{
    colours,
    geometry::Pose,
    stitches,
    stone::{self, Face},
};
use crate::rules::{Casting, Square, Stone};

/// Marks a stone that fell face down and has been turned over.
pub const TURNED: &str = "#";

/// Where the cloth is on the page.
#[derive(Clone, Copy)]
pub struct Cloth {
    /// The 25 squares, without the hem.
    pub squares: Rect,
    /// The same with the hem, of which a short page may lose the top and the bottom.
    pub whole: Rect,
}

impl Cloth {
    /// How many columns a cloth takes if each square has this many rows.
    pub fn width(side: u16) -> u16 {
        10 * side + 2
    }

    /// A cloth at the left of `area`, half-way down.
    pub fn new(area: Rect, side: u16) -> Self {
        let top = area.y + area.height.saturating_sub(5 * side) / 2;
        let squares = Rect::new(area.x + 1, top, 10 * side, 5 * side);
        Self { squares, whole: squares.outer(Margin::new(1, 1)).intersection(area) }
    }

    pub fn square(self, square: Square) -> Rect {
        let (width, height) = (self.squares.width / 5, self.squares.height / 5);
        let (across, down) = (u16::from(square.column - 1), u16::from(square.row - 1));
        Rect::new(self.squares.x + across * width, self.squares.y + down * height, width, height)
    }

    /// How a stone lies once it has settled, with a little cloth between it and its neighbours.
    pub fn pose(self, stone: Stone) -> Pose {
        let pose = Pose::within(self.square(stone.square), stone.angle);
        Pose { radius: pose.radius * 0.92 + 0.25, ..pose }
    }

    /// The cloth with these stones at rest on it, and the light on the one being read.
    pub fn draw(self, canvas: &mut Canvas, casting: &Casting, stones: &[Stone]) {
        self.spread(canvas, stones);
        for &stone in stones {
            self.lay(canvas, casting, stone);
        }
        let open = stones.iter().find(|&&stone| casting.page_of(stone) == Some(casting.page()));
        if let Some(&open) = open.filter(|_| is_shaded(canvas)) {
            let partners = casting.cast().partners(open);
            for square in Square::all().filter(|&square| square != open.square) {
                let is_partner = partners.iter().any(|partner| partner.square == square);
                dim(
                    canvas,
                    self.square(square),
                    if is_partner { [92, 88, 84] } else { [70, 63, 58] },
                );
            }
        }
    }

    /// The cloth alone. Each square that no stone will cover shows its importance.
    pub fn spread(self, canvas: &mut Canvas, stones: &[Stone]) {
        self.hem(canvas);
        for square in Square::all() {
            let area = self.square(square);
            dye(canvas, area, colours::square(square));
            if stones.iter().any(|stone| stone.square == square) {
                continue;
            }
            if canvas.has_blocks() {
                let mut figure = Pixels::new(area.width, area.width);
                let thread = if canvas.has_shades() {
                    colours::stitches(square)
                } else {
                    colours::plain_stitches(square, canvas.has_hues())
                };
                for (x, y) in stitches::of(square.importance(), area.height.into()) {
                    figure.set(x, y, thread);
                }
                figure.draw(canvas, area);
            } else {
                let pips = ["·", "··", "···"][square.importance() as usize - 1];
                canvas.centre(area, (area.height - 1) / 2, pips, Role::Border);
            }
        }
    }

    fn hem(self, canvas: &mut Canvas) {
        let Self { squares, whole } = self;
        let level = match (canvas.is_ascii(), canvas.has_colour()) {
            (true, _) => ["/\\", "\\/"],
            (false, true) => ["▞▚", "▚▞"],
            (false, false) => ["──", "──"],
        };
        let (ends, side) = match (canvas.is_ascii(), canvas.has_colour()) {
            (true, _) => (["+"; 4], [":", ":"]),
            (false, true) => (["█"; 4], ["▚", "▞"]),
            (false, false) => (["┌", "┐", "└", "┘"], ["│", "│"]),
        };
        dye(canvas, whole, colours::HEM);
        let style = stitched(canvas, colours::BRAID, colours::HEM);
        for y in whole.top()..whole.bottom() {
            let [left, right] = if (squares.top()..squares.bottom()).contains(&y) {
                side
            } else {
                let edge = usize::from(y > squares.y);
                canvas.print(squares.x, y, &level[edge].repeat((squares.width / 2).into()), style);
                [ends[2 * edge], ends[2 * edge + 1]]
            };
            canvas.print(whole.x, y, left, style);
            canvas.print(squares.right(), y, right, style);
        }
    }

    /// A stone at rest, with its marks in the corners of the square, which an octagon leaves free.
    fn lay(self, canvas: &mut Canvas, casting: &Casting, stone: Stone) {
        let (area, page) = (self.square(stone.square), casting.page_of(stone));
        let is_open = page == Some(casting.page());
        let (ink, ground) = if is_open && !is_shaded(canvas) {
            (colours::GROOVE, colours::LIT_SQUARE)
        } else {
            (colours::PALE_YELLOW, colours::square(stone.square))
        };
        dye(canvas, area, ground);
        let face = if casting.shows(stone) { Face::Front(stone.rune) } else { Face::Back };
        stone::draw(canvas, self.pose(stone), face);

        let mark = stitched(canvas, ink, ground);
        let foot = area.height - 1;
        canvas.row(area, 0, &[(arrow(canvas, stone.angle), mark.bold())]);
        if canvas.is_ascii() && area.height >= 7 && casting.shows(stone) {
            canvas.centre(area, foot, &format!(" {} ", stone.rune.lore().title), Role::Title);
        }
        if let Some(page) = page {
            canvas.row(area, foot, &[(&page.to_string(), mark)]);
            canvas.right(area, 0, if stone.face_up { "" } else { TURNED }, mark);
        }
        if is_open && canvas.has_blocks() {
            canvas.right(area, foot, "◄", mark);
        } else if is_open {
            let selected = canvas.style(Role::Selected);
            canvas.buffer().set_style(area, selected);
        }
    }
}

/// Where a stone's head points, to the nearest quarter turn: its lie, at a glance.
pub fn arrow(canvas: &Canvas, angle: u16) -> &'static str {
    let arrows =
        if canvas.is_ascii() { ["^", ">", "v", "<"] } else { ["↑", "→", "↓", "←"] };
    arrows[usize::from((angle + 45) / 90 % 4)]
}

/// The style of words sewn on the hem.
pub fn label(canvas: &Canvas) -> Style {
    stitched(canvas, colours::YELLOW, colours::HEM).bold()
}

/// Lowers the red, green and blue of `area` to so many parts in a hundred.
fn dim(canvas: &mut Canvas, area: Rect, light: [u16; 3]) {
    let lower = |channel: u8, at: usize| (u16::from(channel) * light[at] / 100) as u8;
    for at in area.intersection(canvas.area()).positions() {
        let cell = &mut canvas.buffer()[at];
        for colour in [&mut cell.fg, &mut cell.bg] {
            if let Color::Rgb(red, green, blue) = *colour {
                *colour = Color::Rgb(lower(red, 0), lower(green, 1), lower(blue, 2));
            }
        }
    }
}

fn is_shaded(canvas: &Canvas) -> bool {
    canvas.has_blocks() && canvas.has_shades()
}

fn dye(canvas: &mut Canvas, area: Rect, colour: u32) {
    if canvas.has_blocks() {
        canvas.fill(area, Style::new().bg(Color::from_u32(colour)));
    }
}

/// The style of something stitched on the cloth.
fn stitched(canvas: &Canvas, thread: u32, ground: u32) -> Style {
    if canvas.has_blocks() {
        canvas.hue(thread).bg(Color::from_u32(ground))
    } else {
        canvas.style(Role::Border)
    }
}
