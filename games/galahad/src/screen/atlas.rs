//! The map of the rooms seen so far. It is drawn as large as they allow, so it shrinks as it grows.

use std::collections::BTreeMap;

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, widgets::Pixels};

use super::{
    blocks,
    sprites::{GOLD, SCARLET, WHITE},
};
use crate::{
    guide,
    land::{Changes, Edge, HEIGHT, RoomId, WIDTH, land},
    scenery,
    world::World,
};

/// The most pixels that a room and the gap beside it take, across and down.
const LARGEST: (i32, i32) = (WIDTH / 2 + 1, HEIGHT / 2 + 1);
const LINK: u32 = 0x988c70;

/// Small pictures of rooms, kept for as long as they are the right size and the land is the same.
#[derive(Default)]
pub struct Atlas {
    made_for: ((i32, i32), Changes),
    thumbnails: BTreeMap<RoomId, Pixels>,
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

impl Atlas {
    pub fn draw(&mut self, world: &World, area: Rect, canvas: &mut Canvas) {
        let extent = Extent::of(world);
        if blocks::can_be_shown(canvas) {
            self.paint(world, &extent, area, canvas);
        } else {
            spell(world, &extent, area, canvas);
        }
    }

    fn paint(&mut self, world: &World, extent: &Extent, area: Rect, canvas: &mut Canvas) {
        let room_for = |pixels: u16, rooms: i32| ((i32::from(pixels) - 1) / rooms).max(2);
        let (across, down) =
            (room_for(area.width, extent.size.0), room_for(area.height * 2, extent.size.1));
        let down = down.min(LARGEST.1).min((across * 3).div_euclid(4).max(4));
        let pitch = (across.min(LARGEST.0).min((down - 1) * WIDTH / HEIGHT + 1), down);
        if self.made_for.0 != pitch || self.made_for.1 != world.changes {
            *self = Self { made_for: (pitch, world.changes.clone()), thumbnails: BTreeMap::new() };
        }

        let (width, height) = (pitch.0 - 1, pitch.1 - 1);
        let mut map = Pixels::new(area.width, area.height * 2);
        let margin =
            |pixels: u16, rooms: i32, pitch: i32| (i32::from(pixels) - rooms * pitch + 1) / 2;
        let corner = |room| {
            let (column, row) = extent.place(room);
            (
                margin(area.width, extent.size.0, pitch.0) + column * pitch.0,
                margin(area.height * 2, extent.size.1, pitch.1) + row * pitch.1,
            )
        };
        let (x, y) = corner(world.knight.body.room);
        map.fill(x - 1, y - 1, width + 2, height + 2, GOLD);
        for &room in &world.seen {
            let (ground, (x, y)) = (world.changes.ground(room), corner(room));
            let thumbnail = self
                .thumbnails
                .entry(room)
                .or_insert_with(|| shrunk(&scenery::paint(ground), width, height));
            for (across, down) in
                (0..height).flat_map(|down| (0..width).map(move |across| (across, down)))
            {
                map.set(x + across, y + down, thumbnail.get(across, down).unwrap_or(0));
            }
            let (wide, tall) = (1 + width / 10, 1 + height / 10);
            for edge in guide::exits(ground) {
                match edge {
                    Edge::North => map.fill(x + (width - wide) / 2, y - 1, wide, 1, LINK),
                    Edge::South => map.fill(x + (width - wide) / 2, y + height, wide, 1, LINK),
                    Edge::West => map.fill(x - 1, y + (height - tall) / 2, 1, tall, LINK),
                    Edge::East => map.fill(x + width, y + (height - tall) / 2, 1, tall, LINK),
                }
            }
        }
        let at = world.knight.body.at;
        let (x, y) = (x + at.x * width / WIDTH, y + at.y * height / HEIGHT);
        map.set(x, y - 1, SCARLET);
        map.set(x, y, WHITE);
        map.draw(canvas, area);
    }
}

/// A smaller picture, each pixel of which is the mean of those that it stands for.
fn shrunk(picture: &Pixels, width: i32, height: i32) -> Pixels {
    let mut small = Pixels::new(width as u16, height as u16);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let rows = y * HEIGHT / height..(y + 1) * HEIGHT / height;
        let patch = rows.flat_map(|y| {
            (x * WIDTH / width..(x + 1) * WIDTH / width).filter_map(move |x| picture.get(x, y))
        });
        let mean = |shift: u32| {
            let (sum, count) = patch
                .clone()
                .fold((0, 0), |(sum, count), colour| (sum + (colour >> shift & 0xff), count + 1));
            (sum / u32::max(count, 1)) << shift
        };
        small.set(x, y, mean(16) | mean(8) | mean(0));
    }
    small
}

/// The map in characters. If it is too tall for its links, it moves to keep him in view.
fn spell(world: &World, extent: &Extent, area: Rect, canvas: &mut Canvas) {
    let pitch = (if extent.size.0 * 4 < area.width.into() { 4 } else { 2 }, 2);
    let here = extent.place(world.knight.body.room);
    let start = |room: u16, rooms: i32, pitch: i32, here: i32| {
        let spare = i32::from(room) - (rooms * pitch + 1);
        if spare >= 0 { spare / 2 } else { (i32::from(room) / 2 - here * pitch).clamp(spare, 0) }
    };
    let left = start(area.width, extent.size.0, pitch.0, here.0) + pitch.0 / 2;
    let top = start(area.height, extent.size.1, pitch.1, here.1) + 1;
    let mut write = |x: i32, y: i32, text: &str, role: Role| {
        if let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) {
            let rest = Rect { x: area.x + x, width: area.width.saturating_sub(x), ..area };
            canvas.row(rest, y, &[(text, role)]);
        }
    };
    for &room in &world.seen {
        let (column, row) = extent.place(room);
        let (x, y) = (left + column * pitch.0, top + row * pitch.1);
        let (marks, role) = match room {
            _ if room == world.knight.body.room => (["@", "[@]"], Role::Selected),
            _ if room == land().start().room => (["+", "[+]"], Role::Title),
            _ => (["o", "[ ]"], Role::Text),
        };
        write(x - pitch.0 / 4, y, marks[pitch.0 as usize / 4], role);
        for (east, south) in guide::exits(world.changes.ground(room)).map(Edge::step) {
            write(x + east * pitch.0 / 2, y + south, if east == 0 { "|" } else { "-" }, Role::Dim);
        }
    }
}
