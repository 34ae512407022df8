//! Turning a page into the fewest escape codes.
//!
//! This stands in for ratatui's own terminal, which sends more bytes and takes longer.

use std::io::Write;

use diskette_shared::{
    engine::hash,
    ratatui::{
        buffer::Buffer,
        layout::{Position, Size},
        style::{Color, Modifier},
    },
    text,
};

use crate::theme::{ColourMapper, Pen, ansi_index, is_a_line_or_a_block};

/// Terminals that know these show a frame all at once, without flicker.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// A cell on the terminal. It is half the size of ratatui's, and so quicker to go through.
#[derive(Clone, Copy, Default)]
struct Shown {
    /// Stands for the symbol.
    key: u64,
    pen: Pen,
    is_wide: bool,
}

fn key_of(symbol: &str) -> u64 {
    match *symbol.as_bytes() {
        [only] => only.into(),
        [first, second, third] => u32::from_le_bytes([first, second, third, 0]).into(),
        ref bytes => hash(bytes),
    }
}

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows, unless that is unknown.
    shown: Option<(Size, Vec<Shown>)>,
    cursor: Option<Position>,
    /// Where the next character would land, and in what colours.
    at: Option<Position>,
    pen: Pen,
    codes: Vec<u8>,
}

impl Painter {
    /// The next page is sent whole.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The cursor may have been moved.
    pub fn forget_place(&mut self) {
        self.at = None;
    }

