//! The map of the rooms seen so far: pictures of them while there is space, and then tiles.

mod thumbnails;
mod tiles;

use diskette_shared::{Canvas, ratatui::layout::Rect};

use self::thumbnails::Thumbnails;
use super::blocks;
use crate::{
    land::{Object, RoomId},
    words,
    world::World,
};

#[derive(Default)]
pub struct Atlas(Thumbnails);

impl Atlas {
    /// Draws the map, and returns each mark that it used with what that means.
    pub fn draw(
        &mut self,
        world: &World,
        area: Rect,
        canvas: &mut Canvas,
    ) -> Vec<(char, &'static str)> {
        let extent = Extent::of(world);
        let objects = world.objects_seen().map(|(object, _)| (mark(object), words::object(object)));
        if let Some(pitch) =
            thumbnails::pitch(&extent, area).filter(|_| blocks::can_be_shown(canvas))
        {
            self.0.draw(world, &extent, pitch, area, canvas);
            objects.collect()
        } else {
            tiles::draw(world, &extent, area, canvas);
            [(tiles::KNIGHT, "knight"), (tiles::CHAPEL, "Chapel")]
                .into_iter()
                .chain(objects)
                .collect()
        }
    }
}

fn mark(object: Object) -> char {
    match object {
        Object::Sword => 'S',
        Object::Wedge => 'W',
        Object::Ring => 'O',
        Object::Grenade => '*',
        Object::GoldKey => 'G',
        Object::RedKey => 'R',
        Object::BlueKey => 'B',
        Object::Grail => 'Y',
    }
}

/// The columns and rows of the land's map that hold rooms he has seen.
struct Extent {
    first: (i32, i32),
    size: (i32, i32),
}

impl Extent {
    fn of(world: &World) -> Self {
        let here = world.knight.body.room.place;
        let (mut first, mut last) = (here, here);
        for (x, y) in world.seen.iter().map(|room| room.place) {
            (first, last) = ((first.0.min(x), first.1.min(y)), (last.0.max(x), last.1.max(y)));
        }
        Self { first, size: (last.0 - first.0 + 1, last.1 - first.1 + 1) }
    }

    fn place(&self, room: RoomId) -> (i32, i32) {
        (room.place.0 - self.first.0, room.place.1 - self.first.1)
    }
}
