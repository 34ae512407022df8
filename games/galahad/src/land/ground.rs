//! The collision map: where a body fits, what is under it, and where an edge or a leap takes it.

use super::{
    CELL, Cell, Changes, HEIGHT, Point, Portal, Quest, Room, Spot, Terrain, Texture, WIDTH,
};

/// The most deadly ground that the wedge carries him over, in pixels.
pub const LEAP: i32 = 3 * CELL;

/// One room as play has left it.
///
/// A body is four pixels square. Its place is its centre, so that a body at `x` covers the pixels
/// from `x - 2` to `x + 1`, and the same downwards.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    /// The room as it is in a new game.
    pub room: &'static Room,
    /// What has happened since.
    pub changes: &'a Changes,
}

impl Ground<'_> {
    /// What a cell does now. The ground runs on past an edge that has a link; past any other
    /// there is rock.
    pub fn terrain(self, cell: Cell) -> Terrain {
        let Self { room, changes } = self;
        if cell.beyond().is_some_and(|edge| room.link(edge).is_none()) {
            return Terrain::Rock;
        }
        if let Some(deal) = changes.deal() {
            if self.is_barred(cell) {
                return Terrain::Rock;
            }
            if deal.portal(room.id).is_some_and(|it| it.covers(cell)) && !changes.is_shut(room.id) {
                return Terrain::Portal;
            }
        }
        match room.terrain(cell) {
            Terrain::Masonry | Terrain::Secret if self.is_rubble(cell) => Terrain::Floor,
            Terrain::Web if changes.is_cut(room.id, cell) => Terrain::Floor,
            Terrain::Door(lock) if changes.is_open(lock) => Terrain::Floor,
            Terrain::Portal if changes.is_shut(room.id) => Terrain::Floor,
            Terrain::DeepWater if self.texture(cell) == Texture::Causeway => Terrain::Road,
            terrain => terrain,
        }
    }

    /// What a cell looks like now.
    pub fn texture(self, cell: Cell) -> Texture {
        match self.room.texture(cell) {
            texture if !texture.is_wall() && self.is_barred(cell) => {
                if self.room.outdoors {
                    Texture::Trees
                } else {
                    Texture::Crag
                }
            }
            Texture::Bricks if self.is_rubble(cell) => Texture::Rubble,
            Texture::Causeway if !self.changes.has_causeway() => Texture::Deep,
            texture => texture,
        }
    }

    /// Whether a short quest has blocked this cell, to keep him in its part of the land.
    fn is_barred(self, cell: Cell) -> bool {
        let deal = self.changes.deal();
        deal.is_some_and(|deal| deal.quest() == Quest::Short && deal.bars(self.room, cell))
    }

    fn is_rubble(self, cell: Cell) -> bool {
        cell.beyond().is_none()
            && self.room.texture(cell) == Texture::Bricks
            && self.changes.is_broken(self.room.id, cell)
    }

    /// What is under the centre of a body, which decides its speed and whether it lives.
    pub fn under(self, at: Point) -> Terrain {
        self.terrain(at.cell())
    }

    /// The cells that a body covers, wholly or in part.
    pub fn touching(self, at: Point) -> impl Iterator<Item = (Cell, Terrain)> {
        let (first, last) = (at.offset(-2, -2).cell(), at.offset(1, 1).cell());
        (first.row..=last.row)
            .flat_map(move |row| (first.column..=last.column).map(move |x| Cell::new(x, row)))
            .map(move |cell| (cell, self.terrain(cell)))
    }

    /// Whether a body here is clear of everything solid.
    pub fn fits(self, at: Point) -> bool {
        !self.touching(at).any(|(_, terrain)| terrain.is_solid())
    }

    /// Whether a body fits here, in the room, and could stay for ever.
    pub fn is_safe(self, at: Point) -> bool {
        at.beyond().is_none() && self.under(at).is_safe() && self.fits(at)
    }

    /// Where a body whose centre has left the room is in the next one.
    pub fn cross(self, at: Point) -> Option<Spot> {
        let room = self.room.link(at.beyond()?)?;
        Some(Spot { room, at: Point::new(at.x.rem_euclid(WIDTH), at.y.rem_euclid(HEIGHT)) })
    }

    /// Where the wedge lands him if his next step, of one pixel east and south (each -1, 0 or 1),
    /// is on to deadly ground that is narrow enough and has ground beyond it.
    pub fn leap(self, from: Point, east: i32, south: i32) -> Option<Point> {
        let (distance, landing) = (1..=LEAP + 1)
            .map(|distance| (distance, from.offset(east * distance, south * distance)))
            .take_while(|&(_, at)| at.beyond().is_none() && self.fits(at))
            .find(|&(_, at)| !self.under(at).is_deadly())?;
        (distance > 1).then_some(landing)
    }

    /// The room's own portal or the one that was dealt to it, open or shut.
    pub(crate) fn portal(self) -> Option<Portal> {
        self.room.portal.or_else(|| self.changes.deal()?.portal(self.room.id))
    }

    /// Where this room's portal leads, unless it has none or that is shut.
    pub fn portal_leads_to(self) -> Option<Spot> {
        let portal = self.portal().filter(|_| !self.changes.is_shut(self.room.id))?;
        Some(if self.changes.is_simple() { portal.simple } else { portal.full })
    }
}
