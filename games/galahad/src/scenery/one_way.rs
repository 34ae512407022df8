//! An enchanted wall shows that it leads one way: by chevrons on it, and an arrow before it.

use diskette_shared::{colour::mix, widgets::Pixels};

use super::{
    fixtures::{extent, tint},
    inks::ENCHANTED,
};
use crate::{
    land::{Edge, Ground, Point, Terrain},
    space::ahead,
};

/// The pixels to each side of the arrow's middle, from its tip to its tail.
const ARROW: [i32; 8] = [0, 1, 2, 3, 4, 1, 1, 1];

#[derive(Clone, Copy)]
pub(super) struct OneWay {
    /// The way that he must push.
    edge: Edge,
    /// The middle of the side that faces the room.
    face: Point,
}

impl OneWay {
    /// A room's enchanted wall, unless it has none or the quest has blocked it.
    pub fn of(ground: Ground) -> Option<Self> {
        let pull = ground.room.pull.filter(|pull| ground.changes.includes(pull.to.room))?;
        let (first, last) = extent(ground, Terrain::Enchanted)?;
        let middle = Point::new(first.x.midpoint(last.x), first.y.midpoint(last.y));
        let face = match pull.edge {
            Edge::North => Point { y: last.y, ..middle },
            Edge::East => Point { x: first.x, ..middle },
            Edge::South => Point { y: first.y, ..middle },
            Edge::West => Point { x: last.x, ..middle },
        };
        Some(Self { edge: pull.edge, face })
    }

    /// A number that is the same all along one chevron, and grows by one with each pixel inwards.
    pub fn chevron(self, at: Point) -> u32 {
        let (east, south) = self.edge.step();
        let (x, y) = (at.x - self.face.x, at.y - self.face.y);
        let inwards = x * east + y * south;
        let aside = x * south + y * east;
        inwards.unsigned_abs() + aside.unsigned_abs() + 1
    }

    pub fn paint_arrow(self, picture: &mut Pixels, ground: Ground) {
        let (east, south) = self.edge.step();
        for (back, half) in (2..).zip(ARROW) {
            let middle = ahead(self.face, self.edge, -back);
            for at in (-half..=half).map(|aside| middle.offset(aside * south, aside * east)) {
                if ground.under(at).is_safe() {
                    tint(picture, at, |under| mix(under, mix(ENCHANTED, 0xffffff, 35), 85));
                }
            }
        }
    }
}
