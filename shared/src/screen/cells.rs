//! Writing to cells. Copying a whole one is several times quicker than setting its symbol from text.

use std::mem;

use ratatui::{buffer::Cell, style::Style};

/// A cell for each ASCII character from the space on.
pub(super) static PRINTABLE: [Cell; 95] = {
    let mut rest = r##" !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;
    let mut cells = [Cell::EMPTY; 95];
    let mut at = 0;
    while at < cells.len() {
        let (first, others) = rest.split_at(1);
        // A constant cannot drop the empty cell.
        mem::forget(mem::replace(&mut cells[at], Cell::new(first)));
        rest = others;
        at += 1;
    }
    cells
};

/// Gives a cell the symbol of another, and lays a style over its own.
#[inline]
pub(super) fn write(cell: &mut Cell, symbol: &Cell, style: Style) {
    let Cell { fg, bg, modifier, .. } = mem::replace(cell, symbol.clone());
    cell.set_fg(fg).set_bg(bg).modifier = modifier;
    cell.set_style(style);
}

#[test]
fn each_printable_cell_holds_its_own_character() {
    let symbols: String = PRINTABLE.iter().map(Cell::symbol).collect();
    assert_eq!(symbols, (' '..='~').collect::<String>());
}