    /// The codes that bring the terminal to this page, as `mapper` would have it.
    pub fn paint(
        &mut self,
        page: &Buffer,
        mapper: ColourMapper,
        cursor: Option<Position>,
    ) -> &[u8] {
        self.codes.clear();
        self.codes.extend(BEGIN_FRAME);
        let size = page.area.as_size();
        let known = self.shown.take_if(|(own, _)| *own == size).map(|(_, shown)| shown);
        let whole = known.is_none();
        let mut shown = known.unwrap_or_else(|| vec![Shown::default(); page.content.len()]);
        if whole {
            self.codes.extend(b"\x1b[0m\x1b[?25l\x1b[2J");
            self.pen = Pen::default();
            self.at = None;
            self.cursor = None;
        }
        let columns = usize::from(page.area.width.max(1));
        let rows = page.content.chunks(columns).zip(shown.chunks_mut(columns));
        for (y, (row, old)) in (0..).zip(rows) {
            self.paint_row(y, mapper.row(row), old);
        }
        self.shown = Some((size, shown));

        if let Some(cursor) = cursor {
            self.move_to(cursor);
        }
        if cursor.is_some() != std::mem::replace(&mut self.cursor, cursor).is_some() {
            self.codes.extend(if cursor.is_some() { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
        if self.codes == BEGIN_FRAME {
            return &[];
        }
        self.codes.extend(END_FRAME);
        &self.codes
    }

    fn paint_row<'a>(
        &mut self,
        y: u16,
        row: impl Iterator<Item = (&'a str, Pen)>,
        old: &mut [Shown],
    ) {
        // A wide character covers the cell after it, which must be painted afresh once it has gone.
        let mut covered = false;
        let mut uncovered = false;
        for (x, ((symbol, pen), old)) in (0..).zip(row.zip(old)) {
            let stale = std::mem::take(&mut uncovered);
            let key = key_of(symbol);
            if key == old.key && pen == old.pen && !stale && !covered {
                continue;
            }
            uncovered = old.is_wide;
            *old = Shown { key, pen, is_wide: is_wide(symbol) };
            if std::mem::take(&mut covered) {
                continue;
            }
            covered = old.is_wide;
            self.write(Position::new(x, y), symbol, pen);
        }
    }

    fn write(&mut self, at: Position, symbol: &str, mut pen: Pen) {
        if symbol == " " && !pen.attributes.intersects(Modifier::REVERSED | Modifier::UNDERLINED) {
            pen.ink = self.pen.ink;
        }
        self.move_to(at);
        self.change_pen(pen);
        self.codes.extend(symbol.as_bytes());
        // Terminals disagree on the widths of the rarer characters, so after one the place is unknown.
        let sure = symbol.len() == 1
            || is_a_line_or_a_block(symbol)
            || (symbol.len() == 3
                && ("\u{2190}".."\u{2900}").contains(&symbol)
                && !is_wide(symbol));
        self.at = if sure { Some(Position::new(at.x + 1, at.y)) } else { None };
    }

    fn move_to(&mut self, to: Position) {
        match self.at.replace(to) {
            Some(at) if at == to => {}
            Some(at) if at.y == to.y && at.x < to.x => {
                _ = write!(self.codes, "\x1b[{}C", to.x - at.x)
            }
            _ => _ = write!(self.codes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn change_pen(&mut self, pen: Pen) {
        if pen == self.pen {
            return;
        }
        self.codes.extend(b"\x1b[");
        if !pen.attributes.contains(self.pen.attributes) {
            self.numbers(&[0]);
            self.pen = Pen::default();
        }
        for (attribute, code) in ATTRIBUTES {
            if (pen.attributes - self.pen.attributes).contains(attribute) {
                self.numbers(&[code]);
            }
        }
        for (colour, was, base) in [(pen.ink, self.pen.ink, 30), (pen.paper, self.pen.paper, 40)] {
            match (colour, ansi_index(colour)) {
                _ if colour == was => {}
                (_, Some(index)) => self.numbers(&[base + index % 8 + index / 8 * 60]),
                (Color::Rgb(red, green, blue), _) => self.numbers(&[base + 8, 2, red, green, blue]),
                (Color::Indexed(index), _) => self.numbers(&[base + 8, 5, index]),
                _ => self.numbers(&[base + 9]),
            }
        }
        // The last semicolon becomes the final letter; if nothing was listed, nothing is sent.
        match self.codes.pop() {
            Some(b';') => self.codes.push(b'm'),
            _ => _ = self.codes.pop(),
        }
        self.pen = pen;
    }

    /// Writes each with a semicolon after it. A picture has thousands, and `write!` is slow.
    fn numbers(&mut self, numbers: &[u8]) {
        for number in numbers {
            let digits = [b'0' + number / 100, b'0' + number / 10 % 10, b'0' + number % 10, b';'];
            self.codes.extend(&digits[usize::from(*number < 100) + usize::from(*number < 10)..]);
        }
    }
}

fn is_wide(symbol: &str) -> bool {
    // Nothing below U+1100 is wide, and neither are lines and blocks.
    symbol.len() >= 3 && !is_a_line_or_a_block(symbol) && text::width(symbol) > 1
}

#[cfg(test)]
mod tests {
    use diskette_shared::{
        Dice,
        ratatui::{layout::Rect, style::Style},
    };

    use super::*;
    use crate::theme::{Colours, Theme};

    #[test]
    fn a_terminal_ends_up_showing_each_page_whatever_it_showed_before() {
        const WORDS: [&str; 7] = ["a", "word", "漢字", "e\u{301}", "▀▄", "  ", "字"];
        let mut dice = Dice::new(1);
        let mut painter = Painter::default();
        let mapper = ColourMapper::new(Theme::Period, Colours::True, false);
        let mut terminal = vt100::Parser::new(3, 12, 0);
        for _ in 0..2000 {
            let mut page = Buffer::empty(Rect::new(0, 0, 12, 3));
            for y in 0..3 {
                let line: String = (0..4).map(|_| WORDS[dice.below(WORDS.len())]).collect();
                let colour = Color::Rgb(dice.below(2) as u8 * 200, 7, 45);
                page.set_stringn(0, y, line, 11, Style::new().bg(colour));
            }
            terminal.process(painter.paint(&page, mapper, None));
            for at in page.area.positions() {
                let (cell, seen) = (&page[at], terminal.screen().cell(at.y, at.x).unwrap());
                assert_eq!(seen.contents().trim(), cell.symbol().trim());
                if let Color::Rgb(red, green, blue) = cell.bg {
                    assert_eq!(seen.bgcolor(), vt100::Color::Rgb(red, green, blue));
                }
            }
            assert!(painter.paint(&page, mapper, None).is_empty());
        }
    }
}
