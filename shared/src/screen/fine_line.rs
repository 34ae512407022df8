//! Lines that are finer than a cell.

use ratatui::{
    layout::{Position, Rect},
    style::{Color, Style},
};

use super::canvas::rgb;
use crate::{Canvas, Paint, colour::mix};

/// Marks a cell through which fine lines show, until something else is drawn there. Its ink starts
/// white, so that whatever fades the cell can be seen to fade the lines. It is the blank of braille.
pub const WINDOW: &str = "\u{2800}";
/// Unicode's bit for each dot of braille, in reading order.
const DOTS: [u32; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/// From the middle of a cell to its corner.
const CELL_REACH: f32 = 1.12;

/// A straight line with round ends, for [`Canvas::fine_lines`].
///
/// So that nothing is squashed, the page is measured in column widths both ways, and a row is two of
/// them: the cell in column 3 of row 5 runs from (3, 10) to (4, 12).
///
/// ```
/// # use diskette_shared::{Canvas, FineLine, Role};
/// fn draw_rope(canvas: &mut Canvas) {
///     canvas.fine_lines(&[FineLine::new((0.25, 0.0), (0.25, 4.0), 0.2)], Role::Accent);
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert!(example::drawn(draw_rope).starts_with("⡇\n⡇"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FineLine {
    from: (f32, f32),
    to: (f32, f32),
    width: f32,
}

impl FineLine {
    /// A line between two points, each an x and a y. From a point to itself it is a disc.
    pub const fn new(from: (f32, f32), to: (f32, f32), width: f32) -> Self {
        Self { from, to, width }
    }

    /// Its two ends.
    pub const fn ends(self) -> [(f32, f32); 2] {
        [self.from, self.to]
    }

    /// How wide it is.
    pub const fn width(self) -> f32 {
        self.width
    }

    fn span(self) -> (f32, f32) {
        (self.to.0 - self.from.0, self.to.1 - self.from.1)
    }

    fn distance_to(self, x: f32, y: f32) -> f32 {
        let (across, down) = self.span();
        let along = (x - self.from.0) * across + (y - self.from.1) * down;
        let part = (along / (across * across + down * down).max(f32::EPSILON)).clamp(0.0, 1.0);
        length(self.from.0 + across * part - x, self.from.1 + down * part - y)
    }

    /// The cells of `area` that it may touch.
    fn cells(self, area: Rect) -> impl Iterator<Item = Position> {
        let reach = CELL_REACH + self.width.max(0.5) / 2.0;
        let left = (self.from.0.min(self.to.0) - reach) as u16;
        let right = (self.from.0.max(self.to.0) + reach).ceil() as u16;
        let top = ((self.from.1.min(self.to.1) - reach) * 0.5) as u16;
        let bottom = ((self.from.1.max(self.to.1) + reach) * 0.5).ceil() as u16;
        let around = Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top));
        let is_near = move |at: &Position| {
            self.distance_to(f32::from(at.x) + 0.5, 2.0 * f32::from(at.y) + 1.0) < reach
        };
        around.intersection(area).positions().filter(is_near)
    }

    /// Whether any of it lies in a cell, to within a tenth of a column.
    fn touches(self, cell: Position) -> bool {
        let place = |step: u16, start: u16| f32::from(start) + (f32::from(step) + 0.5) / 4.0;
        let mut places = (0..32).map(|at| (place(at % 4, cell.x), place(at / 4, 2 * cell.y)));
        places.any(|(x, y)| self.distance_to(x, y) < self.width.max(0.2) / 2.0 + 0.1)
    }

    /// The dots that it covers in a cell. However thin it is, it is never broken.
    fn dots(self, cell: Position) -> u32 {
        let (across, down) = self.span();
        let thinnest = across.abs().max(down.abs()) / length(across, down).max(f32::EPSILON) / 2.0;
        let reach = self.width.max(thinnest) / 2.0;
        // A dot is slightly off true, so that a line between two takes exactly one.
        let step = |places: u8| (f32::from(places) + 0.51) * 0.5;
        let mut dots = 0;
        for (place, dot) in (0..).zip(DOTS) {
            let x = f32::from(cell.x) + step(place % 2);
            let y = 2.0 * f32::from(cell.y) + step(place / 2);
            if self.distance_to(x, y) < reach {
                dots |= dot;
            }
        }
        dots
    }
}

fn length(across: f32, down: f32) -> f32 {
    (across * across + down * down).sqrt()
}

impl Canvas<'_> {
    /// Whether [`fine_lines`](Self::fine_lines) are drawn at the display's own resolution. Ask only
    /// where a picture has a better form of its own in cells.
    pub fn has_fine_lines(&self) -> bool {
        self.look.fine_lines
    }

    /// Draws lines over whatever is there: at true resolution in a browser, and in braille dots in a
    /// terminal. Each cell that they touch keeps one colour of its own, behind them.
    pub fn fine_lines(&mut self, lines: &[FineLine], paint: impl Into<Paint>) {
        let style = self.style(paint);
        for &line in lines {
            for at in line.cells(self.area) {
                if !self.has_fine_lines() {
                    self.add_dots(at, line.dots(at), style);
                } else if line.touches(at) {
                    self.set_over(at, WINDOW, Style::reset().fg(Color::from_u32(0xffffff)));
                }
            }
            if self.has_fine_lines() {
                self.lines.push((line, style.fg.unwrap_or(self.look.inks.ink)));
            }
        }
    }

    fn add_dots(&mut self, at: Position, dots: u32, style: Style) {
        if dots == 0 {
            return;
        }
        let there = self.buffer[at].symbol().chars().next().map_or(0, u32::from);
        let braille = if there >> 8 == 0x28 { there } else { 0x2800 };
        let symbol = char::from_u32(braille | dots).unwrap_or(' ');
        self.set_over(at, symbol.encode_utf8(&mut [0; 4]), style);
    }

    /// Replaces a cell's symbol. A block was part of a picture, and leaves its colour behind.
    fn set_over(&mut self, at: Position, symbol: &str, style: Style) {
        let has_shades = self.has_shades();
        let cell = &mut self.buffer[at];
        let behind = match (rgb(cell.fg), rgb(cell.bg)) {
            _ if !("\u{2580}".."\u{25a0}").contains(&cell.symbol()) => cell.bg,
            (Some(ink), Some(paper)) if has_shades => Color::from_u32(mix(ink, paper, 50)),
            _ => cell.fg,
        };
        cell.set_symbol(symbol).set_style(style).set_bg(behind);
    }
}
