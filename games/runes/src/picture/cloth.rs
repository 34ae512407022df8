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
use crate::{
    rules::{Casting, Norn, Square, Stone},
    words,
};

/// Marks a stone that fell face down and has been turned over.
pub const TURNED: &str = "#";

/// The fewest rows in a square for a rune that is turned to any angle to be known at a glance.
const TRUE_ANGLES_FROM: u16 = 7;

/// Where the cloth is on the page.
#[derive(Clone, Copy)]
pub struct Cloth {
    /// The squares in view, without the hem.
    squares: Rect,
    /// The same with the hem, of which a short page may lose the top and the bottom.
    pub whole: Rect,
    /// The top left square in view, and how many there are each way.
    first: Square,
    span: u8,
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
        let whole = squares.outer(Margin::new(1, 1)).intersection(area);
        Self { squares, whole, first: Square { row: 1, column: 1 }, span: 5 }
    }

    /// Whether the stones are too small here to be drawn at their true angles.
    pub fn is_far(self, canvas: &Canvas) -> bool {
        self.side() < TRUE_ANGLES_FROM && !canvas.is_ascii() && !canvas.has_fine_lines()
    }

    /// Just the nine squares round this one, in the same room but for its last row.
    pub fn closer_to(self, square: Square) -> Self {
        let room = Rect { height: self.whole.height.saturating_sub(1), ..self.whole };
        let side = (room.height / 3).min(room.width / 6).max(1);
        let x = room.x + room.width.saturating_sub(6 * side) / 2;
        let y = room.y + room.height.saturating_sub(3 * side).div_ceil(2);
        let first =
            Square { row: square.row.clamp(2, 4) - 1, column: square.column.clamp(2, 4) - 1 };
        Self { squares: Rect::new(x, y, 6 * side, 3 * side), first, span: 3, ..self }
    }

    /// The rows in each square.
    fn side(self) -> u16 {
        self.squares.height / u16::from(self.span)
    }

    fn is_close(self) -> bool {
        self.span < 5
    }

    pub fn shows(self, square: Square) -> bool {
        let is_within = |place: u8, first: u8| (first..first + self.span).contains(&place);
        is_within(square.row, self.first.row) && is_within(square.column, self.first.column)
    }

    /// Where a square is, if it is [in view](Self::shows).
    pub fn square(self, square: Square) -> Rect {
        let side = self.side();
        let across = u16::from(square.column.saturating_sub(self.first.column));
        let down = u16::from(square.row.saturating_sub(self.first.row));
        Rect::new(self.squares.x + across * 2 * side, self.squares.y + down * side, 2 * side, side)
    }

    fn in_view(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.shows(square))
    }

    /// How a stone lies once it has settled, with a little cloth between it and its neighbours.
    pub fn pose(self, stone: Stone) -> Pose {
        let pose = Pose::within(self.square(stone.square), stone.angle);
        Pose { radius: pose.radius * 0.92 + 0.25, ..pose }
    }

    /// The cloth with these stones at rest on it, and the light on the one being read.
    pub fn draw(self, canvas: &mut Canvas, casting: &Casting, stones: &[Stone]) {
        self.spread(canvas, stones);
        for &stone in stones.iter().filter(|stone| self.shows(stone.square)) {
            self.lay(canvas, casting, stone);
        }
        let open = stones.iter().find(|&&stone| casting.page_of(stone) == Some(casting.page()));
        if let Some(&open) = open.filter(|_| is_shaded(canvas)) {
            let partners = casting.cast().partners(open);
            for square in self.in_view().filter(|&square| square != open.square) {
                let is_partner = partners.iter().any(|partner| partner.square == square);
                dim(
                    canvas,
                    self.square(square),
                    if is_partner { [92, 88, 84] } else { [70, 63, 58] },
                );
            }
        }
        if !casting.cast().spread.is_scattered() {
            self.name_the_norns(canvas);
        }
        self.legend(canvas, casting, stones);
    }

    /// Writes each Norn's name and time above her square.
    fn name_the_norns(self, canvas: &mut Canvas) {
        for norn in Norn::ALL {
            let above = self.square(Square { row: 2, ..norn.square() });
            let lines = [words::tense(norn).to_uppercase(), words::norn_name(norn).to_owned()];
            for (row, line) in (0..above.height).rev().zip(lines) {
                canvas.centre(above, row, &format!("{line:^10}"), label(canvas));
            }
        }
    }

    /// Between small stones the mark would run into a neighbour's arrow, so it is left off.
    fn marks_as_turned(self, canvas: &Canvas, casting: &Casting, stone: Stone) -> bool {
        !stone.face_up && casting.shows(stone) && !self.is_far(canvas)
    }

    /// Says on the hem what the marks beside the stones mean.
    fn legend(self, canvas: &mut Canvas, casting: &Casting, stones: &[Stone]) {
        if stones.is_empty() || self.whole.bottom() <= self.squares.bottom() {
            return;
        }
        let is_turned = |&stone: &Stone| {
            self.shows(stone.square) && self.marks_as_turned(canvas, casting, stone)
        };
        let arrow = arrow(canvas, 0);
        let legend = match (stones.iter().any(is_turned), self.whole.width) {
            (false, _) => format!(" {arrow} points to the rune's head "),
            (true, ..38) => format!(" {arrow} its head  {TURNED} fell face down "),
            (true, _) => format!(" {arrow} the rune's head  {TURNED} fell face down "),
        };
        let style = stitched(canvas, colours::PALE_YELLOW, colours::HEM);
        canvas.centre(self.whole, self.whole.height - 1, &legend, style);
    }

    /// The cloth alone. Each square that no stone will cover shows its importance.
    pub fn spread(self, canvas: &mut Canvas, stones: &[Stone]) {
        self.hem(canvas);
        for square in self.in_view() {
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
        let Self { squares, whole, .. } = self;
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
                let stitches = level[edge].repeat((whole.width / 2).saturating_sub(1).into());
                canvas.print(whole.x + 1, y, &stitches, style);
                [ends[2 * edge], ends[2 * edge + 1]]
            };
            canvas.print(whole.x, y, left, style);
            canvas.print(whole.right().saturating_sub(1), y, right, style);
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
        let arrow = arrow(canvas, stone.angle);
        let title = if casting.shows(stone) { stone.rune.lore().title.as_str() } else { "" };
        if self.is_close() && area.height >= TRUE_ANGLES_FROM {
            let caption = format!("{title} {arrow}");
            // Below the Norns' stones the cloth is bare, so the caption need not cover them.
            let lower = u16::from(!casting.cast().spread.is_scattered());
            let line = Rect { y: area.y + foot + lower, height: 1, ..area };
            canvas.centre(line, 0, &format!(" {} ", caption.trim_start()), mark.bold());
        } else {
            canvas.row(area, 0, &[(arrow, mark.bold())]);
            if canvas.is_ascii() && area.height >= TRUE_ANGLES_FROM && !title.is_empty() {
                canvas.centre(area, foot, &format!(" {title} "), Role::Title);
            }
        }
        if let Some(page) = page {
            canvas.row(area, foot, &[(&page.to_string(), mark)]);
        }
        if self.marks_as_turned(canvas, casting, stone) {
            canvas.right(area, 0, TURNED, mark);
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
