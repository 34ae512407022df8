//! The small pixel pictures that give rooms their landmarks.

use super::{CELL, Cell, Edge, reader::Line};

/// A picture from `decor.txt`, such as a well or a tombstone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decor {
    /// Its name in the land's files.
    pub name: &'static str,
    /// Whether it stops a walker.
    pub solid: bool,
    /// Whether it has a flame or running water in it.
    pub moves: bool,
    /// The two characters that stand for each of its cells where there is no colour.
    pub glyphs: &'static str,
    /// Its width in cells.
    pub columns: i32,
    /// Its height in cells.
    pub rows: i32,
    pixels: &'static str,
}

/// A piece of decor in its place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ornament {
    /// What it is.
    pub decor: Decor,
    /// Its top left cell.
    pub corner: Cell,
}

impl Ornament {
    /// The cells that it stands on.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (corner, columns) = (self.corner, self.decor.columns);
        (0..self.decor.rows).flat_map(move |row| (0..columns).map(move |x| corner.offset(x, row)))
    }

    /// Whether it stands on this cell.
    pub fn covers(&self, cell: Cell) -> bool {
        (0..self.decor.columns).contains(&(cell.column - self.corner.column))
            && (0..self.decor.rows).contains(&(cell.row - self.corner.row))
    }

    /// Whether the picture has ink in this cell, or on both sides of it. The rest of its block,
    /// such as the grass beside a trunk, is in nobody's way.
    pub fn fills(&self, cell: Cell) -> bool {
        let inked = |cell| self.letters(cell).any(|letter| !b".,".contains(&letter));
        let inked_towards = |edge: Edge| {
            let line = std::iter::successors(Some(cell), |cell| Some(cell.towards(edge)));
            line.take_while(|&cell| self.covers(cell)).any(inked)
        };
        let between = |edge: Edge| inked_towards(edge) && inked_towards(edge.opposite());
        inked(cell) || between(Edge::East) || between(Edge::North)
    }

    /// The letters of the four pixels in one of its cells.
    pub fn letters(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let (column, row) = (cell.column - self.corner.column, cell.row - self.corner.row);
        let rows = self.decor.pixels.lines().skip((row * CELL) as usize).take(CELL as usize);
        rows.flat_map(move |row| row.bytes().skip((column * CELL) as usize).take(CELL as usize))
    }

    /// Every pixel that is not transparent: its column and row in the room, and its ink's letter.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, u8)> + use<> {
        let corner = self.corner.corner();
        (corner.y..).zip(self.decor.pixels.lines()).flat_map(move |(y, row)| {
            let inks = (corner.x..).zip(row.bytes());
            inks.filter(|&(_, ink)| ink != b'.').map(move |(x, ink)| (x, y, ink))
        })
    }
}

/// Reads `decor.txt`: paragraphs that are a heading and then rows of pixels.
pub(super) fn read(text: &'static str) -> Result<Vec<Decor>, String> {
    let mut number = 1;
    let mut all = Vec::new();
    for paragraph in text.split("\n\n") {
        let (heading, pixels) = paragraph.split_once('\n').unwrap_or((paragraph, ""));
        let line = Line { file: "decor", number, text: heading };
        number += paragraph.lines().count() + 1;
        if heading.starts_with("//") {
            continue;
        }
        let [kind @ ("solid" | "flat"), name, glyphs] = line.words()[..] else {
            return Err(line.fault("expected `solid` or `flat`, a name and two characters"));
        };
        let width = pixels.lines().next().map_or(0, str::len);
        let height = pixels.lines().count();
        let whole = |pixels: usize| pixels > 0 && pixels.is_multiple_of(CELL as usize);
        if !whole(width) || !whole(height) || pixels.lines().any(|row| row.len() != width) {
            return Err(line.fault("the picture must be a rectangle with even sides"));
        }
        if glyphs.len() != 2 || !glyphs.is_ascii() {
            return Err(line.fault("exactly two ASCII characters must follow the name"));
        }
        let (columns, rows) = (width as i32 / CELL, height as i32 / CELL);
        let (solid, moves) = (kind == "solid", pixels.contains(['F', '~']));
        all.push(Decor { name, solid, moves, glyphs, columns, rows, pixels });
    }
    Ok(all)
}
