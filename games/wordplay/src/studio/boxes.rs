//! One box of the board: in colour, or as an outline where there are no blocks to paint with.

use diskette_shared::{
    Canvas, Role,
    ratatui::layout::{Margin, Rect},
};
use unicode_normalization::UnicodeNormalization;

use super::{
    board::{Face, Scale},
    font::{self, Glyph},
    ink_on, put,
};
use crate::cga;

pub const BACKDROP: u32 = cga::CYAN;
const SPARE_BOX: u32 = 0x009494;

pub fn solid(canvas: &mut Canvas, cells: Rect, scale: Scale, face: Face) {
    let (ink, colour, c) = match face {
        Face::Absent => return,
        Face::Spare if scale <= Scale::Small => (cga::BLUE, BACKDROP, '·'),
        Face::Spare if !canvas.has_shades() => return stipple(canvas, cells, scale),
        Face::Spare => (cga::BLACK, SPARE_BOX, ' '),
        Face::Hidden => (cga::DARK_GREY, cga::BLACK, '_'),
        Face::Lit => (cga::BLACK, cga::YELLOW, ' '),
        Face::Turning => (cga::BLACK, cga::WHITE, ' '),
        Face::Shown(c) => (cga::BLACK, cga::WHITE, c),
        Face::Pencilled(c) => (cga::BLACK, cga::YELLOW, c),
        Face::Disputed(c) => (cga::WHITE, cga::RED, c),
    };
    let edge_on = Rect { x: cells.x + cells.width / 2, width: 1, ..cells };
    let cells = match scale {
        _ if face == Face::Turning => edge_on,
        // A letter borrows the gaps beside its box for a margin.
        Scale::Slender if c != ' ' && face != Face::Hidden => {
            Rect { x: cells.x - 1, width: cells.width + 2, ..cells }
        }
        _ => cells,
    };
    let (body, edge) = (ink_on(ink, colour).bold(), ink_on(colour, BACKDROP));
    canvas.fill(cells, body);
    match scale {
        Scale::Small if face != Face::Turning => {
            put(canvas, cells.x, cells.y, "▐", edge);
            put(canvas, cells.right() - 1, cells.y, "▌", edge);
        }
        Scale::Medium | Scale::Slender | Scale::Giant => {
            for x in cells.x..cells.right() {
                put(canvas, x, cells.y, "▄", edge.not_bold());
                put(canvas, x, cells.bottom() - 1, "▀", edge.not_bold());
            }
        }
        Scale::Tiny | Scale::Small | Scale::Large => {}
    }
    // A character that the font lacks is written small, and never as a tall one that is like it.
    if scale >= Scale::Slender
        && c != ' '
        && let Some(glyph) = Glyph::of(c)
    {
        tall_letter(canvas, cells, glyph, ink, colour);
    } else {
        let (x, y) = (cells.x + cells.width / 2, cells.y + cells.height / 2);
        canvas.print(x, y, c.encode_utf8(&mut [0; 4]), body);
    }
}

/// Draws a letter on a giant box. Its accents reach into the half rows at the top and the bottom.
fn tall_letter(canvas: &mut Canvas, cells: Rect, glyph: Glyph, ink: u32, ground: u32) {
    let (last, on_edge) = (cells.height - 1, ink_on(ink, BACKDROP));
    for (row, x) in (0..=last).flat_map(|row| (0..font::WIDTH).map(move |x| (row, x))) {
        let cell = glyph.cell(x, 2 * i32::from(row) - 1);
        let is_edge = row == 0 || row == last;
        if !is_edge || cell != " " {
            let style = if is_edge { on_edge } else { ink_on(ink, ground) };
            put(canvas, cells.x + 1 + x, cells.y + row, cell, style.not_bold());
        }
    }
}

/// A spare box where there is no darker shade to paint it in.
fn stipple(canvas: &mut Canvas, cells: Rect, scale: Scale) {
    let cells = cells.inner(Margin::new(0, (scale != Scale::Large).into()));
    for at in cells.positions() {
        put(canvas, at.x, at.y, "░", ink_on(cga::BLACK, BACKDROP));
    }
}

pub fn outline(canvas: &mut Canvas, cells: Rect, face: Face) {
    let (x, y) = (cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2);
    let (c, role) = match face {
        Face::Absent => return,
        Face::Spare => ('·', Role::Dim),
        Face::Hidden => ('_', Role::Text),
        Face::Lit => (' ', Role::Selected),
        Face::Turning => ('|', Role::Strong),
        Face::Shown(c) => (c, Role::Title),
        Face::Pencilled(c) => (c, Role::Selected),
        Face::Disputed(c) => (c, Role::Bad),
    };
    let is_boxed = face != Face::Spare && cells.width > 1;
    if is_boxed && cells.height == 1 {
        canvas.print(cells.x, y, "[ ]", Role::Border);
    } else if is_boxed {
        canvas.panel(Rect { height: (cells.height - 1) | 1, ..cells }, "");
    }
    canvas.print(x, y, c.encode_utf8(&mut [0; 4]), role);
    // In ASCII the launcher drops an accent, so a sign for it goes above the letter or beside it.
    if let Some(accent) = accent_in_ascii(c).filter(|_| canvas.is_ascii()) {
        let (x, y) = if cells.height > 1 { (x, y - 1) } else { (x + 1, y) };
        canvas.print(x, y, accent, role);
    }
}

fn accent_in_ascii(c: char) -> Option<&'static str> {
    Some(match c.nfd().nth(1)? {
        '\u{300}' => "`",
        '\u{301}' => "'",
        '\u{302}' => "^",
        '\u{303}' => "~",
        '\u{308}' => "\"",
        '\u{327}' | '\u{328}' => ",",
        _ => "*",
    })
}
