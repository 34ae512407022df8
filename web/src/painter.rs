//! Painting the cells that have changed onto a canvas.

use diskette::{
    FinePicture,
    colour::mix,
    ratatui::{
        buffer::{Buffer, Cell},
        layout::Position,
        style::{Color, Modifier},
    },
    text,
};
use wasm_bindgen::prelude::*;

use crate::glyphs::{CellSize, Patch};

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = fillRect)]
    fn fill_rect(x: u32, y: u32, width: u32, height: u32, colour: u32, opacity: f32);
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(text: &str, x: u32, y: u32, width: u32, colour: u32, is_bold: bool);
    /// Each rectangle is four numbers, and each line six: its ends, its width and its colour.
    #[wasm_bindgen(js_name = drawLines)]
    fn draw_lines(within: &[u32], lines: &[f64]);
}

/// The `terminal` theme's own colours, which a browser has to choose for it.
const INK: u32 = 0xd4d6e4;
const PAPER: u32 = 0x0e1020;
const SIXTEEN: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xd04040),
    (Color::Green, 0x40b048),
    (Color::Yellow, 0xc0a030),
    (Color::Blue, 0x4868e0),
    (Color::Magenta, 0xb050c0),
    (Color::Cyan, 0x38b0c0),
    (Color::Gray, 0xc0c0c0),
    (Color::DarkGray, 0x787878),
    (Color::LightRed, 0xff7068),
    (Color::LightGreen, 0x70e878),
    (Color::LightYellow, 0xffe860),
    (Color::LightBlue, 0x80a0ff),
    (Color::LightMagenta, 0xf088ff),
    (Color::LightCyan, 0x70f0ff),
    (Color::White, 0xffffff),
];

/// One whole picture.
#[derive(Default)]
pub struct Frame {
    pub cells: Buffer,
    pub size: CellSize,
    pub cursor: Option<Position>,
    pub fine: FinePicture,
}

impl Frame {
    /// Paints whatever differs from the frame that the canvas holds.
    pub fn paint_over(&self, old: &Self) {
        let is_alike = self.cells.area == old.cells.area && self.size == old.size;
        let has_lines = !self.fine.lines.is_empty() || !old.fine.lines.is_empty();
        if is_alike && self.cells == old.cells && self.cursor == old.cursor && self.fine == old.fine
        {
            return;
        }
        let columns = usize::from(self.cells.area.width).max(1);
        for (y, row) in (0..).zip(self.cells.content.chunks(columns)) {
            let has_cursor = [self.cursor, old.cursor].iter().flatten().any(|at| at.y == y);
            if !is_alike || has_lines || has_cursor {
                self.paint_row(y, row);
                continue;
            }
            let before = &old.cells.content[usize::from(y) * columns..][..columns];
            let changed = || (0..).zip(row.iter().zip(before)).filter(|(_, (new, old))| new != old);
            // A letter may lean into the next cell, so its whole row is painted again.
            if changed().any(|(_, (new, old))| is_a_letter(new) || is_a_letter(old)) {
                self.paint_row(y, row);
                continue;
            }
            for (x, (cell, _)) in changed() {
                self.fill(Position { x, y }, 1, colours(cell).1, 1.0);
                self.paint_symbol(Position { x, y }, cell);
            }
        }
        self.paint_lines();
        if let Some(at) = self.cursor.filter(|&at| self.cells.area.contains(at)) {
            let bar = Patch {
                left: 0,
                top: 1,
                right: self.size.width.div_ceil(6),
                bottom: self.size.height - 1,
                ink: 100,
            };
            self.paint_patch(at, bar, colours(&self.cells[at]));
        }
    }

    fn paint_row(&self, y: u16, row: &[Cell]) {
        let mut x = 0;
        for run in row.chunk_by(|one, other| colours(one).1 == colours(other).1) {
            self.fill(Position { x, y }, run.len() as u32, colours(&run[0]).1, 1.0);
            x += run.len() as u16;
        }
        for (x, cell) in (0..).zip(row) {
            self.paint_symbol(Position { x, y }, cell);
        }
    }

