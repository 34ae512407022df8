//! Turns a room's text picture into tiles and ornaments.

use super::{COLUMNS, Cell, Decor, Edge, Lock, Ornament, ROWS, Terrain, Texture, reader::Line};

/// One cell of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub terrain: Terrain,
    pub texture: Texture,
}

/// The tile for a mark that needs nothing but itself.
const fn plain(mark: u8) -> Option<Tile> {
    const fn stairs(up: Edge) -> (Terrain, Texture) {
        (Terrain::Stairs(up), Texture::Stairs(up))
    }
    let (terrain, texture) = match mark {
        b'.' => (Terrain::Meadow, Texture::Grass),
        b',' => (Terrain::Meadow, Texture::Flowers),
        b';' => (Terrain::Floor, Texture::Earth),
        b':' => (Terrain::Road, Texture::Road),
        b'=' => (Terrain::Road, Texture::Planks),
        b'_' => (Terrain::Floor, Texture::Flags),
        b'\'' => (Terrain::Floor, Texture::Tiles),
        b'+' => (Terrain::Floor, Texture::Carpet),
        b'"' => (Terrain::Forest, Texture::Undergrowth),
        b'^' => stairs(Edge::North),
        b'>' => stairs(Edge::East),
        b'v' => stairs(Edge::South),
        b'<' => stairs(Edge::West),
        b'-' => (Terrain::Shallows, Texture::Shallows),
        b'~' => (Terrain::DeepWater, Texture::Deep),
        b'c' => (Terrain::DeepWater, Texture::Causeway),
        b'`' => (Terrain::Chasm, Texture::Chasm),
        b'#' => (Terrain::Masonry, Texture::Bricks),
        b'@' => (Terrain::Rock, Texture::Crag),
        b'&' => (Terrain::Rock, Texture::Trees),
        b'|' => (Terrain::Rock, Texture::Hedge),
        b'/' => (Terrain::Rock, Texture::Roof),
        _ => return None,
    };
    Some(Tile { terrain, texture })
}

/// The rows of a picture, and what its heading says about the marks in it.
pub(super) struct Picture<'a> {
    pub rows: &'a [Line],
    pub door: Option<Lock>,
    pub legend: &'a [(u8, Decor)],
}

impl Picture<'_> {
    /// Every tile in reading order, and the ornaments. There must be [`ROWS`] rows.
    pub fn read(&self) -> Result<(Vec<Tile>, Vec<Ornament>), String> {
        if let Some(row) = self.rows.iter().find(|row| row.text.len() != COLUMNS as usize) {
            return Err(row.fault("a row of the picture must be 40 characters wide"));
        }
        let mut ornaments = Vec::new();
        let mut tiles = Vec::with_capacity((COLUMNS * ROWS) as usize);
        for cell in Cell::all() {
            tiles.push(match plain(self.mark(cell)) {
                Some(tile) => tile,
                None => self.special(cell, &mut ornaments)?,
            });
        }
        Ok((tiles, ornaments))
    }

    /// The mark in a cell, or a space outside the room.
    fn mark(&self, cell: Cell) -> u8 {
        match cell.beyond() {
            None => self.rows[cell.row as usize].text.as_bytes()[cell.column as usize],
            Some(_) => b' ',
        }
    }

    fn fault(&self, cell: Cell, problem: &str) -> String {
        let mark = char::from(self.mark(cell));
        self.rows[cell.row as usize].fault(&format!("`{mark}` in column {} {problem}", cell.column))
    }

    /// The tile for a mark that borrows its texture from the cells around it.
    fn special(&self, cell: Cell, ornaments: &mut Vec<Ornament>) -> Result<Tile, String> {
        let like = |terrain, wanted: fn(Tile) -> bool, otherwise| {
            let texture = self.nearest(cell, wanted).map_or(otherwise, |tile| tile.texture);
            Tile { terrain, texture }
        };
        let in_wall = |terrain| like(terrain, |tile| tile.texture.is_wall(), Texture::Bricks);
        let on_floor = |terrain| {
            let level = |tile: Tile| {
                matches!(tile.terrain, Terrain::Road | Terrain::Meadow | Terrain::Floor)
            };
            like(terrain, level, Texture::Earth)
        };
        Ok(match self.mark(cell) {
            b's' => in_wall(Terrain::Secret),
            b'e' => in_wall(Terrain::Enchanted),
            b'h' => in_wall(Terrain::Hungry),
            b'%' => on_floor(Terrain::Web),
            b'p' => on_floor(Terrain::Pit),
            b'x' => on_floor(Terrain::Spikes),
            b'o' => on_floor(Terrain::Portal),
            b'a' => on_floor(Terrain::Altar),
            b'd' => {
                let lock = self.door.ok_or_else(|| self.fault(cell, "needs a `door` line"))?;
                on_floor(Terrain::Door(lock))
            }
            _ => return self.under_ornament(cell, ornaments),
        })
    }

    /// An ornament stands on whatever is nearest in its row, so it can be in water. A solid one
    /// hangs on a wall if it has wall on both sides, and not if it only stands against one.
    fn under_ornament(&self, cell: Cell, ornaments: &mut Vec<Ornament>) -> Result<Tile, String> {
        let mark = self.mark(cell);
        let ornament = if let Some(&begun) = ornaments.iter().rfind(|one| one.covers(cell)) {
            begun
        } else {
            let entry = self.legend.iter().find(|(letter, _)| *letter == mark);
            let &(_, decor) = entry.ok_or_else(|| self.fault(cell, "means nothing"))?;
            let ornament = Ornament { decor, corner: cell };
            if ornament.cells().any(|cell| self.mark(cell) != mark) {
                let Decor { name, columns, rows, .. } = decor;
                let problem = format!("must begin a block of {columns}x{rows} for the {name}");
                return Err(self.fault(cell, &problem));
            }
            ornaments.push(ornament);
            ornament
        };
        let solid = ornament.decor.solid;
        let wall_towards = |edge: Edge| {
            let (east, south) = edge.step();
            let mut line = (1..COLUMNS).map(|far| self.mark(cell.offset(east * far, south * far)));
            line.find_map(plain).is_none_or(|tile| tile.terrain.is_solid())
        };
        let between = |edge: Edge| wall_towards(edge) && wall_towards(edge.opposite());
        let hangs = solid && (between(Edge::East) || between(Edge::North));
        let bears = |tile: Tile| hangs || !tile.terrain.is_solid();
        let beneath = (1..COLUMNS)
            .flat_map(|far| [-far, far])
            .find_map(|east| plain(self.mark(cell.offset(east, 0))).filter(|&tile| bears(tile)))
            .or_else(|| self.nearest(cell, bears))
            .ok_or_else(|| self.fault(cell, "has nothing to stand on"))?;
        let blocks = solid && (!beneath.terrain.is_safe() || ornament.fills(cell));
        Ok(Tile { terrain: if blocks { Terrain::Rock } else { beneath.terrain }, ..beneath })
    }

    /// The nearest plain tile in the same row or column that is of the kind wanted.
    fn nearest(&self, cell: Cell, wanted: impl Fn(Tile) -> bool) -> Option<Tile> {
        (1..COLUMNS)
            .flat_map(|far| [(-far, 0), (far, 0), (0, -far), (0, far)])
            .filter_map(|(east, south)| plain(self.mark(cell.offset(east, south))))
            .find(|&tile| wanted(tile))
    }
}
