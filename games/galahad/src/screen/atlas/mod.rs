//! The map of the rooms seen so far: pictures of them while there is space, and then tiles.

mod thumbnails;
mod tiles;

use diskette_shared::{Canvas, ratatui::layout::Rect};

use self::thumbnails::Thumbnails;
use super::blocks;
use crate::{
    land::{Object, RoomId, Spot, Waymark},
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
        let mut legend = Vec::new();
        if let Some(pitch) =
            thumbnails::pitch(&extent, area).filter(|_| blocks::can_be_shown(canvas))
        {
            self.0.draw(world, &extent, pitch, area, canvas);
        } else {
            legend = tiles::draw(world, &extent, area, canvas);
        }
        for Mark { letter, meaning, .. } in marks(world) {
            if !legend.contains(&(letter, meaning)) {
                legend.push((letter, meaning));
            }
        }
        legend
    }
}

/// The colour of a journey by portal or by enchanted wall.
const JOURNEY: u32 = 0xf080ff;

/// A letter that both kinds of map put where something is.
struct Mark {
    letter: char,
    meaning: &'static str,
    spot: Spot,
}

/// The objects and the shrines in the rooms that he has seen.
fn marks(world: &World) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (object, spot) in world.objects_seen() {
        marks.push(Mark { letter: letter(object), meaning: words::object(object), spot });
    }
    for &room in &world.seen {
        if let Some(at) = world.waymark(room, Waymark::Shrine) {
            let is_lit = world.blessings.shrine == Some(room);
            let (letter, meaning) = if is_lit { ('A', "lit shrine") } else { ('a', "shrine") };
            marks.push(Mark { letter, meaning, spot: Spot { room, at } });
        }
    }
    marks
}

/// The points of a straight line, with both its ends.
fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let steps = across.abs().max(down.abs()).max(1);
    let part = move |whole: i32, step: i32| (2 * whole * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| (from.0 + part(across, step), from.1 + part(down, step)))
}

fn letter(object: Object) -> char {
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