    fn paint_symbol(&self, at: Position, cell: &Cell) {
        let (ink, paper) = colours(cell);
        let first = cell.symbol().chars().next().unwrap_or(' ');
        let Some(patches) = self.size.patches(first) else {
            let (x, y) = self.corner(at);
            let width = self.size.width * text::width(cell.symbol()) as u32;
            draw_text(cell.symbol(), x, y, width, ink, cell.modifier.contains(Modifier::BOLD));
            return self.underline(at, cell);
        };
        for patch in patches.into_iter().filter(|_| ink != paper) {
            self.paint_patch(at, patch, (ink, paper));
        }
        self.underline(at, cell);
    }

    fn underline(&self, at: Position, cell: &Cell) {
        if cell.modifier.contains(Modifier::UNDERLINED) {
            let CellSize { width, height } = self.size;
            let line = Patch {
                left: 0,
                top: height - height.div_ceil(16),
                right: width,
                bottom: height,
                ink: 100,
            };
            self.paint_patch(at, line, colours(cell));
        }
    }

    fn paint_patch(&self, at: Position, patch: Patch, (ink, paper): (u32, u32)) {
        let (x, y) = self.corner(at);
        let width = patch.right - patch.left;
        let height = patch.bottom - patch.top;
        fill_rect(x + patch.left, y + patch.top, width, height, mix(paper, ink, patch.ink), 1.0);
    }

    fn paint_lines(&self) {
        if self.fine.lines.is_empty() {
            return;
        }
        let mut within = Vec::new();
        for run in
            self.fine.cells.chunk_by(|(one, _), (next, _)| one.y == next.y && one.x + 1 == next.x)
        {
            let (x, y) = self.corner(run[0].0);
            within.extend([x, y, run.len() as u32 * self.size.width, self.size.height]);
        }
        let pixels = |length: f32| f64::from(length) * f64::from(self.size.width);
        let mut lines = Vec::new();
        for &(line, colour) in &self.fine.lines {
            let [from, to] = line.ends();
            lines.extend([from.0, from.1, to.0, to.1, line.width()].map(pixels));
            lines.push(rgb(colour, INK).into());
        }
        draw_lines(&within, &lines);
        for &(at, opacity) in self.fine.cells.iter().filter(|(_, opacity)| *opacity < u8::MAX) {
            self.fill(at, 1, colours(&self.cells[at]).1, 1.0 - f32::from(opacity) / 255.0);
        }
    }

    fn fill(&self, at: Position, columns: u32, colour: u32, opacity: f32) {
        let (x, y) = self.corner(at);
        fill_rect(x, y, columns * self.size.width, self.size.height, colour, opacity);
    }

    fn corner(&self, at: Position) -> (u32, u32) {
        (u32::from(at.x) * self.size.width, u32::from(at.y) * self.size.height)
    }
}

fn is_a_letter(cell: &Cell) -> bool {
    cell.symbol() != " " && !("\u{2580}".."\u{25a0}").contains(&cell.symbol())
}

/// A cell's ink and paper.
fn colours(cell: &Cell) -> (u32, u32) {
    let mut ink = rgb(cell.fg, INK);
    let paper = rgb(cell.bg, PAPER);
    if cell.modifier.contains(Modifier::DIM) {
        ink = mix(ink, paper, 45);
    }
    if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
}

fn rgb(colour: Color, default: u32) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
        Color::Indexed(index @ ..16) => SIXTEEN[usize::from(index)].1,
        Color::Indexed(index @ 232..) => 0x010101 * u32::from(8 + 10 * (index - 232)),
        Color::Indexed(index) => {
            let cube = index - 16;
            u32::from_be_bytes([0, level(cube / 36), level(cube / 6 % 6), level(cube % 6)])
        }
        named => SIXTEEN.iter().find(|(own, _)| *own == named).map_or(default, |(_, rgb)| *rgb),
    }
}
